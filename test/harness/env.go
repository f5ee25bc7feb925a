// Package harness runs Drover's manager against an API server and lets tests use it as a person would.
//
// A test takes a Scope, builds manifests, and waits for what their statuses say:
//
//	s := env.Scope(t)
//	prod := s.ReadyCluster()
//	s.Patch(prod.Workers, `quantity: 2`)
//	s.AwaitReady(prod.Manifests()...)
//
// Every Scope ends its test by proving that the manager has gone quiet, that statuses keep their
// contract, and that no secret has leaked.
package harness

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-logr/logr"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/rest"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/simrancher"
	"github.com/drover-dev/drover/test/testenv"
)

const (
	// SettleTime is how long the manager lets a commit arrive before a disruptive step.
	SettleTime = 500 * time.Millisecond

	// Tests mostly wait, so more of them than there are cores can run at once.
	defaultParallelism = 12
)

// Only a failing test ever spends the timeout.
var timeout = flag.Duration("await", 2*time.Minute, "how long each wait may take")

// Options choose what to start.
type Options struct {
	testenv.Options
	// Clock is the manager's clock. Nil means the real one.
	Clock clock.WithDelayedExecution
	// WithoutManager leaves it to each test to Launch its own.
	WithoutManager bool
}

// Env is an API server with Drover's manager running against it.
type Env struct {
	*testenv.Env
	// Watches is the one cache that all tests share. It is free to ask, but may be a moment behind.
	Watches cache.Cache

	options       Options
	managerConfig *rest.Config
	traffic       traffic
	log           logBuffer
	stopManager   func() error
	stopWatches   context.CancelFunc
	trusted       atomic.Int32
	outage        sync.RWMutex
}

// Main is the body of a TestMain. It points shared at an environment for the length of the run.
func Main(m *testing.M, shared **Env, opts Options) (exitCode int) {
	flag.Parse()
	debug.SetGCPercent(300) // Tests are bound by CPU.
	env, err := start(opts)
	if err == nil {
		*shared = env
		if err = testenv.RaiseParallelism(defaultParallelism); err == nil {
			exitCode = m.Run()
		}
		err = errors.Join(err, env.Stop())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return exitCode
}

// Private starts an environment for one test. It costs seconds of CPU, so it is only for tests that
// change the whole server, restart the manager or move its clock.
func Private(t *testing.T, opts Options) *Env {
	t.Helper()
	env, err := start(opts)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, env.Stop()) })
	return env
}

// Over runs a manager, for one test, against a server that the caller looks after. Only its Config is needed.
func Over(t *testing.T, server *testenv.Env) *Env {
	t.Helper()
	env := &Env{Env: server}
	require.NoError(t, env.connect())
	t.Cleanup(env.stopWatches)
	t.Cleanup(func() { require.NoError(t, env.StopManager()) })
	return env
}

func start(opts Options) (*Env, error) {
	log.SetLogger(logr.Discard())
	server, err := testenv.Start(opts.Options)
	if err != nil {
		return nil, err
	}
	env := &Env{Env: server, options: opts}
	if err := env.connect(); err != nil {
		return nil, errors.Join(err, server.Stop())
	}
	return env, nil
}

func (e *Env) connect() (err error) {
	scheme := simrancher.Scheme()
	if err := v1alpha1.AddToScheme(scheme); err != nil {
		return err
	}
	if e.Client, err = client.New(e.patientConfig(), client.Options{Scheme: scheme}); err != nil {
		return err
	}
	if err := e.startWatches(); err != nil {
		return err
	}
	if e.managerConfig, err = e.grantRights(); err != nil || e.options.WithoutManager {
		return err
	}
	return e.StartManager()
}

// Stop ends the manager and the server.
func (e *Env) Stop() error {
	e.stopWatches()
	return errors.Join(e.StopManager(), e.Env.Stop())
}
