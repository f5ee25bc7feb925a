package simrancher

import (
	"fmt"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	"github.com/rancher/wrangler/v3/pkg/name"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"
)

const (
	capiClusterLabel    = "cluster.x-k8s.io/cluster-name"
	capiDeploymentLabel = "cluster.x-k8s.io/deployment-name"
	capiSetLabel        = "cluster.x-k8s.io/set-name"
)

func (r *Rancher) v1beta1() bool { return r.opts.ClusterAPI == CAPIV1Beta1 }

func (r *Rancher) capiObject(kind, namespace, name string) *unstructured.Unstructured {
	return newObject(schema.GroupVersionKind{Group: "cluster.x-k8s.io", Version: string(r.opts.ClusterAPI), Kind: kind},
		namespace, name)
}

func (r *Rancher) capiReference(to ref) object {
	if r.v1beta1() {
		return object{
			"apiVersion": to.gvk.GroupVersion().String(), "kind": to.gvk.Kind, "namespace": to.namespace,
			"name": to.name,
		}
	}
	return object{"apiGroup": to.gvk.Group, "kind": to.gvk.Kind, "name": to.name}
}

func (p *pass) machineLabels(b blueprint) map[string]string {
	labels := merged(map[string]string{capiClusterLabel: p.key.Name, clusterNameLabel: p.key.Name}, b.labels)
	for label, has := range map[string]bool{
		"rke.cattle.io/etcd-role": b.roles.Etcd, "rke.cattle.io/worker-role": b.roles.Worker,
		"rke.cattle.io/control-plane-role": b.roles.ControlPlane,
		"cluster.x-k8s.io/control-plane":   b.roles.ControlPlane,
	} {
		if has {
			labels[label] = "true"
		}
	}
	return labels
}

func (p *pass) machineSpec(bootstrapKind, bootstrapName string, infrastructure ref) object {
	bootstrap := ref{rkev1.SchemeGroupVersion.WithKind(bootstrapKind), p.key.Namespace, bootstrapName}
	return object{
		"clusterName":       p.key.Name,
		"bootstrap":         object{"configRef": p.capiReference(bootstrap)},
		"infrastructureRef": p.capiReference(infrastructure),
	}
}

func (s *site) bootstrapTemplateName() string {
	return name.SafeConcatName(s.key.Name, "bootstrap", "template")
}

func (p *pass) deploymentObject(pool *provv1.RKEMachinePool, b blueprint) *unstructured.Unstructured {
	obj := p.capiObject("MachineDeployment", p.key.Namespace, b.deployment)
	obj.SetLabels(merged(pool.Labels, pool.MachineDeploymentLabels,
		map[string]string{capiClusterLabel: p.key.Name, "cattle.io/os": b.labels["cattle.io/os"]}))
	annotations := merged(pool.MachineDeploymentAnnotations)
	for bound, size := range map[string]*int32{"min": pool.AutoscalingMinSize, "max": pool.AutoscalingMaxSize} {
		if size != nil {
			annotations["cluster.x-k8s.io/cluster-api-autoscaler-node-group-"+bound+"-size"] = fmt.Sprint(*size)
		}
	}
	obj.SetAnnotations(annotations)

	metadata := object{"labels": p.machineLabels(b)}
	if len(b.annotations) > 0 { // applying an emptied map makes it null, which the schema refuses
		metadata["annotations"] = b.annotations
	}
	machineSpec := p.machineSpec("RKEBootstrapTemplate", p.bootstrapTemplateName(), b.template)
	if timeout := pool.DrainBeforeDeleteTimeout; timeout != nil && p.v1beta1() {
		machineSpec["nodeDrainTimeout"] = timeout
	} else if timeout != nil {
		machineSpec["deletion"] = object{"nodeDrainTimeoutSeconds": seconds(timeout)}
	}
	spec := object{
		"clusterName": p.key.Name, "paused": pool.Paused, "replicas": int64(ptr.Deref(pool.Quantity, 1)),
		"selector": object{"matchLabels": object{capiClusterLabel: p.key.Name, capiDeploymentLabel: b.deployment}},
		"template": object{"metadata": metadata, "spec": machineSpec},
	}
	surge, unavailable := rollingLimits(pool)
	rolling := object{"maxSurge": surge, "maxUnavailable": unavailable}
	strategy := object{"type": "RollingUpdate", "rollingUpdate": rolling}
	if p.v1beta1() {
		rolling["deletePolicy"], spec["strategy"] = "Oldest", strategy
	} else {
		spec["deletion"], spec["rollout"] = object{"order": "Oldest"}, object{"strategy": strategy}
	}
	obj.Object["spec"] = spec
	return p.owned(obj, "rke-cluster")
}
