package preview

import (
	"slices"
	"strings"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
)

// keeper is a mark that makes a GitOps tool leave a manifest in place when it leaves Git.
type keeper struct {
	tool string
	path jsontree.Path
	// value is the mark's, or one entry of it if it is a list with commas.
	value string
}

const (
	helm = "Helm or Fleet"
	flux = "Flux"
	argo = "Argo CD"
)

var keepers = []keeper{
	{helm, record.Annotations.Child("helm.sh/resource-policy"), "keep"},
	{flux, record.Annotations.Child("kustomize.toolkit.fluxcd.io/prune"), "disabled"},
	{flux, record.Labels.Child("kustomize.toolkit.fluxcd.io/prune"), "disabled"},
	{flux, record.Annotations.Child("kustomize.toolkit.fluxcd.io/reconcile"), "disabled"},
	{argo, record.Annotations.Child("argocd.argoproj.io/sync-options"), "Prune=false"},
}

// signatures are what each tool puts on the objects that it applies.
var signatures = map[string]jsontree.Path{
	helm: record.Annotations.Child("meta.helm.sh/release-name"),
	flux: record.Labels.Child("kustomize.toolkit.fluxcd.io/name"),
	argo: record.Annotations.Child("argocd.argoproj.io/tracking-id"),
}

func (k keeper) setBy(value any) bool {
	text, _ := value.(string)
	return slices.ContainsFunc(strings.Split(text, ","), func(entry string) bool {
		return strings.TrimSpace(entry) == k.value
	})
}

// keeperOf returns the mark that saves a manifest from pruning. No tool heeds another's marks.
func keeperOf(object jsontree.Object) (keeper, bool) {
	var tools []string
	for tool, signature := range signatures {
		if jsontree.Get[string](object, signature) != "" {
			tools = append(tools, tool)
		}
	}
	for _, k := range keepers {
		heeded := len(tools) == 0 || slices.Contains(tools, k.tool)
		if heeded && k.setBy(jsontree.Get[any](object, k.path)) {
			return k, true
		}
	}
	return keeper{}, false
}
