package plan

import (
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/record"
)

// ApproveCommand returns the command that approves a cluster's plan.
func ApproveCommand(cluster record.Owner, id string) string {
	return text.ShellWords("drover", "-n", cluster.Namespace, "approve", cluster.Name, id)
}

// ExpediteCommand returns the command that approves a cluster's plan, and ends its other waits.
func ExpediteCommand(cluster record.Owner, id string) string {
	return text.ShellWords("drover", "-n", cluster.Namespace, "approve", "--expedite", cluster.Name, id)
}

// WithKind names a manifest that is no cluster as those commands take it, such as project/payments.
func WithKind(manifest record.Owner) record.Owner {
	manifest.Name = strings.ToLower(manifest.Kind) + "/" + manifest.Name
	return manifest
}

// ApprovalAnnotations are those that hold a plan's ID.
var ApprovalAnnotations = []string{v1alpha1.ApproveAnnotation, v1alpha1.ExpediteAnnotation}
