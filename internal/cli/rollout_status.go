package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
)

const clearScreen = "\x1b[H\x1b[2J"

type rolloutStatusOptions struct {
	watch  bool
	format outputFormat
}

func newRolloutStatusCommand(conn *connection) *cobra.Command {
	var opts rolloutStatusOptions
	cmd := &cobra.Command{
		Use:               "status POLICY",
		Short:             "Show how far each wave has come, and what each cluster waits for",
		Example:           "  drover rollout status edge --watch",
		Args:              policyArgs(1),
		ValidArgsFunction: conn.completing(completePolicy),
		RunE:              conn.run(opts.run),
	}
	cmd.Flags().BoolVarP(&opts.watch, "watch", "w", false, "Keep it up to date until it has finished; fail if it halts")
	opts.format.addTo(cmd, "table", "json")
	return cmd
}

func (o *rolloutStatusOptions) run(ctx context.Context, s *session, args []string) error {
	var shown string
	for {
		view, err := s.rolloutView(ctx, args[0])
		switch {
		case err == nil:
			shown = o.show(s, view, shown)
		case shown == "":
			return err
		case ctx.Err() == nil:
			say(s.log, "retrying: %v", err)
		}
		if err == nil && (!o.watch || view.isOver()) {
			return o.conclude(s, view)
		}
		select {
		case <-ctx.Done():
			return errors.New("stopped watching; the rollout goes on")
		case <-time.After(pollInterval):
		}
	}
}

// show prints the table if it differs from the last, and returns it. On a terminal a watch keeps only the newest.
func (o *rolloutStatusOptions) show(s *session, view *rolloutView, last string) string {
	var table strings.Builder
	view.print(&table)
	if o.format.chosen == "json" || table.String() == last {
		return table.String()
	}
	if _, terminal := terminalOf(s.out); terminal && o.watch {
		fmt.Fprint(s.out, clearScreen)
	} else if last != "" {
		fmt.Fprintln(s.out)
	}
	fmt.Fprint(s.out, table.String())
	return table.String()
}

func (o *rolloutStatusOptions) conclude(s *session, view *rolloutView) (err error) {
	if o.format.chosen == "json" {
		err = s.printJSON(view)
	}
	if o.watch && view.stalled() {
		err = errors.Join(err, fmt.Errorf("RolloutPolicy %s is %w (%s)", view.Name, errStalled, view.Reason))
	}
	return err
}

func (s *session) rolloutView(ctx context.Context, name string) (*rolloutView, error) {
	// Templates come first: a policy that is read after them cannot seem to be done with an older revision.
	var templates v1alpha1.ClusterTemplateList
	if err := s.client.List(ctx, &templates, client.InNamespace(s.namespace)); err != nil {
		return nil, explainAPIError("listing ClusterTemplates", err)
	}
	policy, err := s.policy(ctx, name)
	if err != nil {
		return nil, err
	}
	var clusters []v1alpha1.Cluster
	for _, f := range families.Clusters() {
		err := s.eachManifest(ctx, f.Head, func(manifest v1alpha1.Manifest) {
			cluster, _ := manifest.(v1alpha1.Cluster)
			clusters = append(clusters, cluster)
		})
		if err != nil {
			return nil, explainAPIError("listing "+f.Head.Name+"s", err)
		}
	}
	return newRolloutView(policy, templates.Items, clusters, time.Now()), nil
}
