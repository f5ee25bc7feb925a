package imported

import (
	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds/management"
	"github.com/drover-dev/drover/internal/kinds/rollout"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// observer reads what the passes over imported clusters need.
type observer struct{ canaries family.CanaryFinder }

// observe reads one cluster, whether or not it has a manifest.
func (o observer) observe(r *store.Reader, key types.NamespacedName) Input {
	in := Input{
		Namespace: key.Namespace, Name: key.Name,
		Manifest: Clusters.Get(r, key.Namespace, key.Name), Deletions: Clusters.Any.Deletions(r, key),
	}
	if in.Manifest == nil && len(in.Deletions) == 0 {
		return in
	}
	in.Live = management.Owned(r, in.owner(), in.cluster(), in.Deletions)
	if in.Manifest != nil {
		locate(r, &in)
		in.Namesake = management.Namesake(r, in.Manifest, in.Manifest.NameInRancher(), in.ID)
		in.Canaries = o.canaries.Observe(r, in.Manifest)
		in.Fleet = rollout.ObserveFleet(r, in.Manifest)
	}
	if in.Live == nil {
		return in
	}
	// A record is no proof: Rancher copies a provisioning Cluster's annotations to its management cluster.
	if !isImported(r, in.Live) {
		in.Conflict = notImported(in.Live.GetName())
		in.Live = nil
		return in
	}
	if in.Manifest == nil || decision.Deleting(in.Manifest) {
		in.Heir = management.NamedHeir(r, Clusters.Any, in.Live)
	}
	observeCluster(r, &in)
	return in
}

// locate settles which cluster is the manifest's: the one that it owns, one to adopt, or else an ID that is free.
func locate(r *store.Reader, in *Input) {
	deleting := len(in.Deletions) > 0 || decision.Deleting(in.Manifest)
	in.Live, in.ID, in.Conflict = management.Settle(r, Clusters.Any, in.Manifest, in.Live, deleting)
	if in.Live == nil && in.Conflict == nil {
		in.Conflict = checkRegistrable(in.ID)
	}
}

// isImported also asks the provisioning Cluster that a cluster was generated from, whose annotations can hide that
// Rancher builds it. One that cannot be found is not taken for harmless.
func isImported(r *store.Reader, live *rancher.ManagementCluster) bool {
	namespace, name := live.Source()
	if name == "" || live.Deleting() {
		return live.LooksImported()
	}
	source := rancher.Clusters.Get(r, namespace, name)
	return live.LooksImported() && source != nil && !source.Provisioned()
}

// observeCluster adds what Rancher keeps beside the management cluster.
func observeCluster(r *store.Reader, in *Input) {
	namespace, name := in.Live.Source()
	if name == "" {
		namespace = in.Live.Workspace
		name = in.Live.GetName()
	}
	in.Provisioning = rancher.Clusters.Get(r, namespace, name)
	in.Nodes = rancher.Nodes.Find(r, rancher.WithID(in.Live.GetName()))
	in.VersionManagement = rancher.Settings.Get(r, "", rancher.VersionManagementSetting)
	in.Supported = rancher.ReadSupportedVersions(rancher.Settings.Get(r, "", rancher.SupportedVersionsSetting))
}

// foresee observes a cluster for a user who may not list Rancher's clusters and nodes.
func (o observer) foresee(p family.Preview, key types.NamespacedName) (family.Outlook, error) {
	p.HiddenClusters(key.Namespace)
	in := o.observe(p.Reader(), key)
	if err := management.CheckReadable(p, in.owner(), in.cluster()); err != nil {
		return family.Outlook{}, err
	}
	if in.NodesHidden = p.Listing().Denied(rancher.Nodes.Resource.GroupResource(), ""); in.NodesHidden {
		p.Unknown("You may not list Rancher's nodes, so the plan counts none of an imported cluster's, " +
			"and the controller may upgrade an old kubelet, or refuse an upgrade because of one.")
	}
	if in.asksForNewMinor() && p.Listing().Denied(rancher.Settings.Resource.GroupResource(), "") {
		p.Unknown(rancher.SupportUnknown)
	}
	return family.Outlook{Observation: in, Canaries: in.Canaries, Fleet: in.Fleet}, nil
}

// Survey reads one management cluster for an export, with the manifest that it has.
// It reports false for a cluster that is not imported.
func Survey(r *store.Reader, live *rancher.ManagementCluster) (Input, bool) {
	if !isImported(r, live) {
		return Input{}, false
	}
	in := Input{Namespace: live.Workspace, Live: live}
	if last := live.Record; last != nil && last.Owner.Kind == v1alpha1.KindImportedCluster {
		in.Name = last.Owner.Name
		in.Manifest = Clusters.Get(r, in.Namespace, in.Name)
	}
	observeCluster(r, &in)
	return in, true
}
