package access

import (
	"cmp"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/rancher"
)

// creatorAnnotations have Rancher grant a role under its own identity, to anyone whom they name.
var creatorAnnotations = []string{"field.cattle.io/creatorId", "field.cattle.io/creator-principal-name"}

func checkManifest[M v1alpha1.AccessManifest](manifest M, _ family.Files) (findings family.Findings) {
	findings.Refuse(check(manifest))
	// The admission policy refuses these. The manager passes on no annotation.
	for _, key := range creatorAnnotations {
		if _, present := manifest.GetAnnotations()[key]; present {
			findings.Fail("metadata.annotations", "%s grants a role past every check; list that user under members",
				key)
		}
	}
	return findings
}

// check returns what is wrong with a manifest, whatever Rancher has. Nothing is then granted or revoked.
func check(manifest v1alpha1.AccessManifest) *problem.Problem {
	access := manifest.Access()
	_, badSelector := selectorOf(access)
	trouble := cmp.Or(checkNotLocal(manifest), checkActAs(access.ActAs, manifest.GetNamespace()), badSelector)
	if project, is := manifest.(*v1alpha1.Project); is && project.Spec.Builtin == "" {
		trouble = cmp.Or(trouble, checkProjectName(project), checkSettings(project.Spec.ProjectSettings))
	}
	return trouble
}

func checkNotLocal(manifest v1alpha1.AccessManifest) *problem.Problem {
	const why = "a role in the cluster local is a right on Rancher itself, which Drover never grants"
	if ref := manifest.Access().ClusterRef; ref != nil && ref.Name == rancher.LocalCluster {
		return problem.At(clusterRefField).Stall(v1alpha1.ReasonForbidden, "%s; use Rancher's own objects", why)
	}
	if manifest.GetNamespace() == "fleet-local" {
		return problem.At("metadata.namespace").Stall(v1alpha1.ReasonForbidden, "%s; use another workspace", why)
	}
	return nil
}

// checkActAs passes a file that names no namespace.
func checkActAs(actAs v1alpha1.Identity, namespace string) *problem.Problem {
	account, isAccount := strings.CutPrefix(string(actAs), "system:serviceaccount:")
	if isAccount && namespace != "" && !strings.HasPrefix(account, namespace+":") {
		return problem.At("spec.actAs").Stall(v1alpha1.ReasonForbidden,
			"a ServiceAccount must be of the manifest's namespace, %s; name one of that, or a Rancher user", namespace)
	}
	return nil
}

// checkProjectName refuses a manifest's name that cannot stand in for projectName: it becomes part of a namespace's.
func checkProjectName(project *v1alpha1.Project) *problem.Problem {
	if len(validation.IsDNS1123Label(project.ProjectName())) > 0 {
		return problem.At("metadata.name").Invalid(
			"a project's name has at most 63 characters, and no dot; use such a name, or set spec.projectName")
	}
	return nil
}
