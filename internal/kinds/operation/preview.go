package operation

import (
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/rancher"
)

// foresee returns the observation as a preview needs it.
func (in Input) foresee(p family.Preview) family.Outlook {
	if in.S3CredentialMissing && p.Assumes(rancher.CredentialNamespace, "(the S3 credential of "+in.Name+")") {
		in.S3CredentialMissing = false
	}
	return family.Outlook{Observation: in, Amend: func(decided *decision.Decision) {
		in.expectRestore(p, decided.Writes)
		var shown []*decision.Report
		for _, report := range decided.Reports {
			owner := record.OwnerOf(report.Seen)
			switch {
			case p.Prunes(owner) && report.Finalizer:
				shown = append(shown, &decision.Report{
					Seen: report.Seen, Action: decision.Destroy,
					Detail: "its manifest is pruned, so its snapshots are deleted, on the nodes and in S3",
				})
			case p.Applies(owner) && !hasHadItsTurn(report):
				shown = append(shown, report)
			}
		}
		decided.Reports = shown
	}}
}

func hasHadItsTurn(report *decision.Report) bool {
	var status v1alpha1.RunStatus
	switch run := report.Updated.(type) {
	case *v1alpha1.EtcdBackup:
		status = run.Status.RunStatus
	case *v1alpha1.EtcdRestore:
		status = run.Status.RunStatus
	}
	stalled := meta.FindStatusCondition(report.Seen.CommonStatus().Conditions, v1alpha1.ConditionStalled)
	expired := stalled != nil && stalled.Reason == v1alpha1.ReasonExpired
	return expired || !status.RequestedAt.IsZero() || !status.CompletedAt.IsZero()
}

// expectRestore notes the cluster as a restore that is about to start will leave it. A restore passes every gate,
// so the manifests of the same commit meet that cluster, and not the present one.
func (in Input) expectRestore(p family.Preview, writes []plan.Write) {
	if in.Cluster == nil || !in.Cluster.Provisioned() {
		return
	}
	_, earlier := in.Cluster.Operations(nil)
	for _, write := range writes {
		cluster := jsontree.Copy(write.After)
		_, restore := rancher.ReadCluster(cluster).Operations(nil)
		if !restore.Present || restore.Request == earlier.Request {
			continue
		}
		taken := rancher.SpecInSnapshot(p.Reader(), in.Cluster.GetNamespace(), restore.Snapshot)
		for _, path := range rancher.RewrittenBy(restore.Mode) {
			jsontree.Transfer(jsontree.Get[jsontree.Object](cluster, record.Spec), taken, path)
		}
		p.Expect(cluster)
	}
}
