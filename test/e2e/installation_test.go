package e2e

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	apiextv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/cli/preview"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
	"github.com/drover-dev/drover/test/testenv"
)

// Each stage changes the whole server, so they share a private one.
func TestInstallRestartAndUninstall(t *testing.T) {
	t.Parallel()
	private := harness.Private(t, harness.Options{Options: testenv.Options{WithoutOptionalCRDs: true}})
	s := private.Scope(t)
	const usingReferents = `rkeConfig: {registries: {configs: {r.example: {authConfigSecretName: login}}},
		machineSelectorFiles: [{fileSources: [{configMap: {name: audit, items: [{key: policy, path: /audit.yaml}]}}]}]}`
	prod := s.Standard(usingReferents)
	referents := []client.Object{
		prod.Keys,
		s.Object("v1", "Secret", "login", `type: kubernetes.io/basic-auth, stringData: {username: a, password: b}`),
		s.Object("v1", "ConfigMap", "audit",
			`metadata: {annotations: {rke.cattle.io/object-authorized-for-clusters: prod}}, data: {policy: a}`),
	}

	t.Log("The manager works before Rancher has its optional CRDs")
	s.Create(referents...)
	s.Create(prod.Manifests()...)
	s.AwaitReady(prod.Credential)
	s.AwaitStalled(prod.Workers, v1alpha1.ReasonDriverInactive, "amazonec2")

	t.Log("It picks them up without a restart")
	completeRancher(t, private)
	s.AwaitReady(prod.Manifests()...)

	t.Log("A restart changes nothing")
	s.WritesNothing(func() {
		require.NoError(t, private.RestartManager())
		s.Patch(prod.Cluster, `ignore: [/agentEnvVars]`)
		s.AwaitReady(prod.Cluster)
	})

	t.Log("What happened while it was down is caught up with")
	require.NoError(t, private.StopManager())
	s.Patch(prod.Workers, `quantity: 2`)
	require.NoError(t, private.StartManager())
	s.AwaitReady(prod.Workers, prod.Cluster)
	s.AwaitQuiet()

	t.Log("Deleting the cluster's manifest leaves Rancher's objects untouched")
	s.WritesNothing(func() {
		s.Delete(prod.Cluster)
		s.AwaitStalled(prod.Workers, v1alpha1.ReasonClusterNotFound)
	})

	t.Log("So does leaving Drover as documented, even with deletionPolicy Delete and the manager still running")
	prod.Cluster = s.Standard(usingReferents, `deletionPolicy: Delete`).Cluster
	s.Apply(prod.Cluster)
	s.AwaitFinalizer(prod.Cluster)
	// No manager takes this one's finalizer away, as after an uninstall.
	unattended := s.Cluster("unattended", `deletionPolicy: Delete`)
	unattended.Labels = map[string]string{v1alpha1.ShardLabel: "gone"}
	unattended.Finalizers = []string{v1alpha1.Finalizer}
	s.Create(unattended, s.Backup(unattended, "nightly"))
	left := append([]client.Object{
		s.RancherCluster(prod.Cluster), s.MachineConfig(prod.Control), s.MachineConfig(prod.Workers),
		s.RancherCredential(prod.Credential),
	}, referents...)
	crds := listCRDs(t, private, v1alpha1.GroupVersion.Group)
	s.WritesNothing(func() {
		followDocs(s, "migration.md", "Leaving Drover", asInGit(s, append(prod.Manifests(), referents...)...))
		for _, crd := range crds {
			s.AwaitGone(crd)
		}
	})
	requireUntouched(s, left...)
	s.RequireNoMachineRemoved(prod.Cluster)

	t.Log("A plan works where Drover is not installed")
	fresh := &harness.Scope{T: t, Env: private, Namespace: testenv.FleetDefault}
	result, _ := planUser{fresh, private.Kubeconfig}.plan(2, asInGit(fresh, fresh.Cluster("custom")))
	require.Equal(t, preview.Create, result.Clusters[0].Action)
}

// followDocs runs the shell blocks of a section as they are written, beside a folder "clusters" that holds
// the manifests.
func followDocs(s *harness.Scope, page, section, manifests string) {
	s.T.Helper()
	text, err := os.ReadFile(filepath.Join(s.Env.Root, "docs", page))
	require.NoError(s.T, err)
	_, steps, _ := strings.Cut(string(text), "\n## "+section+"\n")
	steps, _, _ = strings.Cut(steps, "\n## ")
	blocks := regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(steps, -1)
	require.NotEmpty(s.T, blocks)

	home := s.T.TempDir()
	require.NoError(s.T, os.Mkdir(filepath.Join(home, "clusters"), 0o700))
	require.NoError(s.T, os.WriteFile(filepath.Join(home, "clusters", "all.yaml"), []byte(manifests), 0o600))
	ctx, cancel := context.WithTimeout(s.T.Context(), 2*time.Minute)
	defer cancel()
	for _, block := range blocks {
		cmd := exec.CommandContext(ctx, "bash", "-e", "-o", "pipefail", "-c", block[1])
		cmd.Dir, cmd.WaitDelay = home, time.Second
		cmd.Env = []string{
			"HOME=" + home, "KUBECONFIG=" + s.Env.Kubeconfig, "PATH=" + s.Env.Assets + ":" + os.Getenv("PATH"),
		}
		out, err := cmd.CombinedOutput()
		s.T.Logf("%s\n%s", block[1], out)
		require.NoError(s.T, err)
	}
}

// completeRancher installs the optional CRDs that the shared server has, and starts the simulator.
func completeRancher(t *testing.T, private *harness.Env) {
	t.Helper()
	crds := simrancher.DriverCRDs()
	for _, crd := range listCRDs(t, env, "cluster.x-k8s.io") {
		crds = append(
			crds,
			&apiextv1.CustomResourceDefinition{
				ObjectMeta: metav1.ObjectMeta{Name: crd.Name, Labels: crd.Labels}, Spec: crd.Spec,
			},
		)
	}
	_, err := envtest.InstallCRDs(private.Config, envtest.CRDInstallOptions{CRDs: crds, MaxTime: 2 * time.Minute})
	require.NoError(t, err)
	require.NoError(t, private.StartRancher(t.Context()))
}

func listCRDs(t *testing.T, on *harness.Env, group string) (crds []*apiextv1.CustomResourceDefinition) {
	t.Helper()
	var list apiextv1.CustomResourceDefinitionList
	require.NoError(t, on.Client.List(t.Context(), &list))
	for _, crd := range list.Items {
		if crd.Spec.Group == group {
			crds = append(crds, &crd)
		}
	}
	require.NotEmpty(t, crds)
	return crds
}
