package rke2

import (
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/kinds/operation"
	"github.com/drover-dev/drover/internal/kinds/rollout"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// observer reads what the passes over RKE2 and K3s clusters need.
type observer struct {
	options  family.Options
	canaries family.CanaryFinder
}

// observe reads one cluster, whether or not it has a manifest of its own.
func (o observer) observe(r *store.Reader, key types.NamespacedName) Input {
	in := Input{
		Namespace: key.Namespace, Name: key.Name,
		Manifest:  Clusters.Get(r, key.Namespace, key.Name),
		Pools:     Pools.Of(r, key),
		Deletions: Clusters.Any.Deletions(r, key),
		Live:      rancher.Clusters.Get(r, key.Namespace, key.Name),
	}
	if in.Manifest == nil {
		observeDoomed(r, &in)
		return in
	}
	in = in.inherit(templateOf(r, in.Manifest))
	in.Fleet = rollout.ObserveFleet(r, in.Manifest)
	o.observeAllConfigs(r, &in)
	mayBeGone := in.Live != nil && family.MayBePredecessor(in.Live.Object, in.Manifest)
	if mayBeGone || absenceMatters(in) || hasMarkedMachines(r, key) || rollout.MayHaveStarted(in.Manifest) {
		in.Live = rancher.Clusters.Fetch(r, key.Namespace, key.Name)
		o.observeAllConfigs(r, &in)
	}
	var credentialsInUse []string
	if in.Live != nil {
		observeRollout(r, &in)
		credentialsInUse = in.Live.Credentials()
	}
	in.Backups = operation.Backups.Of(r, key)
	in.Operations = operation.Operations.Of(r, key)
	if len(in.Operations) > 0 {
		in.Restores = operation.Restores.Of(r, key)
	}
	in.Canaries = o.canaries.Observe(r, in.Manifest)
	in.Credentials = credential.ObserveCatalog(r, o.options, in.Namespace, in.credentialChoices(), credentialsInUse)
	in.Sources = family.Sources(r, in.Namespace, in.sourcesRead())
	in.ConfigMaps = family.ConfigMaps(r, in.Namespace, in.sourcesRead())
	observeReferents(r, &in)
	observeAutoscaler(r, &in)
	observeSupportedVersions(r, &in)
	observeConflicts(r, &in)
	return in
}

// templateOf returns nil if the cluster names no template, or one that does not exist.
func templateOf(r *store.Reader, cluster *v1alpha1.ClusterV2) *v1alpha1.ClusterTemplate {
	if cluster.TemplateName() == "" {
		return nil
	}
	return Templates.GetAspects(r, cluster.Namespace, cluster.TemplateName(), allButStatus)
}

func observeTemplate(r *store.Reader, key types.NamespacedName) family.Observation {
	self := family.Reference{Kind: v1alpha1.KindClusterTemplate, Name: key.Name}
	return templateInput{Templates.Get(r, key.Namespace, key.Name), Clusters.Any.Naming(r, key.Namespace, self)}
}

// Survey reads one of Rancher's clusters for an export, with the manifests that it has, merged with their template.
// It reads no Secret.
func Survey(r *store.Reader, live *rancher.Cluster) Input {
	key := types.NamespacedName{Namespace: live.GetNamespace(), Name: live.GetName()}
	if live.HasUnsizedPools() {
		live = live.WithSizesOf(rancher.Deployments.Find(r, rancher.OfCluster(key.Namespace, key.Name)))
	}
	in := Input{Namespace: key.Namespace, Name: key.Name, Live: live}
	observeConfigs(r, &in)
	in.Pools = Pools.Of(r, key)
	if manifest := Clusters.Get(r, key.Namespace, key.Name); manifest != nil && live.OwnedBy(record.OwnerOf(manifest)) {
		in.Manifest = manifest
		in = in.inherit(templateOf(r, manifest))
	}
	return in
}

// rolloutOf reads how far Rancher has come with a cluster, which need have no manifest.
func rolloutOf(r *store.Reader, live *rancher.Cluster) operation.Rollout {
	in := Input{Namespace: live.GetNamespace(), Name: live.GetName(), Live: live}
	observeRollout(r, &in)
	observeAutoscaler(r, &in)
	return in.rollout()
}

// observeDoomed reads what the destruction of a cluster needs, once its manifest is gone.
func observeDoomed(r *store.Reader, in *Input) {
	if len(in.Deletions) == 0 {
		return
	}
	in.Live = rancher.Clusters.Fetch(r, in.Namespace, in.Name)
	if in.Live != nil {
		in.Deployments = rancher.Deployments.Find(r, rancher.OfCluster(in.Namespace, in.Name))
		in.Live = in.Live.WithSizesOf(in.Deployments)
	}
}

// absenceMatters reports whether something would be deleted, let go or created again on the strength
// of what the cached Cluster lacks. No resourceVersion guards such a conclusion.
func absenceMatters(in Input) bool {
	seemsGone := in.Live == nil && in.Manifest.Status.ClusterUID != ""
	deleting := len(in.Deletions) > 0 || family.AnyDeleting(in.Manifest, in.Pools)
	return seemsGone || deleting || len(in.spareConfigs()) > 0
}

// hasMarkedMachines reports whether a stale Cluster could have a mark taken off that its pool is shrinking by.
func hasMarkedMachines(r *store.Reader, key types.NamespacedName) bool {
	return slices.ContainsFunc(rancher.Machines.Find(r, rancher.OfCluster(key.Namespace, key.Name)), hasOwnMark)
}

func hasOwnMark(machine *rancher.Machine) bool { return machine.OwnMark && !machine.Deleting }

func observeRollout(r *store.Reader, in *Input) {
	in.ControlPlane = rancher.ControlPlanes.Get(r, in.Namespace, in.Name)
	in.Deployments = rancher.Deployments.Find(r, rancher.OfCluster(in.Namespace, in.Name))
	in.Live = in.Live.WithSizesOf(in.Deployments)
	in.MachineSets = rancher.MachineSets.Find(r, rancher.OfCluster(in.Namespace, in.Name))
	in.Machines = rancher.Machines.Find(r, rancher.OfCluster(in.Namespace, in.Name))
	if slices.ContainsFunc(in.Pools, in.namesAMachine) || slices.ContainsFunc(in.Machines, hasOwnMark) {
		// A healthy machine cannot be marked by its cached view, and no pool may shrink by a mark that has gone.
		in.Machines = rancher.FetchMachines(r, in.Namespace, in.Name)
	}
	in.Snapshots = rancher.Snapshots.Find(r, rancher.OfCluster(in.Namespace, in.Name))
	in.LastSnapshot = operation.Newest(in.Snapshots)
	in.Beacon = rancher.Beacons.Get(r, in.Namespace, in.Name)
	in.Templates = map[string]*rancher.Template{}
	in.Servers = map[string][]*rancher.Server{}
	for _, deployment := range in.Deployments {
		if deployment.Driver == "" {
			continue
		}
		template := deployment.Template
		in.Templates[template] = rancher.Templates(deployment.Driver).Get(r, in.Namespace, template)
		in.Servers[template] = rancher.ServersMadeFrom(r, deployment.Driver, in.Namespace, in.Name, template)
	}
	observeNodes(r, in)
}

// observeConflicts looks for other clusters that have, or asked first for, a name that this one is yet to take.
func observeConflicts(r *store.Reader, in *Input) {
	if id := in.Manifest.Spec.ClusterID; id != "" && in.Live == nil {
		earlier := slices.ContainsFunc(Clusters.Find(r, rancher.WithID(id)), func(other *v1alpha1.ClusterV2) bool {
			return decision.CompareAge(other, in.Manifest) < 0
		})
		// The holder may belong to another tenant, so it is not named.
		in.IDTaken = earlier || len(rancher.Clusters.Find(r, rancher.WithID(id))) > 0 ||
			rancher.ManagementClusters.Get(r, "", id) != nil
	}
	in.NameHolders = map[string]string{}
	for _, pool := range in.Pools {
		name := pool.PoolName()
		if in.Live.Pool(name) != nil {
			continue
		}
		term := rancher.DeployedAs(in.Namespace, in.Name, name)
		for _, other := range Pools.Find(r, term) {
			samePool := other.Spec.ClusterRef.Name == in.Name && other.PoolName() == name
			if !samePool && decision.CompareAge(other, pool) < 0 {
				in.NameHolders[name] = "MachinePool " + other.Name
			}
		}
		for _, other := range rancher.Clusters.Find(r, term) {
			if other.Pool(name) == nil || other.GetName() != in.Name {
				in.NameHolders[name] = "a pool of cluster " + other.GetName()
			}
		}
	}
}
