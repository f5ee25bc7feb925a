package harness

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/testenv"
)

// manifests lists the scope's objects of every kind of Drover's.
func (s *Scope) manifests(from client.Reader) (manifests []v1alpha1.Manifest) {
	s.T.Helper()
	for _, list := range ManifestLists() {
		s.listFrom(from, list)
		require.NoError(s.T, meta.EachListItem(list, func(item runtime.Object) error {
			if manifest, ok := item.(v1alpha1.Manifest); ok && s.owns(manifest.GetName()) {
				s.noteCredential(manifest)
				manifests = append(manifests, manifest)
			}
			return nil
		}))
	}
	return manifests
}

// rancherObjects lists Rancher's clusters, their snapshots, what they generate, and the machine configs that they use.
func (s *Scope) rancherObjects() (objs []client.Object) {
	s.T.Helper()
	kinds := sets.New(
		schema.GroupKind{Group: "rke.cattle.io", Kind: "RKEControlPlane"},
		schema.GroupKind{Group: "rke.cattle.io", Kind: "ETCDSnapshot"},
		schema.GroupKind{Group: "cluster.x-k8s.io", Kind: "MachineDeployment"},
	)
	var clusters provv1.ClusterList
	s.list(&clusters)
	for _, cluster := range clusters.Items {
		if !s.owns(cluster.Name) {
			continue
		}
		objs = append(objs, &cluster)
		if cluster.Spec.RKEConfig == nil {
			continue
		}
		for _, entry := range cluster.Spec.RKEConfig.MachinePools {
			version := cmp.Or(entry.NodeConfig.APIVersion, MachineConfigAPI)
			kinds.Insert(schema.FromAPIVersionAndKind(version, entry.NodeConfig.Kind).GroupKind())
		}
	}
	for kind := range kinds {
		for _, obj := range s.List(kind.Group, kind.Kind) {
			objs = append(objs, &obj)
		}
	}
	return objs
}

// withRancherObjects lists the manifests, Rancher's objects, and the management Cluster of each hosted
// or imported cluster.
func (s *Scope) withRancherObjects(manifests []v1alpha1.Manifest) []client.Object {
	s.T.Helper()
	objs := s.rancherObjects()
	for _, manifest := range manifests {
		objs = append(objs, manifest)
		cluster, isCluster := manifest.(v1alpha1.Cluster)
		if _, isProvisioned := manifest.(*v1alpha1.ClusterV2); !isCluster || isProvisioned {
			continue
		}
		if live := ManagementRef(cluster.CommonClusterStatus().ClusterID); live.GetName() != "" && s.Exists(live) {
			objs = append(objs, live)
		}
	}
	return objs
}

// versions maps each of the scope's objects to its resourceVersion.
func (s *Scope) versions(manifests []v1alpha1.Manifest) map[string]string {
	s.T.Helper()
	objs := s.withRancherObjects(manifests)
	for _, secret := range s.List("", "Secret") {
		objs = append(objs, &secret)
	}
	for name := range s.credentials {
		secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: testenv.GlobalData, Name: name}}
		if s.Exists(secret) {
			objs = append(objs, secret)
		}
	}
	versions := map[string]string{}
	for _, obj := range objs {
		versions[obj.GetNamespace()+" "+s.describe(obj)] = obj.GetResourceVersion()
	}
	return versions
}

func (s *Scope) describe(obj client.Object) string {
	s.T.Helper()
	gvk, err := s.Env.Client.GroupVersionKindFor(obj)
	require.NoError(s.T, err)
	return gvk.Kind + "/" + obj.GetName()
}

func describeConditions(conditions []metav1.Condition) string {
	var text []string
	for _, c := range conditions {
		text = append(text, fmt.Sprintf("%s=%s (%s: %s)", c.Type, c.Status, c.Reason, c.Message))
	}
	return strings.Join(text, ", ")
}

// bulk matches the long opaque strings in Rancher's objects.
var bulk = regexp.MustCompile(`("(?:dynamicSchemaSpec|rke\.cattle\.io/cluster-spec)":)"(?:[^"\\]|\\.)+"`)

// dump says all that helps to understand a failure.
func (s *Scope) dump() string {
	s.T.Helper()
	const recent = 20
	var text strings.Builder
	for _, obj := range s.withRancherObjects(s.manifests(s.Env.Client)) {
		obj.SetManagedFields(nil)
		fmt.Fprintf(&text, "\n%s: %s", s.describe(obj), bulk.ReplaceAllString(s.marshal(obj), `$1"..."`))
	}
	for _, event := range s.Events() {
		fmt.Fprintf(&text, "\nevent on %s: %s: %s", event.InvolvedObject.Name, event.Reason, event.Message)
	}
	writes, log := s.RancherWrites(), s.Log()
	fmt.Fprintf(&text, "\nlast writes:\n%slast log lines:\n%s",
		describeWrites(writes[max(0, len(writes)-recent):]), strings.Join(log[max(0, len(log)-recent):], ""))
	return text.String()
}

func (s *Scope) marshal(value any) string {
	s.T.Helper()
	data, err := json.Marshal(value)
	require.NoError(s.T, err)
	return string(data)
}
