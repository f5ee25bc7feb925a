package faults

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
)

const editsPerSequence = 10

// knob is a field and the values that it may be given. Null removes it.
type knob struct {
	format string
	values []string
}

// provider is what can be edited in one kind of cluster.
type provider struct {
	name string
	// quick and seeds are how many sequences there are in the subset, and in all.
	quick, seeds uint64
	// scene creates the credential, and builds a cluster. Pool builds a pool for that cluster.
	scene                   func(*run) (cluster client.Object, pool func(name string) client.Object)
	clusterKnobs, poolKnobs []knob
}

var providers = []provider{{
	name: "rke2", quick: 1, seeds: 12,
	scene: func(r *run) (client.Object, func(string) client.Object) {
		c := r.rke2()
		c.cluster.Spec.Rollout.SnapshotBeforeUpgrade = new(false) // A new cluster has no snapshot request.
		r.Create(r.AWSKeys("aws"), c.credential)
		return c.cluster, func(name string) client.Object {
			if name == "main" {
				return r.Pool(c.cluster, name, harness.AllRoles)
			}
			return r.Pool(c.cluster, name, harness.Worker, harness.Deletable)
		}
	},
	clusterKnobs: []knob{
		{`kubernetesVersion: %s`, []string{harness.NextVersion}},
		{`agentEnvVars: %s`, []string{`[{name: A, value: a}]`, `[{name: B, value: b}, {name: A, value: c}]`, `null`}},
		{`clusterMetadata: {labels: {tier: %s}}`, []string{`gold`, `tin`, `null`}},
		{`clusterMetadata: {annotations: {example.com/team: %s}}`, []string{`web`, `null`}},
		{
			`rkeConfig: {machineGlobalConfig: {kube-apiserver-arg: %s}}`,
			[]string{`[v=1]`, `[v=2, profiling=false]`, `null`},
		},
		{
			`rkeConfig: {chartValues: %s}`,
			[]string{`{rke2-coredns: {replicas: 3}}`, `{rke2-coredns: {replicas: null, debug: true}}`, `null`},
		},
		{`rkeConfig: {etcd: %s}`, []string{`{snapshotRetention: 9}`, `null`}},
	},
	poolKnobs: []knob{
		{`quantity: %s`, []string{`1`, `2`}},
		{`labels: {zone: %s}`, []string{`a`, `b`, `null`}},
		{`drainBeforeDelete: %s`, []string{`true`, `false`, `null`}},
		{`unhealthyNodeTimeout: %s`, []string{`90s`, `5m`, `null`}},
		{`machineConfig: {values: {instanceType: %s}}`, []string{`m6i.large`, `m7i.large`, `c7i.large`}},
		{`machineConfig: {values: {rootSize: %s}}`, []string{`"40"`, `"80"`, `null`}},
	},
}, {
	name: "gke", seeds: 4,
	scene: func(r *run) (client.Object, func(string) client.Object) {
		cluster := r.gkeCluster()
		return cluster, func(name string) client.Object { return r.GKEPool(cluster, name, harness.Deletable) }
	},
	clusterKnobs: []knob{{`labels: {cost: %s}`, []string{`shared`, `own`}}},
	poolKnobs: []knob{
		{`initialNodeCount: %s`, []string{`1`, `2`, `3`}},
		{`config: {labels: {team: %s}}`, []string{`data`, `web`}},
		{`config: {machineType: %s}`, []string{harness.MachineType, `n2-standard-8`}},
		{`management: {autoRepair: %s}`, []string{`true`, `false`}},
	},
}}

func TestEditsEndWhereCreatingAfreshDoes(t *testing.T) {
	t.Parallel()
	for _, p := range providers {
		if !*all {
			p.seeds = p.quick
		}
		for seed := range p.seeds {
			t.Run(fmt.Sprint(p.name, "-seed-", seed), func(t *testing.T) {
				t.Parallel()
				var final []client.Object
				edited := rancherAfter(t, func(r *run) { final = p.edit(r, rand.New(rand.NewPCG(seed, 0))) })
				afresh := rancherAfter(t, func(r *run) { p.createAfresh(r, final) })
				require.Empty(t, edited.diff(afresh), "-afresh +edited")
				score.add("random-edits", true)
			})
		}
	}
}

// rancherAfter tells a story that may do anything to machines and to pools in GKE, but not delete a cluster, a used
// config, or unasked a pool in Rancher.
func rancherAfter(t *testing.T, tell func(*run)) state {
	t.Helper()
	r, ended := play(t, story{tell: func(r *run) {
		r.monitor.tolerated = func(effect string) bool {
			return effect != usedConfigDeleted && effect != "GKE DeleteCluster" &&
				(strings.HasPrefix(effect, "machine ") || strings.HasPrefix(effect, "GKE "))
		}
		tell(r)
	}}, fault{}, nil)
	require.NoError(t, ended.violation)
	return r.readSpecs()
}

// edit makes random edits, half of them without waiting for the one before, and returns the manifests as they end up.
func (p provider) edit(r *run, random *rand.Rand) []client.Object {
	cluster, newPool := p.scene(r)
	pools := []client.Object{newPool("main")}
	r.step(nil, func() { r.Create(pools[0], cluster) })
	turn := func(manifest client.Object, knobs []knob) {
		k := knobs[random.IntN(len(knobs))]
		fields := fmt.Sprintf(k.format, k.values[random.IntN(len(k.values))])
		r.T.Log(manifest.GetName(), fields)
		r.Patch(manifest, fields)
	}
	for range editsPerSequence {
		switch choice := random.IntN(6); {
		case choice == 0 && len(pools) == 1:
			r.T.Log("add a pool")
			pools = append(pools, newPool("spare"))
			r.step(nil, func() { r.Create(pools[1]) })
		case choice == 0:
			r.T.Log("delete that pool")
			r.step(removalOf(pools[1]), func() { r.Delete(pools[1]) })
			pools = pools[:1]
		case choice < 3:
			turn(cluster, p.clusterKnobs)
		default:
			turn(pools[random.IntN(len(pools))], p.poolKnobs)
		}
		if random.IntN(2) == 0 {
			r.step(nil, func() {})
		}
	}
	r.step(nil, func() {})
	return append(pools, cluster)
}

func removalOf(pool client.Object) effects {
	if pool, ok := pool.(*v1alpha1.MachinePool); ok {
		return effects{poolRemoved(pool.PoolName()): 1}
	}
	return nil
}

// createAfresh creates another run's manifests in this one.
func (p provider) createAfresh(r *run, manifests []client.Object) {
	p.scene(r)
	r.step(nil, func() {
		for _, manifest := range manifests {
			kind, err := env.Client.GroupVersionKindFor(manifest)
			require.NoError(r.T, err)
			rename := strings.NewReplacer(manifest.GetNamespace(), r.Namespace).Replace
			r.Create(r.Object(kind.GroupVersion().String(), kind.Kind, rename(manifest.GetName()),
				"spec: "+rename(specOf(r, manifest))))
		}
	})
}

func specOf(r *run, manifest client.Object) string {
	var fields struct{ Spec json.RawMessage }
	content, err := json.Marshal(manifest)
	require.NoError(r.T, errors.Join(err, json.Unmarshal(content, &fields)))
	return string(fields.Spec)
}
