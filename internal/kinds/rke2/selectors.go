package rke2

import (
	"cmp"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/rancher"
)

// selectorOf returns which machines an entry of machineSelectorConfig or machineSelectorFiles applies to.
func selectorOf(entry any) (labels.Selector, error) {
	var declared metav1.LabelSelector
	written := jsontree.Get[jsontree.Object](entry, "/machineLabelSelector")
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(written, &declared); err != nil {
		return nil, err
	}
	return metav1.LabelSelectorAsSelector(&declared)
}

// selects reports whether an entry applies to a machine, or has an invalid selector.
func selects(entry any, machine labels.Set) bool {
	selector, err := selectorOf(entry)
	return err != nil || selector.Matches(machine)
}

// selected returns the entries of a list that select a machine.
func selected(spec jsontree.Object, list jsontree.Path, machine labels.Set) (entries []any) {
	for _, entry := range jsontree.Get[[]any](spec, list) {
		if selects(entry, machine) {
			entries = append(entries, entry)
		}
	}
	return entries
}

// selectsAMachine reports whether an entry, which may be nil, applies to any machine of Rancher's cluster.
func (in Input) selectsAMachine(entry any) bool {
	return slices.ContainsFunc(in.Machines, func(machine *rancher.Machine) bool {
		pool := cmp.Or(in.Live.Pool(machine.Pool), &rancher.Pool{Roles: machine.Roles})
		return selects(entry, in.machineLabels(*pool))
	})
}

// machineLabels returns the labels that Rancher gives a pool's Machines.
func (in Input) machineLabels(pool rancher.Pool) labels.Set {
	set := labels.Set{
		"cluster.x-k8s.io/cluster-name":       in.Name,
		"cluster.x-k8s.io/deployment-name":    rancher.DeploymentName(in.Name, pool.Name),
		"rke.cattle.io/cluster-name":          in.Name,
		"rke.cattle.io/rke-machine-pool-name": pool.Name,
		"cattle.io/os":                        operatingSystem(pool.Entry),
	}
	for label, role := range map[string]rancher.Roles{
		"rke.cattle.io/etcd-role":          rancher.Etcd,
		"rke.cattle.io/worker-role":        rancher.Worker,
		"rke.cattle.io/control-plane-role": rancher.ControlPlaneRole,
		"cluster.x-k8s.io/control-plane":   rancher.ControlPlaneRole,
	} {
		if pool.Roles.Has(role) {
			set[label] = "true"
		}
	}
	maps.Copy(set, pool.Labels)
	return set
}
