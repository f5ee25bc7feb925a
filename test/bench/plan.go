package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"

	"github.com/drover-dev/drover/internal/store"
)

// comparePlan times "drover plan", over a file for each cluster, and bare listings of the objects that it reads.
func (b *bench) comparePlan(ctx context.Context) error {
	repository := filepath.Join(b.scratch, "manifests")
	lean, err := store.NewClient(b.env.Config)
	if err := errors.Join(err, b.writeManifests(repository)); err != nil {
		return err
	}
	// The plan goes first, so that any cost of being first counts against it.
	for _, s := range []step{
		{name: phasePlan, do: func(ctx context.Context) error { return b.plan(ctx, repository) }},
		{name: phaseList, do: func(ctx context.Context) error { return listPlanned(ctx, b.client) }},
		{name: phaseLeanList, do: func(ctx context.Context) error { return listPlanned(ctx, lean) }},
	} {
		// The plan's process starts with an empty heap, so the listings do too.
		debug.FreeOSMemory()
		if err := b.runPhases(ctx, s); err != nil {
			return err
		}
	}
	return nil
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
	//nolint:gosec // The user names the binary.
	cmd := exec.CommandContext(ctx, b.cliPath, "plan", "--detailed-exitcode", "-f", dir)
	cmd.Env = []string{"KUBECONFIG=" + b.env.Kubeconfig}
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("drover plan: %w\n%s", err, output[:min(len(output), 4000)])
	}
	b.result.planCPU = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	return nil
}
