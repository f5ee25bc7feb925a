package rancher

import (
	"strings"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
)

// Cluster API chooses from its cache which machine goes, and never tells that a mark has arrived there. It does tell
// which generation it has seen. So each write of a mark also raises the generation, by a nudge: it sets the timeout for
// detaching volumes to zero, or removes it. Cluster API takes both for "none", and puts the MachineSet's value in
// their place as soon as the machine is being deleted.

const (
	// DeleteFirstAnnotation makes Cluster API choose a Machine, whatever the value, when its pool shrinks.
	DeleteFirstAnnotation = "cluster.x-k8s.io/delete-machine"
	// MarkedByDrover is the value by which a cluster's plan knows its own.
	MarkedByDrover = "drover"
	// MarkedByOperation is a ClusterOperation's, which the plan leaves alone.
	MarkedByOperation = "drover-operation"

	deletionTimeouts     jsontree.Path = "/spec/deletion"
	detachTimeout                      = deletionTimeouts + "/nodeVolumeDetachTimeoutSeconds"
	detachTimeoutV1Beta1 jsontree.Path = "/spec/nodeVolumeDetachTimeout"
)

var deleteFirst = record.Annotations.Child(DeleteFirstAnnotation)

// markableStub keeps what the writes of this file need.
func markableStub(raw jsontree.Object, more ...jsontree.Path) *record.Object {
	return stubOf(raw, append(more, deleteFirst, deletionTimeouts, detachTimeoutV1Beta1)...)
}

// Mark returns the write that has Cluster API remove the machine first. It needs the Stub.
func (m *Machine) Mark(by string) plan.Write {
	write := m.Nudge()
	jsontree.Set(write.After, deleteFirst, by)
	return write
}

// Unmark returns the write that undoes Mark.
func (m *Machine) Unmark() plan.Write {
	write := m.Nudge()
	jsontree.Remove(write.After, deleteFirst)
	return write
}

// Nudge returns the write after which the machine is Unnoticed, until Cluster API has seen it as it is now.
// It sets the timeout if there is none, and otherwise removes it.
func (m *Machine) Nudge() plan.Write {
	write := plan.Edit(m.Stub, nil)
	timeout, zero := m.nudgedField()
	if !m.IsNudged() {
		jsontree.Set(write.After, timeout, zero)
		return write
	}
	jsontree.Remove(write.After, timeout)
	if len(jsontree.Get[jsontree.Object](write.After, deletionTimeouts)) == 0 {
		jsontree.Remove(write.After, deletionTimeouts) // The CRD refuses an empty one.
	}
	return write
}

// IsNudged reports whether the machine has the timeout that Nudge sets and removes. It needs the Stub.
func (m *Machine) IsNudged() bool {
	timeout, _ := m.nudgedField()
	_, isSet := jsontree.Lookup(m.Stub.Object, timeout)
	return isSet
}

func (m *Machine) nudgedField() (_ jsontree.Path, zero any) {
	if strings.HasSuffix(m.Stub.GetAPIVersion(), "/v1beta1") {
		return detachTimeoutV1Beta1, "0s"
	}
	return detachTimeout, int64(0)
}

// IsMarkedByOperation is true only of a machine from FetchMachines.
func (m *Machine) IsMarkedByOperation() bool {
	return m.Stub != nil && m.Stub.Annotation(DeleteFirstAnnotation) == MarkedByOperation
}

// isUnnoticed goes by the Paused condition too, as the status's own number stands still while Cluster API is paused,
// or fails over the machine.
func isUnnoticed(raw jsontree.Object) bool {
	paused := RawCondition(newerConditions(raw), "Paused")
	seenByPaused := jsontree.Get[int64](paused, "/observedGeneration") >= jsontree.Get[int64](raw, "/metadata/generation")
	return !observedItsGeneration(raw) && !seenByPaused
}

// Notice names the wait for Cluster API to see a machine, after "waits for".
func (m *Machine) Notice() string {
	return "Cluster API to notice machine " + m.Name + " as it is now, so that no other goes in its place; " +
		"if that lasts, check Rancher's capi-controller-manager"
}
