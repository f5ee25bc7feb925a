package template

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/plan"
)

// parse reads the inside of a YAML flow mapping.
func parse[T any](t *testing.T, fields string) (value T) {
	t.Helper()
	if err := yaml.Unmarshal([]byte("{"+fields+"}"), &value); err != nil {
		t.Fatalf("%s: %v", fields, err)
	}
	return value
}

// read returns a manifest as the store does, with its spec as it was written.
func read[M v1alpha1.Merged](t *testing.T, spec string) M {
	t.Helper()
	manifest := parse[M](t, "metadata: {name: prod}, spec: {"+spec+"}")
	manifest.KeepWritten(func() v1alpha1.WrittenSpec { return []byte(text.JSON(parse[jsontree.Object](t, spec))) })
	return manifest
}

func TestMerge(t *testing.T) {
	for name, test := range map[string]struct{ inherited, own, want string }{
		"maps by key":   {`a: {b: 1, c: 2}`, `a: {c: 3, d: 4}`, `a: {b: 1, c: 3, d: 4}`},
		"lists whole":   {`a: [1, 2]`, `a: [3]`, `a: [3]`},
		"an empty list": {`a: [1]`, `a: []`, `a: []`},
		"an empty map":  {`a: {b: 1}`, `a: {}`, `a: {b: 1}`},
		"zeros":         {`a: true, b: 3, c: x`, `a: false, b: 0, c: ""`, `a: false, b: 0, c: ""`},
		"a null stays":  {`extra: {a: 1}`, `extra: {a: null}`, `extra: {a: null}`},
		"another type":  {`a: {b: 1}, c: 1`, `a: 1, c: {b: 1}`, `a: 1, c: {b: 1}`},
		"no template":   {``, `a: 1`, `a: 1`},
		"the same driver": {
			`machineConfig: {driver: a, values: {x: 1}}`, `machineConfig: {driver: a, values: {z: 2}}`,
			`machineConfig: {driver: a, values: {x: 1, z: 2}}`,
		},
		"another driver": {
			`machineConfig: {driver: a, values: {x: 1}}`, `machineConfig: {driver: b}`, `machineConfig: {driver: b}`,
		},
		"a credential by its other name": {
			`cloudCredentialRef: {name: a}`, `cloudCredentialSecretName: b`, `cloudCredentialSecretName: b`,
		},
		"and the reverse": {
			`rkeConfig: {etcd: {s3: {bucket: x, cloudCredentialName: a}}}`, `s3CredentialRef: {name: b}`,
			`rkeConfig: {etcd: {s3: {bucket: x}}}, s3CredentialRef: {name: b}`,
		},
		"over the template's extra": {
			`extra: {a: {b: 1, c: 1}, d: null}`, `a: {b: 2}, d: {e: 2}`, `extra: {a: {c: 1}}, a: {b: 2}, d: {e: 2}`,
		},
		"over its valuesFrom": {
			`valuesFrom: [{path: /a}, {path: /b}, {path: /c}]`, `a: 1, b: "", extra: {c: null}`,
			`valuesFrom: [{path: /b}], a: 1, b: "", extra: {c: null}`,
		},
		"a config by reference": {
			`machineConfig: {driver: a}`, `machineConfigRef: {name: b}`, `machineConfigRef: {name: b}`,
		},
	} {
		inherited := parse[jsontree.Object](t, test.inherited)
		got := text.JSON(Merge(inherited, parse[jsontree.Object](t, test.own)))
		if want := text.JSON(parse[jsontree.Object](t, test.want)); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
		if text.JSON(inherited) != text.JSON(parse[jsontree.Object](t, test.inherited)) {
			t.Errorf("%s: the template, which other clusters share, became %v", name, inherited)
		}
	}
}

func TestRevisionStandsForTheSpecAlone(t *testing.T) {
	revision := func(spec string) string { return Revision(&v1alpha1.ClusterTemplate{Written: []byte(spec)}) }
	first := revision(`{"cluster":{"a":1,"b":false}}`)
	if revision(`{"cluster": {"b": false, "a": 1}}`) != first {
		t.Error("the order of keys changes the revision")
	}
	if revision(`{"cluster":{"a":1}}`) == first {
		t.Error("leaving out a false does not change the revision")
	}
}

func expanded(t *testing.T, more ...*v1alpha1.MachinePool) *Expansion {
	t.Helper()
	from := read[*v1alpha1.ClusterTemplate](t, `
		cluster: {kubernetesVersion: v1, enableNetworkPolicy: true, cloudCredentialRef: {name: aws}},
		pools: [
			{poolName: nodes, quantity: 3, paused: true, machineConfig: {driver: d, values: {ami: a, zone: a}}},
			{poolName: spare, quantity: 1}]`)
	cluster := read[*v1alpha1.ClusterV2](t, `templateRef: {name: edge}, enableNetworkPolicy: false,
		s3CredentialRef: {name: s3}, extra: {rkeConfig: {a: null}}, valuesFrom: [{path: /rkeConfig/b}]`)
	return Expand(from, cluster, append(more,
		read[*v1alpha1.MachinePool](t, `poolName: nodes, paused: false,
			machineConfig: {values: {zone: b}, valuesFrom: [{path: /subnet}]}`),
		read[*v1alpha1.MachinePool](t, `poolName: own, quantity: 2`)))
}

func TestExpand(t *testing.T) {
	e := expanded(t)
	if spec := e.Cluster.Spec; spec.KubernetesVersion != "v1" || *spec.EnableNetworkPolicy {
		t.Errorf("the cluster is %s", text.JSON(spec))
	}
	if len(e.Pools) != 3 {
		t.Fatalf("the pools are %s", text.JSON(e.Pools))
	}
	nodes, own, spare := e.Pools[0], e.Pools[1], e.Pools[2]
	values := text.JSON(nodes.Spec.MachineConfig.Values)
	if *nodes.Spec.Quantity != 3 || nodes.Spec.Paused || values != `{"ami":"a","zone":"b"}` || IsImplied(nodes) {
		t.Errorf("the overridden pool is %s", text.JSON(nodes))
	}
	if *own.Spec.Quantity != 2 || own.Spec.MachineConfig != nil || IsImplied(own) {
		t.Errorf("the added pool is %s", text.JSON(own))
	}
	if spare.PoolName() != "spare" || spare.Spec.ClusterRef.Name != "prod" || !IsImplied(spare) {
		t.Errorf("the template's pool is %s", text.JSON(spare))
	}
}

func TestDeletedOverrideGivesWayToTheTemplate(t *testing.T) {
	deleted := read[*v1alpha1.MachinePool](t, `poolName: spare, quantity: 9`)
	deleted.DeletionTimestamp = new(metav1.Now())
	e := expanded(t, deleted)
	if implied := e.Pools[len(e.Pools)-1]; e.Pools[0] != deleted || !IsImplied(implied) || *implied.Spec.Quantity != 1 {
		t.Errorf("the pools are %s", text.JSON(e.Pools))
	}
}

func TestWhichStepsComeFromTheTemplate(t *testing.T) {
	const never, ifNew, always = "never", "if new", "always"
	for _, test := range []struct {
		pool  string
		paths []jsontree.Path
		want  string
	}{
		{plan.NoPool, []jsontree.Path{"/kubernetesVersion"}, always},
		{plan.NoPool, []jsontree.Path{"/cloudCredentialSecretName"}, always},
		{plan.NoPool, []jsontree.Path{"/rkeConfig/removed"}, ifNew},
		{plan.NoPool, []jsontree.Path{"/enableNetworkPolicy"}, never},
		{plan.NoPool, []jsontree.Path{"/rkeConfig/a", "/rkeConfig/b"}, never},
		{plan.NoPool, []jsontree.Path{"/rkeConfig/etcd/s3/cloudCredentialName"}, never},
		{"nodes", []jsontree.Path{"/machineConfig/values/zone", "/machineConfig/values/subnet"}, never},
		{"nodes", []jsontree.Path{"/machineConfig/values/zone", "/machineConfig/values/ami"}, always},
		{"spare", []jsontree.Path{""}, always},
		{"own", []jsontree.Path{""}, never},
		{"own", []jsontree.Path{"/removed"}, ifNew},
	} {
		step := &plan.Step{Address: plan.Address{Pool: test.pool}, Cause: plan.CauseManifest}
		for _, path := range test.paths {
			step.Differences = append(step.Differences, jsontree.Difference{Path: path})
		}
		e := expanded(t)
		if e.Declares(step, true) != (test.want != never) || e.Declares(step, false) != (test.want == always) {
			t.Errorf("%+v: got %t if new, and else %t", test, e.Declares(step, true), e.Declares(step, false))
		}
		if step.Cause = plan.CauseDrift; e.Declares(step, true) {
			t.Errorf("%+v: undoing an outside edit waits for a wave", test)
		}
	}
}
