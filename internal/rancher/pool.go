package rancher

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

const pinnedSchemaKey = "dynamicSchemaSpec"

// Paths in an entry of machinePools.
const (
	PinnedSchema jsontree.Path = "/" + pinnedSchemaKey
	Quantity     jsontree.Path = "/quantity"
	ConfigRef    jsontree.Path = "/machineConfigRef"
)

// Roles is a set of machine roles.
type Roles uint8

// The roles, in the order in which their pools are rolled.
const (
	Etcd Roles = 1 << iota
	ControlPlaneRole
	Worker
)

// AllRoles lists each role alone.
var AllRoles = []Roles{Etcd, ControlPlaneRole, Worker}

var roleNames = map[Roles]struct{ word, field string }{
	Etcd:             {"etcd", "etcdRole"},
	ControlPlaneRole: {"control-plane", "controlPlaneRole"},
	Worker:           {"worker", "workerRole"},
}

// Has reports whether the two sets share a role.
func (r Roles) Has(other Roles) bool { return r&other != 0 }

func (r Roles) String() string {
	var words []string
	for _, role := range AllRoles {
		if r.Has(role) {
			words = append(words, roleNames[role].word)
		}
	}
	return strings.Join(words, ", ")
}

// Pool is an entry of a Cluster's machinePools.
type Pool struct {
	Entry    jsontree.Object
	Name     string
	Roles    Roles
	Quantity int32
	// Unsized is set if the entry has no quantity.
	// Rancher then leaves the size to Cluster API, and to whoever scales there.
	Unsized    bool
	Autoscaled bool
	Paused     bool
	Credential string
	Config     ConfigReference
	NodeSettings
}

// NodeSettings are what a pool gives its nodes.
type NodeSettings struct {
	Labels map[string]string
	Taints []corev1.Taint
}

// Equal reports whether the two are the same.
func (s NodeSettings) Equal(other NodeSettings) bool {
	return maps.Equal(s.Labels, other.Labels) && slices.Equal(s.Taints, other.Taints)
}

// ReadPool returns the view of an entry.
func ReadPool(entry jsontree.Object) Pool {
	pool := Pool{
		Entry:      entry,
		Name:       jsontree.Get[string](entry, "/name"),
		Quantity:   count(entry, Quantity),
		Autoscaled: entry["autoscalingMinSize"] != nil && entry["autoscalingMaxSize"] != nil,
		Paused:     jsontree.Get[bool](entry, "/paused"),
		Credential: jsontree.Get[string](entry, CloudCredential),
		Config: NewConfigReference(jsontree.Get[string](entry, ConfigRef+"/apiVersion"),
			jsontree.Get[string](entry, ConfigRef+"/kind"), jsontree.Get[string](entry, ConfigRef+"/name")),
	}
	pool.Labels = readStrings(jsontree.Get[jsontree.Object](entry, "/labels"))
	pool.Taints = readTaints(jsontree.Get[[]any](entry, "/taints"))
	if jsontree.Get[any](entry, Quantity) == nil {
		pool.Unsized = true
		pool.Quantity = 1 // Cluster API's default.
	}
	for role, names := range roleNames {
		if entry[names.field] == true {
			pool.Roles |= role
		}
	}
	return pool
}
