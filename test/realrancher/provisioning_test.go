//go:build rancher

package realrancher

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/rand"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/testenv"
)

func TestRancherAcceptsAndKeepsWhatDroverWrites(t *testing.T) {
	server := connect(t)
	installCRDs(t, server)
	env := harness.Over(t, server)

	// Everything says Delete, so that the clean-up, which runs after the scope's closing checks, leaves nothing.
	var created []client.Object
	t.Cleanup(func() { remove(t, server, created...) })
	name := "drover-test-" + rand.String(6)
	s := env.ScopeIn(t, testenv.FleetDefault, name)
	keys, credential := s.AWSKeys(name), s.Credential(name, harness.Deletable)
	cluster := s.Cluster(name, harness.Using(credential), harness.Deletable,
		`rkeConfig: {machineGlobalConfig: {kube-apiserver-arg: [v=2]}}`)
	control := s.Pool(cluster, "control", harness.ControlPlane, `paused: true`)
	workers := s.Pool(cluster, "workers", harness.Worker,
		`paused: true, drainBeforeDeleteTimeout: 5m, machineConfig: {values: {rootSize: 80}}`)
	for _, obj := range []client.Object{keys, credential, control, workers, cluster} {
		s.Create(obj)
		created = slices.Insert(created, 0, obj)
	}

	t.Log("Rancher generates a MachineDeployment for each pool")
	s.AwaitReady(credential)
	s.AwaitSynced(cluster, control, workers)
	s.Until("both MachineDeployments", func() bool { return len(s.List("cluster.x-k8s.io", "MachineDeployment")) == 2 })
	s.AwaitQuiet()
	require.False(t, s.Is(cluster, v1alpha1.ConditionReady), "no machine runs")
	require.Equal(t, "80", s.MachineConfig(workers).Object["rootSize"])
	pinned := s.Entry(workers).DynamicSchemaSpec
	require.NotEmpty(t, pinned)

	t.Log("Scaling, labels and a rotated credential make no new machine template")
	s.Patch(workers, `quantity: 2, labels: {tier: web}`)
	s.Edit(keys, func() { keys.Data["secretKey"] = []byte(harness.Confidential + "rotated") })
	s.AwaitSynced(workers)
	s.AwaitQuiet()
	require.Equal(t, keys.Data["secretKey"],
		s.RancherCredential(credential).Data["amazonec2credentialConfig-secretKey"])
	require.Equal(t, pinned, s.Entry(workers).DynamicSchemaSpec)
	require.Len(t, s.List("rke-machine.cattle.io", "Amazonec2MachineTemplate"), 2)

	t.Log("The webhook's Pod Security edits are not fought")
	s.Patch(cluster, `defaultPodSecurityAdmissionConfigurationTemplateName: rancher-restricted`)
	s.AwaitSynced(cluster)
	s.AwaitQuiet()
	require.Len(t, s.RancherField(cluster, "rkeConfig", "machineGlobalConfig", "kube-apiserver-arg"), 2)
	require.True(t, s.Is(cluster, v1alpha1.ConditionSynced))

	t.Log("Drift is corrected")
	s.Patch(s.RancherRef(cluster), `rkeConfig: {additionalManifest: "# by hand"}`)
	s.Until("the edit to be undone", func() bool {
		return s.RancherCluster(cluster).Spec.RKEConfig.AdditionalManifest == ""
	})

	t.Log("A changed machine config is a new object, and the old one goes")
	old := s.MachineConfig(workers)
	s.Patch(workers, `machineConfig: {values: {instanceType: m7i.large}}`)
	s.AwaitSynced(workers)
	s.AwaitGone(old)
	require.Equal(t, "m7i.large", s.MachineConfig(workers).Object["instanceType"])

	t.Log("Replace is predicted exactly when Rancher names a new machine template")
	s.Patch(cluster, `rollout: {approval: All}`)
	t.Cleanup(func() { s.Patch(cluster, `rollout: null`) }) // Deleting the cluster would wait for approval too.
	s.AwaitSynced(cluster)
	for _, fields := range []string{
		`machineConfig: {values: {rootSize: 100}}`,
		`taints: [{key: web, effect: NoSchedule}]`,
		`machineConfig: {values: {securityGroup: [web]}}`,
		`drainBeforeDelete: true, hostnameLengthLimit: 20, rollingUpdate: {maxSurge: 2}`,
		harness.Using(credential),
		`machineConfig: {values: {rootSize: null}}`,
	} {
		requirePrediction(s, cluster, workers, fields)
	}
}

func requirePrediction(s *harness.Scope, cluster *v1alpha1.ClusterV2, pool *v1alpha1.MachinePool, fields string) {
	s.AwaitQuiet()
	before := templateOf(s, pool)
	s.Patch(pool, fields)
	s.AwaitReconciling(pool, v1alpha1.ReasonAwaitingApproval)
	replaces := s.AwaitPlan(cluster, 1).Changes[0].Impact == v1alpha1.ImpactReplace
	s.Approve(cluster)
	s.AwaitSynced(pool, cluster)
	if replaces {
		s.Until("a new template for "+fields, func() bool { return templateOf(s, pool) != before })
		return
	}
	s.AwaitQuiet()
	require.Equal(s.T, before, templateOf(s, pool), fields)
}

// templateOf returns the name of the template that the pool's MachineDeployment makes machines from.
func templateOf(s *harness.Scope, pool *v1alpha1.MachinePool) (template string) {
	for _, deployment := range s.List("cluster.x-k8s.io", "MachineDeployment") {
		if deployment.GetName() == pool.Name {
			template, _, _ = unstructured.NestedString(deployment.Object, "spec", "template", "spec",
				"infrastructureRef", "name")
		}
	}
	require.NotEmpty(s.T, template, "%s has no MachineDeployment with a template", pool.Name)
	return template
}
