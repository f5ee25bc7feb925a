package hosted

import (
	"maps"
	"slices"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/engine/cluster"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// planner gathers one proposal.
type planner struct {
	Input
	state
	now   time.Time
	scope cluster.Scope
	// declared is what the cluster's manifest says, once it has passed its checks.
	declared     jsontree.Object
	wantsRefresh bool
	// steering is set if the manifest is acted on in this pass.
	steering bool
}

// Decide makes one pass's decision for a GKECluster and its GKENodePools.
func Decide(in Input, moment decision.Moment) decision.Decision {
	p := &planner{Input: in, state: readState(in, moment.Now), now: moment.Now}
	whole := cluster.Cluster{
		Name: in.Name, Canaries: in.Canaries, Deletions: in.Deletions, Heir: in.Heir,
		Live: in.Live, Blank: in.blank(), LivePools: p.livePools(), Unmanageable: in.Conflict,
	}
	if in.Manifest != nil {
		status := &cluster.Declare(&whole, in.Manifest, in.Manifest.Spec.ClusterManagement, in.Manifest.Spec.Rollout).Status
		whole.Status = &status.ClusterStatus
		p.describeCluster(status)
	}
	for _, manifest := range in.Pools {
		p.describePool(&cluster.AddPool(&whole, manifest, manifest.PoolName(), manifest.Spec.DeletionPolicy).Status, manifest.PoolName())
	}
	decided := cluster.Decide(whole, p.propose, moment)
	if !p.steering && len(decided.Writes) == 0 {
		decided.Writes = p.abandonList()
	}
	if p.order.resendAt().After(p.now) {
		decided.WakeBy(p.order.resendAt())
	}
	return decided
}

func (in Input) blank() jsontree.Object {
	blank := rancher.NewObject("management.cattle.io/v3", "Cluster", "", in.ID)
	blank["spec"] = jsontree.Object{
		"displayName": in.Name, "fleetWorkspaceName": in.Namespace,
		// The defaults of Rancher's REST API.
		"enableNetworkPolicy": false, "dockerRootDir": "/var/lib/docker",
	}
	return blank
}

func (p *planner) propose(scope cluster.Scope) cluster.Proposal {
	p.scope, p.steering = scope, !p.Manifest.Spec.Suspend
	if p.order != nil && !p.listed() {
		p.order = p.stillWanted(*p.order)
		p.state = p.derived()
	}
	proposal := cluster.Proposal{
		Pools: map[string]cluster.Assessment{}, Secrets: redact.Secrets{Values: p.Credentials.SecretValues()},
		LastGate: p.awaitRefresh, Write: p.write,
	}
	proposal.Steps, proposal.Cluster = p.planCluster()
	proposal.Cluster.Progress = p.clusterProgress()
	declared := slices.Sorted(maps.Keys(scope.Declared))
	for _, name := range declared {
		steps, assessment := p.planPool(cluster.ManifestOf[*v1alpha1.GKENodePool](scope.Declared[name]), proposal.Cluster.Problem)
		proposal.Steps, proposal.Pools[name] = append(proposal.Steps, steps...), assessment
	}
	for _, name := range slices.Sorted(maps.Keys(scope.Removed)) {
		if step := p.removePool(name, declared); step != nil {
			proposal.Steps = append(proposal.Steps, step)
		}
		proposal.Pools[name] = cluster.Assessment{Progress: problem.Wait(v1alpha1.ReasonDeleting, "waiting for GKE to delete the pool")}
	}
	if p.Live == nil {
		p.guardCreation(proposal.Steps)
	}
	if !p.refresh.until.IsZero() {
		proposal.Recheck = p.refresh.until.Sub(p.now)
	}
	return proposal
}

func (in Input) owned() bool {
	return in.Live != nil && in.Manifest != nil && in.Live.OwnedBy(record.OwnerOf(in.Manifest))
}
