package harness

import (
	"fmt"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/testenv"
)

const (
	// Version is the Kubernetes version of a new cluster.
	Version = "v1.33.4+rke2r1"
	// NextVersion is one minor version later.
	NextVersion = "v1.34.3+rke2r1"

	// Confidential marks a value as secret: the test fails if it shows in a status, an event or the log.
	Confidential = "hush-"
)

// Fields for the builders, which take them in the form that Patch does. Later fields win.
const (
	Etcd         = `etcdRole: true`
	ControlPlane = `etcdRole: true, controlPlaneRole: true`
	Worker       = `workerRole: true`
	AllRoles     = ControlPlane + ", " + Worker
	Deletable    = `deletionPolicy: Delete`
)

// Using is the field that names a CloudCredential.
func Using(credential *v1alpha1.CloudCredential) string {
	return fmt.Sprintf(`cloudCredentialRef: {name: %q}`, credential.Name)
}

// Secret builds a Secret that Drover may read.
func (s *Scope) Secret(name string, data map[string]string) *corev1.Secret {
	secret := &corev1.Secret{ObjectMeta: s.Meta(name), StringData: data}
	secret.Labels = map[string]string{v1alpha1.SourceLabel: "true"}
	return secret
}

// AWSKeys builds the Secret for Credential(name).
func (s *Scope) AWSKeys(name string) *corev1.Secret {
	return s.Secret(name, map[string]string{"accessKey": "id-" + name, "secretKey": Confidential + name})
}

// Credential builds an EC2 CloudCredential that reads the Secret of the same name.
func (s *Scope) Credential(name string, fields ...string) *v1alpha1.CloudCredential {
	s.T.Helper()
	credential := &v1alpha1.CloudCredential{ObjectMeta: s.Meta(name)}
	s.fill(&credential.Spec, fmt.Sprintf(`driver: amazonec2, secretRef: {name: %q}`, name), fields)
	return credential
}

// ReadyCredential creates Credential(name) and its Secret, and waits until it is Ready.
func (s *Scope) ReadyCredential(name string, fields ...string) *v1alpha1.CloudCredential {
	s.T.Helper()
	credential := s.Credential(name, fields...)
	s.Create(s.AWSKeys(name), credential)
	s.AwaitReady(credential)
	return credential
}

// ExistingCredential creates an EC2 credential as Rancher's UI would.
func (s *Scope) ExistingCredential() *corev1.Secret {
	s.T.Helper()
	secret := &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: testenv.GlobalData, GenerateName: "cc-"},
		StringData: map[string]string{
			"amazonec2credentialConfig-accessKey": "id-existing",
			"amazonec2credentialConfig-secretKey": Confidential + "existing",
		},
	}
	s.Create(secret)
	s.credentials.Insert(secret.Name)
	return secret
}

// Cluster builds a ClusterV2 at Version, with no credential.
func (s *Scope) Cluster(name string, fields ...string) *v1alpha1.ClusterV2 {
	s.T.Helper()
	cluster := &v1alpha1.ClusterV2{ObjectMeta: s.Meta(name)}
	s.fill(&cluster.Spec, "kubernetesVersion: "+Version, fields)
	if s.stopOwnManager != nil {
		cluster.Labels = map[string]string{v1alpha1.ShardLabel: ownShard}
	}
	return cluster
}

// Pool builds a MachinePool of one EC2 machine. The fields must give it a role.
func (s *Scope) Pool(cluster *v1alpha1.ClusterV2, poolName string, fields ...string) *v1alpha1.MachinePool {
	s.T.Helper()
	pool := &v1alpha1.MachinePool{ObjectMeta: s.Meta(cluster.Name + "-" + dnsName(poolName))}
	s.fill(&pool.Spec, fmt.Sprintf(`clusterRef: {name: %q}, poolName: %q, quantity: 1,
		machineConfig: {driver: amazonec2, values: {instanceType: m6i.large}}`, cluster.Name, poolName), fields)
	return pool
}

// Object builds an object of any kind from its top-level fields.
func (s *Scope) Object(apiVersion, kind, name, fields string) *unstructured.Unstructured {
	s.T.Helper()
	obj := &unstructured.Unstructured{}
	s.fill(&obj.Object, fmt.Sprintf(`apiVersion: %q, kind: %q, metadata: {namespace: %q, name: %q}`,
		apiVersion, kind, s.Namespace, name), []string{fields})
	return obj
}

// Meta names an object in the scope's namespace.
func (s *Scope) Meta(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: s.Namespace, Name: name}
}

func (s *Scope) fill(target any, defaults string, overrides []string) {
	s.T.Helper()
	merged := s.toJSON(defaults)
	for _, fields := range overrides {
		var err error
		merged, err = jsonpatch.MergePatch(merged, s.toJSON(fields))
		require.NoError(s.T, err)
	}
	require.NoError(s.T, yaml.UnmarshalStrict(merged, target))
}

// Standard is the cluster that most tests start from: "prod", with credential "aws" and one machine
// in each of the pools "control" and "workers".
type Standard struct {
	Keys             *corev1.Secret
	Credential       *v1alpha1.CloudCredential
	Cluster          *v1alpha1.ClusterV2
	Control, Workers *v1alpha1.MachinePool
}

// Standard builds the standard cluster, with further fields for its ClusterV2.
func (s *Scope) Standard(clusterFields ...string) *Standard {
	s.T.Helper()
	credential := s.Credential("aws")
	cluster := s.Cluster("prod", append([]string{Using(credential)}, clusterFields...)...)
	return &Standard{
		Keys: s.AWSKeys("aws"), Credential: credential, Cluster: cluster,
		Control: s.Pool(cluster, "control", ControlPlane), Workers: s.Pool(cluster, "workers", Worker),
	}
}

// Manifests lists the cluster's manifests.
func (c *Standard) Manifests() []client.Object {
	return []client.Object{c.Credential, c.Control, c.Workers, c.Cluster}
}

// Provision creates a Standard and further manifests, and waits until all are Ready.
func (s *Scope) Provision(c *Standard, more ...client.Object) *Standard {
	s.T.Helper()
	s.Create(c.Keys)
	s.Apply(append(more, c.Manifests()...)...)
	return c
}

// ReadyCluster provisions the standard cluster, with further fields for its ClusterV2.
func (s *Scope) ReadyCluster(clusterFields ...string) *Standard {
	s.T.Helper()
	return s.Provision(s.Standard(clusterFields...))
}

// Apply creates manifests and waits until they are Ready.
func (s *Scope) Apply(manifests ...client.Object) {
	s.T.Helper()
	s.Create(manifests...)
	s.AwaitReady(manifests...)
}
