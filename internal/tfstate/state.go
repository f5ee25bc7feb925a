// Package tfstate finds Rancher clusters in a Terraform or OpenTofu state.
//
// A state holds secrets in clear text. Only resource addresses and the names of clusters and machine
// configs are decoded, and errors quote nothing else.
package tfstate

import (
	"slices"

	"github.com/drover-dev/drover/internal/text"
)

// Kind is the kind of manifest that describes a cluster.
type Kind string

// The kinds of cluster that a state can hold for Drover.
const (
	ClusterV2  Kind = "ClusterV2"
	GKECluster Kind = "GKECluster"
)

// Cluster identifies a cluster in Rancher.
type Cluster struct {
	Kind Kind
	// Namespace and Name are those of a ClusterV2's provisioning Cluster.
	Namespace, Name string
	// ID is the name of a GKECluster's management Cluster.
	ID string
}

// String returns namespace/name, or the management ID.
func (c Cluster) String() string {
	if c.Kind == GKECluster {
		return c.ID
	}
	return c.Namespace + "/" + c.Name
}

// State is what a state file says about Rancher's clusters.
type State struct {
	// Clusters lists each cluster once, in the state's order.
	Clusters []Cluster

	resources []resource
}

// resource is one instance of a managed resource. At most one of cluster and config is set.
type resource struct {
	address string
	// deposed marks an object that Terraform has replaced and has yet to destroy.
	deposed bool
	cluster *Cluster
	uses    []machineConfig
	config  *machineConfig
}

type machineConfig struct{ namespace, kind, name string }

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

// Release returns the commands that forget the exported clusters, and the machine configs that only they use.
func (s *State) Release(exported func(Cluster) bool) Release {
	leaving := map[string]bool{}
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
	var release Release
	for _, r := range s.resources {
		switch {
		case r.config == nil || !usedByLeaving[*r.config]:
		case usedByStaying[*r.config]:
			release.Shared = append(release.Shared, r.address)
		default:
			leaving[r.address] = true
		}
	}
	for _, r := range s.resources {
		switch {
		case !leaving[r.address]:
			release.Staying = append(release.Staying, r.address)
		case r.deposed:
			release.Deposed = append(release.Deposed, r.address)
		default:
			release.Commands = append(release.Commands, "terraform state rm "+text.ShellWord(r.address))
		}
	}
	for _, list := range []*[]string{&release.Commands, &release.Staying, &release.Shared, &release.Deposed} {
		slices.Sort(*list)
		*list = slices.Compact(*list)
	}
	return release
}
