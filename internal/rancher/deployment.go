package rancher

import (
	"cmp"
	"strings"

	"github.com/drover-dev/drover/internal/jsontree"
)

// Deployment is a Cluster API MachineDeployment, of v1beta1 or v1beta2.
type Deployment struct {
	Name, Cluster string
	// Template is the name of the machine template that new machines are made from.
	Template string
	// Driver is the node driver of that template, or "" for an external provider.
	Driver string
	// Observed is set once the counts below describe the current spec.
	Observed                       bool
	Wanted, Total, Ready, UpToDate int32
}

// ReadDeployment returns the view of a MachineDeployment.
func ReadDeployment(raw jsontree.Object) *Deployment {
	ref := jsontree.Get[jsontree.Object](raw, "/spec/template/spec/infrastructureRef")
	var driver string
	if strings.HasPrefix(jsontree.Get[string](ref, "/apiGroup")+jsontree.Get[string](ref, "/apiVersion"), MachineGroup) {
		driver = strings.ToLower(strings.TrimSuffix(jsontree.Get[string](ref, "/kind"), "MachineTemplate"))
	}
	return &Deployment{
		Driver:   driver,
		Name:     jsontree.Get[string](raw, "/metadata/name"),
		Cluster:  jsontree.Get[string](raw, "/spec/clusterName"),
		Template: jsontree.Get[string](ref, "/name"),
		Observed: observedItsGeneration(raw),
		Wanted:   count(raw, "/spec/replicas"),
		Total:    count(raw, "/status/replicas"),
		Ready:    count(raw, "/status/readyReplicas"),
		UpToDate: cmp.Or(count(raw, "/status/upToDateReplicas"), count(raw, "/status/updatedReplicas")),
	}
}
