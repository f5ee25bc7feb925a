package faults

import (
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"syscall"

	"github.com/stretchr/testify/require"
	coordinationv1 "k8s.io/api/coordination/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"k8s.io/utils/ptr"

	"github.com/drover-dev/drover/test/testenv"
)

// managerBinary lies beside the environment's kubeconfig, and goes with it.
var managerBinary = sync.OnceValues(func() (string, error) {
	path := filepath.Join(filepath.Dir(env.Kubeconfig), "manager")
	build := exec.Command("go", "-C", env.Root, "build", "-ldflags=-s", "-o", path, "./cmd/manager")
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the manager: %w\n%s", err, output)
	}
	return path, nil
})

// failover hands a shard to two real managers, and sends the leader a signal at a point.
func failover(shard string, p point, signal syscall.Signal) fault {
	var leader, standby *process
	var firstHolder string
	kind := map[syscall.Signal]string{syscall.SIGKILL: "failover-sigkill", syscall.SIGTERM: "failover-sigterm"}[signal]
	f := at(p, kind, func(r *run, _ *call) error {
		if standby.line.firstWrite.Load() != nil {
			r.T.Error("the standby has written while the leader ran")
		}
		err := leader.command.Process.Signal(signal)
		r.meanwhile(func() error { return errors.Join(err, leader.awaitExit(signal, standby)) })
		return nil
	})
	f.variant += suffixOf(shard)
	f.before = func(r *run) {
		require.NoError(r.T, r.managers[shard].stop())
		r.grantLease(shard)
		leader = r.startProcess(shard)
		r.Until("a leader", func() bool {
			firstHolder = r.leaseHolder(shard)
			return firstHolder != ""
		})
		standby = r.startProcess(shard)
	}
	f.after = func(r *run) {
		if r.struck.Load() {
			r.Until("the standby to lead", func() bool {
				return r.leaseHolder(shard) != "" && r.leaseHolder(shard) != firstHolder
			})
		}
	}
	return f
}

// grantLease gives the manager the same rights to a lease in the run's namespace as it has in its own.
// The chart grants them for each shard.
func (r *run) grantLease(shard string) {
	role := &rbacv1.Role{ObjectMeta: metav1.ObjectMeta{Namespace: "drover-system", Name: "drover-leader-election"}}
	r.Refresh(role)
	role.ObjectMeta = r.Meta(role.Name)
	for i, rule := range role.Rules {
		if len(rule.ResourceNames) > 0 {
			role.Rules[i].ResourceNames = []string{leaseOf(shard)}
		}
	}
	r.Create(role, &rbacv1.RoleBinding{
		ObjectMeta: r.Meta(role.Name),
		RoleRef:    rbacv1.RoleRef{Kind: "Role", Name: role.Name},
		Subjects:   []rbacv1.Subject{{Kind: rbacv1.UserKind, Name: testenv.ServiceAccount}},
	})
}

func leaseOf(shard string) string { return "drover" + suffixOf(shard) }

func (r *run) leaseHolder(shard string) string {
	lease := &coordinationv1.Lease{ObjectMeta: r.Meta(leaseOf(shard))}
	if !r.Exists(lease) {
		return ""
	}
	return ptr.Deref(lease.Spec.HolderIdentity, "")
}

// process is a running cmd/manager.
type process struct {
	command *exec.Cmd
	line    *line
	wait    func() error
}

// startProcess returns once the manager's probes pass, as they must whether or not it leads.
func (r *run) startProcess(shard string) *process {
	binary, err := managerBinary()
	require.NoError(r.T, err)
	p, probes := &process{line: &line{run: r, shard: shard}}, r.freeAddress()
	p.command = exec.Command(binary, "--leader-elect", "--leader-election-namespace="+r.Namespace,
		"--namespaces="+r.Namespace, "--settle-time="+settleTime.String(), "--deletion-grace-period=0",
		"--shard="+shard, "--metrics-bind-address=0", "--health-probe-bind-address="+probes)
	p.command.Env = append(os.Environ(), "KUBECONFIG="+r.serve(p.line))
	p.command.Stderr = r.T.Output()
	require.NoError(r.T, p.command.Start())
	p.wait = sync.OnceValue(p.command.Wait)
	r.T.Cleanup(func() {
		_ = p.command.Process.Kill() // It may have ended.
		_ = p.wait()
	})
	// The default transport leads to the fake GKE.
	prober := http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	for _, path := range []string{"/healthz", "/readyz"} {
		r.Until(path+" to pass", func() bool {
			response, err := prober.Get("http://" + probes + path)
			return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
		})
	}
	return p
}

// awaitExit fails if a leader that was asked to stop ends badly, or writes once its successor has.
func (p *process) awaitExit(signal syscall.Signal, successor *process) error {
	err := p.wait()
	if signal == syscall.SIGKILL {
		return nil
	}
	if p.line.lastWrite.Load().After(ptr.Deref(successor.line.firstWrite.Load(), *p.line.lastWrite.Load())) {
		return errors.New("the old leader wrote after the new one")
	}
	return err
}

// serve puts a line on a loopback port, and returns the path of a kubeconfig for it.
func (r *run) serve(l *line) string {
	transport, err := rest.TransportFor(l.config())
	require.NoError(r.T, err)
	target, err := url.Parse(env.Config.Host)
	require.NoError(r.T, err)
	proxy := &httputil.ReverseProxy{Transport: transport, FlushInterval: -1, ErrorLog: log.New(io.Discard, "", 0)}
	proxy.Rewrite = func(request *httputil.ProxyRequest) {
		request.SetURL(target)
		if body, err := io.ReadAll(request.In.Body); err == nil && len(body) > 0 {
			setBody(request.Out, body)
		}
	}
	server := httptest.NewServer(proxy)
	r.T.Cleanup(server.Close)
	path := filepath.Join(r.T.TempDir(), "kubeconfig")
	const kubeconfig = `{apiVersion: v1, kind: Config, current-context: run,
		clusters: [{name: run, cluster: {server: %q}}], contexts: [{name: run, context: {cluster: run}}]}`
	require.NoError(r.T, os.WriteFile(path, fmt.Appendf(nil, "---\n"+kubeconfig, server.URL), 0o600))
	return path
}

func (r *run) freeAddress() string {
	addresses, err := testenv.FreeAddresses(1)
	require.NoError(r.T, err)
	return addresses[0]
}
