package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
)

const suspendCaveat = "This edits spec.suspend. If the manifest in Git sets that field, your GitOps tool may put it back."

// suspendOptions move spec.suspend to one position.
type suspendOptions struct {
	waitFlags
	suspend bool
	// done is the position in a word.
	done  string
	judge func(*clusterView) state
}

func newSuspendCommand(conn *connection) *cobra.Command {
	opts := &suspendOptions{suspend: true, done: "suspended", judge: suspension}
	return opts.command(conn, "suspend", "Stop Drover's writes to a cluster and its pools",
		"the manager has stopped writing")
}

func newResumeCommand(conn *connection) *cobra.Command {
	opts := &suspendOptions{suspend: false, done: "resumed", judge: progressOf}
	return opts.command(conn, "resume", "Let Drover write to a suspended cluster again", "the cluster is Ready")
}

func (o *suspendOptions) command(conn *connection, verb, short, until string) *cobra.Command {
	cmd := &cobra.Command{
		Use:               verb + " CLUSTER",
		Short:             short,
		Long:              short + ".\n\n" + suspendCaveat,
		Example:           "  drover " + verb + " prod --wait",
		Args:              clusterArgs(1),
		ValidArgsFunction: conn.completeClusters(""),
		RunE:              conn.run(o.move),
	}
	o.addTo(cmd, until)
	return cmd
}

func (o *suspendOptions) move(ctx context.Context, s *session, args []string) error {
	cluster, err := s.cluster(ctx, args[0])
	if err != nil {
		return err
	}
	if cluster.Deleted {
		return fmt.Errorf("the manifest of %s has been deleted; put it back, or call off its destruction: %s",
			cluster.ref(), suggestion(cluster.Namespace, "cancel", cluster.ref()))
	}
	if cluster.Suspended == o.suspend {
		say(s.out, "%s is already %s.", cluster.ref(), o.done)
		err = s.disown(ctx, cluster.manifest)
	} else {
		err = s.edit(ctx, cluster.manifest, cluster.ref(),
			jsontree.Object{"spec": jsontree.Object{"suspend": o.suspend}})
		if err == nil {
			say(s.out, "%s is %s.", cluster.ref(), o.done)
		}
	}
	if err != nil {
		return err
	}
	if !o.wait {
		return nil
	}
	return s.awaitCluster(ctx, cluster, o.timeout, o.judge)
}

// suspension is Ready once the manager has seen spec.suspend, however the cluster fares.
func suspension(c *clusterView) state {
	switch {
	case !c.Suspended:
		return state{
			v1alpha1.ConditionStalled, "Resumed",
			"someone has unset spec.suspend again; if that was your GitOps tool, set it in Git",
		}
	case c.pending():
		return c.state
	default:
		return state{
			Phase: v1alpha1.ConditionReady,
			Message: "Drover has stopped writing; Rancher finishes what it has begun, " +
				"and backups and restores still run",
		}
	}
}
