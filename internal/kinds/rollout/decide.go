package rollout

import (
	"cmp"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/kinds/template"
)

// These limits keep a policy's object below 100 kB.
const (
	maxRollouts = 32
	maxNotes    = 20
)

// Input is what is observed for one RolloutPolicy.
type Input struct {
	Policy *v1alpha1.RolloutPolicy
	// Clusters follow the policy. Leavers no longer do, but still hold a slot.
	Clusters, Leavers []v1alpha1.Cluster
	// Templates holds those of the clusters, by name. One that does not exist is nil.
	Templates map[string]*v1alpha1.ClusterTemplate
}

// pass is the state of one call of Decide.
type pass struct {
	Input
	now     time.Time
	result  decision.Decision
	members []member
	// revisions holds that of each template that exists.
	revisions map[string]string
	// failed and skipped say why, by cluster.
	failed, skipped map[string]string
	// awaited is the first thing that an unfinished rollout waits for.
	awaited *problem.Problem
}

// Decide works everything out afresh from the clusters' statuses. Only the slots are carried over.
func (in Input) Decide(moment decision.Moment) decision.Decision {
	if in.Policy == nil {
		return decision.Decision{}
	}
	report, updated := decision.NewReport(in.Policy)
	p := &pass{Input: in, now: moment.Now, failed: map[string]string{}, skipped: map[string]string{}}
	p.result.Reports = []*decision.Report{report}
	p.result.Rest = decision.RestAfterReading(len(in.Clusters))
	waves, trouble := selectorsOf(in.Policy)
	if trouble != nil {
		report.Problem = trouble
		updated.Status.Rollouts = nil
		return p.result
	}
	p.enrol(waves)
	p.findFailedSteps()

	status := v1alpha1.RolloutPolicyStatus{
		Status: updated.Status.Status, Clusters: int32(len(p.members)),
		Budget: int32(gate.Budget(in.Policy, len(p.members))),
	}
	status.Rollouts = p.rollouts()
	status.FailedClusters = int32(len(p.failed))
	status.Failed = notes(p.failed)
	status.Skipped = notes(p.skipped)
	status.Halted = len(p.failed) > gate.Share(in.Policy.Spec.MaxFailed, len(p.members))
	status.Running = p.slots(int(status.Budget), status.Halted || in.Policy.Spec.Suspend)
	updated.Status = status
	p.report(report, status)
	return p.result
}

// rollouts follows each change. If there are too many, the finished make room, and the last of the rest have to wait.
func (p *pass) rollouts() (all []v1alpha1.FleetRollout) {
	for _, change := range p.changes() {
		all = append(all, p.follow(change))
	}
	if len(all) > maxRollouts {
		all = slices.DeleteFunc(all, func(rollout v1alpha1.FleetRollout) bool { return rollout.Finished })
	}
	return all[:min(len(all), maxRollouts)]
}

// enrol puts the clusters in the order in which they get slots: by wave, and then by name.
func (p *pass) enrol(waves selectors) {
	for _, cluster := range p.Clusters {
		p.members = append(p.members, newMember(cluster, waves.indexOf(cluster)))
	}
	slices.SortFunc(p.members, func(a, b member) int {
		return cmp.Or(cmp.Compare(a.wave, b.wave), cmp.Compare(a.name, b.name))
	})
	p.revisions = map[string]string{}
	for name, manifest := range p.Templates {
		if manifest != nil {
			p.revisions[name] = template.Revision(manifest)
		}
	}
}

// findFailedSteps needs a deadline, because Rancher seldom reports a failure.
func (p *pass) findFailedSteps() {
	limit := gate.ProgressDeadline(p.Policy)
	for _, m := range p.members {
		// An edit of the template may be the cure, and starts a new rollout.
		superseded := m.StepRevision != p.revisions[m.manifest.TemplateName()]
		if m.StepStartedAt.IsZero() || m.suspended() || superseded {
			continue
		}
		if m.Health == v1alpha1.HealthStalled {
			p.failed[m.name] = "a change has stalled it"
		} else if p.hasPassed(m.StepStartedAt.Add(limit)) {
			p.failed[m.name] = "a change has outlasted the progressDeadline of " + duration.HumanDuration(limit)
		}
	}
}

// hasPassed reports whether a time has come, and has the policy decided again when it does.
func (p *pass) hasPassed(at time.Time) bool {
	if p.now.Before(at) {
		p.result.WakeBy(at)
		return false
	}
	return true
}
