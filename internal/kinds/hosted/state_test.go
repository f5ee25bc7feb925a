package hosted

import (
	"testing"
	"time"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

func TestRebasingAPendingSpec(t *testing.T) {
	for name, test := range map[string]struct{ applied, spec, upstream, want string }{
		"a pool made in GKE is kept":       {"{name: a}", "{name: a}", "{name: a}, {name: b}", "{name: a}, {name: b}"},
		"a pool being added is kept":       {"{name: a}", "{name: a}, {name: b}", "{name: a}", "{name: a}, {name: b}"},
		"a pool being removed stays out":   {"{name: a}, {name: b}", "{name: a}", "{name: a}, {name: b}", "{name: a}"},
		"a pool deleted in GKE stays out":  {"{name: a}, {name: b}", "{name: a}, {name: b}", "{name: a}", "{name: a}"},
		"an untouched count follows GKE":   {"{initialNodeCount: 1}", "{initialNodeCount: 1}", "{initialNodeCount: 5}", "{initialNodeCount: 5}"},
		"a pending count stands":           {"{initialNodeCount: 1}", "{initialNodeCount: 0}", "{initialNodeCount: 5}", "{initialNodeCount: 0}"},
		"an overtaken version follows GKE": {"{version: 1.32.1-gke.1}", "{version: 1.33.1-gke.9}", "{version: 1.33.1-gke.10}", "{version: 1.33.1-gke.10}"},
	} {
		config := func(pools string) jsontree.Object { return parse(t, "nodePools: ["+pools+"]") }
		s := state{applied: config(test.applied), spec: config(test.spec), upstream: config(test.upstream)}
		s.refresh.fresh = true
		if got := s.derived().base; !jsontree.Equal(got, config(test.want)) || !jsontree.Equal(s.spec, config(test.spec)) {
			t.Errorf("%s: got %v, leaving the spec as %v", name, got, s.spec)
		}
	}
}

func TestVersionsAreMinimums(t *testing.T) {
	const low, middle, high = "1.32.1-gke.1", "1.33.1-gke.9", "1.33.1-gke.10"
	for name, test := range map[string]struct {
		declared, told, running, updated, want string
		repair                                 bool
	}{
		"an upgrade":                    {high, middle, middle, "True", high, false},
		"GKE has gone further":          {low, high, high, "True", high, false},
		"someone is going further":      {middle, high, low, "Unknown", high, false},
		"a refused upgrade is undone":   {low, high, low, "False", low, true},
		"an overtaken version is shed":  {low, low, high, "False", high, true},
		"a refused upgrade is replaced": {middle, high, low, "False", middle, false},
	} {
		p := planner{state: state{updated: rancher.Condition{Status: test.updated}}}
		got, repair := p.targetVersion(test.declared, test.told, test.running)
		if got != test.want || repair != test.repair {
			t.Errorf("%s: got %s with repair %v, want %s", name, got, repair, test.want)
		}
	}
}

func TestImportingAfterAFailedCreationEnforcesNothing(t *testing.T) {
	p := settled(t, "{name: web}", nil)
	p.upstream, p.base["clusterName"], p.Manifest.Spec.Imported = nil, "shop", true
	if got := p.writableBase(); !jsontree.Equal(got, jsontree.Object{"clusterName": "shop"}) {
		t.Errorf("got %v", got)
	}
}

func TestARefreshIsRememberedWhileTheSpecIsPending(t *testing.T) {
	for _, pending := range []bool{true, false} {
		p, cluster, asked := settled(t, "{name: web}", nil), jsontree.Object{}, record.Annotations.Child(askedAnnotation)
		if p.refresh.fresh = true; pending {
			p.applied = nil
		}
		jsontree.Set(cluster, asked, "now")
		p.write(nil, cluster, false)
		if _, kept := jsontree.Lookup(cluster, asked); kept != pending {
			t.Errorf("pending %v: kept %v", pending, kept)
		}
	}
}

func TestARefreshWhoseErrorWasOverwrittenIsDistrusted(t *testing.T) {
	const before = "2026-01-01T00:00:00Z"
	for changedAt, fresh := range map[string]bool{before: true, "2026-01-01T01:00:00Z": false} {
		cluster := parse(t, "status: {conditions: [{type: Updated, lastUpdateTime: '"+before+"'}]}")
		p := settled(t, "{name: web}", nil)
		p.now = time.Date(2026, 1, 1, 1, 0, 0, 0, time.UTC)
		p.write(nil, cluster, true)
		jsontree.Set(cluster, record.Annotations.Child(lastRefreshAnnotation), "1")
		jsontree.Set(cluster, "/status/conditions/0/lastUpdateTime", changedAt)
		p.refresh = readRefresh(record.ReadObject(cluster), p.updated, p.now)
		pool, credential := &plan.Step{Address: plan.Address{Pool: "web"}}, &plan.Step{Address: plan.Address{Path: credentialField}}
		holds := p.awaitRefresh([]*plan.Step{pool, credential})
		if (holds[pool] == nil) != fresh || holds[credential] != nil {
			t.Errorf("Updated changed at %s: the pool is held by %v, the credential by %v", changedAt, holds[pool], holds[credential])
		}
	}
}
