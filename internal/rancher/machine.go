package rancher

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store"
)

const (
	// ClusterNameLabel names the cluster of each Machine.
	ClusterNameLabel = "cluster.x-k8s.io/cluster-name"
	poolNameLabel    = "rke.cattle.io/rke-machine-pool-name"
	osLabel          = "cattle.io/os"
)

// MachineKind is the kind of a Machine, in whichever version.
var MachineKind = schema.GroupKind{Group: "cluster.x-k8s.io", Kind: "Machine"}

// Machine is a Cluster API Machine, of v1beta1 or v1beta2.
//
// One that has joined is at most one of Healthy, Unreachable and Unknown. If it is none of them, its
// host answers but ails: it is short of disk or memory, or its node is not ready.
type Machine struct {
	Name, Cluster string
	// Pool is plan.CustomNodes for a node that joined a custom cluster.
	Pool      string
	Roles     Roles
	Windows   bool
	CreatedAt time.Time
	// Node is the name of the machine's node, once it has joined.
	Node              string
	KubeletVersion    string
	Healthy, Deleting bool
	// Unreachable is set if the cluster's API says that the node has stopped reporting, or is gone.
	Unreachable bool
	// Unknown is set if Cluster API cannot ask, as for every machine once its connection is down.
	Unknown bool
	// Failure is Rancher's text, if provisioning failed.
	Failure string

	// Marked is set if the machine has DeleteFirstAnnotation, and OwnMark if Drover put it there.
	Marked, OwnMark bool
	// Unnoticed is set while Cluster API has not shown that it has seen the machine's last nudge, or its deletion.
	Unnoticed bool
	// Stub is enough of the object to patch that annotation. It is nil unless the machine is unreachable
	// or has Drover's mark, as its resourceVersion would wake readers for nothing.
	Stub *record.Object
}

// Dead reports whether the machine is known to do no work and hold no reachable data.
func (m *Machine) Dead() bool { return m.Unreachable || m.Failure != "" }

// Booting reports whether the machine is still on its way into the cluster.
func (m *Machine) Booting() bool { return !m.Healthy && m.Node == "" && m.Failure == "" }

// UnwellFirst orders machines by how little their cluster loses with them. Nil stands for one that is gone.
// That matters most to etcd, which loses one at a time, and a healthy one only while all are healthy.
func UnwellFirst(a, b *Machine) int {
	worth := func(m *Machine) int {
		switch {
		case m == nil, m.Deleting:
			return 0
		case m.Dead(), m.Booting():
			return 1
		case !m.Healthy:
			return 2
		default:
			return 3
		}
	}
	return cmp.Compare(worth(a), worth(b))
}

// ReadMachine returns the view of a Machine.
func ReadMachine(raw jsontree.Object) *Machine {
	labels := jsontree.Get[jsontree.Object](raw, record.Labels)
	labelledCluster := jsontree.Get[string](raw, record.Labels.Child(ClusterNameLabel))
	machine := &Machine{
		Name:           jsontree.Get[string](raw, "/metadata/name"),
		Cluster:        cmp.Or(jsontree.Get[string](raw, "/spec/clusterName"), labelledCluster),
		Pool:           jsontree.Get[string](raw, record.Labels.Child(poolNameLabel)),
		Windows:        labels[osLabel] == "windows",
		CreatedAt:      createdAt(raw),
		Node:           jsontree.Get[string](raw, "/status/nodeRef/name"),
		KubeletVersion: jsontree.Get[string](raw, "/status/nodeInfo/kubeletVersion"),
		Deleting:       deleting(raw),
		Failure:        machineFailure(raw),
	}
	for role, names := range roleNames {
		if labels["rke.cattle.io/"+names.word+"-role"] == "true" {
			machine.Roles |= role
		}
	}
	machine.readHealth(raw)

	mark, marked := jsontree.Lookup(raw, deleteFirst)
	machine.Marked = marked
	machine.OwnMark = mark == MarkedByDrover
	machine.Unnoticed = isUnnoticed(raw)
	if machine.Unreachable || machine.OwnMark {
		machine.Stub = markableStub(raw)
	}
	return machine
}

// Reasons of the NodeHealthy condition, in both versions.
var (
	cannotAskReasons = []string{"ConnectionDown", "InspectionFailed", "InternalError", "NodeInspectionFailed"}
	nodeGoneReasons  = []string{"NodeDeleted", "NodeNotFound"}
)

// newerConditions returns the object that has those of v1beta2. In v1beta1 they are a preview beside the old ones.
func newerConditions(raw jsontree.Object) jsontree.Object {
	if preview := jsontree.Get[jsontree.Object](raw, "/status/v1beta2"); preview != nil {
		return jsontree.Object{"status": preview}
	}
	return raw
}

func (m *Machine) readHealth(raw jsontree.Object) {
	// Only the newer conditions tell of a lost connection.
	conditions := newerConditions(raw)
	if RawCondition(conditions, "NodeHealthy") == nil {
		conditions = raw
	}
	health := ReadCondition(conditions, "NodeHealthy")
	ready := ReadCondition(conditions, "NodeReady")

	// In v1beta1, Ready speaks only of the infrastructure.
	nodeIsWell := health.IsTrue() || health == Condition{}
	m.Healthy = ReadCondition(raw, "Ready").IsTrue() && nodeIsWell && !m.Deleting
	if m.Node == "" {
		return
	}
	m.Unknown = slices.Contains(cannotAskReasons, health.Reason)
	silent := health.Status == "Unknown" && !ready.IsTrue() && !m.Unknown
	m.Unreachable = silent || slices.Contains(nodeGoneReasons, health.Reason)
}

func machineFailure(raw jsontree.Object) string {
	if message := cmp.Or(jsontree.Get[string](raw, "/status/failureMessage"),
		jsontree.Get[string](raw, "/status/deprecated/v1beta1/failureMessage")); message != "" {
		return message
	}
	infrastructure := ReadCondition(raw, "InfrastructureReady")
	// In v1beta2 only the text tells a failure from a machine that is being created.
	createError := infrastructure.Reason == "CreateError" ||
		strings.Contains(infrastructure.Message, "failed creating server")
	creationFailed := infrastructure.IsFalse() && createError
	if jsontree.Get[string](raw, "/status/phase") == "Failed" || creationFailed {
		return cmp.Or(infrastructure.Message, "no reason given")
	}
	return ""
}

// ListMachinesCommand shows Machines with their clusters and nodes, whether or not those have manifests.
func ListMachinesCommand(namespace string) string {
	return text.ShellWords("kubectl", "-n", namespace, "get", "machines.cluster.x-k8s.io")
}

// Machines are found by OfCluster.
var Machines = store.Kind[Machine]{
	Selection: inWorkspaces("cluster.x-k8s.io", "machines"),
	Read:      ReadMachine,
	Terms:     func(namespace string, m *Machine) []string { return []string{OfCluster(namespace, m.Cluster)} },
	Narrow:    byClusterLabel(ClusterNameLabel),
	Numerous:  true,
}

// FetchMachines asks the API server itself for a cluster's Machines. Each has a Stub, by which it can be marked or
// deleted.
func FetchMachines(r *store.Reader, namespace, cluster string) []*Machine {
	kind := Machines
	kind.Namespace = namespace
	kind.LabelSelector = ClusterNameLabel + "=" + cluster
	kind.Read = func(raw jsontree.Object) *Machine {
		machine := ReadMachine(raw)
		machine.Stub = markableStub(raw, "/metadata/uid")
		return machine
	}
	return kind.FetchAll(r)
}
