package hosted

import (
	"cmp"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// IdentityOf returns the cluster that a manifest means.
func IdentityOf(manifest *v1alpha1.GKECluster) rancher.Identity {
	spec := manifest.Spec
	return rancher.IdentityOf(configKey, jsontree.Object{
		"projectID": spec.ProjectID, "region": spec.Region, "zone": spec.Zone, "clusterName": manifest.NameInGKE(),
	})
}

// CandidateID returns the ID that a manifest tries at the given attempt. Clusters are found again by it, so it must never change.
func CandidateID(manifest *v1alpha1.GKECluster, attempt int) string {
	return "c-" + jsontree.Digest(manifest.Namespace, manifest.Name, attempt)[:5]
}

// Rivals is what stands between a manifest and a cluster that it does not own yet.
type Rivals struct {
	// Pinned is the cluster that has the manifest's clusterID; Twin stands for the same cluster in GKE.
	Pinned, Twin *rancher.ManagementCluster
	// HolderExists is set if another manifest that is still there owns the first of those.
	HolderExists bool
	// DisplayNameTaken is set if some cluster has the manifest's name, in any case.
	DisplayNameTaken bool
	// EarlierManifest is set if an older manifest means the same cluster in GKE.
	EarlierManifest bool
}

// Claim returns the cluster that a manifest would adopt, if any, and why it can neither adopt nor create one.
// It makes the checks of Rancher's REST API, which a direct write skips. Other tenants' objects are not named.
func Claim(manifest *v1alpha1.GKECluster, rivals Rivals) (*record.Object, *problem.Problem) {
	conflict := func(format string, args ...any) (*record.Object, *problem.Problem) {
		return nil, problem.Stall(v1alpha1.ReasonNameConflict, format, args...)
	}
	conflictingID := func(format string, args ...any) (*record.Object, *problem.Problem) {
		return nil, problem.At("spec.clusterID").Stall(v1alpha1.ReasonNameConflict, format, args...)
	}
	id, meant := manifest.Spec.ClusterID, IdentityOf(manifest)
	switch found := cmp.Or(rivals.Pinned, rivals.Twin); {
	case found == nil && rivals.EarlierManifest:
		return conflict("another GKECluster already stands for GKE cluster %s; delete one of the two", meant)
	case found == nil && rivals.DisplayNameTaken:
		return conflict("Rancher already has a cluster named %s; give this manifest another name, and set spec.clusterName", manifest.Name)
	case found == nil:
		return nil, nil
	case rivals.Pinned != nil && (!manifest.Spec.Adopt && found.Identity != meant || found.Identity == ""):
		return conflictingID("%s is taken by another cluster; choose another, or leave it out", id)
	case found.Workspace != manifest.Namespace:
		return nil, problem.Stall(v1alpha1.ReasonForbidden, "Rancher has this cluster in another Fleet workspace; it can be adopted only from that namespace")
	case rivals.HolderExists:
		return conflict("Rancher's cluster %s already belongs to %s; delete one of the two", found.GetName(), found.Record.Owner)
	case id != "" && id != found.GetName():
		return conflictingID("Rancher already has GKE cluster %s as %s; write that, or leave it out", meant, found.GetName())
	default:
		return found.Object, nil
	}
}
