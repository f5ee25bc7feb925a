package record

import (
	"fmt"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

// OtherManager returns a warning if a deployment tool still has the object as one of its own, or "".
// Such a tool would fight Drover, and would delete the object when it leaves that tool's Git.
func (o *Object) OtherManager() string {
	label := func(key string) string { return jsontree.Get[string](o.Object, Labels.Child(key)) }
	var tool, release, marks string
	switch helmRelease := o.Annotation("meta.helm.sh/release-name"); {
	case helmRelease != "" && o.Annotation("objectset.rio.cattle.io/id") != "":
		tool = "Fleet (release " + helmRelease + ")"
		marks = "the meta.helm.sh and objectset.rio.cattle.io annotations"
		release = "helm.sh/resource-policy: keep, and set keepResources: true on its GitRepo"
	case helmRelease != "":
		tool = "Helm (release " + helmRelease + ")"
		release = "helm.sh/resource-policy: keep"
		marks = "the meta.helm.sh annotations"
	case label("kustomize.toolkit.fluxcd.io/name") != "":
		tool = "Flux"
		release = "kustomize.toolkit.fluxcd.io/prune: disabled"
		marks = "the kustomize.toolkit.fluxcd.io labels"
	case o.Annotation("argocd.argoproj.io/tracking-id") != "", label("argocd.argoproj.io/instance") != "",
		label("app.kubernetes.io/instance") != "":
		tool = "Argo CD"
		release = "argocd.argoproj.io/sync-options: Prune=false,Delete=false"
		marks = "its tracking-id annotation or instance label"
	default:
		return ""
	}
	return fmt.Sprintf("%s still manages Rancher's %s %s, and would delete it if it simply left Git. "+
		"First, in its source, annotate it and its machine configs with %s, and let that sync; "+
		"then remove them from the source, and remove %s from the objects",
		tool, o.GetKind(), o.GetName(), release, marks)
}
