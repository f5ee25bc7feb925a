package imported

import (
	"regexp"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/rancher"
)

// mirroredID matches the IDs for which Rancher makes a provisioning Cluster, without which Fleet knows no cluster.
var mirroredID = regexp.MustCompile(`^c-[a-z0-9]{5}$`)

// checkRegistrable refuses an ID that no cluster has, and under which none can be registered.
func checkRegistrable(id string) *problem.Problem {
	if mirroredID.MatchString(id) {
		return nil
	}
	return problem.At("spec.clusterID").Stall(v1alpha1.ReasonClusterNotFound,
		"Rancher has no cluster %s to adopt, and a new one needs an ID such as c-abc12; "+
			"correct it, or remove it together with spec.adopt", id)
}

func notImported(id string) *problem.Problem {
	return problem.Stall(v1alpha1.ReasonNameConflict,
		"Rancher's cluster %s is provisioned or hosted, and not imported; "+
			"correct spec.clusterID, or let drover export write a manifest of its kind", id)
}

// checkNameIsFree makes the check of Rancher's REST API, which a direct write skips.
// It names no other tenant's cluster.
func (in Input) checkNameIsFree() *problem.Problem {
	if in.Namesake == nil {
		return nil
	}
	taken := problem.Stall(v1alpha1.ReasonNameConflict,
		"Rancher already has a cluster named %s; set another spec.displayName", in.Manifest.NameInRancher())
	if in.Live == nil && in.Namesake.Workspace == in.Namespace && in.Namesake.LooksImported() {
		return taken.Adding(", or take that one over with spec.adopt: true and spec.clusterID: " +
			in.Namesake.GetName())
	}
	return taken
}

// declare returns what a manifest says of the cluster's settings.
func declare(manifest *v1alpha1.ImportedCluster) (diff.Declaration, *problem.Problem) {
	settings := manifest.Spec.ImportedSettings
	settings.DisplayName = manifest.NameInRancher()
	declared := diff.Declaration{
		Values: jsontree.From(&settings), Extra: manifest.Spec.Extra, Ignore: manifest.Spec.Ignore,
	}
	if declared.Extra == nil {
		return declared, nil
	}
	for _, key := range jsontree.Keys(jsontree.From(declared.Extra)) {
		if rancher.NamesProvisioner(key) {
			return declared, problem.That("spec.extra").Stall(v1alpha1.ReasonForbidden,
				"may not reach /%s, with which Rancher would provision the cluster; remove it", key)
		}
	}
	return declared, nil
}

func checkFile(manifest *v1alpha1.ImportedCluster, _ family.Files) (findings family.Findings) {
	declared, trouble := declare(manifest)
	if trouble == nil {
		_, trouble = Schema.Resolve(declared, nil)
	}
	findings.Refuse(trouble)
	if id := manifest.PinnedID(); id != "" && !manifest.Spec.Adopt && checkRegistrable(id) != nil {
		findings.Warn("spec.clusterID", "no new cluster can have the ID %s; to take one over, set spec.adopt: true", id)
	}
	return findings
}
