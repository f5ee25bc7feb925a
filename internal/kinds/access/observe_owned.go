package access

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// possessions are what one manifest owns in Rancher.
type possessions struct {
	bindings []*rancher.Binding
	projects []*rancher.Project
}

// observeOwned asks the API server itself about a manifest that is gone. It is let go once nothing is left,
// and a binding that the cache had yet to show would then stay for good.
func (o observer) observeOwned(r *store.Reader, in Input) (owned possessions) {
	fresh := !in.inForce() && !o.options.Preview
	owned.bindings = findOwned(r, o.bindings, in.Owner, fresh)
	if in.Owner.Kind == v1alpha1.KindProject {
		owned.projects = findOwned(r, rancher.Projects, in.Owner, fresh)
	}
	return owned
}

func findOwned[T any](r *store.Reader, kind store.Kind[T], owner record.Owner, fresh bool) []*T {
	cached := kind.Find(r, rancher.OwnedBy(owner))
	if !fresh {
		return cached
	}
	kind.LabelSelector = v1alpha1.OwnerLabel + "=" + labelOf(owner)
	return append(kind.FetchAll(r), cached...)
}

func (p possessions) scopes() (scopes []rancher.Scope) {
	for _, binding := range p.bindings {
		scopes = append(scopes, binding.Scope)
	}
	for _, project := range p.projects {
		scopes = append(scopes, project.Scope())
	}
	return scopes
}

// refresh gives a place the newest view of what the manifest owns there, which comes first in each list.
func (p possessions) refresh(place *Place, owner record.Owner) {
	bindings := slices.DeleteFunc(slices.Clone(place.Bindings), func(b *rancher.Binding) bool {
		return b.Owner == owner
	})
	for _, binding := range p.bindings {
		isListed := func(other *rancher.Binding) bool { return other.UID == binding.UID }
		if binding.Scope == place.Scope && !slices.ContainsFunc(bindings, isListed) {
			bindings = append(bindings, binding)
		}
	}
	place.Bindings = bindings
	isHere := func(project *rancher.Project) bool { return project.Scope() == place.Scope }
	if i := slices.IndexFunc(p.projects, isHere); i >= 0 {
		place.Live = p.projects[i]
	}
}
