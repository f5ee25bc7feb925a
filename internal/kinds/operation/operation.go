package operation

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

// decideOperations takes the open operation a step further, and tells each manifest where it stands.
func (p *pass) decideOperations() {
	reports := map[string]*decision.Report{}
	oldestFirst := slices.SortedFunc(slices.Values(p.Operations), decision.CompareAge)
	for _, manifest := range oldestFirst {
		report, _ := decision.NewReport(manifest)
		reports[manifest.Name] = report
		p.result.Reports = append(p.result.Reports, report)
		mark := findMark(p.foundMarks().Operations, manifest.Name)
		if mark != nil && slices.Contains(p.unbegunOperations(), manifest) {
			p.recoverOperation(report, manifest, mark)
		}
	}
	// A restore that starts in this pass has the write to itself.
	if open := p.receipts.OpenOperation(); open != nil && len(p.result.Attempted) == 0 {
		p.advance(open)
		if report := reports[open.Name]; report != nil {
			report.Writing = true
		}
	}
	for _, manifest := range oldestFirst {
		p.decideOperation(reports[manifest.Name], manifest)
	}
}

// operationManifest returns the ClusterOperation of that name, or nil.
func (in Input) operationManifest(name string) *v1alpha1.ClusterOperation {
	for _, operation := range in.Operations {
		if operation.Name == name {
			return operation
		}
	}
	return nil
}

func (p *pass) decideOperation(report *decision.Report, manifest *v1alpha1.ClusterOperation) {
	updated, _ := report.Updated.(*v1alpha1.ClusterOperation)
	status := &updated.Status
	status.Action = manifest.Spec.Action()
	expired := checkNotAfter(manifest, p.now)
	switch receipt := p.receipts.Operation(manifest.Name); {
	case receipt != nil && receipt.Spec != operationDigest(manifest.Spec):
		report.Problem = problem.Stall(v1alpha1.ReasonNameConflict,
			"an operation named %s, with another spec, already started at %s; to run this one, use a new name",
			manifest.Name, receipt.RequestedAt.Format(time.RFC3339))
	case receipt != nil && p.justCompleted(receipt.Receipt):
		report.Writing = true
	case receipt != nil:
		p.showOperation(report, status, receipt)
	case hasRun(&status.RunStatus):
		p.keepResult(report, &status.RunStatus)
	case expired != nil:
		p.expire(report, status, expired)
	default:
		p.result.WakeBy(manifest.Spec.NotAfter.Add(time.Second))
		report.Problem = p.startOperation(report, manifest)
	}
}

// expire ends an operation that never had its turn, once the cluster has said that it did not run before either.
func (p *pass) expire(report *decision.Report, status *v1alpha1.ClusterOperationStatus, why *problem.Problem) {
	if p.blocked == nil && p.marksQuestion() != "" {
		report.Problem = p.awaitMarks()
	}
	if report.Problem == nil {
		report.Problem = why
		status.CompletedAt = metav1.NewTime(p.now)
	}
}

// startOperation returns why an operation has not had its turn. If no ClusterV2 has a say, it gives it that.
func (p *pass) startOperation(report *decision.Report, manifest *v1alpha1.ClusterOperation) *problem.Problem {
	switch {
	case p.blocked != nil:
		return p.blocked
	case p.RKE1 != nil:
		return noOperationsOnRKE1(p.Name)
	}
	receipt, trouble := p.propose(manifest, p.now)
	if !trouble.IsStalled() && p.Manifest == nil {
		trouble = problem.Worst(trouble, p.checkNeverManaged(), p.refuseLossOfBackups(&receipt))
	}
	if trouble.IsStalled() {
		return trouble
	}
	report.Action = decision.Operate
	report.Detail = p.describeOperation(&receipt)
	if p.Manifest != nil {
		return cmp.Or(trouble, p.awaitPlan(manifest))
	}
	// The same commit may bring a ClusterV2, with a window.
	if settledAt := manifest.CreationTimestamp.Add(p.moment.SettleTime); p.moment.Now.Before(settledAt) {
		p.result.WakeBy(settledAt)
		return cmp.Or(trouble, problem.Wait(v1alpha1.ReasonSettling, "starts after %s", p.moment.SettleTime))
	}
	if trouble := cmp.Or(trouble, p.awaitTurn(manifest)); trouble != nil {
		return trouble
	}
	p.addOperationReceipt(&p.receipts, receipt)
	p.tookTurn(report, "started; it "+report.Detail)
	return nil
}

// awaitPlan repeats why the cluster's plan holds an operation. It is nil in a preview, which shows that plan too.
func (p *pass) awaitPlan(manifest *v1alpha1.ClusterOperation) *problem.Problem {
	if !p.AsksCluster {
		return nil
	}
	cluster := p.Manifest.Status
	reason := v1alpha1.ReasonQueued
	for _, change := range cmp.Or(cluster.Plan, &v1alpha1.Plan{}).Changes {
		if change.Path == string(stepPath(manifest.Name)) {
			reason = cmp.Or(change.HeldBy, reason)
		}
	}
	synced := meta.FindStatusCondition(cluster.Conditions, v1alpha1.ConditionSynced)
	if synced == nil || synced.Status == metav1.ConditionTrue {
		return problem.Wait(reason, "waiting for ClusterV2 %s to give it its turn", p.Name)
	}
	return problem.Wait(reason, "ClusterV2 %s: %s", p.Name, synced.Message)
}

func (p *pass) showOperation(
	report *decision.Report, status *v1alpha1.ClusterOperationStatus, receipt *record.OperationReceipt,
) {
	showTimes(&status.RunStatus, receipt.Receipt)
	status.Replaced = receipt.Replaced
	status.Backup = receipt.Backup
	status.Machine = ""
	switch {
	case receipt.Open():
		status.Machine = p.progress.machine
		report.Problem = cmp.Or(p.progress.wait, operating("%s", describeProgress(receipt)))
	case receipt.FailureReason != "":
		report.Problem = failureOf(receipt.Receipt).Adding(". " + p.wayOut(receipt))
	case receipt.Action == v1alpha1.ActionRotateCertificates:
		report.Success = "rotated the certificates of cluster " + p.Name
	case receipt.Action == v1alpha1.ActionRotateEncryptionKeys:
		report.Success = "rotated the encryption keys of cluster " + p.Name
	case receipt.Replaced == 0:
		report.Success = "replaced the machines" // A mark does not tell how many.
	default:
		report.Success = fmt.Sprintf("replaced %s of pool %s", text.Count(receipt.Replaced, "machine"), receipt.Pool)
	}
}

// wayOut says what is left of an operation that has failed. The receipt has room only for the cause.
func (in Input) wayOut(receipt *record.OperationReceipt) string {
	const again = "To try again, use a new name"
	switch {
	case receipt.Generation == 0 || receipt.FailureReason == v1alpha1.ReasonUnsupported:
		return again
	case receipt.Action == v1alpha1.ActionRotateCertificates:
		return "The request is withdrawn, and the cluster is not left paused. " +
			"Old and new certificates work together, so mend or replace any machine that is down. " + again
	case receipt.FailureMessage == cancelledForRestore.Message():
		return again
	default:
		return "The request is withdrawn, and the cluster is not left paused, " +
			"but its servers may disagree on the keys. " +
			"Unless `secrets-encrypt status` says on each that all hashes match, restore: " +
			text.ShellWords("drover", "-n", in.Cluster.GetNamespace(), "restore", in.Name,
				"--backup", receipt.Backup, "--mode", string(v1alpha1.RestoreNone))
	}
}

// describeOperation says what an operation will do.
func (in Input) describeOperation(receipt *record.OperationReceipt) string {
	restarted := text.Count(len(in.restartedBy(receipt)), "machine")
	switch {
	case receipt.Action == v1alpha1.ActionRotateCertificates:
		return fmt.Sprintf("rotates certificates of cluster %s, which restarts %s in turn, with no drain",
			in.Name, restarted)
	case receipt.Action == v1alpha1.ActionRotateEncryptionKeys:
		return fmt.Sprintf("takes a snapshot and rotates the encryption keys of cluster %s, "+
			"which restarts %s three times", in.Name, restarted)
	case len(receipt.Machines) > 1:
		return fmt.Sprintf("replaces the %d machines of pool %s of cluster %s in turn",
			len(receipt.Machines), receipt.Pool, in.Name)
	case in.needsSuccessorFirst(in.machine(receipt.Machines[0])):
		return fmt.Sprintf("replaces machine %s of cluster %s, and adds its successor first",
			receipt.Machines[0], in.Name)
	default:
		return fmt.Sprintf("replaces machine %s of cluster %s; its successor comes once it is gone",
			receipt.Machines[0], in.Name)
	}
}

// describeProgress says what an open operation is at.
func describeProgress(receipt *record.OperationReceipt) string {
	switch {
	case receipt.Action == v1alpha1.ActionRotateCertificates:
		return "rotating certificates"
	case receipt.Action == v1alpha1.ActionRotateEncryptionKeys:
		return "rotating encryption keys"
	case receipt.Replaced == 0 && len(receipt.Machines) == 1:
		return "replacing machine " + receipt.Machines[0]
	default:
		return fmt.Sprintf("replacing machine %s (%d/%d)",
			receipt.Machines[0], receipt.Replaced+1, int(receipt.Replaced)+len(receipt.Machines))
	}
}
