package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"time"
)

// planRuns is how often the plan and the listing are timed, in turn.
const planRuns = 3

// comparePlan times "drover plan", over a file for each cluster, and a bare listing of the objects that it reads.
func (b *bench) comparePlan(ctx context.Context) (err error) {
	repository := filepath.Join(b.scratch, "manifests")
	if err := b.writeManifests(repository); err != nil {
		return err
	}
	for range planRuns {
		// The plan's process starts with an empty heap, so the listing does too.
		debug.FreeOSMemory()
		began := time.Now()
		if _, err := b.list(ctx, planned); err != nil {
			return err
		}
		b.result.listings = append(b.result.listings, time.Since(began))

		debug.FreeOSMemory()
		began = time.Now()
		if err := b.plan(ctx, repository); err != nil {
			return err
		}
		b.result.plans = append(b.result.plans, time.Since(began))
	}
	b.result.sizes, err = b.sizes(ctx)
	return err
}

func (b *bench) writeManifests(dir string) error {
	write := func(name, file string, data any) error {
		text, err := render(file, data)
		return errors.Join(err, os.WriteFile(filepath.Join(dir, name+".yaml"), text, 0o600))
	}
	if err := os.Mkdir(dir, 0o750); err != nil {
		return err
	}
	for _, c := range b.fleet {
		if err := write(c.Name, "cluster.yaml", c); err != nil {
			return err
		}
	}
	return write("credential", "credential.yaml", nil)
}

// plan fails unless the plan is empty.
func (b *bench) plan(ctx context.Context, dir string) error {
	cmd := exec.CommandContext(ctx, b.cliPath, "plan", "--detailed-exitcode", "-f", dir) //nolint:gosec // The user names the binary.
	cmd.Env = []string{"KUBECONFIG=" + b.env.Kubeconfig}
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("drover plan: %w\n%s", err, output[:min(len(output), 4000)])
	}
	return nil
}
