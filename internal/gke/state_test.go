package gke

import (
	"testing"

	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/plan"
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
		if got := s.rebased(); !jsontree.Equal(got, config(test.want)) || !jsontree.Equal(s.spec, config(test.spec)) {
			t.Errorf("%s: got %v, leaving the spec as %v", name, got, s.spec)
		}
	}
}

func TestVersionsAreMinimums(t *testing.T) {
	const low, middle, high = "1.32.1-gke.1", "1.33.1-gke.9", "1.33.1-gke.10"
	for name, test := range map[string]struct{ declared, told, running, updated, want string }{
		"an upgrade":                   {high, middle, middle, "True", high},
		"GKE has gone further":         {low, high, high, "True", high},
		"someone is going further":     {middle, high, low, "Unknown", high},
		"a refused upgrade is undone":  {low, high, low, "False", low},
		"an overtaken version is shed": {low, low, high, "False", high},
	} {
		p := planner{state: state{updated: rancher.Condition{Status: test.updated}}}
		got := p.targetVersion(test.declared, jsontree.Object{"version": test.told}, jsontree.Object{"version": test.running}, poolVersion, &plan.Step{})
		if got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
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
		p, cluster, asked := settled(t, "{name: web}", nil), jsontree.Object{}, rancher.Annotations.Child(askedAnnotation)
		if p.refresh.fresh = true; pending {
			p.applied = nil
		}
		jsontree.Set(cluster, asked, "now")
		p.amend(nil, cluster)
		if _, kept := jsontree.Lookup(cluster, asked); kept != pending {
			t.Errorf("pending %v: kept %v", pending, kept)
		}
	}
}
