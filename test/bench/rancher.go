package main

import (
	"context"
	"encoding/json"
	"fmt"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	"github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1/snapshotutil"
	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	"github.com/rancher/wrangler/v3/pkg/genericcondition"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/retry"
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

func (b *bench) provision(ctx context.Context, c cluster) error {
	var live *provv1.Cluster
	if err := retry.RetryOnConflict(retry.DefaultRetry, func() (err error) {
		live, err = b.writeBack(ctx, c)
		return err
	}); err != nil {
		return err
	}
	for _, entry := range live.Spec.RKEConfig.MachinePools {
		if err := b.generatePool(ctx, c, live, entry); err != nil {
			return err
		}
	}
	if err := b.generateCluster(ctx, c, live); err != nil {
		return err
	}
	unprovisioned := live.DeepCopy()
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
	return b.env.Client.Status().Patch(ctx, live, client.MergeFrom(unprovisioned),
		client.FieldOwner(rancherFieldManager))
}

// writeBack is a typed update, as Rancher's is, so it adds zero values too.
func (b *bench) writeBack(ctx context.Context, c cluster) (*provv1.Cluster, error) {
	live := &provv1.Cluster{}
	if err := b.env.Client.Get(ctx, client.ObjectKey{Namespace: workspace, Name: c.Name}, live); err != nil {
		return nil, err
	}
	live.Finalizers = []string{
		"wrangler.cattle.io/provisioning-cluster-remove", "wrangler.cattle.io/rke-cluster-remove",
		"wrangler.cattle.io/cloud-config-secret-remover", "auth.cattle.io/capi-resources-cleanup",
	}
	annotate(live, "provisioning.cattle.io/management-cluster-display-name", c.Name)
	for i := range live.Spec.RKEConfig.MachinePools {
		live.Spec.RKEConfig.MachinePools[i].DynamicSchemaSpec = pinnedSchema
	}
	return live, b.env.Client.Update(ctx, live, client.FieldOwner(rancherFieldManager))
}

// generatePool claims a pool's machine config, and makes its machine template and its MachineDeployment.
func (b *bench) generatePool(ctx context.Context, c cluster, live *provv1.Cluster, entry provv1.RKEMachinePool) error {
	claim, err := json.Marshal(map[string]any{"metadata": map[string]any{
		"annotations":     map[string]string{"ownerBindingsCreated": "true"},
		"ownerReferences": []any{metav1.NewControllerRef(live, provv1.SchemeGroupVersion.WithKind("Cluster"))},
	}})
	if err != nil {
		return err
	}
	config, err := b.client.Resource(configs).Namespace(workspace).Patch(ctx, entry.NodeConfig.Name,
		types.MergePatchType, claim,
		metav1.PatchOptions{FieldManager: rancherFieldManager})
	if err != nil {
		return err
	}
	objects, err := renderObjects("pool-generated.yaml",
		poolOf{
			pool: pool{Name: entry.Name, ControlPlane: entry.ControlPlaneRole}, Cluster: c, Config: config.GetName(),
		})
	if err != nil {
		return err
	}
	machineTemplate, deployment := objects[0], objects[1]
	values := map[string]any{"common": map[string]any{"cloudCredentialSecretName": live.Spec.CloudCredentialSecretName}}
	for field := range driverDefaults {
		values[field] = config.Object[field]
	}
	machineTemplate.Object["spec"] = map[string]any{"clusterName": c.Name, "template": map[string]any{"spec": values}}
	return b.createGenerated(ctx, machineTemplate, deployment)
}

// generateCluster makes the RKEControlPlane and the management Cluster.
func (b *bench) generateCluster(ctx context.Context, c cluster, live *provv1.Cluster) error {
	received, err := snapshotutil.CompressInterface(live.Spec)
	if err != nil {
		return err
	}
	spec, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&rkev1.RKEControlPlaneSpec{
		ClusterConfiguration: live.Spec.RKEConfig.ClusterConfiguration, KubernetesVersion: live.Spec.KubernetesVersion,
		ClusterName: c.Name, ManagementClusterName: c.ID(),
	})
	if err != nil {
		return err
	}
	objects, err := renderObjects("cluster-generated.yaml", c)
	if err != nil {
		return err
	}
	controlPlane, management := objects[0], objects[1]
	controlPlane.Object["spec"] = spec
	annotate(controlPlane, "rke.cattle.io/cluster-spec", received)
	if err := unstructured.SetNestedField(controlPlane.Object, spec, "status", "appliedSpec"); err != nil {
		return err
	}
	return b.createGenerated(ctx, controlPlane, management)
}

// createGenerated adds the annotation in which Rancher keeps a compressed copy of what it applied.
func (b *bench) createGenerated(ctx context.Context, objects ...*unstructured.Unstructured) error {
	for _, object := range objects {
		applied, err := snapshotutil.CompressInterface([]any{
			object.GetLabels(), object.GetOwnerReferences(), object.Object["spec"],
		})
		if err != nil {
			return fmt.Errorf("compressing %s %s: %w", object.GetKind(), object.GetName(), err)
		}
		annotate(object, "objectset.rio.cattle.io/applied", applied)
	}
	return b.create(ctx, rancherFieldManager, objects...)
}
