package access

import (
	"regexp"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// cluster is one of a workspace, of any kind.
type cluster struct {
	id, name string
	// labels are Rancher's, which only someone who may edit the cluster can set. Those of a manifest never count:
	// editing them takes no right on the cluster.
	labels labels.Set
	since  time.Time
}

const clusterRefField = "spec.clusterRef.name"

// generatedID matches the IDs that Rancher makes up.
var generatedID = regexp.MustCompile(`^c-([a-z0-9]{5}|m-[a-z0-9]{8})$`)

func selectorOf(access v1alpha1.Access) (labels.Selector, *problem.Problem) {
	selector, err := metav1.LabelSelectorAsSelector(access.ClusterSelector)
	if err != nil {
		return nil, problem.At("spec.clusterSelector").Invalid("%v; correct it", err)
	}
	return selector, nil
}

// selectClusters returns those of a workspace that a manifest is for. Declared holds the ID, or "" for none yet, of
// each cluster's manifest that has the name in clusterRef.
func selectClusters(access v1alpha1.Access, workspace []cluster, declared []string) ([]cluster, *problem.Problem) {
	if access.ClusterRef == nil {
		selector, trouble := selectorOf(access)
		return slices.DeleteFunc(slices.Clone(workspace), func(c cluster) bool {
			return trouble != nil || !selector.Matches(c.labels)
		}), trouble
	}
	name := access.ClusterRef.Name
	matching := func(matches func(cluster) bool) []cluster {
		return slices.DeleteFunc(slices.Clone(workspace), func(c cluster) bool { return !matches(c) })
	}
	// Whoever creates a cluster can choose its name and its ID, so neither outranks the other.
	found := matching(func(c cluster) bool { return c.id == name })
	if len(found) == 0 || !generatedID.MatchString(name) {
		found = matching(func(c cluster) bool {
			return c.id == name || c.name == name || slices.Contains(declared, c.id)
		})
	}
	switch {
	case len(found) == 1:
		return found, nil
	case len(found) > 1:
		return nil, problem.At(clusterRefField).Stall(v1alpha1.ReasonNameConflict,
			"several clusters are called %q, so nothing is granted or revoked; write the ID of one, such as %s or %s",
			name, found[0].id, found[1].id)
	case len(declared) > 0:
		return nil, problem.Wait(v1alpha1.ReasonAwaitingCluster, "waiting for cluster %s to reach Rancher", name)
	}
	var names []string
	for _, c := range workspace {
		names = append(names, c.name)
	}
	return nil, problem.At(clusterRefField).Stall(v1alpha1.ReasonClusterNotFound,
		"this workspace has no cluster %q, so nothing is granted or revoked; %s",
		name, text.Hint(name, names, "write its name in Rancher, or its ID"))
}
