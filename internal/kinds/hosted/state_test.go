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
	const a, both = "{name: a}", "{name: a}, {name: b}"
	sized := func(count string) string { return "{initialNodeCount: " + count + "}" }
	on := func(version string) string { return "{version: " + version + "}" }
	for name, test := range map[string]struct{ applied, spec, upstream, want string }{
		"a pool made in GKE is kept":      {a, a, both, both},
		"a pool being added is kept":      {a, both, a, both},
		"a pool being removed stays out":  {both, a, both, a},
		"a pool deleted in GKE stays out": {both, both, a, a},
		"an untouched count follows GKE":  {sized("1"), sized("1"), sized("5"), sized("5")},
		"a pending count stands":          {sized("1"), sized("0"), sized("5"), sized("0")},
		"an overtaken version follows GKE": {
			on("1.32.1-gke.1"), on("1.33.1-gke.9"), on("1.33.1-gke.10"), on("1.33.1-gke.10"),
		},
	} {
		config := func(pools string) jsontree.Object { return parse(t, "nodePools: ["+pools+"]") }
		s := state{
			dialect: dialect{CloudUnderTest},
			applied: config(test.applied), spec: config(test.spec), upstream: config(test.upstream),
		}
		s.refresh.fresh = true
		got := s.derived().base
		if !jsontree.Equal(got, config(test.want)) || !jsontree.Equal(s.spec, config(test.spec)) {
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
	p.upstream = nil
	p.base["clusterName"] = "shop"
	p.written = parse(t, "imported: true")
	if got := p.writableBase(); !jsontree.Equal(got, jsontree.Object{"clusterName": "shop"}) {
		t.Errorf("got %v", got)
	}
}

func TestARefreshIsRememberedWhileTheSpecIsPending(t *testing.T) {
	for _, pending := range []bool{true, false} {
		p := settled(t, "{name: web}", nil)
		cluster := jsontree.Object{}
		asked := record.Annotations.Child(askedAnnotation)
		p.refresh.fresh = true
		if pending {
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
		p.refresh = p.readRefresh(record.ReadObject(cluster), p.now)
		pool := &plan.Step{Address: plan.Address{Pool: "web"}}
		credential := &plan.Step{Address: plan.Address{Path: p.cloud.Cluster.Credential}}
		holds := p.awaitRefresh([]*plan.Step{pool, credential})
		if (holds[pool] == nil) != fresh || holds[credential] != nil {
			t.Errorf("Updated changed at %s: the pool is held by %v, the credential by %v",
				changedAt, holds[pool], holds[credential])
		}
	}
}
