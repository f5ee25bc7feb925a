package export

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/record"
)

func parseAll(specs []string) (objects []jsontree.Object) {
	for _, spec := range specs {
		objects = append(objects, parse("%s", spec))
	}
	return objects
}

func TestSpecsAreSplitIntoSharedAndOwn(t *testing.T) {
	const (
		worker = `workerRole: true, quantity: 1, `
		large  = `machineConfig: {driver: a, values: {size: large}}`
		other  = `machineConfig: {driver: b, values: {size: large}}`
		ref    = `machineConfigRef: {kind: A, name: a}`
		from   = `valuesFrom: [{path: /a, configMapKeyRef: {name: m, key: a}}]`
	)
	tests := []struct {
		name       string
		specs      []string
		wantShared string
		wantOwn    []string
	}{
		{"one cluster", []string{`a: {b: 1}`}, `a: {b: 1}`, []string{``}},
		{"the commonest value", []string{`a: 1`, `a: 2`, `a: 2`}, `a: 2`, []string{`a: 1`, ``, ``}},
		{"values that all differ", []string{`a: 1`, `a: 2`}, ``, []string{`a: 1`, `a: 2`}},
		{"a key that one lacks", []string{`a: 1`, `a: 1`, ``}, ``, []string{`a: 1`, `a: 1`, ``}},
		{"maps by key", []string{`a: {b: 1, c: 1}`, `a: {b: 1}`}, `a: {b: 1}`, []string{`a: {c: 1}`, ``}},
		{"an empty map", []string{`a: {}`, `a: {b: 1}`}, ``, []string{`a: {}`, `a: {b: 1}`}},
		{"a map or not", []string{`a: {b: 1}`, `a: {b: 1}`, `a: 1`}, ``, []string{`a: {b: 1}`, `a: {b: 1}`, `a: 1`}},
		{"lists whole", []string{`a: [1]`, `a: [1]`, `a: [1, 2]`}, `a: [1]`, []string{``, ``, `a: [1, 2]`}},
		{"zeroes override", []string{`a: 1, b: true, c: x`, `a: 1, b: true, c: x`, `a: 0, b: false, c: ""`},
			`a: 1, b: true, c: x`, []string{``, ``, `a: 0, b: false, c: ""`}},
		{"a null never overrides", []string{`a: 1`, `a: 1`, `a: null`}, ``, []string{`a: 1`, `a: 1`, `a: null`}},
		{"a null that all have", []string{`a: null`, `a: null`}, `a: null`, []string{``, ``}},
		{"what a template cannot have", []string{`adopt: true, rollout: {approval: All, upgradeAfter: [{name: a}]}`},
			`rollout: {approval: All}`, []string{`adopt: true, rollout: {upgradeAfter: [{name: a}]}`}},
		{"a version above the template's stays exact",
			[]string{`kubernetesVersion: v1`, `kubernetesVersion: v1`, `kubernetesVersion: v2`},
			`kubernetesVersion: v1`, []string{``, ``, `kubernetesVersion: v2`}},
		{"either credential",
			[]string{`cloudCredentialSecretName: a`, `cloudCredentialSecretName: a`, `cloudCredentialRef: {name: a}`},
			`cloudCredentialSecretName: a`, []string{``, ``, `cloudCredentialRef: {name: a}`}},
		{"both sizes or neither", []string{
			`autoscalingMinSize: 1, autoscalingMaxSize: 2`, `autoscalingMinSize: 1, autoscalingMaxSize: 2`,
			`autoscalingMinSize: 1, autoscalingMaxSize: 3`,
		}, `autoscalingMinSize: 1, autoscalingMaxSize: 2`,
			[]string{``, ``, `autoscalingMinSize: 1, autoscalingMaxSize: 3`}},
		{"another driver", []string{worker + large, worker + large, worker + other},
			worker + large, []string{``, ``, worker + other}},
		{"no common driver", []string{worker + large, worker + other},
			worker, []string{worker + large, worker + other}},
		{"a reference among configs", []string{worker + ref, worker + large, worker + large},
			worker + large, []string{worker + ref, ``, ``}},
		{"one reference", []string{worker + ref, worker + ref}, worker + ref, []string{``, ``}},
		{"references stay whole", []string{ref, `machineConfigRef: {kind: A, name: b}`},
			``, []string{ref, `machineConfigRef: {kind: A, name: b}`}},
		{"a shared source", []string{from, from}, from, []string{``, ``}},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			specs := parseAll(tt.specs)
			got := []jsontree.Object{sharedSpec(specs)}
			for _, spec := range specs {
				got = append(got, ownSpec(got[0], spec))
			}
			if want := parseAll(append([]string{tt.wantShared}, tt.wantOwn...)); text.JSON(got) != text.JSON(want) {
				t.Errorf("got  %s\nwant %s", text.JSON(got), text.JSON(want))
			}
		})
	}
}

// exported returns a cluster as a plain export has it. Each pool is its name, a comma and its other fields.
func exported(name, spec string, pools ...string) *Cluster {
	c := &Cluster{Owner: record.Owner{Kind: v1alpha1.KindClusterV2, Namespace: "ns", Name: name}}
	c.SecretName = name + "-values"
	c.Manifests = []jsontree.Object{parse(`metadata: {name: %s}, spec: {%s}`, name, spec)}
	for _, pool := range pools {
		poolName, _, _ := strings.Cut(pool, ",")
		c.Manifests = append(c.Manifests,
			parse(`metadata: {name: %s-%s}, spec: {clusterRef: {name: %[1]s}, poolName: %[3]s}`, name, poolName, pool))
	}
	return c
}

func TestFactorWritesOnlyTheManifestsThatAreNeeded(t *testing.T) {
	const (
		main      = `main, quantity: 1`
		ownSecret = `valuesFrom: [{path: /a, secretKeyRef: {name: a-values, key: a}}]`
		intoList  = `list: [""], valuesFrom: [{path: /list/0, secretKeyRef: {name: vault, key: a}}]`
	)
	gke := exported("lake", `zone: a`, main)
	gke.Kind, gke.Namespace = v1alpha1.KindGKECluster, "elsewhere"
	tests := []struct {
		name                    string
		clusters                []*Cluster
		wantSpec, wantManifests string
	}{
		{"equal pools", []*Cluster{exported("a", `x: 1`, main), exported("b", `x: 1`, main)},
			`cluster: {x: 1}, pools: [{poolName: ` + main + `}]`, "a b"},
		{"a pool that one lacks", []*Cluster{exported("a", ``, main), exported("b", ``, main), exported("c", ``)},
			``, "a a-main b b-main c"},
		{"a pool that differs", []*Cluster{exported("a", ``, main), exported("b", ``, main+`, paused: true`)},
			`pools: [{poolName: ` + main + `}]`, "a b b-main"},
		{"pools with only a name in common",
			[]*Cluster{exported("a", ``, main), exported("b", ``, `main, quantity: 2`)}, ``, "a a-main b b-main"},
		{"a deletion policy", []*Cluster{exported("a", ``, main+`, deletionPolicy: Delete`)},
			`pools: [{poolName: ` + main + `}]`, "a a-main"},
		{"a cluster's own Secret",
			[]*Cluster{exported("a", ownSecret, main+`, machineConfig: {driver: a, `+ownSecret+`}`)},
			`pools: [{poolName: ` + main + `, machineConfig: {driver: a}}]`, "a a-main"},
		{"a source for a list's entry", []*Cluster{exported("a", intoList)}, `cluster: {list: [""]}`, "a"},
		{"GKE", []*Cluster{gke, exported("a", `x: 1`)}, `cluster: {x: 1}`, "lake lake-main a"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			template, reduced, err := Factor("edge", tt.clusters)
			if err != nil {
				t.Fatal(err)
			}
			var names []string
			for _, c := range reduced {
				names = append(names, valuesAt[string](c.Manifests, "/metadata/name")...)
				if named := c.Manifests[0]; (specOf(named)["templateRef"] == nil) != (c == gke) {
					t.Errorf("%s is %v", c.Name, named)
				}
			}
			if spec := text.JSON(specOf(template.Manifest)); spec != text.JSON(parse("%s", tt.wantSpec)) {
				t.Errorf("the template is %s", spec)
			}
			if got := strings.Join(names, " "); got != tt.wantManifests {
				t.Errorf("the manifests are %s, want %s", got, tt.wantManifests)
			}
		})
	}
}

func TestFactorNeedsRKE2ClustersOfOneNamespace(t *testing.T) {
	gke, far := exported("lake", ``), exported("far", ``)
	gke.Kind, far.Namespace = v1alpha1.KindGKECluster, "other"
	for want, clusters := range map[string][]*Cluster{
		"only RKE2 and K3s clusters": {gke},
		"are in ns and other":        {far, exported("a", ``)},
	} {
		if _, _, err := Factor("edge", clusters); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestPoolsBeyondATemplatesLimitKeepTheirManifests(t *testing.T) {
	var pools []string
	for i := range maxTemplatePools + 1 {
		pools = append(pools, fmt.Sprintf("p%d, quantity: 1", i))
	}
	template, reduced, err := Factor("edge", []*Cluster{exported("a", ``, pools...)})
	if err != nil || len(template.Pools) != maxTemplatePools || len(reduced[0].Manifests) != 2 {
		t.Errorf("got %v, %v and %v", template, reduced, err)
	}
}

func TestStoredPoolThatIsNoLongerNeededIsWarnedOf(t *testing.T) {
	c := exported("a", ``, `main, quantity: 1`, `other, quantity: 1`)
	c.storedPools = []string{"a-main"}
	_, reduced, err := Factor("edge", []*Cluster{c})
	if err != nil {
		t.Fatal(err)
	}
	got := reduced[0].Warnings
	if len(got) != 1 || !strings.HasPrefix(got[0], "MachinePool a-main is no longer") || slices.Equal(got, c.Warnings) {
		t.Errorf("got %q", got)
	}
}
