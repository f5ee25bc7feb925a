package harness

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"

	"github.com/go-logr/logr"
	"k8s.io/client-go/rest"

	"github.com/drover-dev/drover/controllers"
	"github.com/drover-dev/drover/test/testenv"
)

// The manager's list of namespaces that may name existing credentials is fixed when it starts,
// so Trusted scopes draw their names from a stock.
const trustedNamespaces = 1000

func trustedNamespace(i int) string { return fmt.Sprintf("trusted-%03d", i) }

// StartManager starts a manager that remembers nothing of earlier ones.
func (e *Env) StartManager() error {
	trusted := []string{testenv.FleetDefault}
	for i := range trustedNamespaces {
		trusted = append(trusted, trustedNamespace(i))
	}
	config := rest.CopyConfig(e.Config)
	config.Wrap(e.traffic.wrap)
	mgr, err := controllers.NewManager(config, controllers.Options{
		SettleTime:           SettleTime,
		CredentialNamespaces: trusted,
		MetricsAddress:       "0",
		ProbeAddress:         "0",
		Logger:               logr.FromSlogHandler(slog.NewTextHandler(&e.log, &slog.HandlerOptions{Level: slog.LevelDebug})),
		Clock:                e.clock,
	})
	if err != nil {
		return fmt.Errorf("building the manager: %w", err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error, 1)
	go func() { done <- mgr.Start(ctx) }()
	e.stopManager = sync.OnceValue(func() error {
		cancel()
		return <-done
	})
	return nil
}

// StopManager returns once the manager has ended. It is not for an environment that tests share.
func (e *Env) StopManager() error { return e.stopManager() }

// RestartManager replaces the manager, as a new Pod would. It is not for an environment that tests share.
func (e *Env) RestartManager() error {
	if err := e.StopManager(); err != nil {
		return err
	}
	return e.StartManager()
}

// logBuffer keeps the manager's log. A slog handler writes one whole line at a time.
type logBuffer struct {
	mu    sync.Mutex
	lines []string
}

func (b *logBuffer) Write(line []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.lines = append(b.lines, string(line))
	return len(line), nil
}

// Log returns the lines of the manager's log that mention the scope's namespace.
func (s *Scope) Log() []string {
	s.Env.log.mu.Lock()
	defer s.Env.log.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.Env.log.lines), func(line string) bool {
		return !strings.Contains(line, s.Namespace)
	})
}
