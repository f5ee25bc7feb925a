package rancher

import (
	"cmp"
	"strings"

	"github.com/drover-dev/drover/internal/jsontree"
)

// MachineGroup is the API group of node drivers' machines and machine templates.
const MachineGroup = "rke-machine.cattle.io"

const (
	clusterNameLabel = "cluster.x-k8s.io/cluster-name"
	poolNameLabel    = "rke.cattle.io/rke-machine-pool-name"
)

// Machine is a Cluster API Machine, of v1beta1 or v1beta2.
type Machine struct {
	Name, Cluster string
	// Pool is empty for a node that joined a custom cluster.
	Pool  string
	Roles Roles
	// Node is the name of the machine's node, once it has joined.
	Node              string
	KubeletVersion    string
	Healthy, Deleting bool
	// Failure is Rancher's text, if provisioning failed.
	Failure string
}

// Dead reports whether the machine has failed or was once a healthy node, as opposed to still booting.
func (m *Machine) Dead() bool { return !m.Healthy && (m.Node != "" || m.Failure != "") }

// ReadMachine returns the view of a Machine.
func ReadMachine(raw jsontree.Object) *Machine {
	labels := jsontree.Get[jsontree.Object](raw, Labels)
	machine := &Machine{
		Name:           jsontree.Get[string](raw, "/metadata/name"),
		Cluster:        cmp.Or(jsontree.Get[string](raw, "/spec/clusterName"), jsontree.Get[string](raw, Labels.Child(clusterNameLabel))),
		Pool:           jsontree.Get[string](raw, Labels.Child(poolNameLabel)),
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
	// In v1beta1, Ready speaks only of the infrastructure.
	node := ReadCondition(raw, "NodeHealthy")
	machine.Healthy = ReadCondition(raw, "Ready").IsTrue() && (node.IsTrue() || node == Condition{}) && !machine.Deleting
	return machine
}

func machineFailure(raw jsontree.Object) string {
	if message := cmp.Or(jsontree.Get[string](raw, "/status/failureMessage"),
		jsontree.Get[string](raw, "/status/deprecated/v1beta1/failureMessage")); message != "" {
		return message
	}
	infrastructure := ReadCondition(raw, "InfrastructureReady")
	// In v1beta2 only the text tells a failure from a machine that is being created.
	failed := strings.HasSuffix(infrastructure.Reason, "Error") || strings.Contains(infrastructure.Message, "failed creating server")
	if jsontree.Get[string](raw, "/status/phase") == "Failed" || infrastructure.IsFalse() && failed {
		return cmp.Or(infrastructure.Message, "no reason given")
	}
	return ""
}

// Server is the node driver's side of a machine, such as an Amazonec2Machine.
// It keeps the credential that it was created with, and needs it to be deleted.
type Server struct {
	Name       string
	Credential string
}

// ReadServer returns the view of a node driver's machine.
func ReadServer(raw jsontree.Object) *Server {
	return &Server{
		Name:       jsontree.Get[string](raw, "/metadata/namespace") + "/" + jsontree.Get[string](raw, "/metadata/name"),
		Credential: cmp.Or(jsontree.Get[string](raw, "/spec/common"+CloudCredential), jsontree.Get[string](raw, "/status"+CloudCredential)),
	}
}
