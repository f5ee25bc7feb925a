package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
)

type approveOptions struct {
	waitFlags
	expedite, revoke bool
}

func newApproveCommand(conn *connection) *cobra.Command {
	var opts approveOptions
	cmd := &cobra.Command{
		Use:   "approve CLUSTER [PLAN-ID]",
		Short: "Show a cluster's waiting plan and release it",
		Long: `Show a cluster's waiting plan and release it.

With a plan ID, only that plan is approved. Without one, the command asks first, and so needs a terminal.`,
		Example: `  drover approve prod
  drover approve prod "$PLAN_ID" --wait
  drover approve prod --revoke
  drover approve project/payments`,
		Args:              clusterArgs(2),
		ValidArgsFunction: conn.completeClusters(""),
		RunE:              conn.run(opts.approve),
	}
	cmd.Flags().BoolVar(&opts.expedite, "expedite", false,
		"Also skip the plan's window, canary, snapshot and grace period")
	cmd.Flags().BoolVar(&opts.revoke, "revoke", false, "Withdraw the approval, for all that has not begun")
	opts.addTo(cmd, "the plan is rolled out")
	cmd.MarkFlagsMutuallyExclusive("revoke", "expedite")
	cmd.MarkFlagsMutuallyExclusive("revoke", "wait")
	return cmd
}

func (o *approveOptions) approve(ctx context.Context, s *session, args []string) error {
	cluster, err := s.approvable(ctx, args[0])
	if err != nil {
		return err
	}
	if o.revoke {
		return revoke(ctx, s, cluster, args[1:])
	}
	if err := checkApprovable(cluster, args[1:]); err != nil {
		return err
	}
	annotation := v1alpha1.ApproveAnnotation
	verb := "approve"
	done := "Approved"
	if o.expedite {
		annotation = v1alpha1.ExpediteAnnotation
		verb = "expedite"
		done = "Expedited"
	}
	id := cluster.Plan.ID
	printWaitingPlan(s.log, cluster.Plan)
	if len(args) == 1 {
		if err := s.confirm(ctx, "yes", verb+" this plan", "add the plan's ID, "+id); err != nil {
			return err
		}
	}
	// Should the plan change meanwhile, this ID releases nothing.
	if err := s.annotate(ctx, cluster, approving(cluster, annotation)); err != nil {
		return err
	}
	say(s.out, "%s plan %s of %s.", done, id, cluster.ref())
	if cluster.Suspended {
		say(s.log, "Nothing starts while it is suspended. To go on: %s",
			suggestion(cluster.Namespace, "resume", cluster.ref()))
	}
	if !o.wait {
		return nil
	}
	if _, _, isAccess := accessKindOf(args[0]); isAccess {
		err = s.await(ctx, cluster.ref(), o.timeout, s.following(cluster.manifest))
	} else {
		err = s.awaitCluster(ctx, cluster, o.timeout, rolloutOf(id))
	}
	if cluster.Deleted && apierrors.IsNotFound(err) {
		say(s.log, "%s: its Deletion has ended.", cluster.ref())
		return nil
	}
	return err
}

// approvable returns the cluster that an argument names or, in the same form, the Project or ClusterAccess.
func (s *session) approvable(ctx context.Context, arg string) (*clusterView, error) {
	kind, name, isAccess := accessKindOf(arg)
	if !isAccess {
		return s.cluster(ctx, arg)
	}
	view, err := s.access(ctx, kind, name)
	if err != nil {
		return nil, err
	}
	if view.Plan != nil {
		say(s.log, "%s: %s", view.ref(), view.line()) // Only this says why it needs approval.
	}
	return view.approvable(), nil
}

// approving returns the change to a cluster's annotations that puts its plan's ID in one, and removes earlier IDs.
func approving(cluster *clusterView, annotation string) jsontree.Object {
	changes := jsontree.Object{}
	for _, key := range plan.ApprovalAnnotations {
		if cluster.manifest.GetAnnotations()[key] != cluster.Plan.ID {
			changes[key] = nil
		}
	}
	changes[annotation] = cluster.Plan.ID
	return changes
}

// revoke withdraws a cluster's approval; id holds the plan's ID if the user gave one.
// It needs no current status, so that it also works in a hurry.
func revoke(ctx context.Context, s *session, cluster *clusterView, id []string) error {
	removals := jsontree.Object{}
	for _, key := range plan.ApprovalAnnotations {
		value, present := cluster.manifest.GetAnnotations()[key]
		if present && len(id) > 0 && strings.TrimSpace(value) != id[0] {
			return fmt.Errorf("%s of %s is %q, not %q, so nothing was withdrawn; leave out the ID to withdraw any",
				key, cluster.ref(), value, id[0])
		}
		if present {
			removals[key] = nil
		}
	}
	if len(removals) == 0 {
		say(s.out, "%s has no approval to withdraw.", cluster.ref())
		return nil
	}
	if err := s.annotate(ctx, cluster, removals); err != nil {
		return err
	}
	say(s.out, "Withdrew the approval of %s. Rancher finishes what it has begun.", cluster.ref())
	return nil
}

func (s *session) annotate(ctx context.Context, cluster *clusterView, annotations jsontree.Object) error {
	return s.edit(ctx, cluster.manifest, cluster.ref(),
		jsontree.Object{"metadata": jsontree.Object{"annotations": annotations}})
}

// checkApprovable returns why the cluster's plan cannot be approved; id holds the plan's ID if the user gave one.
func checkApprovable(c *clusterView, id []string) error {
	status := suggestion(c.Namespace, "status", c.ref())
	switch {
	case c.pending():
		return fmt.Errorf("the status of %s is out of date, so nothing was approved: %s; "+
			"try again, and if this lasts check that the manager runs", c.ref(), c.Message)
	case c.Plan == nil:
		return fmt.Errorf("%s has no plan to approve; if a change is on its way from Git, wait until it shows in: %s",
			c.ref(), status)
	case len(id) > 0 && id[0] != c.Plan.ID:
		return fmt.Errorf("the plan of %s is %s, not %q, so nothing was approved; review it: %s",
			c.ref(), c.Plan.ID, id[0], status)
	default:
		return nil
	}
}

// rolloutOf is rollout, but gives up once another plan than the approved one asks for approval.
func rolloutOf(id string) func(*clusterView) state {
	return func(c *clusterView) state {
		if c.awaitsApproval() && c.Plan.ID != id {
			return state{v1alpha1.ConditionStalled, v1alpha1.ReasonAwaitingApproval,
				fmt.Sprintf("the plan is now %s, which needs its own approval: %s",
					c.Plan.ID, suggestion(c.Namespace, "approve", c.ref()))}
		}
		return progressOf(c)
	}
}
