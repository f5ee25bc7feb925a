package family

import (
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

// MachineQuery selects the objects that stand for a cluster's machines.
type MachineQuery struct {
	Kind      schema.GroupKind
	Namespace string
	Labels    map[string]string
	// Read returns nil for an object that is none of them.
	Read func(jsontree.Object) *Machine
}

// Machine is one machine or node, as `drover status` shows it.
type Machine struct {
	Name, State, KubernetesVersion string
	// Pool is empty for a node that joined by itself.
	Pool  string
	Roles []string
	// Failure must quote no secret.
	Failure string
}
