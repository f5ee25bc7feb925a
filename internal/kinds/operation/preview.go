package operation

import (
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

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
	for _, operation := range in.waitingOperations() {
		if p.Applies(record.OwnerOf(operation)) {
			// It is a step of its cluster's plan.
			p.Revise(record.Owner{Kind: v1alpha1.KindClusterV2, Namespace: operation.Namespace, Name: in.Name})
		}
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
		decided.Reports = slices.Concat(shown, in.calledOff(p))
	}}
}

// calledOff tells of an operation under way whose manifest is pruned.
func (in Input) calledOff(p family.Preview) []*decision.Report {
	open := in.stored.OpenOperation()
	if open == nil {
		return nil
	}
	pruned := &v1alpha1.ClusterOperation{
		TypeMeta:   metav1.TypeMeta{Kind: v1alpha1.KindClusterOperation},
		ObjectMeta: metav1.ObjectMeta{Namespace: in.Cluster.GetNamespace(), Name: open.Name},
	}
	if !p.Prunes(record.OwnerOf(pruned)) || !in.canBeStopped(open) {
		return nil
	}
	return []*decision.Report{{
		Seen: pruned, Action: decision.Update, Detail: "its manifest is pruned, which calls the operation off",
	}}
}

func hasHadItsTurn(report *decision.Report) bool {
	var status v1alpha1.RunStatus
	switch run := report.Updated.(type) {
	case *v1alpha1.EtcdBackup:
		status = run.Status.RunStatus
	case *v1alpha1.EtcdRestore:
		status = run.Status.RunStatus
	case *v1alpha1.ClusterOperation:
		status = run.Status.RunStatus
		seen, _ := report.Seen.(*v1alpha1.ClusterOperation)
		if status.RequestedAt.IsZero() && !hasRun(&seen.Status.RunStatus) {
			return false // It is refused for good, which has yet to be said.
		}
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
