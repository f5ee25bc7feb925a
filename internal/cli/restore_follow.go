package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/record"
)

// follow always waits for the manager's verdict, because a restore that has not started still can.
func (o *restoreOptions) follow(ctx context.Context, s *session, restore *v1alpha1.EtcdRestore) error {
	kubectl := func(verb string) string {
		return text.ShellWords("kubectl", "-n", restore.Namespace, verb, "drestore", restore.Name)
	}
	started := func() bool { return !restore.Status.RequestedAt.IsZero() }
	err := s.await(ctx, "etcdrestore/"+restore.Name, o.timeout, func(ctx context.Context) (state, error) {
		now, err := s.following(restore)(ctx)
		if !o.wait && now.Phase == v1alpha1.ConditionReconciling && started() {
			now = state{
				Phase:   v1alpha1.ConditionReady,
				Message: "Rancher has been asked; to follow it: " + kubectl("get") + " --watch",
			}
		}
		return now, err
	})
	if err == nil || started() || apierrors.IsNotFound(err) {
		return err
	}
	if errors.Is(err, errStalled) {
		failure := s.client.Delete(ctx, restore, client.Preconditions{ResourceVersion: &restore.ResourceVersion})
		if failure == nil {
			return fmt.Errorf("%w\n%s", err, afterWithdrawing(ctx, s, restore))
		}
		err = errors.Join(err, failure)
	}
	return fmt.Errorf("%w\nThe restore is still armed, and can start until %s. To withdraw it: %s",
		err, timestamp(restore.Spec.NotAfter), kubectl("delete"))
}

// afterWithdrawing says how a deleted restore stands. Its status trails Rancher's receipt, so it may have just started.
func afterWithdrawing(ctx context.Context, s *session, restore *v1alpha1.EtcdRestore) string {
	status := suggestion(restore.Namespace, "status", restore.Spec.ClusterRef.Name)
	cluster, err := s.rancherCluster(ctx, restore.Spec.ClusterRef.Name)
	if err != nil {
		return "The refused restore was deleted; to check that it had not just started: " + status
	}
	receipts, _ := record.ReadReceipts(cluster.Object) // With damaged receipts, none starts.
	if slices.ContainsFunc(receipts.Restores, func(receipt record.RestoreReceipt) bool {
		return receipt.Name == restore.Name && !receipt.RequestedAt.IsZero() &&
			receipt.NotAfter.Unix() == restore.Spec.NotAfter.Unix()
	}) {
		return "The obstacle went just now, and the restore has started after all; to follow it: " + status
	}
	return "The refused restore was deleted, so it cannot start later"
}
