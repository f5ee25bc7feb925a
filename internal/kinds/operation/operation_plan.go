package operation

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// An operation is a step of its cluster's plan, and so meets the same approval, window and budget as any change.
// That step only opens a receipt. From then on the cluster's other steps are held, and this family does the work.

// Rollout is how far Rancher has come with a cluster's spec.
type Rollout struct {
	// ControlPlane and Pools are why it has not finished with either.
	ControlPlane, Pools *problem.Problem
	// Mixed holds the pools that have, or are about to have, machines of two templates.
	// When such a pool shrinks, Cluster API takes a machine of the older one, whichever is marked.
	Mixed sets.Set[string]
}

// ForPlan is what a cluster's plan needs to know of its operations. The zero value knows of none.
type ForPlan struct{ in Input }

// ForPlan needs the manifests, Cluster, ControlPlane and Machines.
func (in Input) ForPlan() ForPlan {
	in.stored = in.readReceipts()
	return ForPlan{in}
}

// Steps returns one for each operation that waits, unless it is refused: its own status says that.
func (f ForPlan) Steps(rollout func() Rollout, now time.Time) (steps []*plan.Step) {
	in := f.in
	waiting := in.waitingOperations()
	if _, err := record.ReadReceipts(in.Cluster.Object); len(waiting) == 0 || err != nil {
		return nil
	}
	in.Rollout = rollout()
	for _, manifest := range waiting {
		stalled := meta.FindStatusCondition(manifest.Status.Conditions, v1alpha1.ConditionStalled)
		// Only the operation's own pass asks Rancher about the release.
		isUnsupported := stalled != nil && stalled.Reason == v1alpha1.ReasonUnsupported
		if isUnsupported || decision.Deleting(manifest) || checkNotAfter(manifest, now) != nil {
			continue
		}
		if receipt, trouble := in.propose(manifest, now); !trouble.IsStalled() {
			steps = append(steps, in.stepFor(receipt, trouble))
		}
	}
	return steps
}

func stepPath(name string) jsontree.Path {
	return jsontree.Path("/" + v1alpha1.KindClusterOperation).Child(name)
}

func (in Input) stepFor(receipt record.OperationReceipt, wait *problem.Problem) *plan.Step {
	path := stepPath(receipt.Name)
	step := &plan.Step{
		Address: plan.Address{Pool: receipt.Pool, Path: path}, Goal: receipt.Spec, Cause: plan.CauseOperation,
		Differences: []jsontree.Difference{{Path: path, New: describeAction(&receipt)}},
		Impact:      v1alpha1.ImpactReplace, Machines: int32(len(receipt.Machines)), Repair: in.isRepair(&receipt),
		Edit: func(cluster jsontree.Object) {
			receipts := in.stored
			in.addOperationReceipt(&receipts, receipt)
			receipts.WriteTo(cluster)
		},
	}
	if receipt.Action != v1alpha1.ActionReplaceMachine {
		step.Impact = v1alpha1.ImpactRestart
		step.ByPool = map[string]int32{}
		for _, machine := range in.restartedBy(&receipt) {
			step.ByPool[machine.Pool]++
			step.Machines++
		}
	}
	if wait != nil {
		step.Blocked = step.Wait(wait.Reason, "is %s", wait.Message())
	}
	return step
}

// describeAction tells whoever approves a plan which machines or certificates it is about.
func describeAction(receipt *record.OperationReceipt) string {
	const maxNamed = 3
	subjects := slices.Clone(receipt.Machines)
	for _, service := range receipt.Services {
		subjects = append(subjects, string(service))
	}
	return strings.TrimSpace(string(receipt.Action) + " " + text.FirstOf(subjects, maxNamed))
}

// UnderWay returns a wait while an operation is open, or Rancher rotates for someone else.
func (f ForPlan) UnderWay() *problem.Problem {
	if open := f.in.stored.OpenOperation(); open != nil {
		if open.Ending() {
			return operating("ClusterOperation %s is being called off", open.Name)
		}
		return operating("ClusterOperation %s is %s", open.Name, describeProgress(open))
	}
	for _, rotation := range f.in.Cluster.RunningRotations(f.in.ControlPlane) {
		return operating("Rancher is carrying out %s for someone else (%s). To call that off, "+
			"remove it from Rancher's Cluster, and then run %s", fieldOf(rotation),
			cmp.Or(f.in.ControlPlane.Ready.Message, "not yet begun"), f.in.Cluster.UnpauseCommand())
	}
	return nil
}

// IsOpen reports whether a ClusterOperation has its turn.
func (f ForPlan) IsOpen() bool { return f.in.stored.OpenOperation() != nil }

// Hold blocks the cluster's steps while something is under way. Inside a rotation Rancher would deliver them with no
// drain. A replacement lets pass what its successor may depend on.
func (f ForPlan) Hold(steps []*plan.Step, isRepair func(*plan.Step) bool) {
	underWay := f.UnderWay()
	if underWay == nil {
		return
	}
	rotating := len(f.in.Cluster.RunningRotations(f.in.ControlPlane)) > 0
	for _, step := range steps {
		passes := isRepair(step) || f.mayMendSuccessor(step)
		if resizes := step.Shrinks || step.Impact == v1alpha1.ImpactScale; resizes {
			passes = isRepair(step) && f.Surplus(step.Pool) == 0
		}
		if step.Blocked == nil && (rotating || !passes) {
			step.Blocked = step.Wait(underWay.Reason, "waits while %s", underWay.Message())
		}
	}
}

// mayMendSuccessor is true of a change to a pool whose new machine has not come up, such as to its image, and of a
// harmless one to the cluster, such as to its credential.
func (f ForPlan) mayMendSuccessor(step *plan.Step) bool {
	open := f.in.stored.OpenOperation()
	if open == nil || open.Action != v1alpha1.ActionReplaceMachine {
		return false
	}
	hasNotJoined := func(machine *rancher.Machine) bool { return machine.Node == "" }
	concernsIt := step.Pool == open.Pool || step.Pool == plan.NoPool && !step.Disruptive()
	return concernsIt && slices.ContainsFunc(f.in.stayingIn(open.Pool), hasNotJoined)
}

// Surplus returns how many machines an operation has added to a pool for the time being. They are no drift.
func (f ForPlan) Surplus(pool string) int32 {
	if open := f.in.stored.OpenOperation(); open != nil && open.Pool == pool && open.Stage == record.Growing {
		return 1
	}
	return 0
}

// Leaving returns how many of a pool's machines an operation has yet to take away.
func (f ForPlan) Leaving(pool string) int32 {
	if open := f.in.stored.OpenOperation(); open != nil && open.Pool == pool {
		return int32(len(open.Machines))
	}
	return 0
}

// restartedBy returns the machines that a rotation restarts.
func (in Input) restartedBy(receipt *record.OperationReceipt) []*rancher.Machine {
	if receipt.Action == v1alpha1.ActionRotateEncryptionKeys {
		return in.machinesWith(rancher.Etcd | rancher.ControlPlaneRole)
	}
	return in.machinesWith(rancher.RolesRotating(receipt.Services))
}

// isRepair is true if an operation replaces only dead machines.
func (in Input) isRepair(receipt *record.OperationReceipt) bool {
	return receipt.Action == v1alpha1.ActionReplaceMachine && in.areDead(receipt.Machines)
}

func (in Input) areDead(machines []string) bool {
	return !slices.ContainsFunc(machines, func(name string) bool {
		machine := in.machine(name)
		return machine != nil && !machine.Dead()
	})
}
