package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/drover-dev/drover/api/v1alpha1"
)

type statusOptions struct {
	waitFlags
	format outputFormat
}

func newStatusCommand(conn *connection) *cobra.Command {
	var opts statusOptions
	cmd := &cobra.Command{
		Use:   "status [CLUSTER | project/NAME | clusteraccess/NAME]",
		Short: "List clusters, or show one with its pools, machines and waiting plan",
		Example: `  drover status -A
  drover status prod --wait --timeout 30m
  drover status gkecluster/analytics -o json
  drover status project/payments`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: conn.completeClusters(""),
		RunE: conn.run(func(ctx context.Context, s *session, args []string) error {
			if len(args) == 0 {
				return opts.showFleet(ctx, s)
			}
			if kind, name, isAccess := accessKindOf(args[0]); isAccess {
				return opts.showAccess(ctx, s, kind, name)
			}
			return opts.showCluster(ctx, s, args[0])
		}),
	}
	cmd.Flags().BoolP(allNamespacesFlag, "A", false, "Look in every namespace")
	opts.format.addTo(cmd, "table", "json")
	opts.addTo(cmd, "the cluster, or every cluster, is Ready")
	return cmd
}

func (o *statusOptions) showFleet(ctx context.Context, s *session) error {
	fleet, deletions, err := s.fleetAndDeletions(ctx, clusterRef{})
	if err != nil {
		return err
	}
	if len(fleet) == 0 {
		none := "no clusters in " + s.scope() + "; choose one with -n, or look in all with -A"
		if s.namespace == "" {
			none = "no clusters in any namespace"
		}
		if o.wait {
			return errors.New("nothing to wait for: " + none)
		}
		say(s.log, "There are %s.", none)
	}
	if o.wait {
		err = s.await(ctx, "the fleet", o.timeout, func(ctx context.Context) (state, error) {
			latest, latestDeletions, err := s.fleetAndDeletions(ctx, clusterRef{})
			if err == nil {
				fleet = latest
				deletions = latestDeletions
			}
			return fleetState(fleet), err
		})
	}
	credentials := s.addCredentials(ctx, s.namespace, fleet...)
	if o.format.chosen == "json" {
		return errors.Join(err, s.printJSON(fleet))
	}
	printFleet(s.out, fleet, s.namespace == "", time.Now())
	printCredentials(s.out, credentials, s.namespace == "", time.Now())
	s.printAllAccess(ctx)
	printDeletions(s.out, deletions)
	return err
}

func (o *statusOptions) showCluster(ctx context.Context, s *session, arg string) error {
	cluster, err := s.cluster(ctx, arg)
	if err != nil {
		return err
	}
	if o.wait {
		err = s.awaitCluster(ctx, cluster, o.timeout, progressOf)
		if err != nil && !errors.Is(err, errStalled) {
			return err
		}
	}
	if err := s.addMachines(ctx, cluster); err != nil {
		say(s.log, "Warning: machines are not shown: %v", err)
	}
	s.addCredentials(ctx, cluster.Namespace, cluster)
	s.addOperations(ctx, cluster)
	if o.format.chosen == "json" {
		return errors.Join(err, s.printJSON(cluster))
	}
	printTree(s.out, cluster, time.Now())
	printDeletions(s.out, cluster.Deletions)
	return err
}

// fleetState is the state of the first cluster that is stalled, or else of the first that is not ready.
func fleetState(fleet []*clusterView) state {
	unready := slices.DeleteFunc(slices.Clone(fleet), (*clusterView).ready)
	tally := fmt.Sprintf("%d/%d clusters ready", len(fleet)-len(unready), len(fleet))
	if len(unready) == 0 {
		return state{Phase: v1alpha1.ConditionReady, Message: tally}
	}
	worst := unready[max(0, slices.IndexFunc(unready, (*clusterView).stalled))]
	return state{
		worst.Phase, worst.Reason, fmt.Sprintf("%s; %s in %s: %s", tally, worst.ref(), worst.Namespace, worst.Message),
	}
}
