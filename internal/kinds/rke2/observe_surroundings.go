package rke2

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/rancher/managed"
	"github.com/drover-dev/drover/internal/store"
)

// observeReferents reads what Rancher's planner and webhook will read.
func observeReferents(r *store.Reader, in *Input) {
	references := in.References()
	if name := in.podSecurityTemplateName(); name != "" {
		in.PodSecurity = rancher.PodSecurityTemplates.Get(r, "", name)
		references = append(references, podSecuritySecret(in.Name))
	}
	in.Referents = map[Reference]*rancher.Referent{}
	for _, reference := range references {
		in.Referents[reference] = nil
		if len(validation.IsDNS1123Subdomain(reference.Name)) == 0 {
			in.Referents[reference] = rancher.Referents[reference.Kind].Fetch(r, in.Namespace, reference.Name)
		}
	}
}

func observeAutoscaler(r *store.Reader, in *Input) {
	declared := slices.ContainsFunc(in.Pools, func(pool *v1alpha1.MachinePool) bool {
		return pool.Spec.AutoscalingMinSize != nil
	})
	live := in.Live != nil &&
		slices.ContainsFunc(in.Live.Pools, func(pool rancher.Pool) bool { return pool.Autoscaled })
	if declared || live {
		in.WhyNoAutoscaler = rancher.WhyNoAutoscaler(
			rancher.Features.Get(r, "", rancher.AutoscalerFeature),
			rancher.Settings.Get(r, "", rancher.AutoscalerChartSetting),
			rancher.Settings.Get(r, "", rancher.EditionSetting),
		)
	}
}

// observeSupportedVersions reads the setting only where it matters, so that a change to it wakes no other cluster.
func observeSupportedVersions(r *store.Reader, in *Input) {
	if in.asksForNewMinor() {
		in.Supported = rancher.ReadSupportedVersions(rancher.Settings.Get(r, "", rancher.SupportedVersionsSetting))
	}
}

// observeNodes reads the cluster's nodes, but only while a change is on its way to them.
func observeNodes(r *store.Reader, in *Input) {
	if !in.hasNodeChanges() {
		return
	}
	// A provisioning Cluster can be made to claim any ID, so the management cluster has to agree.
	if !rancher.ManagementClusters.Get(r, "", in.Live.ID).Shadows(in.Namespace, in.Name) {
		return
	}
	in.Nodes = map[string]*rancher.Node{}
	in.WholeNodes = map[string]*record.Object{}
	for _, node := range rancher.Nodes.Find(r, rancher.WithID(in.Live.ID)) {
		if node.NodeName != "" {
			in.Nodes[node.NodeName] = node
		}
	}
	for _, name := range in.nodesToTaint() {
		in.WholeNodes[name] = rancher.WholeNodes.Fetch(r, in.Live.ID, name)
	}
	if in.hasStaleLabels() {
		in.Managed = managed.Observe(r, in.Live)
	}
}
