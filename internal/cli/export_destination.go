package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/client-go/dynamic"

	"github.com/drover-dev/drover/internal/export"
)

// exportFile holds a cluster and all its pools, so that a later export leaves no stale pool behind.
const exportFile = "cluster.yaml"

// exportedFile is one cluster as text.
type exportedFile struct {
	*export.Cluster
	manifests, secret string
}

func renderExport(clusters []*export.Cluster) (files []exportedFile, err error) {
	for _, cluster := range clusters {
		manifests, manifestsErr := cluster.YAML()
		secret, secretErr := cluster.SecretYAML()
		files, err = append(files, exportedFile{cluster, manifests, secret}), errors.Join(err, manifestsErr, secretErr)
	}
	return files, err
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
		return fmt.Errorf("--secrets-file: %q exists, and is never overwritten; remove it, or choose another name", d.secretsFile)
	}
	if way, err := filepath.Rel(realPath(d.dir), realPath(d.secretsFile)); d.dir != "" && err == nil && filepath.IsLocal(way) {
		return fmt.Errorf("--secrets-file: %q is inside --output-dir, from where it would reach Git; put it elsewhere", d.secretsFile)
	}
	return nil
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

// deliver writes everything or, as far as it can take its writes back, nothing.
func (d exportDestination) deliver(ctx context.Context, client dynamic.Interface, out io.Writer, files []exportedFile) (err error) {
	var made undoLog
	defer func() { err = errors.Join(err, made.finish(err != nil)) }()
	var manifests, secrets []string
	for _, file := range files {
		if manifests = append(manifests, file.manifests); file.secret != "" {
			secrets = append(secrets, file.secret)
		}
		if d.dir != "" {
			if err := d.writeCluster(&made, file); err != nil {
				return err
			}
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

func (d exportDestination) writeCluster(made *undoLog, file exportedFile) error {
	path := filepath.Join(d.dir, file.Folder, exportFile)
	if err := made.mkdirAll(filepath.Dir(path)); err != nil {
		return err
	}
	switch found, err := os.Lstat(path); {
	case err != nil:
	case !d.overwrite:
		return fmt.Errorf("%q exists, so nothing was written; give --overwrite to replace it", path)
	case !found.Mode().IsRegular():
		return fmt.Errorf("%q is not a plain file, so nothing was written; move it away", path)
	default:
		if err := made.setAside(path); err != nil {
			return err
		}
	}
	return made.create(path, file.manifests, 0o644)
}

// undoLog changes files in a way that can be taken back.
type undoLog struct{ undo, commit []func() error }

func (u *undoLog) mkdirAll(dir string) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || filepath.Dir(dir) == dir {
		return err
	}
	if err := u.mkdirAll(filepath.Dir(dir)); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o755); err != nil {
		return err
	}
	u.undo = append(u.undo, func() error { return os.Remove(dir) })
	return nil
}

func (u *undoLog) setAside(path string) error {
	aside := fmt.Sprintf("%s.%d.old", path, os.Getpid())
	if err := os.Rename(path, aside); err != nil {
		return err
	}
	u.undo = append(u.undo, func() error { return os.Rename(aside, path) })
	u.commit = append(u.commit, func() error { return os.Remove(aside) })
	return nil
}

func (u *undoLog) create(path, content string, mode fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	u.undo = append(u.undo, func() error { return os.Remove(path) })
	_, err = file.WriteString(content)
	return errors.Join(err, file.Close())
}

func (u *undoLog) finish(failed bool) (err error) {
	steps := u.commit
	if failed {
		steps = u.undo
	}
	for _, step := range slices.Backward(steps) {
		err = errors.Join(err, step())
	}
	return err
}
