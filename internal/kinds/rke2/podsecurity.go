package rke2

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/cluster"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	podSecurityName jsontree.Path = "/defaultPodSecurityAdmissionConfigurationTemplateName"
	// podSecurityContent is where the template's content stands in plans.
	podSecurityContent jsontree.Path = "/podSecurityTemplate"
)

// podSecurityTemplateName returns the template that Rancher's cluster uses, or "".
func (in Input) podSecurityTemplateName() string {
	if in.Live == nil {
		return ""
	}
	return jsontree.Get[string](in.Live.Spec(), podSecurityName)
}

// podSecuritySecret names the Secret into which Rancher's webhook renders a cluster's template.
func podSecuritySecret(clusterName string) Reference {
	return Reference{rancher.KindSecret, clusterName + "-admission-configuration-psact"}
}

// podSecurityEdits returns how the template has been edited since the webhook last rendered it.
func (in Input) podSecurityEdits() []jsontree.Difference {
	rendered := in.Referents[podSecuritySecret(in.Name)]
	if in.PodSecurity == nil || rendered == nil || rendered.PodSecurity == nil {
		return nil
	}
	edits := jsontree.Diff(podSecurityContent, jsontree.From(rendered.PodSecurity), jsontree.From(in.PodSecurity))
	if len(edits) > 0 {
		return edits
	}
	// The webhook rewrites the Secret also for a write that then fails. Only the hash in the spec still tells.
	for _, entry := range jsontree.Get[[]any](in.Live.Spec(), selectorFiles) {
		hash := jsontree.Get[string](entry, "/fileSources/0/secret/items/0/hash")
		if IsPodSecurityFile(entry, in.Name) && hash != "" && hash != rendered.Hash(rancher.PodSecurityKey) {
			return []jsontree.Difference{
				{Path: podSecurityContent, Old: "(an earlier version)", New: jsontree.From(in.PodSecurity)},
			}
		}
	}
	return nil
}

// planPodSecurity deals with an edited template. The webhook renders it anew at any write to the cluster, and
// the control plane then restarts. So that restart is a step of every plan, and the other steps wait with it.
func (p *planner) planPodSecurity(proposal *cluster.Proposal) {
	edits := p.podSecurityEdits()
	if len(edits) == 0 {
		return
	}
	proposal.WriteRestarts = true
	proposal.Cluster.Note = "Pod Security template " + p.podSecurityTemplateName() +
		" has been edited, so the control plane restarts at the next write to the cluster, a backup's included"
	others := len(proposal.Steps)
	nothingToWrite := others == 0 && p.owned()
	adoptionRefused := proposal.Cluster.Problem != nil && !p.owned()
	if nothingToWrite || adoptionRefused {
		return
	}
	restart := &plan.Step{
		Address:     plan.Address{Path: podSecurityContent},
		Goal:        jsontree.Digest(p.PodSecurity),
		Cause:       plan.CauseTemplate,
		Differences: edits,
		Incidental:  true,
		Edit:        func(jsontree.Object) {},
	}
	p.rateRestart(restart, rancher.ControlPlaneRole)
	proposal.Steps = append(proposal.Steps, restart)
	proposal.Finish = func(admitted []*plan.Step) cluster.Finishing {
		return cluster.Finishing{Holds: p.tieToRestart(restart, admitted, others > 0)}
	}
}

// tieToRestart lets the restart go exactly when another step does, or when it is the only step of the plan.
func (p *planner) tieToRestart(restart *plan.Step, admitted []*plan.Step, hasOthers bool) plan.Holds {
	holds := plan.Holds{}
	switch {
	case restart.Hold == nil && len(admitted) == 1 && hasOthers:
		holds[restart] = restart.Wait(v1alpha1.ReasonAwaitingTurn, "comes with the next change that is written")
	case restart.Hold != nil && slices.ContainsFunc(admitted, p.mends):
		holds[restart] = nil
	case restart.Hold != nil:
		for _, step := range admitted {
			holds[step] = restart.Hold
		}
	}
	return holds
}

// mends reports whether a step is a repair, or adds machines to a cluster that has lost some.
func (p *planner) mends(step *plan.Step) bool {
	grows := step.Impact == v1alpha1.ImpactScale && !step.Shrinks
	hasLosses := slices.ContainsFunc(p.Machines, func(machine *rancher.Machine) bool {
		return machine.Dead() || machine.Unknown
	})
	replenishes := grows && hasLosses
	return step.Repair || replenishes
}
