package e2e

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	apiextv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
	"github.com/drover-dev/drover/test/testenv"
)

// Each stage changes the whole server, so they share a private one.
func TestInstallRestartAndUninstall(t *testing.T) {
	t.Parallel()
	private := harness.Private(t, harness.Options{Options: testenv.Options{WithoutOptionalCRDs: true}})
	s := private.Scope(t)
	prod := s.Standard()

	t.Log("The manager works before Rancher has its optional CRDs")
	s.Create(prod.Keys)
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

	t.Log("Deleting the manifests, and then the CRDs, leaves Rancher's objects untouched")
	left := []client.Object{
		s.RancherCluster(prod.Cluster), s.MachineConfig(prod.Control), s.MachineConfig(prod.Workers), s.RancherCredential(prod.Credential),
	}
	s.WritesNothing(func() {
		s.Delete(prod.Cluster)
		s.AwaitStalled(prod.Workers, v1alpha1.ReasonClusterNotFound)
		s.Delete(prod.Control, prod.Workers)
		for _, crd := range listCRDs(t, private, v1alpha1.GroupVersion.Group) {
			s.Delete(crd)
			s.AwaitGone(crd)
		}
	})
	requireUntouched(s, left...)
	s.RequireNoMachineRemoved(prod.Cluster)
}

// completeRancher installs the optional CRDs that the shared server has, and starts the simulator.
func completeRancher(t *testing.T, private *harness.Env) {
	t.Helper()
	crds := simrancher.DriverCRDs()
	for _, crd := range listCRDs(t, env, "cluster.x-k8s.io") {
		crds = append(crds, &apiextv1.CustomResourceDefinition{ObjectMeta: metav1.ObjectMeta{Name: crd.Name, Labels: crd.Labels}, Spec: crd.Spec})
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
