package e2e

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

func TestProvisionUpgradeAndGrowWithoutReplacingAMachine(t *testing.T) {
	s := begin(t)
	prod := s.ReadyCluster()

	live := s.RancherCluster(prod.Cluster)
	require.Equal(t, harness.Version, live.Spec.KubernetesVersion)
	require.Empty(t, live.OwnerReferences)
	require.Equal(t, live.Status.ClusterName, prod.Cluster.Status.ClusterID)
	require.Equal(t, harness.Version, prod.Cluster.Status.KubernetesVersion)
	require.Equal(t, s.MachineConfig(prod.Workers).GetName(), prod.Workers.Status.MachineConfigName)
	require.ElementsMatch(t, []string{"control", "workers"}, s.History(prod.Cluster, simrancher.Ready))

	s.Patch(prod.Cluster, "kubernetesVersion: "+harness.NextVersion)
	s.AwaitReady(prod.Cluster)
	require.Equal(t, harness.NextVersion, prod.Cluster.Status.KubernetesVersion)
	require.ElementsMatch(t, []string{"control", "workers"}, s.History(prod.Cluster, simrancher.Restarted))

	s.Patch(prod.Workers, `quantity: 2`)
	s.AwaitReady(prod.Workers)
	require.Equal(t, v1alpha1.MachineCounts{Machines: 2, ReadyMachines: 2}, prod.Workers.Status.MachineCounts)
	require.Len(t, s.History(prod.Cluster, simrancher.Ready), 3)

	s.AwaitQuiet()
	s.AwaitReady(prod.Manifests()...)
	require.Nil(t, prod.Cluster.Status.Plan)
	require.Equal(t, "prod-kubeconfig", prod.Cluster.Status.KubeconfigSecretName)
	require.ElementsMatch(t, []v1alpha1.PoolSummary{
		{Name: "control", Managed: true, MachineCounts: v1alpha1.MachineCounts{Machines: 1, ReadyMachines: 1}},
		{Name: "workers", Managed: true, MachineCounts: v1alpha1.MachineCounts{Machines: 2, ReadyMachines: 2}},
	}, prod.Cluster.Status.Pools)
	require.Len(t, s.History(prod.Cluster, simrancher.Created), 3)
	s.RequireNoMachineRemoved(prod.Cluster)

	s.AwaitEvent(v1alpha1.EventApplied, "kubernetesVersion")
	require.Contains(t, strings.Join(s.Log(), ""), "kubernetesVersion", "the log says what changed")
}

func TestManifestsConvergeInAnyOrder(t *testing.T) {
	s := begin(t)
	prod := s.Standard()

	s.Create(prod.Workers)
	s.AwaitStalled(prod.Workers, v1alpha1.ReasonClusterNotFound, "prod")
	s.Create(prod.Cluster)
	s.AwaitStalled(prod.Cluster, v1alpha1.ReasonCredentialNotFound, "aws")
	s.Create(prod.Credential)
	s.AwaitStalled(prod.Credential, v1alpha1.ReasonSecretNotFound, "aws")
	require.Empty(t, s.PoolNames(prod.Cluster))

	s.Create(prod.Keys)
	s.AwaitSynced(prod.Workers)
	s.Create(prod.Control)
	s.AwaitReady(prod.Manifests()...)
	s.RequireNoMachineRemoved(prod.Cluster)
}

func TestCustomClusterIsReadyOnlyOnceItHasNodes(t *testing.T) {
	s := begin(t)
	edge := s.Cluster("edge", `kubernetesVersion: v1.33.4+k3s1`)
	s.Create(edge)
	s.AwaitSynced(edge)
	require.NotNil(t, s.RancherField(edge, "rkeConfig"), "without rkeConfig Rancher would import a cluster")
	require.Empty(t, s.PoolNames(edge))

	env.Rancher.RegisterNode(harness.Key(edge), simrancher.Roles{Etcd: true, ControlPlane: true})
	s.AwaitQuiet()
	require.False(t, s.Is(edge, v1alpha1.ConditionReady), "there is no worker yet")
	s.AwaitReconciling(edge, v1alpha1.ReasonRollingOut)
	require.Empty(t, edge.Status.KubernetesVersion)

	env.Rancher.RegisterNode(harness.Key(edge), simrancher.Roles{Worker: true})
	s.AwaitReady(edge)
	require.Equal(t, "v1.33.4+k3s1", edge.Status.KubernetesVersion)
}

func TestExternalMachineTemplateNeedsNoCredential(t *testing.T) {
	s := begin(t)
	const group, kind = "elemental.cattle.io", "MachineInventorySelectorTemplate"
	crds := simrancher.ProviderCRDs(schema.GroupVersionKind{
		Group: group, Version: "v1beta1", Kind: "MachineInventorySelector",
	})
	_, err := envtest.InstallCRDs(env.Config, envtest.CRDInstallOptions{MaxTime: time.Minute, CRDs: crds})
	require.NoError(t, err)
	s.Create(s.Object(group+"/v1beta1", kind, "rack", `spec: {template: {spec: {}}}`))

	metal := s.Cluster("metal")
	pool := s.Pool(metal, "all", harness.AllRoles,
		fmt.Sprintf(`machineConfig: null, machineConfigRef: {apiVersion: %s/v1beta1, kind: %s, name: rack}`, group,
			kind))
	s.Apply(pool, metal)

	require.Equal(t, &corev1.ObjectReference{APIVersion: group + "/v1beta1", Kind: kind, Name: "rack"},
		s.Entry(pool).NodeConfig)
	require.Empty(t, pool.Status.CloudCredentialSecretName)
	for _, write := range s.RancherWrites() {
		require.Equal(t, "clusters", write.Resource)
	}
}

func TestStuckClustersDoNotHoldUpTheOthers(t *testing.T) {
	s := begin(t)
	aws := s.ReadyCredential("aws")
	s.Intercept(func(w harness.Write, send func() (*http.Response, error)) (*http.Response, error) {
		if w.ToRancher() && w.Resource == "clusters" && bytes.Contains(w.Body, []byte("denied-")) {
			return harness.Refusal(http.StatusBadRequest, metav1.StatusReasonBadRequest, "denied by policy")
		}
		return send()
	})
	create := func(name string, fields ...string) *v1alpha1.ClusterV2 {
		cluster := s.Cluster(name, append([]string{harness.Using(aws)}, fields...)...)
		s.Create(s.Pool(cluster, "all", harness.AllRoles), cluster)
		return cluster
	}
	var stuck []*v1alpha1.ClusterV2
	for i := range 2 {
		hanging, failing := fmt.Sprint("hanging-", i), fmt.Sprint("failing-", i)
		env.Rancher.Break(client.ObjectKey{Namespace: s.Namespace, Name: hanging}, simrancher.Fault{})
		env.Rancher.Break(client.ObjectKey{Namespace: s.Namespace, Name: failing},
			simrancher.Fault{Message: "no capacity"})
		stuck = append(stuck, create(hanging), create(failing), create(fmt.Sprint("denied-", i)),
			create(fmt.Sprint("keyless-", i), `cloudCredentialRef: {name: missing}`),
			create(fmt.Sprint("futuristic-", i), `extra: {fieldOfTheFuture: true}`))
	}
	var healthy []client.Object
	for i := range 40 {
		healthy = append(healthy, create(fmt.Sprint("healthy-", i)))
	}

	s.AwaitReady(healthy...)
	for _, cluster := range stuck {
		require.False(t, s.Is(cluster, v1alpha1.ConditionReady), cluster.Name)
		if strings.HasPrefix(cluster.Name, "denied-") {
			s.Delete(cluster) // A rejected write is tried again for ever, ever more rarely.
		}
		if strings.HasPrefix(cluster.Name, "failing-") {
			// Rancher, too, tries for ever, so the test would never go quiet.
			s.AwaitStalled(cluster, v1alpha1.ReasonMachineFailed, "no capacity")
			env.Rancher.Recover(harness.Key(cluster))
			s.AwaitReady(cluster)
		}
	}
}
