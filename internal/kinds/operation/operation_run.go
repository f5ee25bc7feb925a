package operation

import (
	"cmp"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

// longestPreparation keeps an operation that got its turn just before an outage from starting long after its window.
const longestPreparation = time.Hour

var (
	cancelledForRestore = problem.Stall(v1alpha1.ReasonCancelled, "a restore of the cluster called the operation off")
	cancelledByDeletion = problem.Stall(v1alpha1.ReasonCancelled,
		"the manifest was deleted, which called the operation off")
)

// progress is where an open operation stands. It has no wait if this pass has moved it on.
type progress struct {
	wait *problem.Problem
	// machine and phase are what it is at. Its time starts afresh when either changes.
	machine, phase string
	// exempt is set if the wait does not count towards the timeout: someone has asked for it, or it comes before
	// the operation begins, for which there is longestPreparation.
	exempt bool
}

func operating(format string, args ...any) *problem.Problem {
	return problem.Wait(v1alpha1.ReasonOperating, format, args...)
}

// canBeStopped is false while keys are being rotated. Stopping that halfway can leave the servers with
// different keys, so only a restore or the timeout does.
func (in Input) canBeStopped(receipt *record.OperationReceipt) bool {
	return receipt.Action != v1alpha1.ActionRotateEncryptionKeys || receipt.Stage == record.Preparing ||
		in.hasRotated(receipt)
}

// advance takes the open operation one step further.
func (p *pass) advance(receipt *record.OperationReceipt) {
	if why := p.reasonToCallOff(receipt); why != nil && !receipt.Ending() {
		p.callOff(receipt, why)
		return
	}
	switch {
	case receipt.Stage == record.Preparing:
		p.progress = p.prepare(receipt)
	case receipt.Action == v1alpha1.ActionReplaceMachine:
		p.progress = p.replace(receipt)
	case receipt.Ending():
		p.progress = p.undoPause(receipt)
	default:
		p.progress = p.followRotation(receipt)
	}
	if receipt.Open() && p.progress.wait != nil {
		p.limitWait(receipt)
	}
}

func (p *pass) reasonToCallOff(receipt *record.OperationReceipt) *problem.Problem {
	manifest := p.operationManifest(receipt.Name)
	isDeleted := manifest == nil || decision.Deleting(manifest) || operationDigest(manifest.Spec) != receipt.Spec
	_, restore := p.Cluster.Operations(p.ControlPlane)
	switch {
	case restore.Running():
		return cancelledForRestore
	case isDeleted && p.canBeStopped(receipt):
		return cancelledByDeletion
	case receipt.Stage == record.Preparing && p.hasPassed(receipt.RequestedAt.Add(longestPreparation)):
		return problem.Stall(v1alpha1.ReasonTimedOut, "it could not begin within an hour of getting its turn")
	default:
		return nil
	}
}

// hasPassed reports whether a time has come, and has another pass made when it does.
func (p *pass) hasPassed(at time.Time) bool {
	if p.moment.Now.Before(at) {
		p.result.WakeBy(at)
		return false
	}
	return true
}

// callOff starts to end an operation. The receipt stays open until nothing is left to undo.
func (p *pass) callOff(receipt *record.OperationReceipt, why *problem.Problem) {
	if p.hasRotated(receipt) {
		p.closeOperation(receipt) // It has succeeded, whatever keeps the cluster from being ready.
		return
	}
	p.fail(&receipt.Receipt, why)
	switch {
	case receipt.Stage == record.Preparing:
		p.closeOperation(receipt)
	case receipt.Action != v1alpha1.ActionReplaceMachine:
		p.withdrawRotation(receipt)
	}
}

// makeWayForRestore ends whatever Rancher would resume after a restore, on data that it has not prepared.
func (p *pass) makeWayForRestore() {
	if open := p.receipts.OpenOperation(); open != nil && !open.Ending() {
		p.callOff(open, cancelledForRestore)
	}
	for _, rotation := range p.Cluster.RunningRotations(p.ControlPlane) {
		p.emptySlot(rotation.Path)
	}
}

// closeOperation keeps any failure that the receipt has.
func (p *pass) closeOperation(receipt *record.OperationReceipt) {
	receipt.Stage = ""
	receipt.Machines = nil
	receipt.Quantity = 0
	p.complete(&receipt.Receipt, nil)
}

// prepare checks once more what the plan has checked, and what it could not.
func (p *pass) prepare(receipt *record.OperationReceipt) progress {
	if wait := cmp.Or(p.awaitResume(), p.awaitMarks()); wait != nil {
		return progress{wait: wait, exempt: true}
	}
	if receipt.Action != v1alpha1.ActionReplaceMachine {
		return p.prepareRotation(receipt)
	}
	receipt.Stage = record.Running
	return progress{}
}

func (in Input) awaitResume() *problem.Problem {
	if in.suspended() {
		return problem.Wait(v1alpha1.ReasonSuspended, "waiting while the spec.suspend of ClusterV2 %s is true", in.Name)
	}
	return nil
}

// limitWait says when an operation seems stuck, and ends it after its timeout.
// Rancher reports no failure: it only stops moving.
func (p *pass) limitWait(receipt *record.OperationReceipt) {
	since := p.waitingSince(receipt, p.progress)
	if p.progress.exempt {
		return
	}
	wait := p.progress.wait
	timeout := time.Duration(receipt.TimeoutSeconds) * time.Second
	isStuck := p.hasPassed(since.Add(patience))
	var whyEnd *problem.Problem
	if p.hasPassed(since.Add(timeout)) {
		whyEnd = problem.Stall(v1alpha1.ReasonTimedOut, "no progress for %s: %s", timeout, wait.Message())
	} else if repair := p.waitingRepair(); isStuck && repair != "" && p.canBeStopped(receipt) {
		whyEnd = problem.Stall(v1alpha1.ReasonCancelled,
			"it was stuck, and gave way to ClusterOperation %s, which replaces a dead machine", repair)
	}
	switch {
	case whyEnd != nil && !receipt.Ending():
		p.callOff(receipt, whyEnd)
	case whyEnd != nil && receipt.Action == v1alpha1.ActionReplaceMachine:
		p.endReplacement(receipt) // A pause must be undone however long that takes, but this need not be.
	case isStuck && wait.Stalled:
		p.progress.wait = wait.Adding(". " + p.adviceWhenStuck(receipt, timeout))
	case isStuck:
		p.progress.wait = problem.Stall(v1alpha1.ReasonNoProgress, "no progress for over %.0f minutes: %s. %s",
			patience.Minutes(), wait.Message(), p.adviceWhenStuck(receipt, timeout))
	}
}

// waitingRepair names an operation that waits to replace dead machines, or is "". The open one may well be stuck on
// those.
func (in Input) waitingRepair() string {
	for _, manifest := range in.waitingOperations() {
		if spec := manifest.Spec.ReplaceMachine; spec != nil {
			if _, machines, refusal := in.chooseMachines(*spec); refusal == nil && in.areDead(machines) {
				return manifest.Name
			}
		}
	}
	return ""
}

// waitingSince returns since when this manager has seen an operation stand where it does.
func (p *pass) waitingSince(receipt *record.OperationReceipt, at progress) (since time.Time) {
	state := jsontree.Digest(receipt.Name, receipt.Stage, receipt.Ending(), at.machine, at.phase, at.exempt)
	p.moment.History, since = p.moment.History.Awaiting(state, p.moment.Now)
	return since
}

func (in Input) adviceWhenStuck(receipt *record.OperationReceipt, timeout time.Duration) string {
	switch {
	case receipt.Ending():
		return "See the cluster's status"
	case in.canBeStopped(receipt):
		return "See the machine and Rancher's log. " +
			"Deleting this manifest calls the operation off, as Drover does after " + timeout.String()
	default:
		return "See the machine and Rancher's log. Restoring EtcdBackup " + receipt.Backup +
			" calls the operation off, as Drover does after " + timeout.String()
	}
}
