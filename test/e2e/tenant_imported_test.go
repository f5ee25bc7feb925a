package e2e

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/rand"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli/export/exporttest"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/test/harness"
)

func TestTenantNeedsRightsOnTheImportedCluster(t *testing.T) {
	s := begin(t)
	u := newTenant(s)
	id := "c-" + rand.String(5)
	cluster := s.ImportedCluster("store", `clusterID: `+id, harness.Deletable)
	for _, right := range [][]string{
		{"fleetaddcluster", fleetWorkspaces, s.Namespace}, {"create", managementClusters},
		{"update", managementClusters, id}, {"delete", managementClusters, id},
	} {
		u.denied(u.try(cluster), right[0]+" on "+strings.Join(right[1:], " "))
		u.grant("", right[0], right[1], right[2:]...)
	}
	u.denied(u.try(s.ImportedCluster("any")), "update on all "+managementClusters)
	u.denied(u.try(s.ImportedCluster("local", `clusterID: local, adopt: true`)), "update on "+managementClusters+" local")
	u.denied(u.try(s.ImportedCluster("paced", `clusterID: `+id, harness.Following(s.Policy("theirs")))), "use on")

	require.NoError(t, u.Create(t.Context(), cluster))
	s.AwaitReconciling(cluster, v1alpha1.ReasonAwaitingAgent)
	change := func(spec string) error {
		patch := client.RawPatch(types.MergePatchType, []byte(`{"spec": {`+spec+`}}`))
		return u.Patch(t.Context(), copyOf(cluster), patch, client.DryRunAll)
	}
	require.NoError(t, change(`"description": "mine"`))
	u.denied(change(`"clusterID": "c-other", "adopt": true`), "update on "+managementClusters+" c-other")
	u.denied(change(`"clusterID": null`), "update on all "+managementClusters)
}

func TestImportedClusterTakesOnlyAnImportedOneOfItsWorkspace(t *testing.T) {
	s := begin(t)
	other := env.Scope(t)
	theirs := other.ImportedCluster("theirs")
	other.Register(theirs)
	mine := s.ImportedCluster("mine")
	s.Register(mine)
	custom := s.Cluster("custom")
	s.Create(custom)
	s.Until("an ID", func() bool { s.Refresh(custom); return custom.Status.ClusterID != "" })

	adopting := func(id string) string { return `adopt: true, clusterID: ` + id }
	s.WritesNothing(func() {
		for _, test := range []struct{ fields, reason, phrase string }{
			{adopting(theirs.Status.ClusterID), v1alpha1.ReasonForbidden, "another Fleet workspace"},
			{adopting(mine.Status.ClusterID), v1alpha1.ReasonNameConflict, "already belongs to"},
			{adopting(custom.Status.ClusterID), v1alpha1.ReasonNameConflict, "not imported"},
			{adopting("c-m-missing"), v1alpha1.ReasonClusterNotFound, "has no cluster"},
			{`displayName: ` + strings.ToUpper(mine.Name), v1alpha1.ReasonNameConflict, mine.Status.ClusterID},
			{`extra: {eksConfig: {region: a}}`, v1alpha1.ReasonForbidden, "eksConfig"},
			{`extra: {fleetWorkspaceName: fleet-local}`, v1alpha1.ReasonForbidden, "fleetWorkspaceName"},
		} {
			cluster := s.ImportedCluster("try", test.fields)
			s.Create(cluster)
			s.AwaitStalled(cluster, test.reason, test.phrase)
		}

		t.Log("A manifest that comes back with another ID neither writes nor deletes the cluster of its name")
		id := mine.Status.ClusterID
		s.Patch(mine, `clusterID: c-other, description: taken, `+harness.Deletable)
		s.AwaitStalled(mine, v1alpha1.ReasonImmutableField, id)
		s.AwaitFinalizer(mine)
		s.Delete(mine)
		s.AwaitGone(mine)
	})
}

func TestLocalIsNeverDeleted(t *testing.T) {
	m := migration{shell{begin(t)}}
	local := m.place(exporttest.Parse(`apiVersion: %s, kind: Cluster, metadata: {name: local},
		spec: {displayName: local, internal: true}`, harness.ManagementAPI))
	t.Cleanup(func() { require.NoError(t, env.Client.Delete(context.WithoutCancel(t.Context()), local)) })
	env.Rancher.InstallAgent("local", harness.ImportedNodes(harness.Version)...)
	m.awaitDriver("local", "rke2")
	cluster := m.ImportedCluster("local", onVersion, `displayName: local, clusterID: local, adopt: true`)
	m.Apply(cluster)
	m.fails("join "+cluster.Name, "needs no agent")
	require.ErrorContains(t, m.TryPatch(cluster, harness.Deletable), "deletionPolicy cannot be Delete")

	m.Patch(cluster, `clusterID: null, adopt: false, `+harness.Deletable)
	m.AwaitFinalizer(cluster)
	m.Delete(cluster)
	m.AwaitEvent(v1alpha1.EventOrphaned, "Rancher runs on it")
	m.AwaitGone(cluster)
	m.Refresh(local)
	require.Empty(t, jsontree.Get[string](local.Object, "/metadata/deletionTimestamp"))
}

// The policy trusts status.clusterID, so whoever owns another cluster must not be able to move that.
func TestRecordOnAnotherClusterDivertsNoManifest(t *testing.T) {
	m := migration{shell{begin(t)}}
	store := m.ImportedCluster("store")
	m.Register(store)
	id := store.Status.ClusterID

	earlierID := "a-" + rand.String(5)
	other := exporttest.Parse(`apiVersion: %s, kind: Cluster, metadata: {name: %s}, spec: {displayName: %[2]s}`,
		harness.ManagementAPI, earlierID)
	record.New(earlierID, record.Owner{Kind: v1alpha1.KindImportedCluster, Namespace: m.Namespace, Name: store.Name}).
		WriteTo(other)
	m.place(other)
	m.AwaitQuiet()
	m.Refresh(store)
	require.Equal(t, id, store.Status.ClusterID)
}
