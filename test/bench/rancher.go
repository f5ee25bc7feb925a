package main

import (
	"context"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	"github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1/snapshotutil"
	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	"github.com/rancher/wrangler/v3/pkg/genericcondition"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const rancherFieldManager = "rancher"

// playRancher writes once, in final form, what Rancher's controllers would, and waits until everything is Ready.
func (b *bench) playRancher(ctx context.Context) error {
	if err := forEach(ctx, setUpWorkers, b.fleet, b.provision); err != nil {
		return err
	}
	if err := b.awaitQuiet(ctx); err != nil {
		return err
	}
	// The manager has nothing left to do, so only the observer can be behind.
	ctx, cancel := context.WithTimeout(ctx, catchUpTime)
	defer cancel()
	return b.observer.await(ctx, isReady, b.fleet)
}

// provision stores all of one cluster straight in etcd.
func (b *bench) provision(ctx context.Context, c cluster) error {
	live := &provv1.Cluster{}
	if err := b.load(ctx, clusters, c.Name, live); err != nil {
		return err
	}
	writeBack(c, live)
	generated, err := generateCluster(c, live)
	if err != nil {
		return err
	}
	objects := []client.Object{live}
	for _, entry := range live.Spec.RKEConfig.MachinePools {
		config := &unstructured.Unstructured{}
		if err := b.load(ctx, configs, entry.NodeConfig.Name, config); err != nil {
			return err
		}
		annotate(config, "ownerBindingsCreated", "true")
		config.SetOwnerReferences([]metav1.OwnerReference{*metav1.NewControllerRef(live, live.GroupVersionKind())})
		ofPool, err := generatePool(c, live, entry, config)
		if err != nil {
			return err
		}
		objects, generated = append(objects, config), append(generated, ofPool...)
	}
	for _, object := range generated {
		if err := noteApplied(object); err != nil {
			return err
		}
		if err := b.asIfCreated(ctx, object); err != nil {
			return err
		}
		objects = append(objects, object)
	}
	return b.put(ctx, objects)
}

// writeBack edits the typed Cluster, as Rancher does, and so adds zero values too.
func writeBack(c cluster, live *provv1.Cluster) {
	live.Generation++
	live.Finalizers = []string{
		"wrangler.cattle.io/provisioning-cluster-remove", "wrangler.cattle.io/rke-cluster-remove",
		"wrangler.cattle.io/cloud-config-secret-remover", "auth.cattle.io/capi-resources-cleanup",
	}
	annotate(live, "provisioning.cattle.io/management-cluster-display-name", c.Name)
	pinSchemas(&live.Spec)
	live.Status = provv1.ClusterStatus{
		Ready: true, AgentDeployed: true, ClusterName: c.ID(), ClientSecretName: c.Name + "-kubeconfig",
		FleetWorkspaceName: workspace, ObservedGeneration: live.Generation,
	}
	for _, name := range []string{
		"Created", "RKECluster", "Updated", "Provisioned", "Ready", "Connected", "AgentDeployed", "Waiting",
		"NoDiskPressure", "NoMemoryPressure",
	} {
		live.Status.Conditions = append(live.Status.Conditions,
			genericcondition.GenericCondition{
				Type: name, Status: corev1.ConditionTrue, LastUpdateTime: "2026-01-01T00:00:00Z",
			})
	}
}

func pinSchemas(spec *provv1.ClusterSpec) {
	for i := range spec.RKEConfig.MachinePools {
		spec.RKEConfig.MachinePools[i].DynamicSchemaSpec = pinnedSchema
	}
}

// generatePool returns a pool's machine template and its MachineDeployment.
func generatePool(
	c cluster, live *provv1.Cluster, entry provv1.RKEMachinePool, config *unstructured.Unstructured,
) ([]*unstructured.Unstructured, error) {
	objects, err := renderObjects("pool-generated.yaml",
		poolOf{
			pool: pool{Name: entry.Name, ControlPlane: entry.ControlPlaneRole}, Cluster: c, Config: config.GetName(),
		})
	if err != nil {
		return nil, err
	}
	machineTemplate := objects[0]
	values := map[string]any{"common": map[string]any{"cloudCredentialSecretName": live.Spec.CloudCredentialSecretName}}
	for field := range driverDefaults {
		values[field] = config.Object[field]
	}
	machineTemplate.Object["spec"] = map[string]any{"clusterName": c.Name, "template": map[string]any{"spec": values}}
	return objects, nil
}

// generateCluster returns the RKEControlPlane and the management Cluster.
func generateCluster(c cluster, live *provv1.Cluster) ([]*unstructured.Unstructured, error) {
	received, err := snapshotutil.CompressInterface(live.Spec)
	if err != nil {
		return nil, err
	}
	spec, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&rkev1.RKEControlPlaneSpec{
		ClusterConfiguration: live.Spec.RKEConfig.ClusterConfiguration, KubernetesVersion: live.Spec.KubernetesVersion,
		ClusterName: c.Name, ManagementClusterName: c.ID(),
	})
	if err != nil {
		return nil, err
	}
	objects, err := renderObjects("cluster-generated.yaml", c)
	if err != nil {
		return nil, err
	}
	controlPlane := objects[0]
	controlPlane.Object["spec"] = spec
	annotate(controlPlane, "rke.cattle.io/cluster-spec", received)
	return objects, unstructured.SetNestedField(controlPlane.Object, spec, "status", "appliedSpec")
}

// noteApplied adds the annotation in which Rancher keeps a compressed copy of what it applied.
func noteApplied(object *unstructured.Unstructured) error {
	applied, err := snapshotutil.CompressInterface([]any{
		object.GetLabels(), object.GetOwnerReferences(), object.Object["spec"],
	})
	annotate(object, "objectset.rio.cattle.io/applied", applied)
	return err
}
