package hosted

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/rancher"
)

// foresee observes a cluster for a user who may not list Rancher's clusters and nodes, or read its credentials.
// One that is known to exist and cannot be read is an error, as the plan would create it anew.
func (o observer) foresee(p family.Preview, key types.NamespacedName) (family.Outlook, error) {
	hidden := p.HiddenClusters(key.Namespace)
	in := o.observe(p.Reader(), key)
	owner := record.Owner{Kind: o.cloud.ClusterKind.Name, Namespace: key.Namespace, Name: key.Name}
	ids := []string{jsontree.Get[string](p.Before(owner), "/status/clusterID")}
	if in.Manifest != nil {
		ids = append(ids, in.Manifest.PinnedID())
		in.Credentials.Assume(p, o.cloud.CredentialOf(in.Manifest))
	}
	for _, id := range ids {
		if slices.Contains(hidden, id) {
			return family.Outlook{}, fmt.Errorf("planning %s: you may not read its cluster in Rancher; "+
				"ask for get on clusters.management.cattle.io %s", owner, id)
		}
	}
	if p.Listing().Denied(rancher.Nodes.Resource.GroupResource(), "") {
		p.Unknown("You may not list Rancher's nodes, so counts of %[1]s's nodes may "+
			"differ, and the controller may decide otherwise whether a %[1]s pool can be replaced.", o.cloud.Name)
	}
	return family.Outlook{Observation: in, Canaries: in.Canaries, Fleet: in.Fleet}, nil
}
