package observe

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/rke2"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// ConfigMaps selects the ConfigMaps that a cluster's spec may name.
var ConfigMaps = store.Selection{Resource: schema.GroupVersionResource{Version: "v1", Resource: "configmaps"}}

var (
	features             = store.Kind[rancher.Feature]{Selection: global("management.cattle.io", "features", ""), Read: rancher.ReadFeature}
	settings             = store.Kind[rancher.Setting]{Selection: global("management.cattle.io", "settings", ""), Read: rancher.ReadSetting}
	podSecurityTemplates = store.Kind[rancher.PodSecurity]{
		Selection: global("management.cattle.io", "podsecurityadmissionconfigurationtemplates", ""), Read: rancher.ReadPodSecurityTemplate,
	}

	// These are only ever fetched.
	wholeNodes = store.Kind[record.Object]{Selection: nodes.Selection, Read: record.ReadObject}
	referents  = map[string]store.Kind[rancher.Referent]{
		rke2.KindSecret:    {Selection: store.Selection{Resource: secretResource}, Read: rancher.ReadReferent},
		rke2.KindConfigMap: {Selection: ConfigMaps, Read: rancher.ReadReferent},
	}
)

// Dispensable lists the resources without which a decision is only less well informed.
func Dispensable() []schema.GroupResource {
	var resources []schema.GroupResource
	for _, selection := range []store.Selection{
		ConfigMaps, features.Selection, settings.Selection, podSecurityTemplates.Selection, beacons.Selection, Deletions.Selection,
	} {
		resources = append(resources, selection.Resource.GroupResource())
	}
	return resources
}

// observeReferents reads what Rancher's planner and webhook will read.
func observeReferents(r *store.Reader, in *rke2.Input) {
	references := in.References()
	if name := in.PodSecurityTemplateName(); name != "" {
		in.PodSecurity = podSecurityTemplates.Get(r, "", name)
		references = append(references, rke2.PodSecuritySecret(in.Name))
	}
	in.Referents = map[rke2.Reference]*rancher.Referent{}
	for _, reference := range references {
		in.Referents[reference] = nil
		if len(validation.IsDNS1123Subdomain(reference.Name)) == 0 {
			in.Referents[reference] = referents[reference.Kind].Fetch(r, in.Namespace, reference.Name)
		}
	}
}

func observeAutoscaler(r *store.Reader, in *rke2.Input) {
	declared := slices.ContainsFunc(in.Pools, func(pool *v1alpha1.MachinePool) bool { return pool.Spec.AutoscalingMinSize != nil })
	live := in.Live != nil && slices.ContainsFunc(in.Live.Pools, func(pool rancher.Pool) bool { return pool.Autoscaled })
	if declared || live {
		in.WhyNoAutoscaler = rancher.WhyNoAutoscaler(features.Get(r, "", rancher.AutoscalerFeature),
			settings.Get(r, "", rancher.AutoscalerChartSetting), settings.Get(r, "", rancher.EditionSetting))
	}
}

// The annotations by which a management cluster names the provisioning Cluster that it was generated from.
const (
	ownerNamespace = "objectset.rio.cattle.io/owner-namespace"
	ownerName      = "objectset.rio.cattle.io/owner-name"
)

// observeNodes reads the cluster's nodes, but only while a change is on its way to them.
func observeNodes(r *store.Reader, in *rke2.Input) {
	if !in.HasNodeChanges() {
		return
	}
	// A provisioning Cluster can be made to claim any ID, so the management cluster has to agree.
	cluster := managementClusters.Get(r, "", in.Live.ID)
	if cluster == nil || cluster.Annotation(ownerNamespace) != in.Namespace || cluster.Annotation(ownerName) != in.Name {
		return
	}
	in.Nodes, in.WholeNodes = map[string]*rancher.Node{}, map[string]*record.Object{}
	for _, node := range nodes.Find(r, withID(in.Live.ID)) {
		if node.NodeName != "" {
			in.Nodes[node.NodeName] = node
		}
	}
	for _, name := range in.NodesToTaint() {
		in.WholeNodes[name] = wholeNodes.Fetch(r, in.Live.ID, name)
	}
	if in.HasStaleLabels() {
		in.Managed = ManagedCluster(r, in.Live)
	}
}
