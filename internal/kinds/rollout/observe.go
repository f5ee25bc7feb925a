package rollout

import (
	"strings"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/cluster"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/store"
)

// observer reads what the passes over policies need.
type observer struct {
	clusters  family.List
	templates family.Typed[v1alpha1.ClusterTemplate]
}

// observe finds a policy's clusters by their specs, so that one whose manager is down still counts.
func (o observer) observe(r *store.Reader, key types.NamespacedName) Input {
	in := Input{Policy: Policies.Get(r, key.Namespace, key.Name), Templates: map[string]*v1alpha1.ClusterTemplate{}}
	if in.Policy == nil {
		return in
	}
	policy := family.Reference{Kind: v1alpha1.KindRolloutPolicy, Name: key.Name}
	in.Clusters = o.clustersNaming(r, key.Namespace, policy)
	for _, manifest := range o.templates.Any.Naming(r, key.Namespace, policy) {
		template := family.Reference{Kind: v1alpha1.KindClusterTemplate, Name: manifest.GetName()}
		for _, cluster := range o.clustersNaming(r, key.Namespace, template) {
			if cluster.RolloutPolicy().PolicyRef == nil {
				in.Clusters = append(in.Clusters, cluster)
			}
		}
	}
	for _, cluster := range in.Clusters {
		name := cluster.TemplateName()
		if _, seen := in.Templates[name]; name != "" && !seen {
			in.Templates[name] = o.templates.Get(r, key.Namespace, name)
		}
	}
	in.Leavers = o.leavers(r, in)
	return in
}

func (o observer) clustersNaming(r *store.Reader, namespace string, to family.Reference) (found []v1alpha1.Cluster) {
	for _, f := range o.clusters {
		for _, manifest := range f.Head.Naming(r, namespace, to) {
			cluster, _ := manifest.(v1alpha1.Cluster)
			found = append(found, cluster)
		}
	}
	return found
}

// leavers returns the clusters that hold a slot, and no longer follow the policy, as when their template is gone.
func (o observer) leavers(r *store.Reader, in Input) (found []v1alpha1.Cluster) {
	members := sets.New[string]()
	for _, member := range in.Clusters {
		members.Insert(nameOf(member))
	}
	for _, slot := range in.Policy.Status.Running {
		kindName, name, _ := strings.Cut(slot.Cluster, "/")
		_, kind, known := o.clusters.Find(kindName)
		if !known || members.Has(slot.Cluster) {
			continue
		}
		if leaver, exists := kind.Get(r, in.Policy.Namespace, name).(v1alpha1.Cluster); exists {
			found = append(found, leaver)
		}
	}
	return found
}

// ObserveFleet reads what a cluster's gates need of its policy. The manifest is merged with its template, if any.
func ObserveFleet(r *store.Reader, manifest v1alpha1.Cluster) gate.Fleet {
	ref := manifest.RolloutPolicy().PolicyRef
	if ref == nil {
		return gate.Fleet{}
	}
	policy := Policies.GetAspects(r, manifest.GetNamespace(), ref.Name, gatesAspect, nameOf(manifest))
	if cluster.IsGranted(policy, record.OwnerOf(manifest), statusOf(manifest)) {
		// Machines are about to be disrupted on the policy's word, so that must not be an outdated one.
		policy = Policies.Fetch(r, manifest.GetNamespace(), ref.Name)
	}
	if policy == nil {
		return gate.Fleet{}
	}
	waves, trouble := selectorsOf(policy)
	return gate.Fleet{
		Policy: policy, Wave: waves.indexOf(manifest), WaveFault: trouble.About("RolloutPolicy " + policy.Name),
	}
}

// MayHaveStarted reports whether a cluster may have used its slot since its status was written. Its pass must then
// ask the API server for Rancher's object: an outdated one would have it give back a slot that is in use.
func MayHaveStarted(manifest v1alpha1.Cluster) bool {
	return statusOf(manifest).Turn == v1alpha1.TurnWanted
}
