package testenv

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// findRoot walks up from the working directory to the repository's root.
func findRoot() (string, error) {
	dir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "hack", "envtest-assets.sh")); err == nil {
			return dir, nil
		}
		if dir == filepath.Dir(dir) {
			return "", errors.New("hack/envtest-assets.sh not found: run from inside Drover's repository")
		}
		dir = filepath.Dir(dir)
	}
}

// runScript returns what a script in hack/ prints.
func runScript(ctx context.Context, root, name string) (string, error) {
	return output(exec.CommandContext(ctx, filepath.Join(root, "hack", name)))
}

// moduleDir returns where Go keeps a dependency of the test module.
func moduleDir(ctx context.Context, root, module string) (string, error) {
	return output(exec.CommandContext(ctx, "go", "-C", filepath.Join(root, "test"), "list", "-m", "-f", "{{.Dir}}",
		module))
}

func output(cmd *exec.Cmd) (string, error) {
	var stderr strings.Builder
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", cmd, err, stderr.String())
	}
	return strings.TrimSpace(string(out)), nil
}
