// Package cluster is the part of the loop that is the same for every kind of cluster with pools:
// ownership, gates, the record, deletion and reports. A provider adds only what to change.
package cluster

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

// Cluster is a cluster's manifests and Rancher's object for them.
type Cluster struct {
	Name string
	// Report is nil if the cluster has no manifest, as when its pools arrive first.
	Report     *decision.Report
	Management v1alpha1.ClusterManagement
	Rollout    v1alpha1.Rollout
	// Status points into the report's updated manifest.
	Status   *v1alpha1.ClusterStatus
	Pools    []*Pool
	Canaries gate.Canaries
	// Deletions stand for deleted manifests of the cluster and its pools.
	Deletions []*v1alpha1.Deletion
	// Heir names a manifest of another name that declares Live, if there is one.
	Heir string

	// Live is nil if Rancher has no such cluster; Blank is then what it is created from.
	Live  *record.Object
	Blank jsontree.Object
	// LivePools are the pools that Rancher has.
	LivePools []v1alpha1.PoolSummary
	// Unmanageable is set if Live can never be this manifest's.
	Unmanageable *problem.Problem
}

// Pool is a pool's manifest.
type Pool struct {
	Name   string
	Report *decision.Report
	Policy v1alpha1.DeletionPolicy
}

// Declare gives a cluster its manifest, and returns the copy whose status is to be filled in.
func Declare[M v1alpha1.Manifest](cluster *Cluster, manifest M, management v1alpha1.ClusterManagement, rollout v1alpha1.Rollout) (updated M) {
	cluster.Management, cluster.Rollout = management, rollout
	cluster.Report, updated = decision.NewReport(manifest)
	return updated
}

// AddPool gives a cluster a pool's manifest, and returns the copy whose status is to be filled in.
func AddPool[M v1alpha1.Manifest](cluster *Cluster, manifest M, name string, policy v1alpha1.DeletionPolicy) M {
	report, updated := decision.NewReport(manifest)
	cluster.Pools = append(cluster.Pools, &Pool{Name: name, Report: report, Policy: policy})
	return updated
}

// ManifestOf returns the manifest that AddPool was given.
func ManifestOf[M v1alpha1.Manifest](pool *Pool) M {
	manifest, _ := pool.Report.Seen.(M)
	return manifest
}
