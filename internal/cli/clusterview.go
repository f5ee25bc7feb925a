package cli

import (
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
)

// clusterView is a cluster of any kind. It is also what status -o json prints.
type clusterView struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	state
	// Since is when the state got its reason.
	Since     metav1.Time `json:"since,omitzero"`
	Suspended bool        `json:"suspended"`
	// Deleted is set if only a Deletion is left of the manifest.
	Deleted           bool               `json:"deleted,omitempty"`
	ClusterID         string             `json:"clusterID,omitempty"`
	KubernetesVersion string             `json:"kubernetesVersion,omitempty"`
	Upgrade           *v1alpha1.Upgrade  `json:"upgrade,omitempty"`
	Pools             []*poolView        `json:"pools,omitempty"`
	Plan              *v1alpha1.Plan     `json:"plan,omitempty"`
	LastSnapshot      *v1alpha1.Snapshot `json:"lastSnapshot,omitempty"`
	// Nodes are the machines in no pool, as in a custom cluster.
	Nodes []machineView `json:"nodes,omitempty"`
	// Deletions are those of the cluster and its pools.
	Deletions []deletionView `json:"deletions,omitempty"`
	// Operations are set only for a cluster that was asked for by name.
	Operations []operationView `json:"operations,omitempty"`
	// StalledCredentials are among those that the cluster and its pools name.
	StalledCredentials []*credentialView `json:"stalledCredentials,omitempty"`

	// manifest is the Deletion of a deleted cluster.
	manifest v1alpha1.Manifest
	// credentials are the CloudCredentials that it and its pools name.
	credentials []string
	// needsKind is set if a cluster of another kind may have the same name.
	needsKind bool
}

type poolView struct {
	Name string `json:"name"`
	state
	Since metav1.Time `json:"since,omitzero"`
	v1alpha1.MachineCounts
	Nodes []machineView `json:"nodes,omitempty"`

	// lastFailure is from the pool's status, so its secrets are masked.
	lastFailure *v1alpha1.MachineFailure
}

// phaseUnmanaged is the phase of a pool that no manifest declares.
const phaseUnmanaged = "Unmanaged"

func newClusterView(manifest v1alpha1.Cluster) *clusterView {
	owner := record.OwnerOf(manifest)
	status := manifest.CommonClusterStatus()
	view := &clusterView{
		Kind: owner.Kind, Namespace: owner.Namespace, Name: owner.Name, manifest: manifest,
		state: stateOf(manifest), Since: sinceOf(manifest), Suspended: manifest.Management().Suspend,
		ClusterID: status.ClusterID, KubernetesVersion: status.KubernetesVersion,
		Upgrade: status.Upgrade, Plan: status.Plan,
	}
	for _, pool := range status.Pools {
		view.Pools = append(view.Pools,
			&poolView{Name: pool.Name, state: state{Phase: phaseUnmanaged}, MachineCounts: pool.MachineCounts})
	}
	if cluster, hasEtcd := manifest.(*v1alpha1.ClusterV2); hasEtcd {
		view.LastSnapshot = cluster.Status.LastSnapshot
		for _, pool := range cluster.Status.TemplatePools {
			// Its status is part of the cluster's, and so is as current as that.
			generation := metav1.ObjectMeta{Generation: pool.ObservedGeneration}
			view.declare(pool.Name, &v1alpha1.MachinePool{ObjectMeta: generation, Status: pool.MachinePoolStatus})
		}
	}
	return view
}

func (c *clusterView) pool(name string) *poolView {
	if i := slices.IndexFunc(c.Pools, func(pool *poolView) bool { return pool.Name == name }); i >= 0 {
		return c.Pools[i]
	}
	return nil
}

// declare takes in a pool's manifest.
func (c *clusterView) declare(name string, manifest v1alpha1.Manifest) {
	pool := c.pool(name)
	if pool == nil {
		pool = &poolView{Name: name}
		c.Pools = append(c.Pools, pool)
	}
	pool.state = stateOf(manifest)
	pool.Since = sinceOf(manifest)
	if machinePool, is := manifest.(*v1alpha1.MachinePool); is {
		pool.lastFailure = machinePool.Status.LastFailure
	}
	if joint := c.including(name, pool.state); joint != c.state {
		c.state = joint
		c.Since = pool.Since
	}
}

// expect takes in the Deletion of the cluster or of one of its pools.
func (c *clusterView) expect(pending deletionView) {
	c.Deletions = append(c.Deletions, pending)
	if pool := c.pool(pending.stored.Spec.PoolName); pool != nil && pool.Phase == phaseUnmanaged {
		c.declare(pool.Name, pending.stored)
	}
}

// ref is the cluster's name in a form that is never ambiguous.
func (c *clusterView) ref() string { return strings.ToLower(c.Kind) + "/" + c.Name }

// argument is the shortest way to name the cluster in a command.
func (c *clusterView) argument() string {
	if c.needsKind {
		return c.ref()
	}
	return c.Name
}

// version is the one that is rolled out, and how far an upgrade from it has come.
func (c *clusterView) version() string {
	if c.Upgrade == nil {
		return c.KubernetesVersion
	}
	return plan.DescribeUpgrade(c.KubernetesVersion, c.Upgrade)
}

func (c *clusterView) counts() (total v1alpha1.MachineCounts) {
	for _, pool := range c.Pools {
		total.Machines += pool.Machines
		total.ReadyMachines += pool.ReadyMachines
	}
	return total
}

// summary is the label of the cluster's state, which says so if it is suspended or deleted.
func (c *clusterView) summary() string { return c.label() + c.caveat() }

// summaryAt is summary with the time for which the cluster has not been ready.
func (c *clusterView) summaryAt(now time.Time) string {
	if c.ready() {
		return c.summary()
	}
	return c.label() + lasting(c.Since, now) + c.caveat()
}

func (c *clusterView) caveat() string {
	switch {
	case c.Deleted && c.Reason != v1alpha1.ReasonDeleting:
		return ", to be destroyed"
	case c.Suspended && c.Reason != v1alpha1.ReasonSuspended:
		return ", suspended"
	default:
		return ""
	}
}

// awaitsApproval reports whether the cluster has a plan with a change that needs someone's consent.
func (c *clusterView) awaitsApproval() bool {
	return c.Plan != nil && slices.ContainsFunc(c.Plan.Changes, func(change v1alpha1.Change) bool {
		return change.HeldBy == v1alpha1.ReasonAwaitingApproval
	})
}
