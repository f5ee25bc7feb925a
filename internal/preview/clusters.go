package preview

import (
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/decision"
	"github.com/drover-dev/drover/internal/gke"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/provisioning"
	"github.com/drover-dev/drover/internal/rancher"
)

func (p *previewer) previewClusterV2(owner rancher.Owner) {
	in := p.ClusterV2(p.reader, owner.Namespace, owner.Name)
	p.assumeUnchanged(in)
	adopts := in.Live != nil && !in.Live.OwnedBy(owner)
	var unapplied []jsontree.Path
	if in.ControlPlane != nil {
		unapplied = in.ControlPlane.Unapplied
	}
	p.previewCluster(owner, adopts, unapplied, func(approve string) decision.Decision {
		in.Manifest, in.Deletions = approving(in.Manifest, approve), approvingAll(in.Deletions, approve)
		return provisioning.Decide(in, p.moment())
	})
}

func (p *previewer) previewGKECluster(owner rancher.Owner) {
	in := p.GKECluster(p.reader, owner.Namespace, owner.Name)
	if in.Manifest != nil {
		p.assumeCredentials(in.Credentials, gke.Credential(in.Manifest))
	}
	adopts := in.Live != nil && !in.Live.OwnedBy(owner)
	p.previewCluster(owner, adopts, nil, func(approve string) decision.Decision {
		in.Manifest, in.Deletions = approving(in.Manifest, approve), approvingAll(in.Deletions, approve)
		return gke.Decide(in, p.moment())
	})
}

// approving returns the manifest as it would be with an approval of the plan, if one is given.
func approving[M interface {
	comparable
	metav1.Object
	DeepCopy() M
}](manifest M, planID string) M {
	var absent M
	if planID == "" || manifest == absent {
		return manifest
	}
	approved := manifest.DeepCopy()
	approved.SetAnnotations(labels.Merge(manifest.GetAnnotations(), labels.Set{v1alpha1.ApproveAnnotation: planID}))
	return approved
}

func approvingAll(deletions []*v1alpha1.Deletion, planID string) (approved []*v1alpha1.Deletion) {
	for _, stored := range deletions {
		approved = append(approved, approving(stored, planID))
	}
	return approved
}

// previewCluster decides a cluster, and once more as if approved, to learn of the waits that come after that.
func (p *previewer) previewCluster(
	owner rancher.Owner, adopts bool, unapplied []jsontree.Path, decide func(approve string) decision.Decision,
) {
	decided := decide("")
	cluster := Cluster{Item: Item{Owner: owner}, PlanID: decided.Plan.ID, Totals: Totals(plan.Total(decided.Plan.Steps)), Warnings: decided.Warnings}
	var approved plan.Plan
	if slices.ContainsFunc(decided.Plan.Steps, func(step *plan.Step) bool { return heldFor(step, v1alpha1.ReasonAwaitingApproval) }) {
		cluster.Approve = plan.Command(decided.Plan.Approver, v1alpha1.ApproveAnnotation, cluster.PlanID)
		approved = decide(cluster.PlanID).Plan
	}
	if slices.ContainsFunc(slices.Concat(decided.Plan.Steps, approved.Steps), func(step *plan.Step) bool {
		return heldFor(step, v1alpha1.ReasonAwaitingWindow, v1alpha1.ReasonAwaitingCanary, v1alpha1.ReasonAwaitingGracePeriod)
	}) {
		cluster.Expedite = plan.Command(decided.Plan.Approver, v1alpha1.ExpediteAnnotation, cluster.PlanID)
	}

	if p.writesSecrets && slices.ContainsFunc(decided.Plan.Steps, func(step *plan.Step) bool { return step.Revised }) {
		p.result.Unknowns = append(p.result.Unknowns, "The plan ID of "+owner.String()+" depends on the version that a changed "+
			"Secret gets once it is applied. Apply the Secrets first and plan again, or take the ID from status.plan.")
	}

	parts := parts{}
	for _, step := range decided.Plan.Steps {
		parts.of(step.Pool).addStep(step, approved, decided)
	}
	parts.addReports(owner.Name, decided)
	for _, orphan := range p.orphans[owner] {
		parts.addOrphan(orphan, p.pruned[orphan], decided)
	}
	cluster.Outcome, cluster.Unfinished = *parts.of(""), unfinished(decided, unapplied)
	if adopts && len(decided.Writes) > 0 && len(decided.Plan.Steps) == 0 {
		cluster.Action, cluster.Detail = Adopt, "takes over the cluster, and changes nothing in it"
	}
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		if name != "" && !parts[name].quiet() {
			cluster.Pools = append(cluster.Pools, Pool{Name: name, Outcome: *parts[name]})
		}
	}
	p.result.Clusters = append(p.result.Clusters, cluster)
}

func unfinished(decided decision.Decision, unapplied []jsontree.Path) (found []Unfinished) {
	for _, report := range decided.Reports {
		if report.Progress == nil {
			continue
		}
		part := Unfinished{Pool: poolOf(report), Notice: Notice{report.Progress.Reason, decided.Secrets.Scrub(report.Progress.Message)}}
		if part.Pool == "" {
			part.Paths = unapplied
		}
		found = append(found, part)
	}
	return found
}

func heldFor(step *plan.Step, reasons ...string) bool {
	return step.Hold != nil && slices.Contains(reasons, step.Hold.Reason)
}
