package cli

import (
	"context"
	"io"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
)

// operationView is a ClusterOperation that runs, or may yet start.
type operationView struct {
	Name   string                   `json:"name"`
	Action v1alpha1.OperationAction `json:"action"`
	state
	Since metav1.Time `json:"since,omitzero"`
}

// addOperations gives a cluster those that have not ended. One that is refused is in no plan, but may still start.
func (s *session) addOperations(ctx context.Context, cluster *clusterView) {
	if cluster.Kind != v1alpha1.KindClusterV2 {
		return
	}
	var operations []v1alpha1.ClusterOperation
	_, kind, _ := families.Find(v1alpha1.KindClusterOperation)
	err := s.eachMember(ctx, kind, cluster.Name, func(manifest v1alpha1.Manifest) {
		if found, is := manifest.(*v1alpha1.ClusterOperation); is && found.Namespace == cluster.Namespace {
			operations = append(operations, *found)
		}
	})
	if err != nil {
		say(s.log, "Warning: operations are not shown: %v", explainAPIError("listing ClusterOperations", err))
	}
	cluster.Operations = unfinishedOperations(operations, cluster.Name)
}

func unfinishedOperations(operations []v1alpha1.ClusterOperation, cluster string) (views []operationView) {
	for _, manifest := range operations {
		if manifest.Spec.ClusterRef.Name == cluster && manifest.Status.CompletedAt.IsZero() {
			views = append(views, operationView{
				Name: manifest.Name, Action: manifest.Spec.Action(),
				state: stateOf(&manifest), Since: sinceOf(&manifest),
			})
		}
	}
	return views
}

func printOperations(w io.Writer, operations []operationView, now time.Time) {
	for _, view := range operations {
		say(w, "")
		say(w, "clusteroperation/%s (%s): %s%s: %s",
			view.Name, view.Action, view.label(), lasting(view.Since, now), view.Message)
	}
}
