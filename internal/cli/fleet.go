package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/suggest"
)

const (
	kindClusterV2  = "ClusterV2"
	kindGKECluster = "GKECluster"
)

// kindsByAlias knows the names that kubectl knows.
var kindsByAlias = map[string]string{
	"clusterv2": kindClusterV2, "clusterv2s": kindClusterV2, "cv2": kindClusterV2,
	"gkecluster": kindGKECluster, "gkeclusters": kindGKECluster, "dgke": kindGKECluster,
}

// clusterRef is what a user named. An empty field matches everything.
type clusterRef struct{ kind, name string }

func parseClusterRef(arg string) (clusterRef, error) {
	ref := clusterRef{name: arg}
	if alias, name, qualified := strings.Cut(arg, "/"); qualified {
		ref = clusterRef{kindsByAlias[strings.TrimSuffix(strings.ToLower(alias), "."+v1alpha1.GroupVersion.Group)], name}
		if ref.kind == "" {
			return ref, fmt.Errorf("%q is not a kind of cluster; use clusterv2/NAME or gkecluster/NAME", alias)
		}
	}
	if ref.name == "" {
		return ref, fmt.Errorf("%q names no cluster; use NAME or KIND/NAME", arg)
	}
	return ref, nil
}

// clusterView is a cluster of any kind. It is also what status -o json prints.
type clusterView struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	state
	Suspended         bool               `json:"suspended"`
	ClusterID         string             `json:"clusterID,omitempty"`
	KubernetesVersion string             `json:"kubernetesVersion,omitempty"`
	Pools             []*poolView        `json:"pools,omitempty"`
	Plan              *v1alpha1.Plan     `json:"plan,omitempty"`
	LastSnapshot      *v1alpha1.Snapshot `json:"lastSnapshot,omitempty"`
	// Nodes are the machines in no pool, as in a custom cluster.
	Nodes []machineView `json:"nodes,omitempty"`

	manifest v1alpha1.Manifest
}

type poolView struct {
	Name string `json:"name"`
	state
	v1alpha1.MachineCounts
	Nodes []machineView `json:"nodes,omitempty"`
}

// phaseUnmanaged is the phase of a pool that no manifest declares.
const phaseUnmanaged = "Unmanaged"

func newClusterView(kind string, manifest v1alpha1.Manifest, management v1alpha1.ClusterManagement, status v1alpha1.ClusterStatus) *clusterView {
	view := &clusterView{
		Kind: kind, Namespace: manifest.GetNamespace(), Name: manifest.GetName(), state: stateOf(manifest), Suspended: management.Suspend,
		ClusterID: status.ClusterID, KubernetesVersion: status.KubernetesVersion, Plan: status.Plan, manifest: manifest,
	}
	for _, pool := range status.Pools {
		view.Pools = append(view.Pools, &poolView{Name: pool.Name, state: state{Phase: phaseUnmanaged}, MachineCounts: pool.MachineCounts})
	}
	return view
}

func (c *clusterView) pool(name string) *poolView {
	if i := slices.IndexFunc(c.Pools, func(pool *poolView) bool { return pool.Name == name }); i >= 0 {
		return c.Pools[i]
	}
	return nil
}

// declare takes in a pool's manifest. A nil cluster is one that was not asked for.
func (c *clusterView) declare(name string, manifest v1alpha1.Manifest) {
	if c == nil {
		return
	}
	if c.pool(name) == nil {
		c.Pools = append(c.Pools, &poolView{Name: name})
	}
	c.pool(name).state = stateOf(manifest)
	if c.state = c.including(name, stateOf(manifest)); c.pending() {
		c.Plan = nil
	}
}

// ref is the cluster's name in a form that is never ambiguous.
func (c *clusterView) ref() string { return strings.ToLower(c.Kind) + "/" + c.Name }

func (c *clusterView) counts() (total v1alpha1.MachineCounts) {
	for _, pool := range c.Pools {
		total.Machines += pool.Machines
		total.ReadyMachines += pool.ReadyMachines
	}
	return total
}

// manifests are the lists that a fleet is made from.
type manifests struct {
	clusters     v1alpha1.ClusterV2List
	machinePools v1alpha1.MachinePoolList
	gkeClusters  v1alpha1.GKEClusterList
	nodePools    v1alpha1.GKENodePoolList
}

func (m *manifests) views() []*clusterView {
	views := []*clusterView{}
	byName := map[[3]string]*clusterView{}
	add := func(view *clusterView) {
		if view.pending() {
			view.Plan = nil
		}
		views, byName[[3]string{view.Kind, view.Namespace, view.Name}] = append(views, view), view
	}
	for _, cluster := range m.clusters.Items {
		view := newClusterView(kindClusterV2, &cluster, cluster.Spec.ClusterManagement, cluster.Status.ClusterStatus)
		view.LastSnapshot = cluster.Status.LastSnapshot
		add(view)
	}
	for _, cluster := range m.gkeClusters.Items {
		add(newClusterView(kindGKECluster, &cluster, cluster.Spec.ClusterManagement, cluster.Status.ClusterStatus))
	}
	for _, pool := range m.machinePools.Items {
		byName[[3]string{kindClusterV2, pool.Namespace, pool.Spec.ClusterRef.Name}].declare(pool.PoolName(), &pool)
	}
	for _, pool := range m.nodePools.Items {
		byName[[3]string{kindGKECluster, pool.Namespace, pool.Spec.ClusterRef.Name}].declare(pool.PoolName(), &pool)
	}
	slices.SortStableFunc(views, func(a, b *clusterView) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	return views
}

// fleet returns the clusters that match, in at most four requests.
func (s *session) fleet(ctx context.Context, ref clusterRef) ([]*clusterView, error) {
	var found manifests
	selection := []client.ListOption{client.InNamespace(s.namespace)}
	if ref.name != "" {
		selection = append(selection, client.MatchingFields{"metadata.name": ref.name})
	}
	for _, kind := range []struct {
		name            string
		clusters, pools client.ObjectList
	}{{kindClusterV2, &found.clusters, &found.machinePools}, {kindGKECluster, &found.gkeClusters, &found.nodePools}} {
		if ref.kind != "" && ref.kind != kind.name {
			continue
		}
		err := s.client.List(ctx, kind.clusters, selection...)
		if err == nil && meta.LenList(kind.clusters) > 0 {
			err = s.client.List(ctx, kind.pools, client.InNamespace(s.namespace))
		}
		if err != nil {
			return nil, explainAPIError("listing "+kind.name+"s and their pools", err)
		}
	}
	return found.views(), nil
}

func explainAPIError(doing string, err error) error {
	if meta.IsNoMatchError(err) {
		return fmt.Errorf("%s: Drover is not installed here; check that --context is Rancher's management cluster: %w", doing, err)
	}
	return fmt.Errorf("%s: %w", doing, err)
}

// cluster returns the one cluster that an argument names.
func (s *session) cluster(ctx context.Context, arg string) (*clusterView, error) {
	ref, err := parseClusterRef(arg)
	if err != nil {
		return nil, err
	}
	found, err := s.fleet(ctx, ref)
	switch {
	case err != nil:
		return nil, err
	case len(found) == 0:
		return nil, s.noSuchCluster(ctx, ref)
	case len(found) == 1:
		return found[0], nil
	}
	var choices []string
	for _, cluster := range found {
		choices = append(choices, "-n "+cluster.Namespace+" "+cluster.ref())
	}
	return nil, fmt.Errorf("%d clusters are named %q; choose one: %s", len(found), ref.name, strings.Join(choices, ", or "))
}

func (s *session) noSuchCluster(ctx context.Context, ref clusterRef) error {
	others, _ := s.fleet(ctx, clusterRef{kind: ref.kind}) // Only the hint depends on it.
	var names []string
	for _, other := range others {
		names = append(names, other.Name)
	}
	return fmt.Errorf("no %s %q in %s; %s", cmp.Or(ref.kind, "cluster"), ref.name, s.scope(),
		suggest.Hint(ref.name, names, "to list them all: "+programName()+" status -A"))
}

func (s *session) scope() string {
	if s.namespace == "" {
		return "any namespace"
	}
	return "namespace " + s.namespace
}
