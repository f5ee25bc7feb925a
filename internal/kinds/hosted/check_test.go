package hosted

import (
	"strings"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/rancher"
)

// besideCluster is the files of a cluster's manifest, and of nothing else.
type besideCluster struct {
	family.Files
	cluster v1alpha1.Cluster
}

func (f besideCluster) Manifest(string, string) v1alpha1.Manifest { return f.cluster }

// newCluster returns a cluster that Rancher does not have, and its pool, each with an edit merged into its spec.
func newCluster(t *testing.T, clusterEdit, poolEdit string) Input {
	t.Helper()
	pool := poolManifest(t, "clusterRef: {name: shop}, initialNodeCount: 1, "+poolEdit)
	in := Input{
		Cloud: CloudUnderTest, Name: "shop", Manifest: clusterManifest(t, clusterEdit), Pools: []v1alpha1.Pool{pool},
	}
	in.Credentials.Secrets = map[string]*rancher.Secret{"key": rancher.ReadSecret(nil)}
	return in
}

func findingsOf(in Input) family.Findings {
	files := besideCluster{cluster: in.Manifest}
	return append(in.Cloud.ClusterKind.Check(in.Manifest, files), in.Cloud.PoolKind.Check(in.Pools[0], files)...)
}

func refusalsOf(in Input) (refusals string) {
	for _, report := range in.Decide(decision.Moment{}).Reports {
		if report.Problem.IsStalled() {
			refusals += report.Problem.Message() + "\n"
		}
	}
	return refusals
}

func TestValidateRefusesWhatTheManagerDoes(t *testing.T) {
	const routed = "ipAllocationPolicy: {useIpAliases: false}"
	for _, test := range []struct {
		cluster, pool, want string
		adoptionMayHelp     bool
	}{
		{"locations: [b]", "", "must include the cluster's own zone", false},
		{"labels: {Team: a}", "", "rejects this key", true},
		{"autopilotConfig: {enabled: true}", "", "is an Autopilot cluster", false},
		{"", "config: {serviceAccount: nodes}", "a service account's email address", false},
		{"", "config: {labels: {drover.dev/pool: a}}", "by which Drover knows the pool", false},
		{"", "version: 1.34.0-gke.1", "is newer than the control plane's", true},
		{routed, "maxPodsConstraint: 32", "unless the cluster has ipAllocationPolicy.useIpAliases", true},
		{"", "config: {bootDiskKmsKey: key}", "create the cluster with customerManagedEncryptionKey", true},
		{"", "config: {tags: [Web]}", "network tag", true},
	} {
		for adopt, warns := range map[string]bool{"adopt: false, ": false, "adopt: true, ": test.adoptionMayHelp} {
			in := newCluster(t, adopt+test.cluster, test.pool)
			if got := refusalsOf(in); !strings.Contains(got, test.want) {
				t.Errorf("%s%+v: the manager says %q", adopt, test, got)
			}
			got := findingsOf(in)
			if len(got) != 1 || !strings.Contains(got[0].Message, test.want) || got[0].Warning != warns {
				t.Errorf("%s%+v: validate says %+v", adopt, test, got)
			}
		}
	}
}

func TestValidatePassesWhatTheManagerDoes(t *testing.T) {
	in := newCluster(t, "", "version: 1.33.4-gke.1, maxPodsConstraint: 32, config: {serviceAccount: default}")
	if refusals, findings := refusalsOf(in), findingsOf(in); refusals != "" || len(findings) > 0 {
		t.Errorf("the manager says %q, and validate %+v", refusals, findings)
	}
}

func TestValidateWarnsOfAClusterThatCanOnlyBeAdopted(t *testing.T) {
	const want = "creating it needs spec.kubernetesVersion"
	in := newCluster(t, "adopt: true, kubernetesVersion: null", "")
	if got := refusalsOf(in); !strings.Contains(got, want) {
		t.Errorf("the manager says %q", got)
	}
	if got := findingsOf(in); len(got) != 1 || !got[0].Warning || !strings.Contains(got[0].Message, want) {
		t.Errorf("validate says %+v", got)
	}
}
