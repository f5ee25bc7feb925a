package observe

import (
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// Search terms.
func ofCluster(namespace, cluster string) string { return store.Term("cluster", namespace, cluster) }
func madeFrom(namespace, template string) string { return store.Term("template", namespace, template) }
func withID(id string) string                    { return store.Term("id", id) }

func deployedAs(namespace, cluster, pool string) string {
	return store.Term("deployment", namespace, strings.ToLower(rancher.DeploymentName(cluster, pool)))
}

// custom selects a resource in whichever version this Rancher stores.
func custom(group, resource string) store.Selection {
	return store.Selection{Resource: schema.GroupVersionResource{Group: group, Resource: resource}, InWorkspaces: true}
}

// global is custom for a resource that belongs to Rancher as a whole.
func global(group, resource, namespace string) store.Selection {
	return store.Selection{Resource: custom(group, resource).Resource, Namespace: namespace}
}

var secretResource = schema.GroupVersionResource{Version: "v1", Resource: "secrets"}

// SourceSecrets selects the Secrets that manifests may read.
var SourceSecrets = store.Selection{Resource: secretResource, LabelSelector: v1alpha1.SourceLabel + "=true", InWorkspaces: true}

// Rancher's kinds.
var (
	sourceSecrets = store.Kind[rancher.Secret]{
		Selection: SourceSecrets, Read: rancher.ReadSecret,
	}
	credentialSecrets = store.Kind[rancher.Secret]{
		Selection: store.Selection{Resource: secretResource, Namespace: rancher.CredentialNamespace}, Read: rancher.ReadSecret,
		Terms: func(_ string, secret *rancher.Secret) []string {
			return []string{anyRevisionOf(credential.Qualify(secret.GetName()))}
		},
	}
	// secretExistence is only ever fetched, and keeps nothing of a Secret that Drover may not read.
	secretExistence = store.Kind[rancher.Secret]{
		Selection: store.Selection{Resource: secretResource}, Read: func(jsontree.Object) *rancher.Secret { return rancher.ReadSecret(nil) },
	}

	clusters = store.Kind[rancher.Cluster]{
		Selection: custom("provisioning.cattle.io", "clusters"), Read: readCluster,
		Terms: func(namespace string, cluster *rancher.Cluster) []string {
			terms := append(usingForS3(jsontree.Get[string](cluster.Spec(), rancher.S3Credential)), withID(cluster.ID))
			for _, pool := range cluster.Pools {
				terms = append(terms, deployedAs(namespace, cluster.GetName(), pool.Name))
			}
			return terms
		},
	}
	controlPlanes = store.Kind[rancher.ControlPlane]{
		Selection: custom("rke.cattle.io", "rkecontrolplanes"), Read: rancher.ReadControlPlane,
		Terms: func(_ string, plane *rancher.ControlPlane) []string { return usingForS3(plane.S3.Credentials...) },
	}
	beacons = store.Kind[rancher.Beacon]{Selection: custom("plan.cattle.io", "beacons"), Read: rancher.ReadBeacon}

	nodeDrivers = store.Kind[rancher.NodeDriver]{
		Selection: global("management.cattle.io", "nodedrivers", ""), Read: rancher.ReadNodeDriver,
		Terms: func(_ string, driver *rancher.NodeDriver) []string {
			return []string{store.Term("driver", driver.Name)}
		},
	}
	nodes = store.Kind[rancher.Node]{
		Selection: global("management.cattle.io", "nodes", ""), Read: rancher.ReadNode,
		Terms: func(namespace string, _ *rancher.Node) []string { return []string{withID(namespace)} },
	}
	deployments = store.Kind[rancher.Deployment]{
		Selection: custom("cluster.x-k8s.io", "machinedeployments"), Read: rancher.ReadDeployment,
		Terms: func(namespace string, deployment *rancher.Deployment) []string {
			return []string{ofCluster(namespace, deployment.Cluster)}
		},
	}
	machineSets = store.Kind[rancher.MachineSet]{
		Selection: custom("cluster.x-k8s.io", "machinesets"), Read: rancher.ReadMachineSet,
		Terms: func(namespace string, set *rancher.MachineSet) []string {
			return []string{ofCluster(namespace, set.Cluster)}
		},
	}
	machines = store.Kind[rancher.Machine]{
		Selection: custom("cluster.x-k8s.io", "machines"), Read: rancher.ReadMachine,
		Terms: func(namespace string, machine *rancher.Machine) []string {
			return []string{ofCluster(namespace, machine.Cluster)}
		},
	}
	snapshots   = store.Kind[rancher.Snapshot]{Selection: custom("rke.cattle.io", "etcdsnapshots"), Read: rancher.ReadSnapshot, Terms: snapshotTerms}
	rke1Backups = store.Kind[rancher.Snapshot]{Selection: global("management.cattle.io", "etcdbackups", ""), Read: rancher.ReadRKE1Backup, Terms: snapshotTerms}
)

// readCluster keeps the spec whole, for patches. Conditions are much of the rest, and status is a subresource, so no write can lose them.
func readCluster(raw jsontree.Object) *rancher.Cluster {
	cluster := rancher.ReadCluster(raw)
	jsontree.Remove(raw, "/status/conditions")
	return cluster
}

func snapshotTerms(namespace string, snapshot *rancher.Snapshot) []string {
	return append(usingForS3(snapshot.Credential), ofCluster(namespace, snapshot.Cluster))
}

func configs(driver string) store.Kind[record.Object] {
	return store.Kind[record.Object]{
		Selection: custom(rancher.ConfigGroup, driver+"configs"), Read: record.ReadObject,
		Terms: func(namespace string, config *record.Object) []string {
			if config.Record == nil {
				return nil
			}
			return []string{ofCluster(namespace, config.Record.Owner.Name)}
		},
	}
}

func templates(driver string) store.Kind[rancher.Template] {
	return store.Kind[rancher.Template]{Selection: custom(rancher.MachineGroup, driver+"machinetemplates"), Read: rancher.ReadTemplate}
}

func servers(driver string) store.Kind[rancher.Server] {
	return store.Kind[rancher.Server]{
		Selection: custom(rancher.MachineGroup, driver+"machines"), Read: rancher.ReadServer,
		Terms: func(namespace string, server *rancher.Server) []string {
			return []string{madeFrom(namespace, server.Template)}
		},
	}
}
