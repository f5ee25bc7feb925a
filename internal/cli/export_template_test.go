package cli

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/cli/export"
	"github.com/drover-dev/drover/internal/cli/export/exporttest"
	"github.com/drover-dev/drover/internal/engine/record"
)

func TestTemplateInAFolderChangesNoOtherCluster(t *testing.T) {
	const (
		file   = "template-edge.yaml"
		head   = "---\n{apiVersion: drover.dev/v1alpha1, kind: "
		same   = head + "ClusterTemplate, metadata: {name: edge}, spec: {cluster: {kubernetesVersion: new}}}\n"
		older  = head + "ClusterTemplate, metadata: {name: edge}, spec: {cluster: {kubernetesVersion: old}}}\n"
		policy = head + "RolloutPolicy, metadata: {name: edge}}\n"
		user   = head + "ClusterV2, metadata: {name: b}, spec: {templateRef: {name: edge}}}\n"
	)
	tests := []struct {
		name      string
		existing  map[string]string
		overwrite bool
		wantErr   string
	}{
		{name: "an empty folder"},
		{"no --overwrite", map[string]string{file: older}, false, "give --overwrite"},
		{"an earlier export", map[string]string{file: older}, true, ""},
		{"another kind in its file", map[string]string{file: older + policy}, true, `holds "RolloutPolicy/edge"`},
		{"the name in another file", map[string]string{"mine.yaml": older}, true, "already declares"},
		{"another cluster would change", map[string]string{file: older, "b.yaml": user}, true, "cluster b at"},
		{"another cluster would not", map[string]string{file: same, "b.yaml": user}, true, ""},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			to := exportDestination{dir: t.TempDir(), overwrite: tt.overwrite}
			for name, content := range tt.existing {
				if err := os.WriteFile(filepath.Join(to.dir, name), []byte(content), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			template := &exportedTemplate{manifest: same, Template: &export.Template{
				Owner:    record.Owner{Kind: v1alpha1.KindClusterTemplate, Namespace: "ns", Name: "edge"},
				Manifest: exporttest.Parse(`spec: {cluster: {kubernetesVersion: new}}`), Clusters: []string{"a"},
			}}
			cluster := exportedFile{&export.Cluster{Folder: "a"}, strings.Replace(user, "name: b", "name: a", 1), ""}
			err := to.deliver(t.Context(), nil, io.Discard, template, []exportedFile{cluster})
			if (err != nil) != (tt.wantErr != "") || err != nil && !strings.Contains(err.Error(), tt.wantErr) {
				t.Fatalf("got error %v, want %q", err, tt.wantErr)
			}
			want := same
			if err != nil {
				want = tt.existing[file]
			}
			got, _ := os.ReadFile(filepath.Join(to.dir, file))
			_, missing := os.Stat(filepath.Join(to.dir, "a"))
			if string(got) != want || (missing != nil) != (err != nil) {
				t.Errorf("the template's file holds %s; the cluster's folder: %v", text.Escape(string(got)), missing)
			}
		})
	}
}

func TestTemplateComesFirstOnStandardOutput(t *testing.T) {
	var out strings.Builder
	err := exportDestination{}.deliver(t.Context(), nil, &out,
		&exportedTemplate{manifest: "template\n"}, []exportedFile{{manifests: "cluster\n"}})
	if err != nil || out.String() != "template\n---\ncluster\n" {
		t.Errorf("got %q and error %v", out.String(), err)
	}
}
