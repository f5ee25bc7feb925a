// Package family is the contract between a kind and everything that serves all kinds:
// the manager's loops and metrics, and the CLI's plan, validate and status.
package family

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// Family is the manifests that one pass decides together: a head, such as a cluster, and those that name it.
// Its key is the head's namespace and name, whether or not the head exists.
type Family struct {
	// Name is that of its controller.
	Name string
	// Head gives the key and the shard.
	Head Kind
	// BorrowsHead is set if another family decides the head, as for the backups of a cluster.
	BorrowsHead bool
	// SpansClusters is set if each manifest acts in the clusters that it selects by their labels.
	SpansClusters bool
	Members       []Kind
	// Observe reads what one pass needs. Whatever it reads is thereby watched.
	Observe func(*store.Reader, types.NamespacedName) Observation

	// The rest is optional.

	// Foresee takes the place of Observe in a preview, which may read less and must look further ahead.
	Foresee func(Preview, types.NamespacedName) (Outlook, error)
	// Unfinished, if set, calls wake with each key that has work left in Rancher, whether or not it has a manifest.
	Unfinished func(ctx context.Context, cache *store.Cache, wake func(types.NamespacedName)) error
	// Inherit returns a manifest's spec with what its template adds, so that a preview compares what is in force.
	// Find looks up another manifest of its namespace, and returns nil if there is none.
	Inherit func(manifest jsontree.Object, find func(kind, name string) jsontree.Object) jsontree.Object
	// Machines says where `drover status` finds a cluster's machines.
	Machines func(v1alpha1.Cluster) MachineQuery
	// WhyNoEtcd is set for clusters whose etcd and nodes Rancher does not run. It says what to use instead.
	WhyNoEtcd string
	// KnownByID is set for clusters that Rancher keeps in a management cluster alone.
	KnownByID bool
	// Cloud is set for those of them that Rancher hands to a cloud's operator, and names that cloud.
	Cloud string
	// TerraformBlock is the block by which a rancher2_cluster resource stands for a cluster in that cloud.
	TerraformBlock string
	// Using asks the API server which of the family's own objects in Rancher still need a credential.
	Using func(*store.Reader) []CredentialUse
	// Shared lists its own resources that a tenant may not list.
	Shared []schema.GroupResource
}

// Observation is what one pass has read.
type Observation interface {
	// Decide is pure: it has no client and no clock.
	Decide(decision.Moment) decision.Decision
}

// Options are the settings that observations depend on.
type Options struct {
	// CredentialNamespaces may name and adopt existing Rancher credentials. "*" stands for all.
	CredentialNamespaces []string
	// Preview is set if the manifests stand still, and no managed cluster may be asked anything.
	Preview bool
}

// DefaultCredentialNamespaces are those of a manager that is given none.
var DefaultCredentialNamespaces = []string{"fleet-default"}

// MayUseExisting reports whether a namespace is among the CredentialNamespaces.
func (o Options) MayUseExisting(namespace string) bool {
	return slices.Contains(o.CredentialNamespaces, namespace) || slices.Contains(o.CredentialNamespaces, "*")
}

// CredentialUse is something in Rancher that needs a credential, which is named in Rancher's form.
type CredentialUse struct{ User, Credential string }

// Kinds returns those whose manifests the family decides.
func (f Family) Kinds() []Kind {
	if f.BorrowsHead {
		return f.Members
	}
	return append([]Kind{f.Head}, f.Members...)
}

// DecidesClusters reports whether the family is a cluster with its pools.
func (f Family) DecidesClusters() bool { return f.Head.IsCluster() && !f.BorrowsHead }

// List holds families in the order in which a preview decides them: what others wait for comes first.
type List []Family

// Kinds returns the kinds of all the families.
func (l List) Kinds() (kinds []Kind) {
	for _, f := range l {
		kinds = append(kinds, f.Kinds()...)
	}
	return kinds
}

// Clusters returns the families that are a cluster with its pools.
func (l List) Clusters() List {
	return slices.DeleteFunc(slices.Clone(l), func(f Family) bool { return !f.DecidesClusters() })
}

// Hosted returns the families of the clusters that are in a cloud.
func (l List) Hosted() List {
	return slices.DeleteFunc(slices.Clone(l), func(f Family) bool { return f.Cloud == "" })
}

// IsHosted reports whether a kind belongs to one of those families.
func (l List) IsHosted(kind string) bool {
	f, _, _ := l.Find(kind)
	return f.Cloud != ""
}

// IsKnownByID reports whether a kind belongs to a family whose clusters are.
func (l List) IsKnownByID(kind string) bool {
	f, _, _ := l.Find(kind)
	return f.KnownByID
}

// Find returns the kind of that name, and the family that decides it.
func (l List) Find(name string) (Family, Kind, bool) {
	for _, f := range l {
		for _, kind := range f.Kinds() {
			if kind.Name == name {
				return f, kind, true
			}
		}
	}
	return Family{}, Kind{}, false
}

// Shared lists the resources that hold every tenant's objects side by side, so that a tenant may not list them.
func (l List) Shared() []schema.GroupResource {
	resources := rancher.Shared()
	for _, f := range l {
		resources = append(resources, f.Shared...)
	}
	return resources
}
