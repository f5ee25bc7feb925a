package hosted

import (
	"fmt"
	"strings"
	"testing"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// convergedBut returns a converged cluster with three nodes in each of two zones,
// beside its manifest with the edit merged in.
func convergedBut(t *testing.T, edit string) Input {
	t.Helper()
	const config = "{" + shopSettings + ", locations: [a, b], nodePools: [{name: web, initialNodeCount: 3}]}"
	in := Input{Cloud: CloudUnderTest, Name: "shop", Manifest: clusterManifest(t, edit)}
	in.Credentials.Secrets = map[string]*rancher.Secret{"key": rancher.ReadSecret(nil)}
	live := parse(t, `{metadata: {name: c-shop1},
		status: {conditions: [{type: Provisioned, status: 'True'}, {type: Updated, status: 'True'}]}}`)
	for _, path := range []jsontree.Path{in.Cloud.ConfigPath(), in.Cloud.appliedPath(), in.Cloud.UpstreamPath()} {
		jsontree.Set(live, path, parse(t, config))
	}
	record.New("c-shop1", record.OwnerOf(in.Manifest)).WriteTo(live)
	in.Live = rancher.ReadManagementCluster(live)
	return in
}

func TestClusterEdits(t *testing.T) {
	for edit, want := range map[string]string{
		"":                                  "Ready",
		"clusterID: c-shop1":                "Ready",
		"clusterID: c-other":                "ImmutableField",
		"labels: {Team: a}":                 "InvalidSpec",
		"network: null":                     "Ready",
		"network: other":                    "ImmutableField /network InPlace 0",
		"projectID: other":                  "ImmutableField /projectID InPlace 0",
		"kubernetesVersion: 1.32.0-gke.1":   "Ready",
		"kubernetesVersion: 1.34.0-gke.1":   "Refreshing /kubernetesVersion Restart 0",
		"kubernetesVersion: 1.35.0-gke.1":   "UnsafeVersion /kubernetesVersion Restart 0",
		"locations: [b, a]":                 "Ready",
		"locations: [a]":                    "Refreshing /locations Scale 3",
		"locations: [b]":                    "InvalidSpec",
		"networkPolicyEnabled: true":        "Refreshing /networkPolicyEnabled Restart 6",
		"clusterMetadata: {labels: {a: b}}": "RollingOut /clusterMetadata/labels/a InPlace 0",
	} {
		decided := convergedBut(t, edit).Decide(decision.Moment{})
		got := []string{"Ready"}
		if trouble := decided.Reports[0].Problem; trouble != nil {
			got[0] = trouble.Reason
		}
		for _, step := range decided.Plan.Steps {
			got = append(got, fmt.Sprint(step.Path, " ", step.Impact, " ", step.Machines))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %q, want %q", edit, got, want)
		}
	}
}

// Until Rancher's first refresh, its spec has the blanks that the cluster was created with,
// and an export has GKE's values.
func TestWhatGKEFilledInIsNoEdit(t *testing.T) {
	const filledIn = "clusterIpv4Cidr: 10.4.0.0/14, subnetwork: main, locations: [a], " +
		"ipAllocationPolicy: {useIpAliases: true, clusterIpv4CidrBlock: 10.4.0.0/14}"
	for edit, wantSteps := range map[string]int{filledIn: 0, "clusterIpv4Cidr: 10.8.0.0/14": 1} {
		in := convergedBut(t, edit)
		blanks := parse(t, `{clusterIpv4Cidr: "", subnetwork: "", locations: [],
			ipAllocationPolicy: {useIpAliases: true}}`)
		jsontree.Merge(jsontree.Get[jsontree.Object](in.Live.Raw(), in.Cloud.ConfigPath()), blanks)
		jsontree.Merge(jsontree.Get[jsontree.Object](in.Live.Raw(), in.Cloud.appliedPath()), blanks)
		upstream := jsontree.Get[jsontree.Object](in.Live.Raw(), in.Cloud.UpstreamPath())
		jsontree.Merge(upstream, parse(t, "{"+filledIn+"}"))
		if steps := in.Decide(decision.Moment{}).Plan.Steps; len(steps) != wantSteps {
			t.Errorf("%q: got %d steps, want %d", edit, len(steps), wantSteps)
		}
	}
}

func TestAVersionThatDoesNotParseHoldsTheStep(t *testing.T) {
	in := convergedBut(t, "")
	jsontree.Set(in.Live.Raw(), in.Cloud.ConfigPath()+ClusterVersion, "novel")
	jsontree.Set(in.Live.Raw(), in.Cloud.UpstreamPath()+ClusterVersion, "novel")
	steps := in.Decide(decision.Moment{}).Plan.Steps
	if len(steps) != 1 || !steps[0].Refused() {
		t.Errorf("the cluster's steps are %+v", steps)
	}

	p := settled(t, "{name: web, version: novel}", nil)
	steps, _ = p.planPool(poolManifest(t, "version: 1.33.4-gke.1"), nil)
	if len(steps) != 1 || !steps[0].Refused() {
		t.Errorf("the pool's steps are %+v", steps)
	}
}
