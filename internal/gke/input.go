// Package gke decides what to write for a GKE cluster, and how far GKE has followed.
//
// gke-operator enforces all of gkeConfig whenever any of it changes, deletes pools that it does not list,
// and ignores most fields; Rancher overwrites it from GKE every few minutes. So the truth is
// upstreamSpec, and every write starts from a fresh one.
package gke

import (
	gkev1 "github.com/rancher/gke-operator/pkg/apis/gke.cattle.io/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/credential"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// Paths in a management cluster.
const (
	ConfigPath   jsontree.Path = "/spec/gkeConfig"
	appliedPath  jsontree.Path = "/status/appliedSpec/gkeConfig"
	UpstreamPath jsontree.Path = "/status/gkeStatus/upstreamSpec"
)

// Input is what is observed for one GKE cluster. Everything in it may be absent.
type Input struct {
	Namespace, Name string
	Manifest        *v1alpha1.GKECluster
	Pools           []*v1alpha1.GKENodePool
	Canaries        plan.Canaries
	Credentials     credential.Catalog

	// Live is the management cluster that the manifest owns or would adopt. Without one, ID is the name to create it under.
	Live *rancher.Object
	ID   string
	// Conflict is why the manifest may neither take Live nor create a cluster.
	Conflict *plan.Problem
	Nodes    []*Node
}

// Node is a management.cattle.io Node.
type Node struct {
	// Pool is the name in GKE of the node's pool.
	Pool  string
	Ready bool
}

// ReadNode returns the view of a Node, or nil if it is not in GKE.
func ReadNode(raw jsontree.Object) *Node {
	pool := jsontree.Get[string](raw, jsontree.Path("/status/nodeLabels").Child("cloud.google.com/gke-nodepool"))
	if pool == "" {
		return nil
	}
	ready := rancher.ReadCondition(jsontree.Object{"status": jsontree.Get[any](raw, "/status/internalNodeStatus")}, "Ready")
	if ready.Status == "" {
		ready = rancher.ReadCondition(raw, "Ready")
	}
	return &Node{Pool: pool, Ready: ready.IsTrue()}
}

// Credential returns how a cluster's manifest names its credential.
func Credential(manifest *v1alpha1.GKECluster) credential.Choice {
	return credential.Choice{
		Ref: manifest.Spec.CloudCredentialRef, SecretName: manifest.Spec.GoogleCredentialSecret,
		RefField: "spec.cloudCredentialRef", NameField: "spec.googleCredentialSecret",
	}
}

// Shapes of gkeConfig and of one of its pools. An empty value is told from an absent one, which is unmanaged.
var (
	ConfigShape = jsontree.ShapeOf[gkev1.GKEClusterConfigSpec]("labels", "locations", "clusterAddons", "masterAuthorizedNetworks",
		"privateClusterConfig", "ipAllocationPolicy", "autopilotConfig", "nodePools", "autoscaling", "management", "config")
	PoolShape = jsontree.ShapeOf[gkev1.GKENodePoolConfig]("autoscaling", "management", "config")
)
