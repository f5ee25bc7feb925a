package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/kinds/rollout"
)

func newRolloutCommand(conn *connection) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rollout",
		Short: "Follow and steer the waves of a RolloutPolicy",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(
		newRolloutStatusCommand(conn),
		&cobra.Command{
			Use:               "approve POLICY [TARGET/WAVE]",
			Short:             "Release a wave for one revision or version",
			Long:              "Release a wave for one revision or version.\n\nWithout one, it asks about the wave that waits.",
			Example:           "  drover rollout approve edge 51d0c2e877f9/early",
			Args:              policyArgs(2),
			ValidArgsFunction: conn.completing(completePolicy),
			RunE:              conn.run(approveWave),
		},
		newPauseCommand(conn, "pause", "Let nothing new start; steps under way finish", true),
		newPauseCommand(conn, "resume", "Let a paused rollout go on", false),
	)
	return cmd
}

func policyArgs(most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return errors.New("name a RolloutPolicy; to list them: kubectl get rolloutpolicies")
		}
		return cobra.MaximumNArgs(most)(cmd, args)
	}
}

func (s *session) policies(ctx context.Context) ([]v1alpha1.RolloutPolicy, error) {
	var list v1alpha1.RolloutPolicyList
	if err := s.client.List(ctx, &list, client.InNamespace(s.namespace)); err != nil {
		return nil, explainAPIError("listing RolloutPolicies", err)
	}
	return list.Items, nil
}

func (s *session) policy(ctx context.Context, name string) (*v1alpha1.RolloutPolicy, error) {
	policies, err := s.policies(ctx)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, policy := range policies {
		if policy.Name == name {
			return &policy, nil
		}
		names = append(names, policy.Name)
	}
	return nil, fmt.Errorf("there is no RolloutPolicy %q in %s; %s",
		name, s.scope(), text.Hint(name, names, "check its name, or choose a namespace with -n"))
}

func completePolicy(ctx context.Context, s *session, args []string) (choices []string, err error) {
	policies, err := s.policies(ctx)
	for _, policy := range policies {
		if len(args) == 0 {
			choices = append(choices, policy.Name)
		}
	}
	return choices, err
}

func newPauseCommand(conn *connection, verb, short string, suspend bool) *cobra.Command {
	return &cobra.Command{
		Use:               verb + " POLICY",
		Short:             short,
		Long:              short + ".\n\n" + suspendCaveat,
		Example:           "  drover rollout " + verb + " edge",
		Args:              policyArgs(1),
		ValidArgsFunction: conn.completing(completePolicy),
		RunE: conn.run(func(ctx context.Context, s *session, args []string) error {
			policy, err := s.policy(ctx, args[0])
			if err != nil {
				return err
			}
			name := "RolloutPolicy " + policy.Name
			patch := jsontree.Object{"spec": jsontree.Object{"suspend": suspend}}
			if err := s.edit(ctx, policy, name, patch); err != nil {
				return err
			}
			say(s.out, "%s is %sd.", name, verb)
			return nil
		}),
	}
}

func approveWave(ctx context.Context, s *session, args []string) error {
	policy, err := s.policy(ctx, args[0])
	if err != nil {
		return err
	}
	possible, awaited := approvalsOf(policy)
	var chosen string
	switch {
	case len(args) == 2 && slices.Contains(possible, args[1]):
		chosen = args[1]
	case len(args) == 2:
		return fmt.Errorf(
			"RolloutPolicy %s has no rollout and wave %q, so nothing was changed; to see which it has: %s",
			policy.Name, args[1], suggestion(s.namespace, "rollout", "status", policy.Name))
	case len(awaited) == 0:
		return fmt.Errorf("no wave of RolloutPolicy %s waits for approval", policy.Name)
	case len(awaited) > 1:
		return fmt.Errorf("several waves wait for approval; name one of %s", text.List(awaited))
	default:
		chosen = awaited[0]
		say(s.log, "%s", stateOf(policy).line())
		instead := "run " + suggestion(s.namespace, "rollout", "approve", policy.Name, chosen)
		if err := s.confirm(ctx, "yes", "release "+chosen, instead); err != nil {
			return err
		}
	}

	// An approval of an earlier revision goes, or it would release that again if it came back.
	entries := sets.New(rollout.Approvals(policy)...).Intersection(sets.New(possible...)).Insert(chosen)
	metadata := jsontree.Object{
		"annotations": jsontree.Object{v1alpha1.ApproveAnnotation: strings.Join(sets.List(entries), ",")},
	}
	if err := s.edit(ctx, policy, "RolloutPolicy "+policy.Name, jsontree.Object{"metadata": metadata}); err != nil {
		return err
	}
	say(s.out, "%s is approved.", chosen)
	return nil
}

// approvalsOf returns all that could be approved of a policy's rollouts, and what waits for that now.
func approvalsOf(policy *v1alpha1.RolloutPolicy) (possible, awaited []string) {
	for _, change := range policy.Status.Rollouts {
		for _, wave := range change.Waves {
			approval := rollout.WaveApproval(change.Target, wave.Name)
			possible = append(possible, approval)
			if wave.AwaitsApproval {
				awaited = append(awaited, approval)
			}
		}
	}
	return possible, awaited
}
