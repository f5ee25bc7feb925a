package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"
)

type statusOptions struct {
	waitFlags
	json jsonOutput
}

func newStatusCommand(conn *connection) *cobra.Command {
	var opts statusOptions
	cmd := &cobra.Command{
		Use:   "status [CLUSTER]",
		Short: "List clusters, or show one with its pools, machines and waiting plan",
		Example: `  drover status -A
  drover status prod --wait --timeout 30m
  drover status gkecluster/analytics -o json`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: conn.completeClusters(""),
		RunE: conn.run(func(ctx context.Context, s *session, args []string) error {
			if len(args) == 0 {
				return opts.showFleet(ctx, s)
			}
			return opts.showCluster(ctx, s, args[0])
		}),
	}
	cmd.Flags().BoolP(allNamespacesFlag, "A", false, "Look in every namespace")
	opts.json.addTo(cmd)
	opts.addTo(cmd, "the cluster, or every cluster, is Ready")
	return cmd
}

func (o *statusOptions) showFleet(ctx context.Context, s *session) error {
	fleet, err := s.fleet(ctx, clusterRef{})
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
			latest, err := s.fleet(ctx, clusterRef{})
			if err == nil {
				fleet = latest
			}
			return fleetState(fleet), err
		})
	}
	if o.json {
		return errors.Join(err, s.printJSON(fleet))
	}
	printFleet(s.out, fleet, s.namespace == "")
	return err
}

func (o *statusOptions) showCluster(ctx context.Context, s *session, arg string) error {
	cluster, err := s.cluster(ctx, arg)
	if err != nil {
		return err
	}
	if o.wait {
		if err = s.awaitCluster(ctx, cluster, o.timeout, rollout); err != nil && !errors.Is(err, errStalled) {
			return err
		}
	}
	if err := s.addMachines(ctx, cluster); err != nil {
		say(s.log, "Warning: machines are not shown: %v", err)
	}
	if o.json {
		return errors.Join(err, s.printJSON(cluster))
	}
	printTree(s.out, cluster)
	return err
}
