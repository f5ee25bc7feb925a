package rke2

import (
	"slices"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/rancher"
)

// Reference names a Secret or ConfigMap in the cluster's namespace that Rancher's planner reads.
type Reference struct{ Kind, Name string }

// referentRecheck paces the reads of an object that something waits for.
const referentRecheck = 5 * time.Second

func (r Reference) String() string { return r.Kind + " " + r.Name }

// demand is something that Rancher's planner needs of a spec. If it is not met, the planner stops for the
// whole cluster, and tells only its log.
type demand struct {
	// field is where the spec makes it.
	field string
	// entry is the item of machineSelectorConfig or machineSelectorFiles that makes it, if any.
	entry any
	// object is zero if the fault lies in the spec itself.
	object Reference
	// fault says what is wrong and how to mend it, or returns "". The object exists when it is called.
	fault func(*rancher.Referent) string
}

func broken(field string, entry any, fault string) demand {
	return demand{field: field, entry: entry, fault: func(*rancher.Referent) string { return fault }}
}

// References returns the objects that the manifest's spec, and the live one, refer to.
func (in Input) References() (references []Reference) {
	declared := jsontree.From(in.Manifest.Spec.RancherClusterSpec)
	if extra := in.Manifest.Spec.Extra; extra != nil {
		jsontree.Merge(declared, jsontree.From(extra))
	}
	// What cannot be read or written is refused, and then names nothing.
	filled, _ := in.ConfigMaps.Resolve(clusterValuesFrom, in.Manifest.Spec.ValuesFrom, nil)
	for path, value := range filled {
		if jsontree.CheckSet(declared, path) == nil {
			jsontree.Set(declared, path, value.Text)
		}
	}
	demands := in.demands(declared)
	if in.Live != nil {
		demands = append(demands, in.demands(in.Live.Spec())...)
	}
	for _, d := range demands {
		if d.object != (Reference{}) && !slices.Contains(references, d.object) {
			references = append(references, d.object)
		}
	}
	return references
}

// refuseUnmetDemands refuses a spec on which the planner would stop, unless Rancher has that fault already:
// the write may be part of its repair.
func (p *planner) refuseUnmetDemands(live, target jsontree.Object) *problem.Problem {
	var known []problem.Problem
	for _, d := range p.demands(live) {
		if trouble := p.check(d); trouble != nil {
			known = append(known, *trouble)
		}
	}
	for _, d := range p.demands(target) {
		if trouble := p.check(d); trouble != nil && !slices.Contains(known, *trouble) {
			p.awaitsReferent = true
			return trouble
		}
	}
	return nil
}

// unmetDemand returns why the planner stops on the spec that Rancher has, if it does.
func (in Input) unmetDemand() *problem.Problem {
	if in.Live == nil {
		return nil
	}
	for _, d := range in.demands(in.Live.Spec()) {
		if trouble := in.check(d); trouble != nil && in.selectsAMachine(d.entry) {
			return trouble.About("Rancher can configure no node")
		}
	}
	return nil
}

func (in Input) check(d demand) *problem.Problem {
	referent, observed := in.Referents[d.object]
	if d.object != (Reference{}) {
		if !observed {
			return nil
		}
		if referent == nil {
			return problem.At(d.field).Stall(v1alpha1.ReasonSecretNotFound,
				"there is no %s in this namespace; create it, or correct the name", d.object)
		}
	}
	if fault := d.fault(referent); fault != "" {
		return problem.At(d.field).Invalid("%s", fault)
	}
	return nil
}

// checkPlannable refuses what would stop Rancher's planner and shows in the spec alone.
func checkPlannable(spec jsontree.Object) *problem.Problem {
	return (&planner{}).refuseUnmetDemands(nil, spec)
}
