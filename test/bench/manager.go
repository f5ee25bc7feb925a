package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync/atomic"
	"syscall"

	"github.com/prometheus/procfs"

	"github.com/drover-dev/drover/test/testenv"
)

// manager is a running process of the manager's binary.
type manager struct {
	process                      procfs.Proc
	metricsAddress, pprofAddress string
	lastScrape                   scraped
	stop                         func() error
}

// startManager runs the binary as its Deployment does, but without leader election, whose renewals would count as
// writes. If the process ends unasked, crashed is told why.
func (b *bench) startManager(crashed context.CancelCauseFunc) error {
	args, env, err := b.deployed()
	if err != nil {
		return err
	}
	addresses, err := testenv.FreeAddresses(2)
	if err != nil {
		return err
	}
	m := &manager{metricsAddress: addresses[0], pprofAddress: addresses[1]}
	args = append(args, "--leader-elect=false", "--health-probe-bind-address=0",
		"--metrics-bind-address="+m.metricsAddress)
	if b.profiles != "" {
		args = append(args, "--pprof-bind-address="+m.pprofAddress)
	}
	logFile, err := os.Create(filepath.Join(b.scratch, "manager.log"))
	if err != nil {
		return err
	}
	defer logFile.Close()

	cmd := exec.Command(b.managerPath, args...) //nolint:gosec,noctx // The user names the binary, and stop ends it.
	// Nothing is inherited: this process's environment has the API server's GOGC.
	cmd.Env = slices.Concat(env, b.managerEnv, []string{"KUBECONFIG=" + b.managerKubeconfig})
	cmd.Stdout, cmd.Stderr = logFile, logFile
	if err := cmd.Start(); err != nil {
		return err
	}
	m.stop, b.manager = supervise(cmd, logFile.Name(), crashed), m
	m.process, err = procfs.NewProc(cmd.Process.Pid)
	return err
}

func supervise(cmd *exec.Cmd, logFile string, crashed context.CancelCauseFunc) (stop func() error) {
	var asked atomic.Bool
	exited := make(chan error, 1)
	go func() {
		err := cmd.Wait()
		if !asked.Load() {
			output, _ := os.ReadFile(logFile) // The exit is worth telling even without it.
			crashed(fmt.Errorf("the manager ended (%v), and its log ends with:\n%s", cmd.ProcessState,
				output[max(0, len(output)-4000):]))
		}
		exited <- err
	}()
	return func() error {
		asked.Store(true)
		if err := cmd.Process.Signal(syscall.SIGTERM); err != nil && !errors.Is(err, os.ErrProcessDone) {
			return err
		}
		return <-exited
	}
}

func (b *bench) stopManager() error {
	if b.manager == nil {
		return nil
	}
	stop := b.manager.stop
	b.manager = nil
	return stop()
}
