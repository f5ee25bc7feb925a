package install

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// withoutListeners keeps a manager off the machine's ports, as it has no network of its own here.
var withoutListeners = []string{"--metrics-bind-address=0", "--health-probe-bind-address=0"}

func (c cluster) podSpec(name string) corev1.PodSpec {
	c.Helper()
	var deployment appsv1.Deployment
	require.NoError(c,
		c.env.Client.Get(c.Context(), client.ObjectKey{Namespace: c.namespace, Name: name}, &deployment))
	return deployment.Spec.Template.Spec
}

// startManager stands in for the kubelet: it runs an installed Deployment's arguments with a token of its
// ServiceAccount, and waits until it leads. The function that it returns ends the process and yields its log.
func (c cluster) startManager(name string) (stop func() string) {
	c.Helper()
	pod := c.podSpec(name)
	cmd := c.command(filepath.Join(c.dir, "manager"), append(pod.Containers[0].Args, withoutListeners...)...)
	cmd.Env = append(cmd.Env, "KUBECONFIG="+c.kubeconfigOf(pod.ServiceAccountName))
	return c.awaitLeader(name, cmd)
}

// awaitLeader starts a manager, and waits until it has the lease of that name.
func (c cluster) awaitLeader(name string, cmd *exec.Cmd) (stop func() string) {
	c.Helper()
	var log strings.Builder
	cmd.Stdout, cmd.Stderr = &log, &log
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	require.NoError(c, cmd.Start())
	stop = sync.OnceValue(func() string {
		_ = cmd.Cancel() // It may have ended, as it does when it loses its lease.
		_ = cmd.Wait()
		return log.String()
	})
	c.Cleanup(func() {
		if log := stop(); c.Failed() {
			c.Log(log)
		}
	})
	require.EventuallyWithT(c, func(t *assert.CollectT) {
		var lease coordinationv1.Lease
		require.NoError(t,
			c.env.Client.Get(c.Context(), client.ObjectKey{Namespace: c.namespace, Name: name}, &lease))
		require.NotEmpty(t, lease.Spec.HolderIdentity) // A manager that stops gives it up.
	}, patience, 100*time.Millisecond)
	return stop
}

func (c cluster) kubeconfigOf(serviceAccount string) string {
	config, err := clientcmd.LoadFromFile(c.kubeconfig)
	require.NoError(c, err)
	config.AuthInfos = map[string]*clientcmdapi.AuthInfo{
		config.Contexts[config.CurrentContext].AuthInfo: {Token: c.tokenOf(serviceAccount)},
	}
	content, err := clientcmd.Write(*config)
	require.NoError(c, err)
	path := filepath.Join(c.TempDir(), "kubeconfig")
	require.NoError(c, os.WriteFile(path, content, 0o600))
	return path
}

func (c cluster) tokenOf(serviceAccount string) string {
	return c.run(c.kubectl, "create", "token", serviceAccount, "--namespace", c.namespace)
}
