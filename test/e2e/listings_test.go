package e2e

import (
	"path"
	"reflect"
	"runtime"
	"strings"
	"testing"
)

// listingTests run plan or export, which list every cluster on the server.
var listingTests = []func(*testing.T){
	testAdoptedPoolsShareAConfigUntilOneChanges,
	testAdoptionOfAPoolWhoseConfigIsMissingWritesOnlyTheRecord,
	testAdoptionWarnsOfHelmAndWaitsToChangeAnything,
	testAdoptedGKEClusterKeepsThePoolsThatAreNotDeclared,
	testReplacingEtcdMachinesAsksBeforeABackupIsLostAndTakesAnother,
	testRevertCallsOffADestruction,
	testRotatedS3CredentialIsARestartInEachClustersPlan,
	testExportOfAccessGrantsAndRevokesNothing,
	testExportOfRecordedClustersChangesNothing,
	testExportOfRandomClustersChangesNothing,
	testExportToFilesAndFromTerraform,
	testExportWithATemplateChangesNothing,
	testImportedClustersAreAdoptedWithNoChange,
	testMachineConfigFollowsItsConfigMap,
	testNoSecretIsEverShown,
	testPlanForetellsWhatTheControllerDoes,
	testPlanAgreesWithTheControllerOnAClusterV2,
	testPlanAgreesWithTheControllerOnAGKECluster,
	testPlanCountsWhatAnOperationRestarts,
	testPlanOfTheRunbooksCommit,
	testPlanOfAFleetAndTheCommandsThatSteerIt,
	testPlanNamesWhatIsEasilyOverlooked,
	testCommandsForOneClusterListNoOther,
	testPlanRequestsDoNotGrowWithClusters,
	testReferencesAreCheckedBeforeTheWriteAndAfter,
	testRestoreBringsBackSecretsWithoutShowingThem,
}

// TestListings is not parallel, so it ends before the other tests have filled the server with their clusters.
// Among those, each listing would take seconds.
func TestListings(t *testing.T) {
	for _, test := range listingTests {
		function := runtime.FuncForPC(reflect.ValueOf(test).Pointer()).Name()
		t.Run(strings.TrimPrefix(path.Ext(function), ".test"), test)
	}
}
