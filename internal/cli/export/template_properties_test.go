package export

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/cli/export/exporttest"
	"github.com/drover-dev/drover/internal/cli/files"
	"github.com/drover-dev/drover/internal/cli/validate"
	"github.com/drover-dev/drover/internal/cli/yamltext"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds"
	"github.com/drover-dev/drover/internal/kinds/template"
)

// An edit is a merge patch that sets one cluster or pool apart, in a way that Rancher or an earlier manifest could.
var (
	clusterEdits = []string{
		`kubernetesVersion: v1.32.8+rke2r1`, `kubernetesVersion: v1.34.1+rke2r1`, `enableNetworkPolicy: true`,
		`cloudCredentialSecretName: null, cloudCredentialRef: {name: team}`, `cloudCredentialSecretName: null`,
		`s3CredentialRef: {name: s3}, rkeConfig: {etcd: {s3: {bucket: a, cloudCredentialName: null}}}`,
		`s3CredentialRef: null, rkeConfig: {etcd: {s3: {bucket: a, cloudCredentialName: s3}}}`,
		`deletionPolicy: Delete, suspend: true`, `rollout: {approval: All, upgradeAfter: [{name: canary}]}`,
		`rkeConfig: {chartValues: {app: {list: {now: a map}}}}`, `extra: {future: {mode: 0}}`,
	}
	poolEdits = []string{
		`quantity: 3`, `deletionPolicy: Delete`, `extra: {future: false}`,
		`quantity: null, autoscalingMinSize: 1, autoscalingMaxSize: 9`,
		`quantity: null, autoscalingMinSize: 5, autoscalingMaxSize: 9`,
		`machineConfigRef: null, machineConfig: {driver: digitalocean, values: {size: small}}`,
		`machineConfig: null, machineConfigRef: {kind: Amazonec2Config, name: theirs}`,
		`machineConfig: null, machineConfigRef: {apiVersion: elemental.cattle.io/v1beta1, kind: Selector, name: a}`,
		`cloudCredentialSecretName: null, cloudCredentialRef: {name: team}`,
	}
)

// randomFleet exports up to five clusters, most of them copies of one, with edits to a few or to all.
func randomFleet(seed uint64) (fleet []*Cluster) {
	random := rand.New(rand.NewPCG(seed, 1))
	for i := range 1 + random.IntN(5) {
		cluster, configs := exporttest.Random(seed+uint64(random.IntN(4)/3), "aws")
		jsontree.Set(cluster, "/metadata/name", fmt.Sprintf("shop-%d", i))
		fleet = append(fleet, exportOne(observed(cluster, configs...)))
	}
	for range random.IntN(6) {
		clusterEdit, poolEdit := clusterEdits[random.IntN(len(clusterEdits))], poolEdits[random.IntN(len(poolEdits))]
		pool, oneIn := 1+random.IntN(3), 1+random.IntN(3)
		for _, c := range fleet {
			if random.IntN(oneIn) > 0 {
				continue
			}
			jsontree.Merge(specOf(c.Manifests[0]), parse("%s", clusterEdit))
			jsontree.Merge(specOf(c.Manifests[min(pool, len(c.Manifests)-1)]), parse("%s", poolEdit))
		}
	}
	return fleet
}

func TestMergeGivesBackEveryClusterAndPoolOfARandomFleet(t *testing.T) {
	implied, overridden := 0, 0
	for seed := range uint64(60) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			fleet := randomFleet(seed)
			before := jsontree.Digest(fleet)
			shared, reduced, err := Factor("edge", fleet)
			if err != nil || jsontree.Digest(fleet) != before {
				t.Fatalf("error %v, or the input was modified", err)
			}
			for i, expansion := range expandAll(t, shared, reduced) {
				requireSame(t, expansion, fleet[i])
				for _, name := range shared.Pools {
					if expansion.Own(name) == nil {
						implied++
					} else {
						overridden++
					}
				}
			}
		})
	}
	if min(implied, overridden) < 30 {
		t.Errorf("only %d pools were implied and %d overridden, which proves little", implied, overridden)
	}
}

// expandAll writes an export, validates the text, and merges what it reads back as the manager would.
func expandAll(t *testing.T, shared *Template, clusters []*Cluster) (expansions []*template.Expansion) {
	t.Helper()
	written, err := yamltext.Encode(shared.Manifest)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range clusters {
		manifests, err := c.YAML()
		if err != nil {
			t.Fatal(err)
		}
		written += Separator + manifests
	}
	families := kinds.All(family.Options{})
	documents, err := files.Read([]string{"-"}, strings.NewReader(written))
	report := validate.Check(families, documents, "")
	if err != nil || len(report.Errors) > 0 || strings.Contains(written, exporttest.SecretMark) {
		t.Fatalf("errors %v and %v, or a secret in:\n%s", err, report.Errors, written)
	}
	var (
		from  *v1alpha1.ClusterTemplate
		heads []*v1alpha1.ClusterV2
		pools = map[string][]*v1alpha1.MachinePool{}
	)
	for _, document := range documents {
		_, kind, _ := families.Find(jsontree.Get[string](document.Object, "/kind"))
		manifest, _ := kind.Decode(document.Object) // Validation has decoded it already.
		switch typed := manifest.(type) {
		case *v1alpha1.ClusterTemplate:
			from = typed
		case *v1alpha1.ClusterV2:
			heads = append(heads, typed)
		case *v1alpha1.MachinePool:
			pools[typed.Spec.ClusterRef.Name] = append(pools[typed.Spec.ClusterRef.Name], typed)
		}
	}
	for _, cluster := range heads {
		expansions = append(expansions, template.Expand(from, cluster, pools[cluster.Name]))
	}
	return expansions
}

func requireSame(t *testing.T, expansion *template.Expansion, whole *Cluster) {
	t.Helper()
	if len(expansion.Pools) != len(whole.Manifests)-1 {
		t.Fatalf("%s has %d pools, want %d", whole.Name, len(expansion.Pools), len(whole.Manifests)-1)
	}
	for _, manifest := range whole.Manifests {
		pool := poolName(manifest)
		got := expansion.Merged(pool)
		if got["deletionPolicy"] == string(v1alpha1.DeletionPolicyOrphan) {
			delete(got, "deletionPolicy") // The API server's default.
		}
		if pool == plan.NoPool {
			delete(got, "templateRef")
		} else if expansion.Own(pool) == nil {
			jsontree.Set(got, "/clusterRef/name", whole.Name)
		}
		if !jsontree.Equal(got, specOf(manifest)) {
			t.Errorf("%s %s:\ngot  %s\nwant %s", whole.Name, pool, text.JSON(got), text.JSON(specOf(manifest)))
		}
	}
}
