package cli

import (
	"io"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/cli/export"
	"github.com/drover-dev/drover/internal/cli/export/exporttest"
)

func TestOverwriteDropsNoProject(t *testing.T) {
	to := exportDestination{dir: t.TempDir(), overwrite: true}
	deliver := func(names ...string) error {
		access := &export.Cluster{Folder: "a"}
		access.Kind = v1alpha1.KindClusterAccess
		for _, name := range names {
			access.Manifests = append(access.Manifests,
				exporttest.Parse(`apiVersion: drover.dev/v1alpha1, kind: Project, metadata: {name: %s}`, name))
		}
		files, err := renderExport([]*export.Cluster{access})
		if err != nil {
			t.Fatal(err)
		}
		return to.deliver(t.Context(), nil, io.Discard, nil, files)
	}
	for _, names := range [][]string{{"a"}, {"a", "b"}} {
		if err := deliver(names...); err != nil {
			t.Fatal(err)
		}
	}
	if deliver("b", "c") == nil {
		t.Error("the file was replaced, though it held a Project that the export does not")
	}
}
