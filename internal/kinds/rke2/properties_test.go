package rke2

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

type dice struct{ *rand.Rand }

func forSeeds(t *testing.T, property func(*testing.T, dice)) {
	for seed := range uint64(25) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			property(t, dice{rand.New(rand.NewPCG(seed, 0))})
		})
	}
}

// some returns a random choice of fields, each with one of its values: "key: a|b".
func (d dice) some(fields ...string) (chosen string) {
	for _, field := range fields {
		key, values, _ := strings.Cut(field, ": ")
		if options := strings.Split(values, "|"); d.IntN(3) > 0 {
			chosen += key + ": " + options[d.IntN(len(options))] + ", "
		}
	}
	return chosen
}

func (d dice) shuffle(w *world) {
	d.Shuffle(len(w.pools), func(i, j int) { w.pools[i], w.pools[j] = w.pools[j], w.pools[i] })
}

// declare replaces the manifests with random ones that any earlier ones may be changed to.
func (d dice) declare(w *world) {
	w.setCluster(usualSetup + ", adopt: true, ignore: [/rkeConfig/chartValues/theirs], " + d.some(
		"enableNetworkPolicy: true|false", "agentEnvVars: []|[{name: A, value: b}]",
		"rollout: {approval: All}|{approval: Disruptive}",
		"clusterMetadata: {labels: {team: a}}|{labels: {team: b}, annotations: {example.com/a: ''}}",
		"extra: {newer: {a: 1}}|{newer: {b: false}}|{rkeConfig: {newer: [1]}}",
		"valuesFrom: [{path: /rkeConfig/chartValues/cpi/password, secretKeyRef: {name: vault, key: password}}]",
	) + "rkeConfig: {" + d.some(
		"chartValues: {}|{cpi: {port: 0}}|{theirs: {a: 2}, dns: {}}", "provisionGeneration: 1|2",
		"machineGlobalConfig: {cni: calico}|{disable: []}|{kube-apiserver-arg: v=2}|{kube-apiserver-arg: [a=1, b=2]}",
		"etcd: {}|{snapshotRetention: 5}|{s3: {bucket: b}}",
		"upgradeStrategy: {workerConcurrency: '2'}|{workerDrainOptions: {ignoreDaemonSets: false}}",
		"machineSelectorConfig: [{config: {a: b}}]|[{machineLabelSelector: {}, config: {a: c}}]",
	) + "}")
	w.pools = nil
	w.setPool("main", fmt.Sprintf("%squantity: %d, %s", allRoles, 1+d.IntN(3), d.poolFields()))
	w.setPool("scaled",
		"workerRole: true, autoscalingMinSize: 1, autoscalingMaxSize: 9, "+d.some("quantity: 1|2")+d.poolFields())
	for _, name := range []string{"blue", "green"} {
		if d.IntN(3) > 0 {
			w.setPool(name, fmt.Sprintf("workerRole: true, quantity: %d, %s", d.IntN(3), d.poolFields()))
		}
	}
}

func (d dice) poolFields() string {
	return d.some("labels: {}|{a: b}",
		"taints: [{key: a, effect: NoSchedule}]", "drainBeforeDeleteTimeout: 5m|0s", "machineOS: linux",
		"rollingUpdate: {maxSurge: 0}|{maxSurge: 10%}", "cloudCredentialSecretName: other", "extra: {newer: 1}") +
		"machineConfig: {driver: amazonec2, " +
		d.some("valuesFrom: [{path: /secretKey, secretKeyRef: {name: vault, key: password}}]") + "values: {" +
		d.some("instanceType: small|large", "rootSize: 16|'80'", "monitoring: true|false", "region: ''|eu-west-1",
			"securityGroup: []|[a]") + "}}"
}

// foreign returns, by path, things that others write and no manifest decides. The pools are main, scaled and legacy.
func foreign(w *world) map[jsontree.Path]any {
	at := func(pool string) jsontree.Path {
		i := slices.IndexFunc(rancher.ReadCluster(w.cluster).Pools, func(live rancher.Pool) bool {
			return live.Name == pool
		})
		return jsontree.Path(fmt.Sprint("/spec/rkeConfig/machinePools/", i))
	}
	return map[jsontree.Path]any{
		"/metadata/labels/theirs":                          "x",
		"/metadata/annotations/field.cattle.io~1creatorId": "u-1",
		"/metadata/finalizers":                             []any{"wrangler.cattle.io/x"},
		"/spec/unknown":                                    false,
		"/spec/rkeConfig/unknown":                          jsontree.Object{},
		"/spec/rkeConfig/etcd/unknown":                     "x",
		"/spec/rkeConfig/etcdSnapshotCreate/generation":    int64(3),
		"/spec/rkeConfig/etcdSnapshotRestore/name":         "x",
		"/spec/rkeConfig/rotateCertificates/generation":    int64(1),

		"/spec/rkeConfig/rotateEncryptionKeys/generation": int64(1),
		"/spec/rkeConfig/provisionGeneration":             int64(7),

		"/spec/redeploySystemAgentGeneration":  int64(2),
		"/spec/rkeConfig/chartValues/theirs/a": "kept",

		"/spec/fleetAgentDeploymentCustomization/schedulingCustomization/priorityClass/value": int64(9),
		at("main") + "/dynamicSchemaSpec": "{}",

		at("main") + "/unknown": "x",

		at("scaled") + "/quantity": int64(6),
		at("legacy") + "/paused":   false,

		at("legacy") + "/drainBeforeDeleteTimeout": "5m",
	}
}

// used returns a world whose cluster others have written to and perhaps made,
// with new manifests and what must survive them.
func (d dice) used(t *testing.T) (*world, map[jsontree.Path]any) {
	w := newWorld(t, usualSetup)
	d.declare(w)
	w.setPool("legacy", "workerRole: true, quantity: 1"+ec2)
	w.converge()
	theirs := foreign(w)
	for path, value := range theirs {
		jsontree.Set(w.cluster, path, jsontree.Copy(value))
	}
	jsontree.Merge(w.cluster,
		parse[jsontree.Object]("spec: {"+
			d.some("enableNetworkPolicy: true", "defaultClusterRoleForProjectMembers: user",
				"localClusterAuthEndpoint: {}",
				"rkeConfig: {dataDirectories: {}}|{machineGlobalConfig: {cni: 'multus,calico'}}")+"}"))
	jsontree.Merge(w.entry("main"),
		parse[jsontree.Object](d.some("quantity: 5", "labels: {stray: x}", "paused: false")))
	switch config := rancher.ReadPool(w.entry("main")).Config; d.IntN(4) {
	case 0:
		w.configs[config]["rootSize"] = "999"
	case 1:
		delete(w.configs, config)
	}
	if d.IntN(3) == 0 {
		jsontree.Remove(w.cluster, record.Annotations.Child(record.Annotation))
	}
	d.declare(w)
	return w, theirs
}

func TestApplyingAPlanLeavesAnEmptyPlan(t *testing.T) {
	forSeeds(t, func(t *testing.T, d dice) {
		w, _ := d.used(t)
		result := w.converge()
		if len(result.Plan.Steps) > 0 || result.Reports[0].Problem != nil {
			t.Fatalf("left with %+v and %+v", plan.Changes(result.Plan.Steps), result.Reports[0].Problem)
		}
		want := w.pools[0].Spec
		got := w.entry("main")
		if got["quantity"] != int64(*want.Quantity) ||
			len(jsontree.Get[jsontree.Object](got, "/labels")) != len(want.Labels) {
			t.Errorf("pool main is %v, declared %+v", got, want)
		}
		if role := jsontree.Get[any](w.cluster, "/spec/defaultClusterRoleForProjectMembers"); role != nil {
			t.Errorf("an omitted field is still %v", role)
		}
		if pools := rancher.ReadCluster(w.cluster).Pools; len(w.configs) != len(pools) {
			t.Errorf("%d configs for %d pools", len(w.configs), len(pools))
		}
	})
}

func TestFieldsOfOthersSurvive(t *testing.T) {
	forSeeds(t, func(t *testing.T, d dice) {
		w, theirs := d.used(t)
		w.converge()
		for path, want := range theirs {
			if got := jsontree.Get[any](w.cluster, path); !jsontree.Equal(got, want) {
				t.Errorf("%s = %v, want %v", path, got, want)
			}
		}
	})
}

func TestOrderOfListingDoesNotMatter(t *testing.T) {
	forSeeds(t, func(t *testing.T, d dice) {
		w, _ := d.used(t)
		w.setPool("twin", "poolName: main, "+allRoles+"quantity: 7"+ec2)
		want := w.decide()
		d.shuffle(w)
		got := w.decide()
		if !reflect.DeepEqual(got.Writes, want.Writes) ||
			!reflect.DeepEqual(got.Reports[0].Updated, want.Reports[0].Updated) {
			t.Errorf("got %+v, want %+v", got.Plan.Status(), want.Plan.Status())
		}
		if !reflect.DeepEqual(got.History, want.History) {
			t.Error("another order counts as an edit, which restarts the settle time and forgets rejections")
		}
	})
}

func TestOrderOfArrivalDoesNotMatter(t *testing.T) {
	forSeeds(t, func(t *testing.T, d dice) {
		together, apart := newWorld(t, usualSetup), newWorld(t, usualSetup)
		d.declare(together)
		together.converge()
		d.shuffle(together)
		apart.manifest = nil
		for i, clusterAt := 0, d.IntN(len(together.pools)+1); i <= len(together.pools); i++ {
			apart.pools = together.pools[:i]
			if i == clusterAt {
				apart.manifest = together.manifest.DeepCopy()
			}
			apart.converge()
		}
		got, want := rancher.ReadCluster(apart.cluster), rancher.ReadCluster(together.cluster)
		for _, cluster := range []*rancher.Cluster{got, want} {
			slices.SortFunc(jsontree.Get[[]any](cluster.Spec(), rancher.MachinePools), func(a, b any) int {
				return strings.Compare(jsontree.Get[string](a, "/name"), jsontree.Get[string](b, "/name"))
			})
		}
		diff := jsontree.Diff("", want.Spec(), got.Spec())
		if diff != nil || !reflect.DeepEqual(apart.configs, together.configs) {
			t.Errorf("specs differ by %v; configs are %v, want %v", diff, apart.configs, together.configs)
		}
	})
}
