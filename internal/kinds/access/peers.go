package access

import (
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// Peer is another manifest, as far as it bears on this one's places.
type Peer struct {
	Manifest v1alpha1.AccessManifest
	// Selected holds the IDs of its clusters. InDoubt is set if they cannot be told, so that it revokes nothing.
	Selected sets.Set[string]
	InDoubt  bool
}

// holds reports whether a peer still wants what it has in a cluster.
func (peer Peer) holds(cluster string) bool { return peer.InDoubt || peer.Selected.Has(cluster) }

// isOfAPeer reports whether an owner is, or has been, another manifest of this kind and namespace.
func (in Input) isOfAPeer(owner record.Owner) bool {
	return owner != in.Owner && owner.Kind == in.Owner.Kind && owner.Namespace == in.Owner.Namespace
}

// stays reports whether a binding of someone else's is not about to be revoked by its own manifest.
func (in Input) stays(place *Place, binding *rancher.Binding) bool {
	if !in.isOfAPeer(binding.Owner) {
		return true
	}
	peer := in.Peers[binding.Owner]
	return peer.InDoubt || in.isWantedBy(peer, place, binding)
}

func (in Input) isWantedBy(peer Peer, place *Place, binding *rancher.Binding) bool {
	if !peer.Selected.Has(place.Cluster) {
		return false
	}
	if project, is := peer.Manifest.(*v1alpha1.Project); is && !isProjectOf(project, place) {
		return false
	}
	return in.Directory.declares(peer.Manifest, binding)
}

func isProjectOf(project *v1alpha1.Project, place *Place) bool {
	if builtin := project.Spec.Builtin; builtin != "" {
		return place.Live != nil && place.Live.Builtin == builtin
	}
	return project.ProjectName() == place.Project
}

// heirOf returns the manifest that is to take over one of this one's bindings, if there is one. It must act as the
// same identity, or anyone could keep a role by declaring it.
func (in Input) heirOf(place *Place, binding *rancher.Binding, actAs v1alpha1.Identity) (record.Owner, bool) {
	byName := func(a, b record.Owner) int { return strings.Compare(a.Name, b.Name) }
	for _, owner := range slices.SortedFunc(maps.Keys(in.Peers), byName) {
		if peer := in.Peers[owner]; peer.Manifest.Access().ActAs == actAs && in.isWantedBy(peer, place, binding) {
			return owner, true
		}
	}
	return record.Owner{}, false
}
