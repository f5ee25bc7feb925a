package e2e

import (
	"strings"
	"testing"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/util/rand"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

func TestChangedConfigIsANewObjectAndTheOldOneGoes(t *testing.T) {
	s := begin(t)
	prod := s.ReadyCluster()
	old, control := s.MachineConfig(prod.Workers), s.MachineConfig(prod.Control)

	writes := s.WritesDuring(func() {
		s.Patch(prod.Workers, `machineConfig: {values: {instanceType: m7i.large}}`)
		s.AwaitReady(prod.Workers)
		s.AwaitGone(old)
	})

	var steps []string
	for _, write := range writes {
		steps = append(steps, write.Verb+" "+write.Resource)
	}
	require.Regexp(t, `^(create amazonec2configs;)+(patch clusters;)+delete amazonec2configs;`,
		strings.Join(steps, ";")+";")
	require.NotContains(t, steps, "patch amazonec2configs")
	require.NotContains(t, steps, "update amazonec2configs")
	require.Equal(t, "m7i.large", s.MachineConfig(prod.Workers).Object["instanceType"])
	require.Equal(t, []string{"workers"}, s.History(prod.Cluster, simrancher.Deleting))
	requireUntouched(s, control)
}

func TestDeletedConfigIsRestoredWithoutReplacingMachines(t *testing.T) {
	s := begin(t)
	prod := s.ReadyCluster()
	deleted := s.MachineConfig(prod.Workers)

	s.Delete(deleted)
	s.Until("the pool to have a config again", func() bool {
		config := s.Object(harness.MachineConfigAPI, deleted.GetKind(), s.Entry(prod.Workers).NodeConfig.Name, "")
		return s.Exists(config) && config.GetUID() != deleted.GetUID()
	})
	s.AwaitQuiet()
	s.AwaitReady(prod.Manifests()...)
	require.Len(t, s.History(prod.Cluster, simrancher.Created), 2)
}

func TestSomeoneElsesConfigIsCopiedAndKept(t *testing.T) {
	s := begin(t)
	prod := s.ReadyCluster()
	pool := s.Pool(prod.Cluster, "borrowed", harness.Worker,
		`machineConfig: null, machineConfigRef: {kind: Amazonec2Config, name: theirs}`)
	s.WritesNothing(func() {
		s.Create(pool)
		s.AwaitStalled(pool, v1alpha1.ReasonMachineConfigNotFound, "theirs")
	})

	theirs := handMadeConfig(s, "theirs")
	s.Create(theirs)
	s.AwaitReady(pool)
	s.AwaitQuiet()
	require.NotEqual(t, "theirs", pool.Status.MachineConfigName)

	t.Log("Rancher's nightly job spares it, though no pool of Rancher's uses it")
	unused := handMadeConfig(s, "unused")
	s.Create(unused)
	require.NoError(t, s.Env.Rancher.SweepConfigs(t.Context(), s.Namespace, theirs.GetKind()))
	require.False(t, s.Exists(unused))
	s.Refresh(theirs)

	t.Log("A pool that has the config itself, as under format 1, moves to a copy and keeps its machine")
	s.EditRancher(prod.Cluster, func(live *provv1.Cluster) { s.EntryIn(live, pool).NodeConfig.Name = "theirs" })
	s.Until("the pool to have a copy again", func() bool { return s.Entry(pool).NodeConfig.Name != "theirs" })
	s.AwaitQuiet()
	s.RequireNoMachineRemoved(prod.Cluster)
	require.Empty(t, s.History(prod.Cluster, simrancher.Restarted))

	s.Patch(pool, `machineConfigRef: null, machineConfig: {driver: amazonec2, values: {instanceType: m7i.large}}`)
	s.AwaitReady(pool)
	s.AwaitQuiet()
	requireUntouched(s, theirs)
}

func TestInactiveDriverIsPickedUpOnceActive(t *testing.T) {
	s := begin(t)
	driver := privateDriver()
	driver.Inactive = true
	require.NoError(t, env.Rancher.AddDriver(t.Context(), driver))
	cluster := s.Cluster("prod")
	pool := s.Pool(cluster, "all", harness.AllRoles, `machineConfig: {driver: `+driver.Name+`}`)
	s.Create(pool, cluster)
	s.AwaitStalled(pool, v1alpha1.ReasonDriverInactive, driver.Name)
	require.Empty(t, s.PoolNames(cluster))

	driver.Inactive = false
	require.NoError(t, env.Rancher.AddDriver(t.Context(), driver))
	s.AwaitReady(pool, cluster)
}

func TestDriverUpgradeReplacesNothing(t *testing.T) {
	s := begin(t, harness.WithoutWebhook)
	driver := privateDriver()
	require.NoError(t, env.Rancher.AddDriver(t.Context(), driver))
	cluster := s.Cluster("prod")
	pool := s.Pool(cluster, "all", harness.AllRoles, `machineConfig: {driver: `+driver.Name+`}`)
	s.Apply(pool, cluster)
	pinned := s.Entry(pool).DynamicSchemaSpec
	require.NotEmpty(t, pinned)

	s.WritesNothing(func() {
		require.NoError(t,
			env.Rancher.UpgradeDriver(t.Context(), driver.Name, map[string]any{"image": "new-default", "turbo": "on"}))
	})

	// With no webhook to restore a dropped schema, Rancher would pin the new one and replace the machines.
	s.Patch(pool, `quantity: 2`)
	s.AwaitReady(pool)
	require.Equal(t, pinned, s.Entry(pool).DynamicSchemaSpec)

	s.WritesNothing(func() {
		s.Patch(pool, `machineConfig: {values: {turbo: max}}`)
		s.AwaitStalled(pool, v1alpha1.ReasonInvalidSpec, "turbo")
	})
	s.RequireNoMachineRemoved(cluster)
}

// privateDriver is a driver that no other test uses, and so may change.
func privateDriver() simrancher.Driver {
	return simrancher.Driver{
		Name: "cloud" + rand.String(6), Fields: map[string]any{"instanceType": "small", "image": "old-default"},
	}
}
