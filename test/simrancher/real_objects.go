package simrancher

import (
	"context"
	"errors"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
)

func (r realControllers) applyCompanions(ctx context.Context, pools []generatedPool) error {
	errs := []error{r.applyCluster(ctx)}
	for _, pool := range pools {
		check := r.healthCheck(pool.Pool, pool.blueprint.deployment)
		if hasHealthCheck(pool.Pool) {
			_, err := r.apply(ctx, check)
			errs = append(errs, err)
		} else {
			errs = append(errs, r.remove(ctx, refOf(check)))
		}
	}
	return errors.Join(errs...)
}

// applyCluster writes the RKECluster, which is ready at once, the bootstrap template and Cluster API's Cluster.
func (r realControllers) applyCluster(ctx context.Context) error {
	rkeObject := func(kind, name string) *unstructured.Unstructured {
		return newObject(rkev1.SchemeGroupVersion.WithKind(kind), r.key.Namespace, name)
	}
	infrastructure := rkeObject("RKECluster", r.key.Name)
	endpoint := &clusterv1.APIEndpoint{Host: "localhost", Port: 6443}
	infrastructure.Object["spec"] = rkev1.RKEClusterSpec{ControlPlaneEndpoint: endpoint}

	template := rkeObject("RKEBootstrapTemplate", r.bootstrapTemplateName())
	template.SetLabels(map[string]string{clusterNameLabel: r.key.Name})
	bootstrap := rkev1.RKEBootstrapSpec{ClusterName: r.key.Name}
	template.Object["spec"] = object{"clusterName": r.key.Name, "template": object{"spec": bootstrap}}

	cluster := r.capiObject("Cluster", r.key.Namespace, r.key.Name)
	cluster.SetOwnerReferences([]metav1.OwnerReference{*metav1.NewControllerRef(r.cluster, clusterKind)})
	cluster.Object["spec"] = object{
		"infrastructureRef": r.capiReference(refOf(infrastructure)),
		"controlPlaneRef":   r.capiReference(refOf(rkeObject("RKEControlPlane", r.key.Name))),
	}

	if _, err := r.apply(ctx, r.owned(infrastructure, "rke-cluster")); err != nil {
		return err
	}
	status := rkev1.RKEClusterStatus{Initialization: rkev1.RKEClusterInitializationStatus{Provisioned: new(true)}}
	if err := r.setStatus(ctx, refOf(infrastructure), status); err != nil {
		return err
	}
	if _, err := r.apply(ctx, r.owned(template, "rke-cluster")); err != nil {
		return err
	}
	_, err := r.apply(ctx, r.owned(cluster, "rke-cluster"))
	return err
}

func (r realControllers) healthCheck(pool *provv1.RKEMachinePool, deployment string) *unstructured.Unstructured {
	spec := clusterv1.MachineHealthCheckSpec{
		ClusterName: r.key.Name,
		Selector:    metav1.LabelSelector{MatchLabels: map[string]string{capiDeploymentLabel: deployment}},
	}
	spec.Checks.NodeStartupTimeoutSeconds = seconds(pool.NodeStartupTimeout)
	for _, status := range []corev1.ConditionStatus{corev1.ConditionUnknown, corev1.ConditionFalse} {
		spec.Checks.UnhealthyNodeConditions = append(spec.Checks.UnhealthyNodeConditions,
			clusterv1.UnhealthyNodeCondition{
				Type: corev1.NodeReady, Status: status, TimeoutSeconds: seconds(pool.UnhealthyNodeTimeout),
			})
	}
	spec.Remediation.TriggerIf.UnhealthyInRange = ptr.Deref(pool.UnhealthyRange, "")
	if pool.MaxUnhealthy != nil {
		spec.Remediation.TriggerIf.UnhealthyLessThanOrEqualTo = new(intstr.Parse(*pool.MaxUnhealthy))
	}
	check := r.capiObject("MachineHealthCheck", r.key.Namespace, deployment)
	check.Object["spec"] = spec
	return r.owned(check, "rke-cluster")
}

func seconds(duration *metav1.Duration) *int32 {
	if duration == nil {
		return nil
	}
	return new(int32(duration.Seconds()))
}
