package operation

import (
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// A management cluster that is restored from an older backup has lost the later receipts, while Git still has
// their manifests. So each closed receipt leaves a mark in the managed cluster, which is read before anything starts.

const (
	// marksPatience is how long a cluster that may well be up has to answer. One that is down must still be restored.
	marksPatience = 2 * time.Minute
	// reconnecting is for how long machines may look unhealthy after the management cluster has been restored.
	reconnecting = time.Hour
)

// marksQuestion changes whenever the cluster's marks must be read again. It is "" while they do not matter.
func (in Input) marksQuestion() string {
	if !in.hasEtcd() {
		return ""
	}
	var waiting []types.UID
	for _, backup := range in.waitingBackups() {
		waiting = append(waiting, backup.UID)
	}
	for _, restore := range in.waitingRestores() {
		waiting = append(waiting, restore.UID)
	}
	for _, operation := range in.unbegunOperations() {
		waiting = append(waiting, operation.UID)
	}
	// Any restore takes the marks back to those in its snapshot.
	_, restore := in.Cluster.Operations(in.ControlPlane)
	restoring := restore.Running()
	restores := int64(0)
	if in.RKE1 != nil {
		restoring = restoresRKE1(in.RKE1)
		restores = nodeVersion(in.RKE1)
	}
	due := in.dueMarks()
	if restoring || len(waiting)+len(due.Backups)+len(due.Restores)+len(due.Operations) == 0 {
		return ""
	}
	return jsontree.Digest(waiting, due, restore, restores)
}

// dueMarks returns the marks that the cluster should have.
func (in Input) dueMarks() rancher.Marks {
	var due rancher.Marks
	if in.RKE1 != nil {
		due.Backups = in.marksOfRKE1Backups()
	}
	for _, receipt := range in.stored.Backups {
		mark := markOf(receipt.Receipt)
		mark.Files = receipt.Files
		mark.FromMetadata = receipt.FromMetadata
		due.Backups = append(due.Backups, mark)
	}
	for _, receipt := range in.stored.Restores {
		mark := markOf(receipt.Receipt)
		mark.Spec = receipt.Spec
		mark.Snapshot = receipt.Snapshot
		due.Restores = append(due.Restores, mark)
	}
	for _, receipt := range in.stored.Operations {
		mark := markOf(receipt.Receipt)
		mark.Generation = 0 // The clock keeps a rotation's from being used again.
		mark.Spec = receipt.Spec
		due.Operations = append(due.Operations, mark)
	}
	return rancher.Marks{}.With(due) // This drops the open ones.
}

// marksOfRKE1Backups goes by the manifests, as an RKE1 backup has no receipt other than Rancher's own object.
func (in Input) marksOfRKE1Backups() (marks []rancher.Mark) {
	for _, backup := range in.Backups {
		if status := backup.Status; meta.IsStatusConditionTrue(status.Conditions, v1alpha1.ConditionReady) {
			marks = append(marks, rancher.Mark{
				Name: backup.Name, KubernetesVersion: status.KubernetesVersion,
				RequestedAt: status.RequestedAt.UTC(), CompletedAt: status.CompletedAt.UTC(),
				Files: []string{rke1BackupName(in.RKE1, backup.Name)},
			})
		}
	}
	return marks
}

func markOf(receipt record.Receipt) rancher.Mark {
	return rancher.Mark{
		Name: receipt.Name, Generation: receipt.Generation, KubernetesVersion: receipt.KubernetesVersion,
		RequestedAt: receipt.RequestedAt, CompletedAt: receipt.CompletedAt, Failed: receipt.FailureReason != "",
	}
}

func receiptOf(mark *rancher.Mark) record.Receipt {
	receipt := record.Receipt{
		Name: mark.Name, Generation: mark.Generation, KubernetesVersion: mark.KubernetesVersion,
		RequestedAt: mark.RequestedAt, CompletedAt: mark.CompletedAt,
	}
	if mark.Failed {
		setFailure(&receipt, problem.Stall(v1alpha1.ReasonCancelled,
			"its mark in the cluster shows that it has already ended without success; to try again, use a new name"))
	}
	return receipt
}

// lacksMarks reports whether the cluster has answered without some of the marks that are due.
func (in Input) lacksMarks() bool { return in.Marks.answered() && !in.Marks.Value.Cover(in.dueMarks()) }

func (p *pass) leaveMarks() {
	if p.lacksMarks() {
		p.result.Errands = append(p.result.Errands, func(ctx context.Context) error {
			return p.Managed.LeaveMarks(ctx, p.dueMarks())
		})
	}
}

// awaitMarks returns why it is too early to say that a manifest has never run.
func (p *pass) awaitMarks() *problem.Problem {
	const purpose = "asking the cluster whether this has run before"
	switch {
	case !p.AsksCluster, p.Marks.answered():
		return nil
	case p.Marks == nil:
		return queued(purpose)
	case p.justRecreated():
		until := p.holder.GetCreationTimestamp().Add(reconnecting)
		p.result.WakeBy(until)
		return queued("%s, as Rancher seems to have been restored, until %s; "+
			"if the cluster is down, restore it in Rancher's UI: %v",
			purpose, until.UTC().Format(time.RFC3339), p.Marks.Err)
	case p.Marks.Silence < marksPatience && p.mayBeUp():
		return queued("%s, for up to two minutes: %v", purpose, p.Marks.Err)
	default:
		return nil
	}
}

// justRecreated reports whether the management cluster seems to have been restored a short while ago.
// That creates the Cluster anew, so it is younger than its own snapshots.
func (p *pass) justRecreated() bool {
	created := p.holder.GetCreationTimestamp().Time
	older := func(snapshot *rancher.Snapshot) bool { return snapshot.CreatedAt.Time.Before(created) }
	return p.now.Before(created.Add(reconnecting)) && slices.ContainsFunc(p.own(), older)
}

// mayBeUp is always true of an RKE1 cluster, which has no Machines to tell by.
func (p *pass) mayBeUp() bool {
	return p.RKE1 != nil ||
		slices.ContainsFunc(p.Machines, func(machine *rancher.Machine) bool { return machine.Healthy })
}

// awaitMarksOf is awaitMarks for a restore that can no longer start, and so holds nothing up.
func (p *pass) awaitMarksOf(restore *v1alpha1.EtcdRestore) *problem.Problem {
	if p.blocked != nil || p.marksQuestion() == "" || !slices.Contains(p.waitingRestores(), restore) {
		return nil
	}
	return p.awaitMarks()
}

// foundMarks returns the cluster's marks, or none if they cannot be acted on.
func (p *pass) foundMarks() rancher.Marks {
	if p.blocked != nil || !p.Marks.answered() {
		return rancher.Marks{}
	}
	return p.Marks.Value
}

func findMark(marks []rancher.Mark, name string) *rancher.Mark {
	if i := slices.IndexFunc(marks, func(mark rancher.Mark) bool { return mark.Name == name }); i >= 0 {
		return &marks[i]
	}
	return nil
}

// recoverBackup gives a backup back its receipt.
func (p *pass) recoverBackup(report *decision.Report, mark *rancher.Mark) {
	if len(p.receipts.Backups) >= maxReceipts {
		// Two backups that both depend on the last place would take it from each other for ever.
		displaced := p.backupManifest(p.receipts.Backups[p.spareBackupReceipt()].Name)
		if displaced != nil && !hasRun(&displaced.Status.RunStatus) {
			report.Problem = queued("it has already run; its result shows once the other backups have theirs")
			return
		}
	}
	p.addBackupReceipt(record.BackupReceipt{
		Receipt: receiptOf(mark), Files: mark.Files, FromMetadata: mark.FromMetadata,
	})
	tellRecovered(report)
}

// recoverRestore gives a restore back its receipt.
func (p *pass) recoverRestore(report *decision.Report, manifest *v1alpha1.EtcdRestore, mark *rancher.Mark) {
	report.Problem = p.checkRoomForRestore()
	if report.Problem != nil {
		return
	}
	p.addRestoreReceipt(record.RestoreReceipt{
		Receipt: receiptOf(mark), Spec: mark.Spec, Snapshot: mark.Snapshot, NotAfter: manifest.Spec.NotAfter.UTC(),
	})
	tellRecovered(report)
}

// recoverOperation gives an operation back its receipt, also in place of one that has just given it its turn.
func (p *pass) recoverOperation(report *decision.Report, manifest *v1alpha1.ClusterOperation, mark *rancher.Mark) {
	p.addOperationReceipt(&p.receipts, record.OperationReceipt{
		Receipt: receiptOf(mark), Spec: mark.Spec, Action: manifest.Spec.Action(),
	})
	tellRecovered(report)
}

func tellRecovered(report *decision.Report) {
	report.Writing = true
	report.Events = append(report.Events, decision.Event{
		Reason:  v1alpha1.EventApplied,
		Message: "the receipt was lost, but the cluster has a mark of this name, so it does not run again",
	})
}
