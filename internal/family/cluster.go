package family

import (
	"fmt"
	"slices"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/record"
)

// This is what every kind of cluster or pool has, and so need not define.

func referencesOfCluster(kind string, cluster v1alpha1.Cluster) (references []Reference) {
	if name := cluster.TemplateName(); name != "" {
		references = append(references, Reference{
			Field: "spec.templateRef.name", Kind: v1alpha1.KindClusterTemplate, Name: name,
		})
	}
	if ref := cluster.RolloutPolicy().PolicyRef; ref != nil {
		references = append(references,
			Reference{Field: "spec.rollout.policyRef.name", Kind: v1alpha1.KindRolloutPolicy, Name: ref.Name})
	}
	for i, ref := range cluster.RolloutPolicy().UpgradeAfter {
		field := fmt.Sprintf("spec.rollout.upgradeAfter[%d].name", i)
		references = append(references, Reference{Field: field, Kind: kind, Name: ref.Name})
	}
	return references
}

func claimsOfCluster(cluster v1alpha1.Cluster) []Claim {
	id := cluster.PinnedID()
	if id == "" {
		return nil
	}
	return []Claim{{Thing: "cluster ID " + id, Field: "spec.clusterID", Remedy: "choose another, or leave it out"}}
}

func claimsOfPool(clusterKind string, pool v1alpha1.Pool) []Claim {
	cluster := InNamespace(pool, pool.Membership().ClusterRef.Name)
	claim := PoolNameClaim(fmt.Sprintf("pool %s of %s %s", pool.PoolName(), clusterKind, cluster))
	claim.Identifies = true
	return []Claim{claim}
}

// PoolNameClaim returns a claim that follows from a pool's name.
func PoolNameClaim(thing string) Claim {
	return Claim{Thing: thing, Field: "spec.poolName", Remedy: "give one of the two another spec.poolName"}
}

// CheckCluster judges the fields that every kind of cluster has.
func CheckCluster(cluster v1alpha1.Cluster) (findings Findings) {
	_, _, trouble := diff.Metadata(cluster.Management().ClusterMetadata, nil, nil)
	findings.Refuse(trouble)
	// Whether a window is valid does not depend on the time.
	_, trouble = gate.NextOpening(cluster.RolloutPolicy().Windows, time.Unix(0, 0))
	findings.Refuse(trouble)
	return findings
}

// MayBePredecessor reports whether a new manifest is about to attach to a cached cluster that an earlier one made.
// If that is in fact gone, the new manifest would take its own cluster for deleted, and wait for approval.
func MayBePredecessor(cached *record.Object, manifest v1alpha1.Cluster) bool {
	older := cached.GetCreationTimestamp().Time.Before(manifest.GetCreationTimestamp().Time)
	return older && manifest.CommonClusterStatus().ClusterUID == "" && cached.OwnedBy(record.OwnerOf(manifest))
}

// AnyDeleting reports whether a cluster's manifest, or that of one of its pools, has been deleted.
func AnyDeleting[P v1alpha1.Pool](cluster v1alpha1.Cluster, pools []P) bool {
	return decision.Deleting(cluster) ||
		slices.ContainsFunc(pools, func(pool P) bool { return decision.Deleting(pool) })
}
