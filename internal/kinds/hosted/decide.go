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
	"github.com/drover-dev/drover/internal/engine/plan"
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
	declared jsontree.Object
	// observed is the state before Propose has dropped what the manifests call off. Statuses tell of it.
	observed state
	// steering is set if the manifest is acted on in this pass.
	steering bool
}

// Decide makes one pass's decision for a GKECluster and its GKENodePools.
func (in Input) Decide(moment decision.Moment) decision.Decision {
	p := &planner{Input: in, state: readState(in, moment.Now), now: moment.Now}
	p.observed = p.state
	manifests := cluster.Manifests{Name: in.Name, Deletions: in.Deletions}
	if in.Manifest != nil {
		manifests.Cluster = in.Manifest
	}
	for _, pool := range in.Pools {
		manifests.Pools = append(manifests.Pools, pool)
	}
	decided := cluster.Decide(manifests, p, moment)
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

// Propose implements cluster.Provider.
func (p *planner) Propose(scope cluster.Scope) cluster.Proposal {
	p.scope, p.steering = scope, !p.Manifest.Spec.Suspend
	if p.order != nil && !p.listed() {
		p.order = p.stillWanted(*p.order)
		p.state = p.derived()
	}
	proposal := cluster.Proposal{
		Pools: map[string]cluster.Assessment{}, Secrets: redact.Secrets{Values: p.Credentials.SecretValues()},
		Finish: p.finish,
	}
	proposal.Steps, proposal.Cluster = p.planCluster()
	proposal.Cluster.Progress = p.clusterProgress()
	declared := slices.Sorted(maps.Keys(scope.Declared))
	for _, name := range declared {
		steps, assessment := p.planPool(nodePool(scope.Declared[name]), proposal.Cluster.Problem)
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

// Found implements cluster.Provider.
func (p *planner) Found() cluster.Found {
	return cluster.Found{
		Live: p.Live, Blank: p.blank(), LivePools: p.livePools(),
		Canaries: p.Canaries, Heir: p.Heir, Unmanageable: p.Conflict,
	}
}

// finish holds what needs a fresh reading of the cloud, and asks for one.
func (p *planner) finish(admitted []*plan.Step) cluster.Finishing {
	holds := p.awaitRefresh(admitted)
	return cluster.Finishing{Holds: holds, Edit: func(admitted []*plan.Step, object jsontree.Object) {
		p.write(admitted, object, len(holds) > 0)
	}}
}

func nodePool(manifest v1alpha1.Pool) *v1alpha1.GKENodePool {
	typed, _ := manifest.(*v1alpha1.GKENodePool)
	return typed
}
