package rke1

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/kinds/management"
	"github.com/drover-dev/drover/internal/kinds/operation"
	"github.com/drover-dev/drover/internal/kinds/rollout"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// nodePools are found by WithID and MadeWith.
var nodePools = store.Kind[NodePool]{
	Selection: rancher.Global(rancher.ManagementGroup, "nodepools"),
	Read:      ReadNodePool,
	Terms: func(namespace string, pool *NodePool) []string {
		return []string{rancher.WithID(namespace), rancher.MadeWith(pool.Template)}
	},
}

var driverSchemas = store.Kind[driverSchema]{
	Selection: rancher.Global(rancher.ManagementGroup, "dynamicschemas"),
	Read:      readDriverSchema,
}

// FirstRancherWithout RKE1 may still have its CRDs, and has none of its controllers.
var FirstRancherWithout = version.MajorMinor(2, 12)

// checkServed returns a problem for a Rancher without RKE1. It reads nothing of RKE1's.
func checkServed(r *store.Reader) *problem.Problem {
	served := store.Definitions.Get(r, "", nodePools.Resource.GroupResource().String()) != nil
	if served {
		if setting := rancher.Settings.Get(r, "", "server-version"); setting != nil {
			release, err := version.ParseMajorMinor(setting.Value)
			served = err != nil || release.LessThan(FirstRancherWithout)
		}
	}
	if served {
		return nil
	}
	return problem.Stall(v1alpha1.ReasonUnsupported,
		"this Rancher has no RKE1, which ended with Rancher 2.11; use a ClusterV2, and delete this manifest")
}

// observer reads what the passes over RKE1 clusters need.
type observer struct {
	options  family.Options
	canaries family.CanaryFinder
}

// observe reads one cluster, whether or not it has a manifest.
func (o observer) observe(r *store.Reader, key types.NamespacedName) Input {
	in := Input{
		Namespace: key.Namespace, Name: key.Name,
		Manifest: Clusters.Get(r, key.Namespace, key.Name), Pools: Pools.Of(r, key),
		Deletions: Clusters.Any.Deletions(r, key),
	}
	if in.Manifest == nil && len(in.Deletions) == 0 {
		return in
	}
	if in.Conflict = checkServed(r); in.Conflict != nil {
		return in
	}
	locate(r, &in)
	if in.Live != nil {
		observePools(r, &in)
		if in.Manifest == nil || decision.Deleting(in.Manifest) {
			in.Heir = management.NamedHeir(r, Clusters.Any, in.Live)
		}
	}
	observeTemplates(r, &in)
	if in.Manifest != nil {
		in.NameTaken = management.Namesake(r, in.Manifest, in.Manifest.NameInRancher(), in.ID) != nil
		in.Canaries = o.canaries.Observe(r, in.Manifest)
		in.Fleet = rollout.ObserveFleet(r, in.Manifest)
		in.Credentials = credential.ObserveCatalog(r, o.options, in.Namespace, in.choices(), nil)
		observeDrivers(r, &in)
		observeUpgrade(r, &in)
	}
	return in
}

// locate settles which cluster is the manifest's: the one that it owns, one to adopt, or else an ID that is free.
func locate(r *store.Reader, in *Input) {
	in.Live = management.Owned(r, in.owner(), in.cluster(), in.Deletions)
	if in.Manifest != nil {
		// What a removal rests on must not come from the cache.
		fresh := in.Live != nil && in.mayShrink(nodePools.Find(r, rancher.WithID(in.Live.GetName())))
		in.Live, in.ID, in.Conflict = management.Settle(r, Clusters.Any, in.Manifest, in.Live, fresh)
	}
	if in.Live == nil {
		return
	}
	in.ID = in.Live.GetName()
	// A record is no proof: whoever may edit a cluster can put one on it.
	if !IsRKE1(in.Live) {
		in.Live = nil
		in.Conflict = problem.Stall(v1alpha1.ReasonNameConflict,
			"Rancher's cluster %s does not run RKE1; "+
				"correct spec.clusterID, or let drover export write a manifest of its kind", in.ID)
	}
}

func (in Input) mayShrink(live []*NodePool) bool {
	if in.Manifest == nil || len(in.Deletions) > 0 || family.AnyDeleting(in.Manifest, in.Pools) {
		return true
	}
	in.NodePools = live
	return slices.ContainsFunc(in.Pools, func(pool *v1alpha1.RKE1NodePool) bool {
		found := in.nodePool(pool.PoolName())
		return found != nil && pool.Spec.Quantity < found.Quantity
	})
}

// observePools asks the API server itself if a node may be about to go. It reads the nodes first: a pool that
// then has another size than its nodes only makes the pass wait.
func observePools(r *store.Reader, in *Input) {
	in.NodePools = nodePools.Find(r, rancher.WithID(in.ID))
	in.Nodes = rancher.Nodes.Find(r, rancher.WithID(in.ID))
	if !in.mayShrink(in.NodePools) {
		return
	}
	wholeNodes, freshPools := rancher.WholeNodes, nodePools
	wholeNodes.Namespace, freshPools.Namespace = in.ID, in.ID
	in.Nodes = nil
	in.WholeNodes = map[string]*record.Object{}
	for _, whole := range wholeNodes.FetchAll(r) {
		in.Nodes = append(in.Nodes, rancher.ReadNode(whole.Object))
		in.WholeNodes[whole.GetName()] = whole
	}
	in.NodePools = freshPools.FetchAll(r)
	in.Snapshots = rancher.RKE1Backups.Find(r, rancher.OfCluster(in.ID, in.ID))
}

func (in Input) choices() []credential.Choice {
	choices := []credential.Choice{choiceOf(in.Manifest.Spec.RKE1Credential)}
	for _, pool := range in.Pools {
		choices = append(choices, choiceOf(pool.Spec.RKE1Credential))
	}
	return choices
}

func observeDrivers(r *store.Reader, in *Input) {
	in.Drivers = map[string]rancher.Driver{}
	for _, pool := range in.Pools {
		if pool.Spec.NodeTemplate == nil {
			continue
		}
		name := string(pool.Spec.NodeTemplate.Driver)
		schema := driverSchemas.Get(r, "", name+"config")
		if schema == nil {
			continue
		}
		driver := rancher.Driver{Kind: name + "Config", Types: schema.types, Defaults: schema.defaults}
		if found := rancher.NodeDrivers.Find(r, rancher.ForDriver(name)); len(found) > 0 {
			driver.NodeDriver = *found[0]
		}
		in.Drivers[name] = driver
	}
}

// observeUpgrade reads what only a change of version needs.
func observeUpgrade(r *store.Reader, in *Input) {
	if jsontree.Get[string](in.Live.Raw(), liveVersion) == in.Manifest.Spec.KubernetesVersion {
		return
	}
	if current := rancher.Settings.Get(r, "", "k8s-versions-current"); current != nil {
		in.Supported = rancher.SupportedAmong(strings.Split(current.Value, ","))
	}
	if deprecated := rancher.Settings.Get(r, "", "k8s-versions-deprecated"); deprecated != nil {
		_ = json.Unmarshal([]byte(deprecated.Value), &in.Deprecated) // An empty or damaged one refuses nothing.
	}
	if in.Live != nil {
		in.Backups = operation.Backups.Of(r, types.NamespacedName{Namespace: in.Namespace, Name: in.ID})
		in.Snapshots = rancher.RKE1Backups.Find(r, rancher.OfCluster(in.ID, in.ID))
	}
}

// foresee fails for a user who may not read the pools, as the plan would create them anew.
func (o observer) foresee(p family.Preview, key types.NamespacedName) (family.Outlook, error) {
	p.HiddenClusters(key.Namespace)
	in := o.observe(p.Reader(), key)
	if err := management.CheckReadable(p, in.owner(), in.cluster()); err != nil {
		return family.Outlook{}, err
	}
	for _, needed := range []store.Selection{nodePools.Selection, nodeTemplates.Selection, rancher.Nodes.Selection} {
		resource := needed.Resource.GroupResource()
		if in.Live != nil && p.Listing().Denied(resource, needed.Namespace) {
			return family.Outlook{}, fmt.Errorf("planning %s: ask for list on %s", in.owner(), resource)
		}
	}
	if in.Manifest != nil && in.Credentials.Secrets != nil {
		in.Credentials.Assume(p, in.choices()...)
	}
	return family.Outlook{Observation: in, Canaries: in.Canaries, Fleet: in.Fleet}, nil
}

// Survey reads one management cluster for an export, with the manifests that it has.
// It reports false for a cluster that does not run RKE1.
func Survey(r *store.Reader, live *rancher.ManagementCluster) (Input, bool) {
	if !IsRKE1(live) {
		return Input{}, false
	}
	in := Input{Namespace: live.Workspace, Live: live, ID: live.GetName()}
	if in.Conflict = checkServed(r); in.Conflict != nil {
		return in, true
	}
	if last := live.Record; last != nil && last.Owner.Kind == v1alpha1.KindRKE1Cluster {
		in.Name = last.Owner.Name
		in.Manifest = Clusters.Get(r, in.Namespace, in.Name)
		in.Pools = Pools.Of(r, types.NamespacedName{Namespace: in.Namespace, Name: in.Name})
	}
	// A cluster's owner may list only in its namespace.
	ownPools := nodePools
	ownPools.Namespace = in.ID
	in.NodePools = ownPools.FetchAll(r)
	in.Nodes = rancher.Nodes.Find(r, rancher.WithID(in.ID))
	observeNamedTemplates(r, &in)
	return in, true
}
