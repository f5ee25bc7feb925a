package tfstate

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/drover-dev/drover/internal/base/text"
)

// Release says how Terraform lets go of clusters without destroying them.
type Release struct {
	// Commands are lines for a POSIX shell, one for each resource to forget.
	Commands []string
	// Staying holds the addresses of all other managed resources.
	Staying []string
	// Shared holds those of Staying that are machine configs of a released cluster and of one that stays.
	Shared []string
	// Deposed holds the released addresses with a deposed object, which Terraform forgets with them.
	Deposed []string
}

// Release returns the commands that forget the exported clusters, the machine configs that only they use,
// and the exported projects and bindings.
func (s *State) Release(exported func(Cluster) bool, access ...Access) Release {
	leaving, shared := s.leaving(exported)
	adopted := sets.New(access...)
	for _, r := range s.resources {
		if r.access != nil && adopted.Has(*r.access) {
			leaving[r.address] = true
		}
	}
	release := Release{Shared: shared}
	for _, r := range s.resources {
		switch {
		case !leaving[r.address]:
			release.Staying = append(release.Staying, r.address)
		case r.deposed:
			release.Deposed = append(release.Deposed, r.address)
		default:
			release.Commands = append(release.Commands, text.ShellWords("terraform", "state", "rm", r.address))
		}
	}
	for _, list := range []*[]string{&release.Commands, &release.Staying, &release.Shared, &release.Deposed} {
		slices.Sort(*list)
		*list = slices.Compact(*list)
	}
	return release
}

// leaving returns the addresses to forget, and those of the machine configs that a cluster which stays still needs.
func (s *State) leaving(exported func(Cluster) bool) (leaving map[string]bool, shared []string) {
	leaving = map[string]bool{}
	usedByLeaving, usedByStaying := map[machineConfig]bool{}, map[machineConfig]bool{}
	for _, r := range s.resources {
		users := usedByStaying
		if r.cluster != nil && exported(*r.cluster) {
			leaving[r.address], users = true, usedByLeaving
		}
		for _, config := range r.uses {
			users[config] = true
		}
	}
	for _, r := range s.resources {
		switch {
		case r.config == nil || !usedByLeaving[*r.config]:
		case usedByStaying[*r.config]:
			shared = append(shared, r.address)
		default:
			leaving[r.address] = true
		}
	}
	return leaving, shared
}
