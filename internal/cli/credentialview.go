package cli

import (
	"context"
	"io"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
)

// credentialView is a CloudCredential that is stalled.
type credentialView struct {
	Name string `json:"name"`
	state
	Since metav1.Time `json:"since,omitzero"`

	namespace string
	// users are the clusters that name it, themselves or in a pool.
	users []string
}

// addCredentials gives clusters their stalled credentials, and returns all that are stalled, used or not.
func (s *session) addCredentials(ctx context.Context, namespace string, fleet ...*clusterView) []*credentialView {
	var list v1alpha1.CloudCredentialList
	if err := s.client.List(ctx, &list, client.InNamespace(namespace)); err != nil {
		say(s.log, "Warning: stalled credentials are not shown: %v", explainAPIError("listing CloudCredentials", err))
	}
	return linkCredentials(list.Items, fleet)
}

func linkCredentials(credentials []v1alpha1.CloudCredential, fleet []*clusterView) (stalled []*credentialView) {
	for _, manifest := range credentials {
		view := &credentialView{
			Name: manifest.Name, state: stateOf(&manifest), Since: sinceOf(&manifest), namespace: manifest.Namespace,
		}
		if !view.stalled() {
			continue
		}
		for _, cluster := range fleet {
			if cluster.Namespace == view.namespace && slices.Contains(cluster.credentials, view.Name) {
				cluster.StalledCredentials = append(cluster.StalledCredentials, view)
				view.users = append(view.users, cluster.argument())
			}
		}
		stalled = append(stalled, view)
	}
	return stalled
}

// blamesCredential reports whether a message only repeats that of one of the cluster's stalled credentials.
func (c *clusterView) blamesCredential(message string) bool {
	return slices.ContainsFunc(c.StalledCredentials, func(stalled *credentialView) bool {
		cause, _ := stalled.parts()
		return strings.HasSuffix(message, " is stalled: "+cause)
	})
}

func printCredentials(w io.Writer, stalled []*credentialView, withNamespace bool, now time.Time) {
	for _, view := range stalled {
		name := "cloudcredential/" + view.Name
		if withNamespace {
			name += " in " + view.namespace
		}
		say(w, "")
		say(w, "%s: %s%s: %s", name, view.label(), lasting(view.Since, now), view.Message)
		if len(view.users) > 0 {
			say(w, "  It affects %s: %s", text.Count(len(view.users), "cluster"), strings.Join(view.users, ", "))
		}
	}
}
