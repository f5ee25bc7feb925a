package rancher

import (
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store"
)

// MachineKind is the kind of a Machine, in whichever version.
var MachineKind = schema.GroupKind{Group: "cluster.x-k8s.io", Kind: "Machine"}

// FetchMachines asks the API server itself for a cluster's Machines. Each has a Stub, by which it can be marked or
// deleted.
func FetchMachines(r *store.Reader, namespace, cluster string) []*Machine {
	kind := Machines
	kind.Namespace = namespace
	kind.LabelSelector = ClusterNameLabel + "=" + cluster
	kind.Read = func(raw jsontree.Object) *Machine {
		machine := ReadMachine(raw)
		machine.Stub = stubOf(raw, "/metadata/uid", deleteFirst)
		return machine
	}
	return kind.FetchAll(r)
}

var deleteFirst = record.Annotations.Child(DeleteFirstAnnotation)

// Mark returns the write that has Cluster API remove the machine first. It needs the Stub.
func (m *Machine) Mark(by string) plan.Write {
	write := plan.Edit(m.Stub, nil)
	jsontree.Set(write.After, deleteFirst, by)
	return write
}

// Unmark returns the write that undoes Mark.
func (m *Machine) Unmark() plan.Write {
	write := plan.Edit(m.Stub, nil)
	jsontree.Remove(write.After, deleteFirst)
	return write
}

// IsMarkedByOperation is true only of a machine from FetchMachines.
func (m *Machine) IsMarkedByOperation() bool {
	return m.Stub != nil && m.Stub.Annotation(DeleteFirstAnnotation) == MarkedByOperation
}
