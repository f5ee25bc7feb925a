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

// progress is where an open operation stands. The zero value means that this pass has moved it on.
type progress struct {
	wait *problem.Problem
	// machine and phase are what it is at. Its time starts afresh when either changes.
	machine, phase string
	// unlimited is set while someone has asked for the wait.
	unlimited bool
}

func operating(format string, args ...any) *problem.Problem {
	return problem.Wait(v1alpha1.ReasonOperating, format, args...)
}

// endsWithManifest is false once keys are being rotated. Stopping that halfway can leave the servers with
// different keys, so only a restore or the timeout does.
func endsWithManifest(receipt *record.OperationReceipt) bool {
	return receipt.Action != v1alpha1.ActionRotateEncryptionKeys || receipt.Stage == record.Preparing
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
	beginBy := decision.Earliest(receipt.NotAfter, receipt.RequestedAt).Add(longestPreparation)
	switch {
	case restore.Running():
		return cancelledForRestore
	case p.hasRotated(receipt):
		return nil
	case isDeleted && endsWithManifest(receipt):
		return cancelledByDeletion
	case receipt.Stage != record.Preparing:
		return nil
	case p.now.After(beginBy):
		return problem.Stall(v1alpha1.ReasonTimedOut, "it could not begin within an hour of getting its turn")
	default:
		p.result.WakeBy(beginBy.Add(time.Second))
		return nil
	}
}

// callOff starts to end an operation without success. The receipt stays open until nothing is left to undo.
func (p *pass) callOff(receipt *record.OperationReceipt, why *problem.Problem) {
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
		return progress{wait: wait, unlimited: true}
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

// limitWait says when an operation seems stuck, and calls it off after its timeout.
// Rancher reports no failure: it only stops moving.
func (p *pass) limitWait(receipt *record.OperationReceipt) {
	since := p.waitingSince(receipt, p.progress)
	if p.progress.unlimited {
		return
	}
	timeout := time.Duration(receipt.TimeoutSeconds) * time.Second
	wait := p.progress.wait
	if giveUpAt := since.Add(timeout); p.moment.Now.Before(giveUpAt) {
		p.result.WakeBy(giveUpAt)
	} else if !receipt.Ending() {
		p.callOff(receipt, problem.Stall(v1alpha1.ReasonTimedOut, "no progress for %s: %s", timeout, wait.Message()))
		return
	} else if receipt.Action == v1alpha1.ActionReplaceMachine {
		p.endReplacement(receipt) // A pause must be undone however long that takes, but this need not be.
		return
	}
	worryAt := since.Add(patience)
	if p.moment.Now.Before(worryAt) {
		p.result.WakeBy(worryAt)
	} else if !wait.Stalled {
		p.progress.wait = problem.Stall(v1alpha1.ReasonNoProgress, "no progress for over %.0f minutes: %s. %s",
			patience.Minutes(), wait.Message(), adviceWhenStuck(receipt, timeout))
	}
}

// waitingSince returns since when this manager has seen an operation stand where it does.
func (p *pass) waitingSince(receipt *record.OperationReceipt, at progress) (since time.Time) {
	state := jsontree.Digest(receipt.Name, receipt.Stage, receipt.Ending(), at.machine, at.phase, at.unlimited)
	p.moment.History, since = p.moment.History.Awaiting(state, p.moment.Now)
	return since
}

func adviceWhenStuck(receipt *record.OperationReceipt, timeout time.Duration) string {
	switch {
	case receipt.Ending():
		return "See the cluster's status"
	case endsWithManifest(receipt):
		return "See the machine and Rancher's log. " +
			"Deleting this manifest calls the operation off, as Drover does after " + timeout.String()
	default:
		return "See the machine and Rancher's log. Restoring EtcdBackup " + receipt.Backup +
			" calls the operation off, as Drover does after " + timeout.String()
	}
}
