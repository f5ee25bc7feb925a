package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/internal/base/text"
)

func newCancelCommand(conn *connection) *cobra.Command {
	return &cobra.Command{
		Use:   "cancel MANIFEST",
		Short: "Call off the destruction that a deleted manifest asked for",
		Long: `Call off the destruction that a deleted manifest asked for.

The cluster, pool, credential, project or role stays in Rancher, with no manifest. ` +
			`To go on managing it, put the manifest back instead.`,
		Example: `  drover cancel prod
  drover cancel machinepool/workers`,
		Args: cobra.ExactArgs(1),
		ValidArgsFunction: conn.completing(func(ctx context.Context, s *session, _ []string) ([]string, error) {
			deletions, err := s.deletions(ctx)
			return manifestsOf(deletions), err
		}),
		RunE: conn.run(cancelDeletion),
	}
}

func cancelDeletion(ctx context.Context, s *session, args []string) error {
	deletions, err := s.deletions(ctx)
	if err != nil {
		return err
	}
	chosen, err := chooseDeletion(deletions, args[0], s.namespace)
	if err != nil {
		return err
	}
	// Should the destruction begin meanwhile, its status changes, and this fails.
	unchanged := client.Preconditions{UID: &chosen.stored.UID, ResourceVersion: &chosen.stored.ResourceVersion}
	if err := s.client.Delete(ctx, chosen.stored, unchanged); err != nil {
		return fmt.Errorf("the destruction of %s was not called off; try again: %w", chosen.Manifest, err)
	}
	say(s.out, "Called off the destruction of %s. What is left of it stays in Rancher, with no manifest.",
		chosen.Manifest)
	return nil
}

// chooseDeletion takes the name of a Deletion, or that of its manifest with or without the kind.
func chooseDeletion(deletions []deletionView, arg, namespace string) (deletionView, error) {
	found := slices.DeleteFunc(slices.Clone(deletions), func(d deletionView) bool {
		return !slices.Contains([]string{d.Name, d.Manifest, d.stored.Spec.Manifest.Name}, strings.ToLower(arg))
	})
	switch {
	case len(found) == 0:
		return deletionView{}, fmt.Errorf("no deletion of %q is pending in namespace %s; %s", arg, namespace,
			text.Hint(arg, manifestsOf(deletions), "to list them all: "+programName()+" status -A"))
	case len(found) > 1:
		var choices []string
		for _, d := range found {
			choices = append(choices, fmt.Sprintf("%s (%s)", d.Name, d.Manifest))
		}
		return deletionView{}, fmt.Errorf("%d deletions match %q; name one: %s",
			len(found), arg, strings.Join(choices, ", or "))
	case found[0].begun():
		return deletionView{}, fmt.Errorf("the destruction of %s has begun, and Rancher cannot stop it",
			found[0].Manifest)
	default:
		return found[0], nil
	}
}

func manifestsOf(deletions []deletionView) (names []string) {
	for _, d := range deletions {
		names = append(names, d.Manifest)
	}
	return names
}
