package access

import (
	"slices"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// Input is what is observed for one ClusterAccess or Project.
type Input struct {
	Owner record.Owner
	// Manifest is nil if only Deletions are left of it.
	Manifest  v1alpha1.AccessManifest
	Deletions []*v1alpha1.Deletion
	// Unselectable is why the manifest's clusters cannot be told. There are then no Places.
	Unselectable *problem.Problem
	// Places are those that the manifest wants, and those in which it still owns something.
	Places    []Place
	Directory Directory
	// Peers are the manifests in force of the same kind and namespace that own something in those places,
	// or may take over what this one is about to revoke.
	Peers map[record.Owner]Peer
	// Abroad holds the IDs of clusters outside the workspace in which it has bindings. It writes nothing there.
	Abroad []string
}

// Place is a cluster or, for a Project, a project in one.
type Place struct {
	// Scope has no Project while a built-in one is not found.
	rancher.Scope
	// ClusterName is the one that people know.
	ClusterName string
	Wanted      bool
	// Since is when the cluster was created.
	Since time.Time
	// Live is the project, or nil.
	Live *rancher.Project
	// Bindings are all that it has, whoever made them.
	Bindings []*rancher.Binding
}

// inForce reports whether there is a manifest to follow. One that is put back under another actAs waits until its
// predecessor's Deletion has ended: else anyone could keep a role by declaring it.
func (in Input) inForce() bool {
	return in.Manifest != nil && !decision.Deleting(in.Manifest) && in.displacingDeletion() == nil
}

func (in Input) displacingDeletion() *v1alpha1.Deletion {
	i := slices.IndexFunc(in.Deletions, func(deletion *v1alpha1.Deletion) bool {
		return !decision.Deleting(deletion) && deletion.Spec.Access.ActAs != in.Manifest.Access().ActAs
	})
	if i < 0 {
		return nil
	}
	return in.Deletions[i]
}

// project returns the manifest if it is a Project, and otherwise nil.
func (in Input) project() *v1alpha1.Project {
	project, _ := in.Manifest.(*v1alpha1.Project)
	return project
}

// mayRevoke reports whether the manifest has a binding that it does not declare.
func (in Input) mayRevoke() bool {
	return slices.ContainsFunc(in.Places, func(place Place) bool {
		return slices.ContainsFunc(place.Bindings, func(binding *rancher.Binding) bool {
			return binding.Owner == in.Owner && (!place.Wanted || !in.Directory.declares(in.Manifest, binding))
		})
	})
}

// identities returns those that the manifest and its Deletions act as.
func (in Input) identities() (identities []v1alpha1.Identity) {
	if in.Manifest != nil {
		identities = append(identities, in.Manifest.Access().ActAs)
	}
	for _, deletion := range in.Deletions {
		identities = append(identities, deletion.Spec.Access.ActAs)
	}
	return identities
}
