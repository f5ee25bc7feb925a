// Package lifecycle is the part of the loop that is the same for every kind of cluster with pools:
// ownership, gates, the record, deletion and reports. A provider adds only what to change.
package lifecycle

import (
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/decision"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// Cluster is a cluster's manifests and Rancher's object for them.
type Cluster struct {
	Name string
	// Report is nil if the cluster has no manifest, as when its pools arrive first.
	Report     *decision.Report
	Management v1alpha1.ClusterManagement
	Rollout    v1alpha1.Rollout
	// Status points into the report's updated manifest.
	Status   *v1alpha1.ClusterStatus
	Pools    []*Pool
	Canaries plan.Canaries

	// Live is nil if Rancher has no such cluster; Blank is then what it is created from.
	Live  *rancher.Object
	Blank jsontree.Object
	// LivePools are the pools that Rancher has.
	LivePools []v1alpha1.PoolSummary
	// Unmanageable is set if Live can never be this manifest's.
	Unmanageable *plan.Problem
}

// Pool is a pool's manifest.
type Pool struct {
	Name   string
	Report *decision.Report
	Policy v1alpha1.DeletionPolicy
}

// Declare gives a cluster its manifest, and returns the copy whose status is to be filled in.
func Declare[M v1alpha1.Manifest](cluster *Cluster, manifest M, management v1alpha1.ClusterManagement, rollout v1alpha1.Rollout) (updated M) {
	cluster.Management, cluster.Rollout = management, rollout
	cluster.Report, updated = decision.NewReport(manifest)
	return updated
}

// AddPool gives a cluster a pool's manifest, and returns the copy whose status is to be filled in.
func AddPool[M v1alpha1.Manifest](cluster *Cluster, manifest M, name string, policy v1alpha1.DeletionPolicy) M {
	report, updated := decision.NewReport(manifest)
	cluster.Pools = append(cluster.Pools, &Pool{Name: name, Report: report, Policy: policy})
	return updated
}

// ManifestOf returns the manifest that AddPool was given.
func ManifestOf[M v1alpha1.Manifest](pool *Pool) M {
	manifest, _ := pool.Report.Seen.(M)
	return manifest
}

// Scope tells a provider what to plan for.
type Scope struct {
	// Record is what was last written. It is empty for a cluster that is new or being adopted.
	Record rancher.Record
	// Declared holds, by pool name, the one manifest that speaks for each pool.
	Declared map[string]*Pool
	// Removed holds the pools whose manifests were deleted with deletionPolicy Delete.
	Removed map[string]*Pool
}

// Proposal is a provider's answer.
type Proposal struct {
	Steps   []*plan.Step
	Cluster Assessment
	// Pools has an entry for each declared pool.
	Pools map[string]Assessment
	// Pacing is the provider's part of it; the pools that are rolling are known from the record.
	Pacing plan.Pacing
	// Snapshot is what an upgrade still needs of its snapshot, and TakeSnapshot is written once that is all it waits for.
	Snapshot     *plan.Problem
	TakeSnapshot []plan.Write
	// LastGate, if set, may hold steps that every other gate has admitted.
	LastGate func(admitted []*plan.Step)
	// Amend, if set, edits the cluster before the admitted steps do, and also when there are none.
	Amend func(admitted []*plan.Step, cluster jsontree.Object)
	// Cleanup is written once the cluster itself needs no write.
	Cleanup []plan.Write
	Secrets plan.Secrets
	// Rollback is what the record should say about etcd restores.
	Rollback rancher.Rollback
	// Recheck, if not 0, is how soon to decide again even if nothing changes.
	Recheck time.Duration
}

// Assessment is a provider's view of one manifest.
type Assessment struct {
	// Problem is why the manifest cannot be acted on. Any steps are then refused, and Declared is ignored.
	Problem *plan.Problem
	// Declared is what the record should say once all its steps are written.
	Declared rancher.Fields
	// Goal stands for what it declares, and for nothing live.
	Goal string
	// Progress is why Rancher has not finished with what it has been given.
	Progress *plan.Problem
}

// Provider plans the changes for one kind of cluster.
type Provider func(Scope) Proposal

// Decide makes one pass's decision for a cluster and its pools.
func Decide(cluster Cluster, propose Provider, moment plan.Moment) decision.Decision {
	moment.History = moment.History.Seeing(cluster.fingerprint(), moment.Now)
	pass := &pass{Cluster: cluster, moment: moment}
	pass.result.History = moment.History
	if cluster.Report != nil {
		pass.result.Reports = append(pass.result.Reports, cluster.Report)
		cluster.Report.Finalizer = cluster.Management.DeletionPolicy == v1alpha1.DeletionPolicyDelete
		cluster.Status.Plan = nil
	}
	for _, pool := range cluster.Pools {
		pass.result.Reports = append(pass.result.Reports, pool.Report)
		pool.Report.Finalizer = pool.Policy == v1alpha1.DeletionPolicyDelete
	}

	switch {
	case cluster.Report == nil:
		pass.withoutManifest()
	case decision.Deleting(cluster.Report.Seen):
		pass.destroy()
	default:
		pass.converge(propose)
	}
	return pass.result
}

// pass is the state of one call of Decide.
type pass struct {
	Cluster
	moment plan.Moment
	result decision.Decision
}

func (p *pass) owner() rancher.Owner { return decision.OwnerOf(p.Report.Seen) }

func (p *pass) owned() bool { return p.Live != nil && p.Live.OwnedBy(p.owner()) }

func (c Cluster) fingerprint() string {
	states := map[string][]any{}
	note := func(manifest v1alpha1.Manifest) {
		states[decision.OwnerOf(manifest).String()] = []any{manifest.GetUID(), manifest.GetGeneration(), decision.Deleting(manifest)}
	}
	if c.Report != nil {
		note(c.Report.Seen)
	}
	for _, pool := range c.Pools {
		note(pool.Report.Seen)
	}
	return jsontree.Digest(states)
}

func (p *pass) converge(propose Provider) {
	if problem := p.checkOwnership(); problem != nil {
		p.halt(problem)
		return
	}
	scope := p.claimPools(p.lastRecord())
	proposal := propose(scope)
	p.markFirstWrites(scope, proposal.Steps)
	proposal.Pacing.Rolling = markRolling(scope, proposal)
	_, invalidWindow := plan.NextOpening(p.Rollout.Windows, p.moment.Now)
	proposal.Cluster.Progress = plan.Worst(invalidWindow, p.Canaries.Check(), proposal.Cluster.Progress)
	p.result.Secrets = proposal.Secrets
	p.gate(scope.Record, targetOf(scope, proposal), proposal)
	if proposal.Recheck > 0 {
		p.result.WakeAt = plan.Earliest(p.result.WakeAt, p.moment.Now.Add(proposal.Recheck))
	}
	if !p.Management.Suspend {
		if p.result.Writes = p.writes(scope, proposal); len(p.result.Writes) == 0 && p.owned() {
			p.result.Writes = proposal.Cleanup
		}
		if p.result.Plan.NeedsSnapshot {
			p.result.Writes = append(p.result.Writes, proposal.TakeSnapshot...)
		}
	}
	p.report(scope, proposal)
	p.releaseRefused(scope)
}

func (p *pass) gate(record rancher.Record, target string, proposal Proposal) {
	p.result.Plan = plan.Gates{
		Moment: p.moment,
		Approvals: plan.Approvals{
			Owner: p.owner(), Target: target, Policy: p.Rollout.Approval, Annotations: p.Report.Seen.GetAnnotations(), Last: record.Approval,
		},
		Pacing:         proposal.Pacing,
		Suspended:      p.Management.Suspend,
		Windows:        p.Rollout.Windows,
		Canaries:       p.Canaries,
		Snapshot:       proposal.Snapshot,
		ClusterProblem: proposal.Cluster.Problem,
		LastGate:       proposal.LastGate,
	}.Apply(proposal.Steps)
	history, forgetAt := p.moment.History.Forgiving(proposal.Steps, p.moment.Now)
	p.result.History, p.result.WakeAt = history, plan.Earliest(p.result.Plan.WakeAt, forgetAt)
	p.Status.Plan = p.result.Plan.Status()
}

// targetOf returns a digest of everything that the manifests ask for.
func targetOf(scope Scope, proposal Proposal) string {
	goals := map[string]string{"": proposal.Cluster.Goal}
	for name, pool := range proposal.Pools {
		goals[name] = pool.Goal
	}
	for name := range scope.Removed {
		goals[name] = "removed"
	}
	return jsontree.Digest(goals)
}
