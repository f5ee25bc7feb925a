package hosted

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/rancher"
)

// Describe implements cluster.Provider.
func (p *planner) Describe(manifest v1alpha1.Manifest) {
	observed := &planner{Input: p.Input, state: p.observed}
	switch typed := manifest.(type) {
	case *v1alpha1.GKECluster:
		observed.describeCluster(&typed.Status)
	case *v1alpha1.GKENodePool:
		observed.describePool(&typed.Status, typed.PoolName())
	}
}

func (p *planner) describeCluster(status *v1alpha1.GKEClusterStatus) {
	status.ClusterID, status.KubernetesVersion, status.CloudCredentialSecretName = "", "", ""
	status.Upgrade = nil
	if p.owned() {
		status.ClusterID, status.KubernetesVersion = p.Live.GetName(), jsontree.Get[string](p.upstream, clusterVersion)
		status.CloudCredentialSecretName = jsontree.Get[string](p.spec, credentialField)
		status.Upgrade = p.upgrade()
	}
}

// upgrade returns the control plane's, or nil if Rancher has been given no version newer than GKE's.
func (p *planner) upgrade() *v1alpha1.Upgrade {
	running, told := jsontree.Get[string](p.upstream, clusterVersion), jsontree.Get[string](p.spec, clusterVersion)
	if running == "" || told == "" || !older(running, told) {
		return nil
	}
	return &v1alpha1.Upgrade{To: told}
}

func (p *planner) describePool(status *v1alpha1.GKENodePoolStatus, name string) {
	*status = v1alpha1.GKENodePoolStatus{Status: status.Status}
	if !p.owned() {
		return
	}
	if incumbent := p.incumbent(name, p.Live.Record.Pools[name].Fields); incumbent != nil {
		status.NodePoolName, status.MachineCounts = nameOf(incumbent), p.counts(incumbent)
		status.Version = versionOf(poolNamed(p.upstream, nameOf(incumbent)))
	}
}

// livePools lists a pool for as long as either Rancher or GKE has any member of it.
func (p *planner) livePools() (summaries []v1alpha1.PoolSummary) {
	if jsontree.Get[bool](p.view, autopilot) {
		return nil
	}
	for _, entry := range slices.Concat(poolsOf(p.view), poolsOf(p.upstream)) {
		name := p.poolOf(entry)
		if !slices.ContainsFunc(summaries, func(summary v1alpha1.PoolSummary) bool { return summary.Name == name }) {
			summaries = append(summaries, v1alpha1.PoolSummary{Name: name, MachineCounts: p.counts(entry)})
		}
	}
	slices.SortFunc(summaries, func(a, b v1alpha1.PoolSummary) int { return strings.Compare(a.Name, b.Name) })
	return summaries
}

func machinesOf(cluster v1alpha1.Cluster) family.MachineQuery {
	return family.MachineQuery{
		Kind:      schema.GroupKind{Group: rancher.ManagementGroup, Kind: "Node"},
		Namespace: cluster.CommonClusterStatus().ClusterID,
		Read:      describeNode,
	}
}

func describeNode(raw jsontree.Object) *family.Machine {
	node := NodeOf(rancher.ReadNode(raw))
	if node == nil {
		return nil
	}
	shown := &family.Machine{
		Name:              cmp.Or(jsontree.Get[string](raw, "/status/nodeName"), jsontree.Get[string](raw, "/metadata/name")),
		State:             "NotReady",
		KubernetesVersion: jsontree.Get[string](raw, "/status/internalNodeStatus/nodeInfo/kubeletVersion"),
		// A node has the labels of its pool's entry, by which a successor is known.
		Pool: PoolNameOf(jsontree.Object{"name": node.Pool, "config": jsontree.Object{"labels": jsontree.Get[any](raw, "/status/nodeLabels")}}),
	}
	if node.Ready {
		shown.State = "Ready"
	}
	return shown
}
