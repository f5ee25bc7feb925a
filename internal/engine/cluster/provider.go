package cluster

import (
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

// Provider plans the changes for one kind of cluster.
type Provider func(Scope) Proposal

// Scope tells a provider what to plan for.
type Scope struct {
	// Record is what was last written. It is empty for a cluster that is new or being adopted.
	Record record.Record
	// Declared holds, by pool name, the one manifest that speaks for each pool.
	Declared map[string]*Pool
	// Removed holds the pools whose manifests were deleted with deletionPolicy Delete.
	Removed map[string]*Removal
}

// reports returns, by pool name, the report of whatever speaks for each pool.
func (s Scope) reports() map[string]*decision.Report {
	reports := map[string]*decision.Report{}
	for name, pool := range s.Declared {
		reports[name] = pool.Report
	}
	for name, removal := range s.Removed {
		reports[name] = removal.Report
	}
	return reports
}

// ReportOn returns the report of whatever speaks for a pool, or nil.
func (s Scope) ReportOn(pool string) *decision.Report { return s.reports()[pool] }

// Proposal is a provider's answer.
type Proposal struct {
	Steps   []*plan.Step
	Cluster Assessment
	// Pools has an entry for each declared pool.
	Pools map[string]Assessment
	// Pacing is the provider's part of it; the pools that are rolling are known from the record.
	Pacing gate.Pacing
	// Snapshot is what an upgrade still needs of its snapshot, and TakeSnapshot is written once that is all it waits for.
	Snapshot     *problem.Problem
	TakeSnapshot []plan.Write
	// OwesSnapshot keeps the record's SnapshotOwed.
	OwesSnapshot bool
	// LastGate, if set, may hold steps that every other gate has admitted.
	LastGate func(admitted []*plan.Step)
	// Write, if set, takes the place of plan.Apply, and is also called when no step is admitted.
	Write func(admitted []*plan.Step, cluster jsontree.Object)
	// WriteRestarts is set if any write to the cluster restarts machines, so that none is made for the record alone.
	WriteRestarts bool
	// Errands are requests to the managed cluster.
	Errands []decision.Errand
	// Patience, if set, limits the present wait for Rancher.
	Patience *Patience
	// Cleanup is written once the cluster itself needs no write.
	Cleanup []plan.Write
	Secrets redact.Secrets
	// Rollback is what the record should say about etcd restores.
	Rollback record.Rollback
	// Recheck, if not 0, is how soon to decide again even if nothing changes.
	Recheck time.Duration
}

// Assessment is a provider's view of one manifest.
type Assessment struct {
	// Problem is why the manifest cannot be acted on. Any steps are then refused, and Declared is ignored.
	Problem *problem.Problem
	// Declared is what the record should say once all its steps are written.
	Declared record.Fields
	// IgnoredSecrets are paths that come from Secrets, and that Declared may say nothing of.
	IgnoredSecrets []jsontree.Path
	// Goal stands for what it declares, and for nothing live.
	Goal string
	// Progress is why Rancher has not finished with what it has been given.
	Progress *problem.Problem
	// Replaced is set while that is the replacement of a pool's machines, and tells how far it has come, as "1/3".
	Replaced string
	// Upgrade is set while a pool has machines that the cluster's upgrade has yet to reach. It is only reported.
	Upgrade *problem.Problem
	// Note holds nothing up, but should be read.
	Note string
	// NodeChange is what a pool's existing nodes still need of earlier steps.
	NodeChange record.NodeChange
}

// AwaitCluster returns why the pools of a cluster that cannot be created yet have to wait.
func AwaitCluster(name string, trouble *problem.Problem) *problem.Problem {
	return problem.Wait(v1alpha1.ReasonAwaitingCluster, "waiting for cluster %s: %s", name, trouble.Message)
}

// CheckClusterID refuses a spec.clusterID other than the one that the cluster has. Either may be empty.
func CheckClusterID(declared, actual string) *problem.Problem {
	if declared == "" || actual == "" || declared == actual {
		return nil
	}
	return problem.Stall(v1alpha1.ReasonImmutableField, "spec.clusterID: the cluster's ID is %s and cannot change; write that, or leave it out", actual)
}
