package cli

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/drover-dev/drover/internal/cli/export"
	"github.com/drover-dev/drover/internal/cli/export/exporttest"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/rke2"
	"github.com/drover-dev/drover/internal/rancher"
)

func TestSecretsFileIsNewAndOutsideTheOutput(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, err := range []error{
		os.Mkdir("git", 0o755), os.Symlink("git", "link"),
		os.Symlink("nowhere", "dangling"), os.WriteFile("old", nil, 0o600),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	for path, allowed := range map[string]bool{
		"git-secrets.yaml": true, "git/../s.yaml": true,
		"git/s.yaml": false, "git/new/s.yaml": false, "link/s.yaml": false, "old": false, "dangling": false, "-": false,
	} {
		if err := (exportDestination{dir: "git", secretsFile: path}).checkPaths(); (err == nil) != allowed {
			t.Errorf("%s: got %v", path, err)
		}
	}
}

func TestExportIsWrittenWholeOrNotAtAll(t *testing.T) {
	t.Chdir(t.TempDir())
	deliver := func(to exportDestination, content string, succeeds bool, want string, folders ...string) {
		t.Helper()
		var files []exportedFile
		for _, folder := range folders {
			files = append(files, exportedFile{&export.Cluster{Folder: folder}, content, "secret"})
		}
		to.dir = "out"
		err := to.deliver(t.Context(), nil, io.Discard, nil, files)
		entries, _ := filepath.Glob("out/*")
		var got []string
		for _, entry := range entries {
			inside, _ := os.ReadDir(entry)
			data, _ := os.ReadFile(filepath.Join(entry, exportFile))
			got = append(got, filepath.Base(entry)+"="+strings.Repeat(string(data), len(inside)))
		}
		if (err == nil) != succeeds || strings.Join(got, " ") != want {
			t.Fatalf("got %v and error %v, want %s", got, err, want)
		}
	}
	deliver(exportDestination{}, "1", true, "b=1", "b")
	deliver(exportDestination{}, "2", false, "b=1", "a", "b")
	deliver(exportDestination{overwrite: true, secretsFile: "no/such/folder"}, "3", false, "b=1", "a", "b")
	deliver(exportDestination{overwrite: true, secretsFile: "secrets"}, "4", true, "a=4 b=4", "a", "b")
	if info, err := os.Stat("secrets"); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the secrets file is %v, %v", info, err)
	}
}

func TestSecretsFileAvoidsTheNameOfAnotherSecret(t *testing.T) {
	live := rancher.ReadCluster(exporttest.Parse(`metadata: {name: a, namespace: ns},
		spec: {rkeConfig: {chartValues: {app: {password: x}}}}`))
	exportAll := func(taken []record.Owner) []*export.Cluster {
		in := rke2.Input{Namespace: "ns", Name: "a", Live: live}
		return export.Clusters(export.Inventory{Provisioning: []rke2.Input{in}, Manifests: taken}, "")
	}
	for state, keepsName := range map[secretState]bool{secretMissing: true, secretSame: true, secretDifferent: false} {
		existing := map[string]secretState{"a-values": state}
		lookUp := func(c *export.Cluster) (secretState, error) { return existing[c.SecretName], nil }
		clusters, err := withFreeSecretNames(exportAll, lookUp)
		if err != nil {
			t.Fatal(err)
		}
		if name := clusters[0].SecretName; (name == "a-values") != keepsName {
			t.Errorf("state %d: the Secret is named %s", state, name)
		}
	}
}

func TestOverwriteDropsNothingThatWasAddedToAnExport(t *testing.T) {
	const exported = "{apiVersion: drover.dev/v1alpha1, kind: ClusterV2, metadata: {name: a}}"
	for added, replaced := range map[string]bool{
		"apiVersion: drover.dev/v1alpha1, kind: MachinePool":     true,
		"apiVersion: drover.dev/v1alpha1, kind: CloudCredential": false,
		"apiVersion: v1, kind: ConfigMap":                        false,
		"apiVersion: bitnami.com/v1alpha1, kind: SealedSecret":   false,
	} {
		to := exportDestination{dir: t.TempDir(), overwrite: true}
		deliver := func(content string) error {
			file := exportedFile{Cluster: &export.Cluster{Folder: "a"}, manifests: content}
			return to.deliver(t.Context(), nil, io.Discard, nil, []exportedFile{file})
		}
		if err := deliver("---\n" + exported + "\n---\n{" + added + ", metadata: {name: added}}"); err != nil {
			t.Fatal(err)
		}
		err := deliver(exported)
		now, _ := os.ReadFile(filepath.Join(to.dir, "a", exportFile))
		if (err == nil) != replaced || strings.Contains(string(now), "added") == replaced {
			t.Errorf("%s: got error %v, and the file holds:\n%s", added, err, now)
		}
	}
}
