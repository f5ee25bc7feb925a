package e2e

import (
	"net/http"
	"sync/atomic"
	"testing"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

func TestReadyWaitsForTheVeryChange(t *testing.T) {
	s := begin(t)
	prod := s.ReadyCluster()
	key := harness.Key(prod.Cluster)

	const unreleased = "v1.33.99+rke2r1"
	env.Rancher.MarkVersionNonexistent(key, unreleased)
	watcher, err := client.NewWithWatch(env.Config, client.Options{Scheme: env.Client.Scheme()})
	require.NoError(t, err)
	updates, err := watcher.Watch(t.Context(), &v1alpha1.ClusterV2List{}, client.InNamespace(s.Namespace))
	require.NoError(t, err)
	defer updates.Stop()

	s.Patch(prod.Cluster, "kubernetesVersion: "+unreleased)
	edited := prod.Cluster.Generation
	s.AwaitSynced(prod.Cluster)
	s.AwaitQuiet()
	s.Annotate(prod.Cluster, "example.com/last", "true")

	// Rancher's own conditions stay True for a moment after an edit, so every status counts, not only the last.
	for update := range updates.ResultChan() {
		seen, ok := update.Object.(*v1alpha1.ClusterV2)
		require.True(t, ok, "the watch failed: %v", update.Object)
		require.Equal(t, harness.Version, seen.Status.KubernetesVersion)
		if seen.Status.ObservedGeneration == edited {
			require.False(t, meta.IsStatusConditionTrue(seen.Status.Conditions, v1alpha1.ConditionReady))
		}
		if seen.Annotations["example.com/last"] != "" {
			return
		}
	}
	t.Fatal("the watch ended early")
}

func TestPoolIsReadyOnlyOnceItsMachinesAreReplaced(t *testing.T) {
	s := begin(t)
	prod := s.ReadyCluster()
	env.Rancher.Break(harness.Key(prod.Cluster), simrancher.Fault{Field: "ami", Value: "ami-slow"})

	s.Patch(prod.Workers, `machineConfig: {values: {ami: ami-slow}}`)
	s.AwaitSynced(prod.Workers)
	s.AwaitQuiet()
	s.AwaitReconciling(prod.Workers, v1alpha1.ReasonRollingOut)
	s.AwaitReconciling(prod.Cluster, v1alpha1.ReasonRollingOut)

	env.Rancher.Recover(harness.Key(prod.Cluster))
	s.AwaitReady(prod.Workers)
	require.Equal(t, []string{"workers"}, s.History(prod.Cluster, simrancher.Deleting))
	s.AwaitReady(prod.Cluster)
}

func TestClusterWithChartValuesBecomesReady(t *testing.T) {
	s := begin(t)
	prod, _ := s.SingleNode(`rkeConfig: {chartValues: {rke2-calico: {}}}`)

	s.Patch(prod, `rkeConfig: {chartValues: {rke2-coredns: {global: {clusterDomain: example.com}}}}`)
	s.AwaitReady(prod)
}

func TestFailedMachineShowsTheDriversError(t *testing.T) {
	s := begin(t)
	prod := s.ReadyCluster()
	const driverError = "InvalidAMIID.NotFound: the image does not exist"
	env.Rancher.Break(harness.Key(prod.Cluster),
		simrancher.Fault{Field: "ami", Value: "ami-broken", Message: driverError})

	s.Patch(prod.Workers, `machineConfig: {values: {ami: ami-broken}}`)
	s.AwaitStalled(prod.Workers, v1alpha1.ReasonMachineFailed, driverError)
	s.AwaitStalled(prod.Cluster, v1alpha1.ReasonMachineFailed, driverError)

	s.Patch(prod.Workers, `machineConfig: {values: {ami: null}}`)
	s.AwaitReady(prod.Workers, prod.Cluster)
}

func TestPoolStaysStalledWhileRancherDeletesEachFailedMachine(t *testing.T) {
	s := begin(t)
	prod := s.ReadyCluster(closedWindow)
	const driverError = "VcpuLimitExceeded: you have requested more vCPU capacity than your limit"
	env.Rancher.Break(harness.Key(prod.Cluster),
		simrancher.Fault{Field: "instanceType", Value: "m6i.large", Message: driverError})

	s.Patch(prod.Workers, `quantity: 2`)
	s.AwaitStalled(prod.Workers, v1alpha1.ReasonMachineFailed, driverError)
	stalled, failures := prod.Workers.Status.Conditions, s.Count(prod.Cluster, simrancher.Failed)
	since := meta.FindStatusCondition(stalled, v1alpha1.ConditionStalled).LastTransitionTime
	s.Until("more machines to fail", func() bool {
		require.True(t, s.Is(prod.Workers, v1alpha1.ConditionStalled))
		require.Equal(t, since,
			meta.FindStatusCondition(prod.Workers.Status.Conditions, v1alpha1.ConditionStalled).LastTransitionTime)
		return s.Count(prod.Cluster, simrancher.Failed) >= failures+3
	})

	t.Log("The corrected config is a repair, which passes the window")
	s.Patch(prod.Workers, `machineConfig: {values: {instanceType: m7i.large}}`)
	s.AwaitReady(prod.Workers, prod.Cluster)
}

func TestFrozenClusterShowsRanchersError(t *testing.T) {
	s := begin(t)
	prod := s.ReadyCluster()

	s.EditRancher(prod.Cluster, func(live *provv1.Cluster) {
		live.Spec.RKEConfig.MachinePools = append(live.Spec.RKEConfig.MachinePools, handMadePool("by-hand"))
	})
	s.AwaitStalled(prod.Cluster, v1alpha1.ReasonRancherError, "by-hand", "not found")

	s.Create(handMadeConfig(s, "by-hand"))
	s.AwaitReady(prod.Cluster)
}

func TestRefusedWriteShowsRanchersError(t *testing.T) {
	s := begin(t)
	prod := s.ReadyCluster()

	s.Patch(prod.Cluster, `defaultPodSecurityAdmissionConfigurationTemplateName: no-such-template`)
	s.AwaitStalled(prod.Cluster, v1alpha1.ReasonRejected, `"no-such-template" not found`)
	require.False(t, s.Is(prod.Cluster, v1alpha1.ConditionSynced))

	s.Patch(prod.Cluster, `defaultPodSecurityAdmissionConfigurationTemplateName: null`)
	s.AwaitReady(prod.Cluster)
}

func TestPassingFailureIsRetried(t *testing.T) {
	s := begin(t)
	prod := s.ReadyCluster()
	var recovered atomic.Bool
	s.Intercept(func(w harness.Write, send func() (*http.Response, error)) (*http.Response, error) {
		if w.ToRancher() && !recovered.Load() {
			return harness.Refusal(http.StatusInternalServerError, metav1.StatusReasonInternalError,
				"failed calling webhook")
		}
		return send()
	})

	s.Patch(prod.Cluster, `rkeConfig: {additionalManifest: "# nothing yet"}`)
	s.AwaitReconciling(prod.Cluster, v1alpha1.ReasonRetrying, "failed calling webhook")
	recovered.Store(true)
	s.AwaitReady(prod.Cluster)
}

// handMadePool is a worker pool that no manifest declares, and that uses handMadeConfig of the same name.
func handMadePool(name string) provv1.RKEMachinePool {
	return provv1.RKEMachinePool{
		Name: name, WorkerRole: true, Quantity: new(int32(1)),
		NodeConfig: &corev1.ObjectReference{Kind: "Amazonec2Config", Name: name},
	}
}

func handMadeConfig(s *harness.Scope, name string) *unstructured.Unstructured {
	return s.Object(harness.MachineConfigAPI, "Amazonec2Config", name, `instanceType: c7g.large`)
}
