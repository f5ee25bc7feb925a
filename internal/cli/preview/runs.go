package preview

import (
	"fmt"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/operation"
	"github.com/drover-dev/drover/internal/rancher"
)

// previewRuns tells of the documents' backups and restores of one cluster, but for those that have had their turn.
func (p *previewer) previewRuns(cluster record.Owner) {
	in := p.Etcd(p.reader, cluster.Namespace, cluster.Name)
	if in.S3CredentialMissing && p.assume(rancher.CredentialNamespace, "(the S3 credential of "+cluster.Name+")") {
		in.S3CredentialMissing = false
	}
	decided := operation.Decide(in, p.moment())
	p.noteRestore(in, decided)
	for _, report := range decided.Reports {
		item := Item{Owner: record.OwnerOf(report.Seen)}
		var status v1alpha1.RunStatus
		switch run := report.Updated.(type) {
		case *v1alpha1.EtcdBackup:
			status, item.Action, item.Detail = run.Status.RunStatus, Backup, "takes an etcd snapshot of cluster "+cluster.Name
		case *v1alpha1.EtcdRestore:
			status, item.Action, item.Detail = run.Status.RunStatus, Restore, describeRestore(run.Spec)
		}
		stalled := meta.FindStatusCondition(report.Seen.CommonStatus().Conditions, v1alpha1.ConditionStalled)
		over := !status.RequestedAt.IsZero() || !status.CompletedAt.IsZero() || stalled != nil && stalled.Reason == v1alpha1.ReasonExpired
		if p.pruned[item.Owner] != nil && report.Finalizer {
			item.Action, item.Detail = Destroy, "its manifest is pruned, so its snapshots are deleted, on the nodes and in S3"
			p.result.Runs = append(p.result.Runs, item)
		}
		if p.applied[item.Owner] == nil || over {
			continue
		}
		if item.note(report.Problem, decided.Secrets); report.Problem.IsStalled() {
			item.Action, item.Detail = None, ""
		}
		p.result.Runs = append(p.result.Runs, item)
	}
}

func describeRestore(spec v1alpha1.EtcdRestoreSpec) string {
	source := "snapshot " + spec.SnapshotName
	if spec.BackupRef != nil {
		source = "backup " + spec.BackupRef.Name
	}
	return fmt.Sprintf("RESTORES ETCD of cluster %s from %s (restoreRKEConfig: %s). Everything written to the cluster since then is lost, and no approval or window holds it back",
		spec.ClusterRef.Name, source, spec.RestoreRKEConfig)
}
