package observe

import (
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/kinds/operation"
	"github.com/drover-dev/drover/internal/kinds/rke2"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// ClusterV2 observes one RKE2 or K3s cluster, whether or not it has a manifest of its own.
func (o Observer) ClusterV2(r *store.Reader, namespace, name string) rke2.Input {
	in := rke2.Input{
		Namespace: namespace, Name: name,
		Manifest:  ClusterV2s.Get(r, namespace, name),
		Pools:     MachinePools.Find(r, ofCluster(namespace, name)),
		Deletions: DeletionsOf(r, v1alpha1.KindClusterV2, namespace, name),
		Live:      clusters.Get(r, namespace, name),
	}
	if in.Manifest == nil {
		observeDoomed(r, &in)
		return in
	}
	observeConfigs(r, &in)
	mayBeGone := in.Live != nil && mayBePredecessor(in.Live.Object, in.Manifest, in.Manifest.Status.ClusterStatus)
	if mayBeGone || absenceMatters(in) {
		in.Live = clusters.Fetch(r, namespace, name)
		observeConfigs(r, &in)
	}
	if in.Live != nil {
		observeRollout(r, &in)
	}
	in.Backups = EtcdBackups.Find(r, ofCluster(namespace, name))
	in.Canaries = canaries(o, r, ClusterV2s, in.Manifest, func(cluster *v1alpha1.ClusterV2) (v1alpha1.Rollout, v1alpha1.ClusterStatus) {
		return cluster.Spec.Rollout.Rollout, cluster.Status.ClusterStatus
	})
	o.observeReferences(r, &in)
	observeReferents(r, &in)
	observeAutoscaler(r, &in)
	observeConflicts(r, &in)
	return in
}

// observeDoomed reads what the destruction of a cluster needs, once its manifest is gone.
func observeDoomed(r *store.Reader, in *rke2.Input) {
	if len(in.Deletions) == 0 {
		return
	}
	if in.Live = clusters.Fetch(r, in.Namespace, in.Name); in.Live != nil {
		in.Deployments = deployments.Find(r, ofCluster(in.Namespace, in.Name))
		in.Live = in.Live.WithSizesOf(in.Deployments)
	}
}

// absenceMatters reports whether something would be deleted, let go or created again on the strength
// of what the cached Cluster lacks. No resourceVersion guards such a conclusion.
func absenceMatters(in rke2.Input) bool {
	seemsGone := in.Live == nil && in.Manifest.Status.ClusterUID != ""
	deleting := len(in.Deletions) > 0 || anyDeleting(in.Manifest, in.Pools)
	return seemsGone || deleting || len(in.SpareConfigs()) > 0
}

func observeRollout(r *store.Reader, in *rke2.Input) {
	in.ControlPlane = controlPlanes.Get(r, in.Namespace, in.Name)
	in.Deployments = deployments.Find(r, ofCluster(in.Namespace, in.Name))
	in.Live = in.Live.WithSizesOf(in.Deployments)
	in.MachineSets = machineSets.Find(r, ofCluster(in.Namespace, in.Name))
	in.Machines = machines.Find(r, ofCluster(in.Namespace, in.Name))
	in.Snapshots = snapshots.Find(r, ofCluster(in.Namespace, in.Name))
	in.LastSnapshot = operation.Newest(in.Snapshots)
	in.Beacon = beacons.Get(r, in.Namespace, in.Name)
	in.Templates, in.Servers = map[string]*rancher.Template{}, map[string][]*rancher.Server{}
	for _, deployment := range in.Deployments {
		if deployment.Driver != "" {
			in.Templates[deployment.Template] = templates(deployment.Driver).Get(r, in.Namespace, deployment.Template)
			in.Servers[deployment.Template] = servers(deployment.Driver).Find(r, madeFrom(in.Namespace, deployment.Template))
		}
	}
	observeNodes(r, in)
}

func (o Observer) observeReferences(r *store.Reader, in *rke2.Input) {
	choices := []credential.Choice{rke2.ClusterCredential(in.Manifest), rke2.S3Credential(in.Manifest)}
	valuesFrom := slices.Clone(in.Manifest.Spec.ValuesFrom)
	for _, pool := range in.Pools {
		choices = append(choices, rke2.PoolCredential(pool))
		if config := pool.Spec.MachineConfig; config != nil {
			valuesFrom = append(valuesFrom, config.ValuesFrom...)
		}
	}
	var inUse []string
	if in.Live != nil {
		inUse = in.Live.Credentials()
	}
	in.Credentials, in.Sources = o.catalog(r, in.Namespace, choices, inUse), sources(r, in.Namespace, valuesFrom)
}

func observeConfigs(r *store.Reader, in *rke2.Input) {
	in.Drivers, in.Configs = map[string]rancher.Driver{}, map[rancher.ConfigReference]*record.Object{}
	for _, pool := range in.Pools {
		observeDriver(r, in, rke2.DriverOf(pool))
		if ref := rke2.ForeignConfig(pool); ref.Driver() != "" {
			addConfig(in, configs(ref.Driver()).Get(r, in.Namespace, ref.Name))
		}
	}
	if in.Live == nil {
		return
	}
	for _, pool := range in.Live.Pools {
		if driver := pool.Config.Driver(); driver != "" {
			observeDriver(r, in, driver)
			config := configs(driver).Get(r, in.Namespace, pool.Config.Name)
			if config == nil && !strings.ContainsAny(pool.Config.Name, "/%") && pool.Config.Name != "" {
				// It may have been created a moment ago.
				config = configs(driver).Fetch(r, in.Namespace, pool.Config.Name)
			}
			addConfig(in, config)
		}
	}
}

func observeDriver(r *store.Reader, in *rke2.Input, name string) {
	if _, seen := in.Drivers[name]; seen || name == "" {
		return
	}
	var driver rancher.Driver
	if definition := store.Definitions.Get(r, "", configs(name).Resource.GroupResource().String()); definition != nil {
		driver = rancher.Driver{Kind: definition.Kind, Types: definition.Types, Defaults: definition.Defaults}
	}
	if found := nodeDrivers.Find(r, store.Term("driver", name)); len(found) > 0 {
		driver.NodeDriver = *found[0]
	}
	in.Drivers[name] = driver
	for _, config := range configs(name).Find(r, ofCluster(in.Namespace, in.Name)) {
		addConfig(in, config)
	}
}

func addConfig(in *rke2.Input, config *record.Object) {
	if config != nil {
		in.Configs[rancher.ConfigReference{Kind: config.GetKind(), Name: config.GetName()}] = config
	}
}

// observeConflicts looks for other clusters that have, or asked first for, a name that this one is yet to take.
func observeConflicts(r *store.Reader, in *rke2.Input) {
	if id := in.Manifest.Spec.ClusterID; id != "" && in.Live == nil {
		earlier := slices.ContainsFunc(ClusterV2s.Find(r, withID(id)), func(other *v1alpha1.ClusterV2) bool {
			return decision.CompareAge(other, in.Manifest) < 0
		})
		// The holder may belong to another tenant, so it is not named.
		in.IDTaken = earlier || len(clusters.Find(r, withID(id))) > 0 || managementClusters.Get(r, "", id) != nil
	}
	in.NameHolders = map[string]string{}
	for _, pool := range in.Pools {
		name := pool.PoolName()
		if in.Live.Pool(name) != nil {
			continue
		}
		term := deployedAs(in.Namespace, in.Name, name)
		for _, other := range MachinePools.Find(r, term) {
			samePool := other.Spec.ClusterRef.Name == in.Name && other.PoolName() == name
			if !samePool && decision.CompareAge(other, pool) < 0 {
				in.NameHolders[name] = "MachinePool " + other.Name
			}
		}
		for _, other := range clusters.Find(r, term) {
			if other.Pool(name) == nil || other.GetName() != in.Name {
				in.NameHolders[name] = "a pool of cluster " + other.GetName()
			}
		}
	}
}
