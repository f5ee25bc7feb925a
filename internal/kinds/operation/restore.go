package operation

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	// patience is how long a restore may stay in one phase before Drover says so.
	patience = 15 * time.Minute
	// longestNotice bounds notAfter, which is all that stops a restore whose receipt and mark are both lost.
	longestNotice = 24 * time.Hour
)

func (p *pass) trackRestores() {
	for i, receipt := range p.receipts.Restores {
		if !receipt.Open() {
			continue
		}
		switch phase, _, present := p.restoreProgress(receipt); {
		case !present:
			p.complete(&p.receipts.Restores[i].Receipt, problem.Stall(v1alpha1.ReasonCancelled,
				"someone changed or removed Rancher's restore request before Drover saw it finish; "+
					"check the cluster, and use a new name to restore again"))
		case phase == rancher.PhaseFinished:
			p.complete(&p.receipts.Restores[i].Receipt, nil)
		}
	}
}

func specDigest(spec v1alpha1.EtcdRestoreSpec) string {
	return jsontree.Digest(cmp.Or(spec.BackupRef, &v1alpha1.LocalReference{}).Name, spec.SnapshotName,
		spec.RestoreRKEConfig, spec.NotAfter.Unix())
}

func (p *pass) decideRestore(manifest *v1alpha1.EtcdRestore) {
	report, updated := decision.NewReport(manifest)
	p.result.Reports = append(p.result.Reports, report)
	notAfter := manifest.Spec.NotAfter.UTC()
	mark := findMark(p.foundMarks().Restores, manifest.Name)
	cancellation := p.checkNotOvertaken(manifest)
	switch receipt := p.restoreReceipt(manifest.Name); {
	case receipt != nil && receipt.Spec != specDigest(manifest.Spec):
		report.Problem = problem.Stall(v1alpha1.ReasonNameConflict,
			"a restore named %s, with another spec, already ran at %s; to restore again, use a new name",
			manifest.Name, cmp.Or(receipt.RequestedAt, receipt.CompletedAt).Format(time.RFC3339))
	case receipt != nil && p.justCompleted(receipt.Receipt):
		report.Writing = true
	case receipt != nil:
		p.showRestore(report, &updated.Status, *receipt)
	case hasRun(&updated.Status.RunStatus):
		p.keepResult(report, &updated.Status.RunStatus)
	case mark != nil:
		p.recoverRestore(report, manifest, mark)
	case p.now.After(notAfter):
		report.Problem = cmp.Or(p.awaitMarksOf(manifest), problem.Stall(v1alpha1.ReasonExpired,
			"spec.notAfter, %s, passed before the restore could start, and nothing was written; delete this manifest",
			notAfter.Format(time.RFC3339)))
	case notAfter.After(manifest.CreationTimestamp.Add(longestNotice)):
		p.refuseForGood(report, manifest, problem.Invalid(
			"spec.notAfter, %s, is more than a day after the manifest was created, so a forgotten copy could "+
				"restore the cluster long from now. It will never run; use a new name, and a time about an hour ahead",
			notAfter.Format(time.RFC3339)))
	case cancellation != nil:
		p.refuseForGood(report, manifest, cancellation)
	default:
		p.result.WakeBy(notAfter.Add(time.Second))
		p.notePriorRestore(&updated.Status)
		report.Problem = p.startRestore(report, manifest)
		announce(report, decision.Restore, describeRestore(manifest.Spec))
	}
}

// refuseForGood leaves a receipt that has no request, so that the manifest stays refused if it is created again.
func (p *pass) refuseForGood(report *decision.Report, manifest *v1alpha1.EtcdRestore, why *problem.Problem) {
	report.Problem = why
	if p.blocked == nil && p.checkRoomForRestore() == nil {
		receipt := record.RestoreReceipt{
			Receipt:  record.Receipt{Name: manifest.Name},
			Spec:     specDigest(manifest.Spec),
			NotAfter: manifest.Spec.NotAfter.UTC(),
		}
		p.complete(&receipt.Receipt, report.Problem)
		p.addRestoreReceipt(receipt)
		report.Writing = true
	}
}

// startRestore asks Rancher for the restore, or returns why not.
func (p *pass) startRestore(report *decision.Report, manifest *v1alpha1.EtcdRestore) *problem.Problem {
	if p.blocked != nil {
		return p.blocked
	}
	snapshot, trouble := p.choose(manifest.Spec)
	turn := cmp.Or(p.awaitTurn(manifest), p.checkRoomForRestore(), p.awaitMarks())
	if trouble := problem.Worst(trouble, p.restoreMustWait(), turn); trouble != nil {
		return trouble
	}
	generation, trouble := p.requestRestore(snapshot, manifest.Spec.RestoreRKEConfig)
	if trouble != nil {
		return trouble
	}
	p.addRestoreReceipt(record.RestoreReceipt{
		Receipt: record.Receipt{
			Name:              manifest.Name,
			Generation:        generation,
			KubernetesVersion: snapshot.Summary().KubernetesVersion,
			RequestedAt:       p.now,
		},
		Spec:     specDigest(manifest.Spec),
		Snapshot: snapshot.Name,
		NotAfter: manifest.Spec.NotAfter.UTC(),
	})
	p.tookTurn(report, fmt.Sprintf("asked Rancher to restore cluster %s from %s, with restoreRKEConfig %s",
		p.Name, snapshot.Name, manifest.Spec.RestoreRKEConfig))
	return nil
}

func (p *pass) showRestore(report *decision.Report, status *v1alpha1.EtcdRestoreStatus, receipt record.RestoreReceipt) {
	showTimes(&status.RunStatus, receipt.Receipt)
	status.PriorRestore = ""
	status.PriorNodeVersion = nil
	status.SnapshotName = receipt.Snapshot
	status.KubernetesVersion = receipt.KubernetesVersion
	report.Success = fmt.Sprintf("cluster %s was restored from %s", p.Name, receipt.Snapshot)
	if !receipt.Open() {
		report.Problem = failureOf(receipt.Receipt)
		if report.Problem == nil {
			status.RancherPhase = rancher.PhaseFinished
			status.RancherPhaseSince = status.CompletedAt
		}
		return
	}
	phase, detail, _ := p.restoreProgress(receipt)
	if phase != status.RancherPhase || status.RancherPhaseSince.IsZero() {
		status.RancherPhase = phase
		status.RancherPhaseSince = metav1.NewTime(p.now)
	}
	where := strings.TrimSuffix("the restore is in phase "+phase+": "+detail, ": ")
	if phase == "" {
		where = "Rancher has not taken up the restore"
	}
	worryAt := status.RancherPhaseSince.Add(patience)
	worry := problem.Stall(v1alpha1.ReasonNoProgress,
		"no progress since %s: %s. Rancher never reports a failed restore; see its log and the etcd nodes",
		status.RancherPhaseSince.UTC().Format(time.RFC3339), where)
	if rancher.PausesMachines(phase) {
		worry = worry.Adding(". In this phase no machine is created or deleted. " +
			"To replace one, or to use another snapshot, " +
			"remove rkeConfig.etcdSnapshotRestore from Rancher's Cluster, run " + p.Cluster.UnpauseCommand() +
			", and create a new EtcdRestore")
	}
	if obstacle := p.restoreObstacle(receipt); obstacle != nil {
		worryAt = status.RancherPhaseSince.Add(shutdownPatience)
		worry = obstacle
	}
	report.Problem = worry
	if p.now.Before(worryAt) {
		report.Problem = problem.Wait(v1alpha1.ReasonRestoring, "%s", where)
		p.result.WakeBy(worryAt)
	}
}
