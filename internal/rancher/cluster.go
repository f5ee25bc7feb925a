package rancher

import (
	"cmp"
	"slices"
	"strings"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	"github.com/rancher/wrangler/v3/pkg/name"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store"
)

// Paths in the spec of a provisioning Cluster.
const (
	KubernetesVersion   jsontree.Path = "/kubernetesVersion"
	CloudCredential     jsontree.Path = "/cloudCredentialSecretName"
	RKEConfig           jsontree.Path = "/rkeConfig"
	MachinePools                      = RKEConfig + "/machinePools"
	S3Credential                      = RKEConfig + "/etcd/s3/cloudCredentialName"
	SnapshotRequest                   = RKEConfig + "/etcdSnapshotCreate"
	RestoreRequest                    = RKEConfig + "/etcdSnapshotRestore"
	CertificatesRequest               = RKEConfig + "/rotateCertificates"
	KeysRequest                       = RKEConfig + "/rotateEncryptionKeys"
)

// PinnedIDAnnotation chooses the management cluster's ID when a provisioning Cluster is created.
const PinnedIDAnnotation = "provisioning.cattle.io/management-cluster-name"

// PrimeAnnotation switches an option of RKE2's servers on or off. Rancher copies it to the control plane.
const PrimeAnnotation = "provisioning.cattle.io/rke2-prime-enabled"

var (
	// Triggers are the requests that any client may set, and that run again when changed.
	Triggers = []jsontree.Path{SnapshotRequest, RestoreRequest, CertificatesRequest, KeysRequest}

	// ClusterShape is the shape of a provisioning Cluster's spec. An empty selector matches
	// everything, and an empty affinity or priority class replaces Rancher's default.
	ClusterShape = jsontree.ShapeOf[provv1.ClusterSpec](
		"labelSelector", "namespaceSelector", "overrideAffinity", "priorityClass")

	// PoolShape is the shape of an entry of machinePools.
	PoolShape = jsontree.ShapeOf[provv1.RKEMachinePool]()
)

// Cluster is a provisioning.cattle.io Cluster.
type Cluster struct {
	*record.Object
	Pools   []Pool
	Digests SpecDigests
	// ID is the management cluster's name, or the one pinned for it.
	ID               string
	KubeconfigSecret string
	// HasBeenReady is Rancher's status.ready, which never goes back to false.
	HasBeenReady bool
	// Generated says whether Rancher could generate the control plane and the machine deployments.
	Generated Condition
}

// ReadCluster returns the view of a provisioning Cluster.
func ReadCluster(raw jsontree.Object) *Cluster {
	cluster := &Cluster{
		Object:           record.ReadObject(raw),
		KubeconfigSecret: jsontree.Get[string](raw, "/status/clientSecretName"),
		HasBeenReady:     jsontree.Get[bool](raw, "/status/ready"),
		Generated:        ReadCondition(raw, "RKECluster"),
	}
	cluster.ID = cmp.Or(jsontree.Get[string](raw, "/status/clusterName"), cluster.Annotation(PinnedIDAnnotation))
	for _, entry := range jsontree.Get[[]any](raw, record.Spec+MachinePools) {
		if object, ok := entry.(jsontree.Object); ok {
			cluster.Pools = append(cluster.Pools, ReadPool(object))
			if pinned, ok := object[pinnedSchemaKey].(string); ok {
				object[pinnedSchemaKey] = readPinnedSchema(pinned).text // The shared copy.
			}
		}
	}
	cluster.Digests = digestSpec(cluster.Spec())
	return cluster
}

// Spec returns the cluster's spec.
func (c *Cluster) Spec() jsontree.Object {
	return jsontree.Get[jsontree.Object](c.Unstructured.Object, record.Spec)
}

// Provisioned reports whether Rancher runs the cluster, as opposed to an imported or hosted one.
func (c *Cluster) Provisioned() bool {
	return jsontree.Get[jsontree.Object](c.Spec(), RKEConfig) != nil
}

// Pool returns the pool of that name, or nil. A nil cluster has no pools.
func (c *Cluster) Pool(poolName string) *Pool {
	if c == nil {
		return nil
	}
	if i := slices.IndexFunc(c.Pools, func(pool Pool) bool { return pool.Name == poolName }); i >= 0 {
		return &c.Pools[i]
	}
	return nil
}

// HasUnsizedPools reports whether WithSizesOf has anything to do.
func (c *Cluster) HasUnsizedPools() bool {
	return slices.ContainsFunc(c.Pools, func(pool Pool) bool { return pool.Unsized })
}

// WithSizesOf returns the cluster with the size of its deployment as the quantity of each pool that has none.
func (c *Cluster) WithSizesOf(deployments []*Deployment) *Cluster {
	sized := *c
	sized.Pools = slices.Clone(c.Pools)
	for i, pool := range sized.Pools {
		for _, deployment := range deployments {
			if pool.Unsized && deployment.Name == DeploymentName(c.GetName(), pool.Name) {
				sized.Pools[i].Quantity = deployment.Wanted
			}
		}
	}
	return &sized
}

// Credentials returns every credential that the cluster or its pools name.
func (c *Cluster) Credentials() []string {
	names := []string{jsontree.Get[string](c.Spec(), CloudCredential), jsontree.Get[string](c.Spec(), S3Credential)}
	for _, pool := range c.Pools {
		names = append(names, pool.Credential)
	}
	return slices.DeleteFunc(names, func(credential string) bool { return credential == "" })
}

// UnpauseCommand returns the command that lets Cluster API act on the cluster's machines again.
func (c *Cluster) UnpauseCommand() string {
	return text.ShellWords("kubectl", "-n", c.GetNamespace(), "patch", "clusters.cluster.x-k8s.io", c.GetName(),
		"--type=merge", "-p", `{"spec":{"paused":false}}`)
}

// DeploymentName returns the name of the MachineDeployment that Rancher generates for a pool.
func DeploymentName(cluster, pool string) string { return name.SafeConcatName(cluster, pool) }

// SpecDigests stand for the parts of a Cluster's spec, without its triggers.
type SpecDigests struct {
	Whole string
	Pools map[string]string
}

func digestSpec(spec jsontree.Object) SpecDigests {
	known := ClusterShape.Known(spec)
	digests := SpecDigests{Pools: map[string]string{}}
	for _, entry := range jsontree.Get[[]any](known, MachinePools) {
		digests.Pools[jsontree.Get[string](entry, "/name")] = jsontree.Digest(entry)
	}
	for _, path := range append([]jsontree.Path{MachinePools}, Triggers...) {
		jsontree.Prune(known, path)
	}
	digests.Whole = jsontree.Digest(known, digests.Pools)
	return digests
}

// ClusterKind is the kind of a provisioning Cluster.
var ClusterKind = schema.GroupVersionKind{Group: "provisioning.cattle.io", Version: "v1", Kind: "Cluster"}

// Clusters are found by Named, WithID, DeployedAs, and AnyRevisionOf their S3 credential.
var Clusters = store.Kind[Cluster]{
	Selection: inWorkspaces("provisioning.cattle.io", "clusters"),
	// The spec stays whole, for patches. Conditions are much of the rest, and no write can lose them.
	Read: func(raw jsontree.Object) *Cluster {
		cluster := ReadCluster(raw)
		jsontree.Remove(raw, "/status/conditions")
		return cluster
	},
	Terms: func(namespace string, cluster *Cluster) []string {
		terms := append(usingForS3(jsontree.Get[string](cluster.Spec(), S3Credential)),
			Named(cluster.GetName()), WithID(cluster.ID))
		for _, pool := range cluster.Pools {
			terms = append(terms, DeployedAs(namespace, cluster.GetName(), pool.Name))
		}
		return terms
	},
	Narrow: func(term string) []store.Query {
		if name, isName := strings.CutPrefix(term, Named("")); isName {
			return []store.Query{store.ByName("", name)}
		}
		return nil
	},
}

// Named is the term for the Clusters of one name, in any namespace.
func Named(name string) string { return store.Term("named", name) }

// DeployedAs is the term for whatever would get the same MachineDeployment as a pool.
func DeployedAs(namespace, cluster, pool string) string {
	return store.Term("deployment", namespace, strings.ToLower(DeploymentName(cluster, pool)))
}
