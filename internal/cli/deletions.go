package cli

import (
	"context"
	"io"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
)

// deletionView is a destruction that has yet to happen.
type deletionView struct {
	Name string `json:"name"`
	// Manifest is the deleted one, as KIND/NAME.
	Manifest string `json:"manifest"`
	state

	stored *v1alpha1.Deletion
}

func newDeletionView(stored *v1alpha1.Deletion) deletionView {
	deleted := stored.Spec.Manifest
	return deletionView{
		Name:     stored.Name,
		Manifest: strings.ToLower(deleted.Kind) + "/" + deleted.Name,
		state:    stateOf(stored),
		stored:   stored,
	}
}

// newDeletedClusterView shows a cluster that has only its Deletion left.
func newDeletedClusterView(stored *v1alpha1.Deletion) *clusterView {
	return &clusterView{
		Kind: stored.Spec.Cluster.Kind, Namespace: stored.Namespace, Name: stored.Spec.Cluster.Name,
		state: stateOf(stored), Since: sinceOf(stored), Deleted: true, Plan: stored.Status.Plan, manifest: stored,
	}
}

// deletions lists those in the session's namespace.
func (s *session) deletions(ctx context.Context) ([]deletionView, error) {
	var list v1alpha1.DeletionList
	if err := s.client.List(ctx, &list, client.InNamespace(s.namespace)); err != nil {
		return nil, explainAPIError("listing Deletions", err)
	}
	var views []deletionView
	for i := range list.Items {
		if stored := &list.Items[i]; !decision.Deleting(stored) {
			views = append(views, newDeletionView(stored))
		}
	}
	return views, nil
}

// visibleDeletions is deletions for a command that works without them. It warns once if they are hidden.
func (s *session) visibleDeletions(ctx context.Context) ([]deletionView, error) {
	views, err := s.deletions(ctx)
	if !apierrors.IsForbidden(err) {
		return views, err
	}
	if !s.warnedOfDeletions {
		s.warnedOfDeletions = true
		say(s.log, "Warning: pending deletions are not shown: %v", err)
	}
	return nil, nil
}

func printDeletions(w io.Writer, deletions []deletionView) {
	if len(deletions) == 0 {
		return
	}
	say(w, "")
	say(w, "Deleted manifests that are about to destroy what they declared:")
	rows := [][]string{{"  MANIFEST", "STATE", "TO CALL IT OFF"}}
	for _, d := range deletions {
		callOff := suggestion(d.stored.Namespace, "cancel", d.Manifest)
		if d.begun() {
			callOff = "too late"
		}
		rows = append(rows, []string{"  " + d.Manifest, d.label(), callOff})
	}
	printRows(w, rows)
}

// begun reports whether Rancher has been told to destroy it.
func (d deletionView) begun() bool { return d.Reason == v1alpha1.ReasonDeleting }
