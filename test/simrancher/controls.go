package simrancher

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/rand"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
)

// Fault keeps machines from booting. Machines that already run are not affected.
type Fault struct {
	// Pool limits the fault to one pool, by its name in Rancher.
	Pool string
	// Field and Value limit the fault to machines whose config has that value, such as ami and ami-broken.
	Field, Value string
	// Message is the driver's error. Rancher deletes each machine that fails, and another takes its place.
	// Without a message, the machines hang instead.
	Message string
}

// Roles are what a machine does in its cluster.
type Roles struct{ Etcd, ControlPlane, Worker bool }

// Action is something that happens to a machine.
type Action string

// What the log records.
const (
	Created   Action = "created"
	Failed    Action = "failed"
	Ready     Action = "ready"     // it joined the cluster
	Restarted Action = "restarted" // it took a new version or configuration in place
	Killed    Action = "killed"
	Revived   Action = "revived"  // its host was switched on again
	Deleting  Action = "deleting" // it left the cluster, and its removal began
	Deleted   Action = "deleted"
)

// Event is one entry of a cluster's log.
type Event struct {
	Action  Action
	Machine string
	// Pool and Template are empty for a custom node.
	Pool, Template string
	// Version is what the machine runs after the event, if it has joined.
	Version string
	Time    time.Time
	// Snapshot and Mode are set for snapshots and restores.
	Snapshot, Mode string
}

// Break applies a fault to the cluster's machines that have not booted yet, until Recover.
func (r *Rancher) Break(cluster client.ObjectKey, fault Fault) {
	r.change(cluster, func(s *site) { s.faults, s.failures = append(s.faults, fault), 0 })
}

// Recover lifts the cluster's faults, so that the machines they held boot. Killed machines stay dead.
func (r *Rancher) Recover(cluster client.ObjectKey) {
	r.change(cluster, func(s *site) { s.faults = nil })
}

// Kill switches off the hosts of the oldest count running machines of a pool, and returns their names. An empty
// pool means any, and a negative count all. They are replaced only if the pool has an unhealthyNodeTimeout.
// With the last etcd or control-plane machine, Rancher loses its connection to the cluster.
func (r *Rancher) Kill(cluster client.ObjectKey, pool string, count int) (killed []string) {
	r.change(cluster, func(s *site) {
		for _, m := range s.machines {
			if len(killed) != count && m.running() && (pool == "" || m.pool == pool) {
				m.diedAt = time.Now()
				s.record(Killed, m)
				killed = append(killed, m.name)
			}
		}
	})
	return killed
}

// KillMachine is Kill for one machine, by its name. It reports whether that was running.
func (r *Rancher) KillMachine(cluster client.ObjectKey, name string) (killed bool) {
	r.change(cluster, func(s *site) {
		if m := s.machineNamed(name); m != nil && m.running() {
			m.diedAt, killed = time.Now(), true
			s.record(Killed, m)
		}
	})
	return killed
}

// Revive switches the killed hosts of a pool on again, and returns their names. An empty pool means any.
func (r *Rancher) Revive(cluster client.ObjectKey, pool string) (revived []string) {
	r.change(cluster, func(s *site) {
		for _, m := range s.machines {
			if m.dead() && m.staying() && (pool == "" || m.pool == pool) {
				m.diedAt = time.Time{}
				s.record(Revived, m)
				revived = append(revived, m.name)
			}
		}
	})
	return revived
}

// SetDiskPressure fills or empties a machine's disk. Its Node stays Ready, and is not healthy.
func (r *Rancher) SetDiskPressure(cluster client.ObjectKey, machine string, pressure bool) {
	r.change(cluster, func(s *site) {
		if m := s.machineNamed(machine); m != nil {
			m.pressure = pressure
		}
	})
}

// Disconnect cuts Rancher's connection to the cluster until Reconnect. The machines keep running, but the
// kubeconfig gets no answer, and Cluster API knows the health of none of them.
func (r *Rancher) Disconnect(cluster client.ObjectKey) { r.setDisconnected(cluster, true) }

// Reconnect undoes Disconnect.
func (r *Rancher) Reconnect(cluster client.ObjectKey) { r.setDisconnected(cluster, false) }

func (r *Rancher) setDisconnected(cluster client.ObjectKey, disconnected bool) {
	r.change(cluster, func(s *site) {
		s.disconnected = disconnected
		if t := r.tunnel(s.clusterID); t != nil {
			t.set(s.token(), s.connected()) // before the caller's next request
		}
	})
}

// MarkVersionNonexistent makes a Kubernetes version one that no node of the cluster can install.
func (r *Rancher) MarkVersionNonexistent(cluster client.ObjectKey, version string) {
	r.change(cluster, func(s *site) { s.nonexistent = append(s.nonexistent, version) })
}

// RegisterNode runs the registration command on a new host, and returns its Machine's name.
func (r *Rancher) RegisterNode(cluster client.ObjectKey, roles Roles) string {
	m := &machine{name: "custom-" + rand.String(12), blueprint: blueprint{roles: roles}}
	r.change(cluster, func(s *site) { s.add(m) })
	return m.name
}

// Log returns what has happened to the cluster's machines, oldest first: all of it, or only the given
// actions. It outlives the cluster.
func (r *Rancher) Log(cluster client.ObjectKey, only ...Action) []Event {
	s := r.site(cluster)
	s.Lock()
	defer s.Unlock()
	return slices.DeleteFunc(slices.Clone(s.log), func(e Event) bool {
		return len(only) > 0 && !slices.Contains(only, e.Action)
	})
}

func (r *Rancher) change(cluster client.ObjectKey, edit func(*site)) {
	s := r.site(cluster)
	s.Lock()
	edit(s)
	s.Unlock()
	r.wakeups <- event.TypedGenericEvent[client.ObjectKey]{Object: cluster}
}
