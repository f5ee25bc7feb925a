package rancher

import (
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store"
)

// MachineSet is the machines of a MachineDeployment that were made from one template.
type MachineSet struct {
	Cluster, Deployment string
	// Template and Bootstrap are as in a Deployment.
	Template, Bootstrap string
	// HasMachines is set while it has any, or is asked for any.
	HasMachines bool
	// Machines is how many it has.
	Machines int32
}

// IsOutdatedIn reports whether the set is one of the deployment's, and still has machines that are to be replaced.
func (s *MachineSet) IsOutdatedIn(d *Deployment) bool {
	outdated := s.Template != d.Template || s.Bootstrap != d.Bootstrap
	return s.Deployment == d.Name && s.HasMachines && outdated
}

// ReadMachineSet returns the view of a MachineSet, of v1beta1 or v1beta2.
func ReadMachineSet(raw jsontree.Object) *MachineSet {
	return &MachineSet{
		Cluster:     jsontree.Get[string](raw, "/spec/clusterName"),
		Deployment:  jsontree.Get[string](raw, record.Labels.Child("cluster.x-k8s.io/deployment-name")),
		Template:    jsontree.Get[string](raw, infrastructureRef+"/name"),
		Bootstrap:   jsontree.Get[string](raw, bootstrapName),
		HasMachines: count(raw, "/spec/replicas")+count(raw, "/status/replicas") > 0,
		Machines:    count(raw, "/status/replicas"),
	}
}

// MachineSets are found by OfCluster.
var MachineSets = store.Kind[MachineSet]{
	Selection: inWorkspaces("cluster.x-k8s.io", "machinesets"),
	Read:      ReadMachineSet,
	Terms:     func(namespace string, set *MachineSet) []string { return []string{OfCluster(namespace, set.Cluster)} },
	Narrow:    byClusterLabel(ClusterNameLabel),
	Numerous:  true,
}
