package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/drover-dev/drover/api/v1alpha1"
)

const gitMayUndo = `

This edits spec.suspend. If the manifest in Git sets that field, your GitOps tool may put it back.`

func newSuspendCommand(conn *connection) *cobra.Command {
	return newSwitchCommand(conn, suspendSwitch{
		verb: "suspend", done: "suspended", suspend: true, until: "the manager has stopped writing", judge: suspension,
		short: "Stop Drover's writes to a cluster and its pools",
	})
}

func newResumeCommand(conn *connection) *cobra.Command {
	return newSwitchCommand(conn, suspendSwitch{
		verb: "resume", done: "resumed", until: "the cluster is Ready", judge: rollout,
		short: "Let Drover write to a suspended cluster again",
	})
}

// suspendSwitch is one position of spec.suspend.
type suspendSwitch struct {
	verb, done, short, until string
	suspend                  bool
	judge                    func(*clusterView) state
}

func newSwitchCommand(conn *connection, to suspendSwitch) *cobra.Command {
	var opts waitFlags
	cmd := &cobra.Command{
		Use:               to.verb + " CLUSTER",
		Short:             to.short,
		Long:              to.short + "." + gitMayUndo,
		Example:           "  drover " + to.verb + " prod --wait",
		Args:              clusterArgs(1),
		ValidArgsFunction: conn.completeClusters(""),
		RunE: conn.run(func(ctx context.Context, s *session, args []string) error {
			cluster, err := s.cluster(ctx, args[0])
			if err != nil {
				return err
			}
			if cluster.Suspended == to.suspend {
				say(s.out, "%s is already %s.", cluster.ref(), to.done)
			} else if err = s.set(ctx, cluster, "/spec/suspend", to.suspend); err == nil {
				say(s.out, "%s is %s.", cluster.ref(), to.done)
			}
			if err != nil || !opts.wait {
				return err
			}
			return s.awaitCluster(ctx, cluster, opts.timeout, to.judge)
		}),
	}
	opts.addTo(cmd, to.until)
	return cmd
}

// suspension is Ready once the manager has seen spec.suspend, however the cluster fares.
func suspension(c *clusterView) state {
	switch {
	case !c.Suspended:
		return state{v1alpha1.ConditionStalled, "Resumed", "someone has unset spec.suspend again; if that was your GitOps tool, set it in Git"}
	case c.pending():
		return c.state
	default:
		return state{Phase: v1alpha1.ConditionReady, Message: "Drover has stopped writing; Rancher finishes what it has begun, and backups and restores still run"}
	}
}
