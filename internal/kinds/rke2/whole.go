package rke2

import (
	"k8s.io/utils/ptr"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// The API server sees a cluster, its template and its pools one by one. These are its rules for what they say together.

func checkWholeCluster(spec v1alpha1.ClusterV2Spec) *problem.Problem {
	if spec.KubernetesVersion == "" {
		return problem.At("spec.kubernetesVersion").Invalid("neither the cluster nor its template has one; set it")
	}
	return nil
}

func checkWholePool(spec v1alpha1.MachinePoolSpec) *problem.Problem {
	const here = "here, or in a pool of this name in the cluster's template"
	hasDriver := spec.MachineConfig != nil && spec.MachineConfig.Driver != ""
	keepsCluster := spec.EtcdRole || spec.ControlPlaneRole
	switch {
	case !hasDriver && spec.MachineConfigRef == nil:
		return problem.At("spec.machineConfig.driver").Invalid("set it, or spec.machineConfigRef, %s", here)
	case !keepsCluster && !spec.WorkerRole:
		return problem.Invalid("set at least one of etcdRole, controlPlaneRole and workerRole, %s", here)
	case spec.Quantity == nil && spec.AutoscalingMinSize == nil:
		return problem.At("spec.quantity").Invalid("is required unless the pool is autoscaled; set it %s", here)
	case keepsCluster && ptr.Deref(spec.AutoscalingMinSize, 1) == 0:
		return problem.At("spec.autoscalingMinSize").Invalid("must be at least 1 for etcd and control-plane pools")
	default:
		return nil
	}
}
