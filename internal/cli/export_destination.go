package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"k8s.io/client-go/dynamic"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli/export"
	"github.com/drover-dev/drover/internal/cli/files"
)

// exportFile holds a cluster and all its pools, so that a later export leaves no stale pool behind.
const exportFile = "cluster.yaml"

// exportedFile is one cluster as text.
type exportedFile struct {
	*export.Cluster
	manifests, secret string
}

func renderExport(clusters []*export.Cluster) ([]exportedFile, error) {
	var files []exportedFile
	for _, cluster := range clusters {
		manifests, err := cluster.YAML()
		if err != nil {
			return nil, err
		}
		secret, err := cluster.SecretYAML()
		if err != nil {
			return nil, err
		}
		files = append(files, exportedFile{cluster, manifests, secret})
	}
	return files, nil
}

// exportDestination says where an export goes.
type exportDestination struct {
	dir, secretsFile         string
	overwrite, createSecrets bool
}

func (d exportDestination) checkPaths() error {
	if d.overwrite && d.dir == "" {
		return errors.New("--overwrite applies only to --output-dir; give that too, or leave it out")
	}
	if d.secretsFile == "" {
		return nil
	}
	if d.secretsFile == "-" {
		return errors.New("--secrets-file: secrets never go to standard output; name a file")
	}
	if _, err := os.Lstat(d.secretsFile); err == nil {
		return fmt.Errorf("--secrets-file: %q exists, and is never overwritten; remove it, or choose another name",
			d.secretsFile)
	}
	if d.dir != "" && isInside(d.dir, d.secretsFile) {
		return fmt.Errorf("--secrets-file: %q is inside --output-dir, from where it would reach Git; put it elsewhere",
			d.secretsFile)
	}
	return nil
}

func isInside(dir, path string) bool {
	way, err := filepath.Rel(realPath(dir), realPath(path))
	return err == nil && filepath.IsLocal(way)
}

// realPath follows the links in as much of a path as exists.
func realPath(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(realPath(parent), filepath.Base(path))
	}
	return path
}

// deliver writes everything or, as far as it can take its writes back, nothing. The template may be nil.
func (d exportDestination) deliver(
	ctx context.Context, client dynamic.Interface, out io.Writer, template *exportedTemplate, files []exportedFile,
) (err error) {
	var made undoLog
	defer func() { err = errors.Join(err, made.finish(err != nil)) }()
	if d.dir != "" {
		if err := d.writeFolder(&made, template, files); err != nil {
			return err
		}
	}
	var manifests, secrets []string
	if template != nil {
		manifests = append(manifests, template.manifest)
	}
	for _, file := range files {
		manifests = append(manifests, file.manifests)
		if file.secret != "" {
			secrets = append(secrets, file.secret)
		}
	}
	if d.secretsFile != "" {
		content := strings.Join(secrets, export.Separator)
		if content == "" {
			content = "# These clusters need no Secret.\n"
		}
		if err := made.create(filepath.Clean(d.secretsFile), content, 0o600); err != nil {
			return fmt.Errorf("--secrets-file: %w", err)
		}
	}
	if d.createSecrets {
		if err := createSecrets(ctx, client, files); err != nil {
			return fmt.Errorf("--create-secrets: %w", err)
		}
	}
	if d.dir == "" {
		_, err = io.WriteString(out, strings.Join(manifests, export.Separator))
	}
	return err
}

func (d exportDestination) writeFolder(made *undoLog, template *exportedTemplate, files []exportedFile) error {
	for _, file := range files {
		write := d.writeCluster
		if file.Kind == v1alpha1.KindClusterAccess {
			write = d.writeAccess
		}
		if err := write(made, file); err != nil {
			return err
		}
	}
	if template == nil {
		return nil
	}
	if err := template.checkFolder(d.dir); err != nil {
		return err
	}
	return d.writeFile(made, template.pathIn(d.dir), template.manifest, template.is)
}

func (d exportDestination) writeCluster(made *undoLog, file exportedFile) error {
	return d.writeFile(made, filepath.Join(d.dir, file.Folder, exportFile), file.manifests, isClusterOrPool)
}

func isClusterOrPool(object jsontree.Object) bool {
	_, _, found := families.Clusters().Find(jsontree.Get[string](object, "/kind"))
	return found
}

// writeFile may replace a file only if putBack is true of all that it holds.
func (d exportDestination) writeFile(made *undoLog, path, content string, putBack func(jsontree.Object) bool) error {
	if err := made.mkdirAll(filepath.Dir(path)); err != nil {
		return err
	}
	switch found, err := os.Lstat(path); {
	case err != nil:
	case !d.overwrite:
		return fmt.Errorf("%q exists, so nothing was written; give --overwrite to replace it", path)
	case !found.Mode().IsRegular():
		return fmt.Errorf("%q is not a plain file, so nothing was written; "+
			"move it away", path)
	default:
		if err := checkOnlyExported(path, putBack); err != nil {
			return err
		}
		if err := made.setAside(path); err != nil {
			return err
		}
	}
	return made.create(path, content, 0o644)
}

// checkOnlyExported refuses to replace a file that holds more than an export puts back.
// A GitOps tool would prune the rest.
func checkOnlyExported(path string, putBack func(jsontree.Object) bool) error {
	// Exporting again is a way to mend a broken file, so only the documents that can be read count.
	documents, _ := files.Read([]string{path}, nil)
	for _, document := range documents {
		if !putBack(document.Object) {
			kind := jsontree.Get[string](document.Object, "/kind")
			return fmt.Errorf("%s holds %q, which the export would drop, so nothing was written; "+
				"move it to a file of its own",
				document.Where(), kind+"/"+jsontree.Get[string](document.Object, "/metadata/name"))
		}
	}
	return nil
}
