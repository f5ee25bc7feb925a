package harness

import (
	"cmp"
	"slices"
	"strings"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/simrancher"
)

// API versions of Rancher's kinds.
const (
	ProvisioningAPI  = "provisioning.cattle.io/v1"
	ManagementAPI    = "management.cattle.io/v3"
	MachineConfigAPI = "rke-machine-config.cattle.io/v1"
)

// Key names a cluster to the simulator's controls.
func Key(cluster client.Object) client.ObjectKey { return client.ObjectKeyFromObject(cluster) }

// RancherRef names Rancher's Cluster for a manifest, whether or not it exists.
func (s *Scope) RancherRef(cluster *v1alpha1.ClusterV2) *provv1.Cluster {
	return &provv1.Cluster{ObjectMeta: s.Meta(cluster.Name)}
}

// RancherCluster reads Rancher's Cluster for a manifest.
func (s *Scope) RancherCluster(cluster *v1alpha1.ClusterV2) *provv1.Cluster {
	s.T.Helper()
	live := s.RancherRef(cluster)
	s.Refresh(live)
	return live
}

// RancherField reads one value from the spec of Rancher's Cluster, exactly as stored. It is nil if absent.
func (s *Scope) RancherField(cluster *v1alpha1.ClusterV2, path ...string) any {
	s.T.Helper()
	live := s.Object(ProvisioningAPI, "Cluster", cluster.Name, "")
	s.Refresh(live)
	value, _, err := unstructured.NestedFieldNoCopy(live.Object, append([]string{"spec"}, path...)...)
	require.NoError(s.T, err)
	return value
}

// EditRancher changes Rancher's Cluster as its UI would: with a typed update.
func (s *Scope) EditRancher(cluster *v1alpha1.ClusterV2, change func(*provv1.Cluster)) {
	s.T.Helper()
	live := s.RancherRef(cluster)
	s.Edit(live, func() { change(live) })
}

// PoolNames lists the pools of Rancher's Cluster. There are none if the Cluster does not exist.
func (s *Scope) PoolNames(cluster *v1alpha1.ClusterV2) (names []string) {
	s.T.Helper()
	if live := s.RancherRef(cluster); s.Exists(live) {
		for _, entry := range live.Spec.RKEConfig.MachinePools {
			names = append(names, entry.Name)
		}
	}
	return names
}

// Entry reads a pool's entry in Rancher's Cluster.
func (s *Scope) Entry(pool *v1alpha1.MachinePool) *provv1.RKEMachinePool {
	s.T.Helper()
	live := &provv1.Cluster{ObjectMeta: s.Meta(pool.Spec.ClusterRef.Name)}
	s.Refresh(live)
	return s.EntryIn(live, pool)
}

// EntryIn points to a pool's entry in a Cluster that has been read.
func (s *Scope) EntryIn(live *provv1.Cluster, pool *v1alpha1.MachinePool) *provv1.RKEMachinePool {
	s.T.Helper()
	entries := live.Spec.RKEConfig.MachinePools
	i := slices.IndexFunc(entries, func(entry provv1.RKEMachinePool) bool { return entry.Name == pool.PoolName() })
	require.NotEqual(s.T, -1, i, "Rancher has no pool %s", pool.PoolName())
	return &entries[i]
}

// MachineConfig reads the machine config that Rancher's entry for the pool points to.
func (s *Scope) MachineConfig(pool *v1alpha1.MachinePool) *unstructured.Unstructured {
	s.T.Helper()
	ref := s.Entry(pool).NodeConfig
	config := s.Object(cmp.Or(ref.APIVersion, MachineConfigAPI), ref.Kind, ref.Name, "")
	s.Refresh(config)
	return config
}

// RancherCredential reads the Secret that a CloudCredential's status names.
func (s *Scope) RancherCredential(credential *v1alpha1.CloudCredential) *corev1.Secret {
	s.T.Helper()
	namespace, name, ok := strings.Cut(credential.Status.SecretName, ":")
	require.True(s.T, ok, "status.secretName is %q", credential.Status.SecretName)
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name}}
	s.Refresh(secret)
	return secret
}

// History lists the pool of each machine to which the simulator has done one of the actions, oldest first.
func (s *Scope) History(cluster *v1alpha1.ClusterV2, actions ...simrancher.Action) (pools []string) {
	for _, event := range s.Env.Rancher.Log(Key(cluster), actions...) {
		pools = append(pools, event.Pool)
	}
	return pools
}

// RequireNoMachineRemoved fails the test if any machine of the cluster has ever been replaced or deleted.
func (s *Scope) RequireNoMachineRemoved(cluster *v1alpha1.ClusterV2) {
	s.T.Helper()
	require.Empty(s.T, s.History(cluster, simrancher.Deleting), "these pools lost a machine")
}

// List returns the scope's objects of a kind, in the version that the server prefers.
// There are none if it does not serve the kind.
func (s *Scope) List(group, kind string) []unstructured.Unstructured {
	s.T.Helper()
	mapping, err := s.Env.Client.RESTMapper().RESTMapping(schema.GroupKind{Group: group, Kind: kind})
	if meta.IsNoMatchError(err) {
		return nil
	}
	require.NoError(s.T, err)
	var list unstructured.UnstructuredList
	list.SetGroupVersionKind(mapping.GroupVersionKind)
	s.list(&list)
	return slices.DeleteFunc(list.Items, func(obj unstructured.Unstructured) bool { return !s.owns(obj.GetName()) })
}

func (s *Scope) list(list client.ObjectList) {
	s.T.Helper()
	s.listFrom(s.Env.Client, list)
}

func (s *Scope) listFrom(reader client.Reader, list client.ObjectList) {
	s.T.Helper()
	err := reader.List(s.ctx, list, client.InNamespace(s.Namespace))
	if kindIsGone := apierrors.IsNotFound(err) || meta.IsNoMatchError(err); !kindIsGone {
		require.NoError(s.T, err)
	}
}

func (s *Scope) owns(name string) bool { return strings.Contains(name, s.tag) }
