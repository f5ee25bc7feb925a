package provisioning

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/rancher"
)

// selected returns the entries of a list that apply to a machine, and any whose selector is invalid.
func selected(spec jsontree.Object, list jsontree.Path, machine labels.Set) (entries []any) {
	for _, entry := range jsontree.Get[[]any](spec, list) {
		var declared metav1.LabelSelector
		unreadable := runtime.DefaultUnstructuredConverter.FromUnstructured(jsontree.Get[jsontree.Object](entry, "/machineLabelSelector"), &declared)
		if selector, invalid := metav1.LabelSelectorAsSelector(&declared); unreadable != nil || invalid != nil || selector.Matches(machine) {
			entries = append(entries, entry)
		}
	}
	return entries
}

// machineLabels returns the labels that Rancher gives a pool's Machines.
func (in Input) machineLabels(pool rancher.Pool) labels.Set {
	set := labels.Set{
		"cluster.x-k8s.io/cluster-name": in.Name, "cluster.x-k8s.io/deployment-name": rancher.DeploymentName(in.Name, pool.Name),
		"rke.cattle.io/cluster-name": in.Name, "rke.cattle.io/rke-machine-pool-name": pool.Name,
		"cattle.io/os": operatingSystem(pool.Entry),
	}
	for label, role := range map[string]rancher.Roles{
		"rke.cattle.io/etcd-role": rancher.Etcd, "rke.cattle.io/worker-role": rancher.Worker,
		"rke.cattle.io/control-plane-role": rancher.ControlPlaneRole, "cluster.x-k8s.io/control-plane": rancher.ControlPlaneRole,
	} {
		if pool.Roles.Has(role) {
			set[label] = "true"
		}
	}
	for key, value := range jsontree.Get[jsontree.Object](pool.Entry, "/labels") {
		set[key], _ = value.(string)
	}
	return set
}
