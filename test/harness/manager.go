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

// StartManager starts a manager for all namespaces, which remembers nothing of earlier ones.
func (e *Env) StartManager() (err error) {
	trusted := []string{testenv.FleetDefault}
	for i := range trustedNamespaces {
		trusted = append(trusted, trustedNamespace(i))
	}
	e.stopManager, err = e.Launch(e.ManagerConfig(),
		controllers.Options{SettleTime: SettleTime, CredentialNamespaces: trusted, Clock: e.options.Clock})
	return err
}

// Launch runs a manager that opens no port and logs to the environment. Calling stop returns once it has ended.
func (e *Env) Launch(config *rest.Config, options controllers.Options) (stop func() error, err error) {
	options.MetricsAddress, options.ProbeAddress = "0", "0"
	options.Logger = logr.FromSlogHandler(slog.NewTextHandler(&e.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	mgr, err := controllers.NewManager(config, options)
	if err != nil {
		return nil, fmt.Errorf("building the manager: %w", err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error, 1)
	go func() { done <- mgr.Start(ctx) }()
	return sync.OnceValue(func() error {
		cancel()
		return <-done
	}), nil
}

// ManagerConfig returns a config whose writes are recorded. It has exactly the rights in config/rbac,
// so every test also proves that those suffice.
func (e *Env) ManagerConfig() *rest.Config {
	config := rest.CopyConfig(e.managerConfig)
	config.Wrap(e.traffic.wrap)
	return config
}

func (e *Env) grantRights() (*rest.Config, error) {
	if e.Assets == "" {
		return rest.CopyConfig(e.Config), nil // Someone's real Rancher, where tests grant no rights.
	}
	// It logs in, because an administrator who impersonated it could go on to impersonate anyone.
	config, _, err := e.AddUser(testenv.ServiceAccount, "system:serviceaccounts")
	if err != nil {
		return nil, err
	}
	return config, e.InstallRoles(context.Background())
}

// StopManager returns once the manager has ended. It is not for an environment that tests share.
func (e *Env) StopManager() error {
	if e.stopManager == nil {
		return nil
	}
	return e.stopManager()
}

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
