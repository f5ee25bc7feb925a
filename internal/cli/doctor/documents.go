package doctor

import (
	"cmp"
	"errors"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli/export"
	"github.com/drover-dev/drover/internal/cli/files"
)

// reasonExportFailed means that no manifest could be written for a cluster.
const reasonExportFailed = "ExportFailed"

// documentsOf returns a cluster's export as it would be read back from Git, or else why it could not be applied.
// One such cluster would otherwise fail the plan of all.
func documentsOf(cluster *export.Cluster) ([]files.Document, []Disagreement) {
	if cluster.Skipped != "" && !cluster.Failed {
		return nil, nil
	}
	manifests, manifestsErr := cluster.YAML()
	secret, secretErr := cluster.SecretYAML()
	documents, readErr := files.Read([]string{"-"}, strings.NewReader(manifests+export.Separator+secret))
	if cluster.Failed || cmp.Or(manifestsErr, secretErr, readErr) != nil {
		return nil, []Disagreement{
			{Sort: AdoptionRefused, Reason: reasonExportFailed, Message: "drover export says why"},
		}
	}
	var faults []Disagreement
	for _, document := range documents {
		for _, err := range document.Admit(nil) {
			// The error itself is left out, as it quotes the value, unmasked.
			fault := Disagreement{
				Sort: AdoptionRefused, Pool: jsontree.Get[string](document.Object, "/spec/poolName"),
				Reason:  v1alpha1.ReasonInvalidSpec,
				Message: "Drover's CRD would reject the manifest; drover export says why",
			}
			if rejected, ok := errors.AsType[*files.FieldError](err); ok && rejected.Field != "" {
				fault.Paths = []jsontree.Path{pathOf(rejected.Field)}
			}
			faults = append(faults, fault)
		}
	}
	if len(faults) > 0 {
		return nil, faults
	}
	return documents, nil
}

// pathOf turns a field such as spec.taints[0].key into a path in the spec.
func pathOf(field string) (path jsontree.Path) {
	isSeparator := func(r rune) bool { return strings.ContainsRune(".[]", r) }
	for i, key := range strings.FieldsFunc(field, isSeparator) {
		if i > 0 || key != "spec" {
			path = path.Child(key)
		}
	}
	return path
}
