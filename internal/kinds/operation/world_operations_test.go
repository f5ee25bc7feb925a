package operation

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	clusterAPI   = "cluster.x-k8s.io/v1beta2"
	certificates = `rotateCertificates: {}`
	keys         = `rotateEncryptionKeys: {}`
	ready        = `conditions: [{type: Ready, status: "True"}]`
)

var rolesOfPool = map[string]rancher.Roles{
	"etcd": rancher.Etcd, "control": rancher.ControlPlaneRole, "workers": rancher.Worker,
}

func flow[T any](t *testing.T, fields string) (value T) {
	t.Helper()
	if err := yaml.Unmarshal([]byte("{"+fields+"}"), &value); err != nil {
		t.Fatalf("%s: %v", fields, err)
	}
	return value
}

// newPooledWorld returns a rolled-out cluster with the pools etcd, control and workers, whose machines are
// named like etcd-0, the oldest.
func newPooledWorld(t *testing.T, etcd, control, workers int) *world {
	t.Helper()
	w := newWorld(t)
	w.Machines = nil
	var pools []any
	for pool, quantity := range map[string]int{"etcd": etcd, "control": control, "workers": workers} {
		pools = append(pools, jsontree.Object{"name": pool, "quantity": int64(quantity)})
		for i := range quantity {
			w.addMachine(fmt.Sprint(pool, "-", i))
		}
	}
	w.set(rancher.MachinePools, pools)
	w.Cluster = rancher.ReadCluster(w.Cluster.Object.Object)
	w.setPlane(ready)
	w.ClusterAPI = record.ReadObject(jsontree.Object{"apiVersion": clusterAPI})
	return w
}

// addMachine adds a healthy one to the pool that its name starts with.
func (w *world) addMachine(name string) *rancher.Machine {
	pool, _, _ := strings.Cut(name, "-")
	w.now = w.now.Add(time.Second)
	machine := &rancher.Machine{
		Name: name, Node: "node-" + name, Pool: pool, Roles: rolesOfPool[pool], Healthy: true, CreatedAt: w.now,
		Stub: record.ReadObject(jsontree.Object{"kind": "Machine", "metadata": jsontree.Object{"name": name}}),
	}
	w.Machines = append(w.Machines, machine)
	return machine
}

func (w *world) kill(name string) {
	w.machine(name).Healthy = false
	w.machine(name).Unreachable = true
}

func (w *world) removeMachine(name string) { w.Machines = without(w.Machines, w.machine(name)) }

func (w *world) applyToMachine(machine *rancher.Machine, after jsontree.Object) {
	if after == nil {
		machine.Deleting = true
		machine.Healthy = false
		return
	}
	machine.Stub = record.ReadObject(after)
	machine.Marked = machine.IsMarkedByOperation()
}

// setPlane gives the control plane the Cluster's requests, and further fields of its status.
func (w *world) setPlane(status string) {
	spec := jsontree.Get[jsontree.Object](w.Cluster.Spec(), rancher.RKEConfig)
	raw := flow[jsontree.Object](w.t, "status: {initialized: true, agentConnected: true, "+status+"}")
	raw["spec"] = jsontree.Copy(spec)
	w.ControlPlane = rancher.ReadControlPlane(raw)
	w.ControlPlane.Applied = true
	w.ControlPlane.Received = w.Cluster.Digests
}

func waitingFor(message string) string {
	return fmt.Sprintf(`conditions: [{type: Ready, status: Unknown, message: %q}]`, message)
}

func (w *world) pause(paused bool) { jsontree.Set(w.ClusterAPI.Object, rancher.Paused, paused) }

func (w *world) addOperation(name, fields string) {
	operation := &v1alpha1.ClusterOperation{
		ObjectMeta: w.meta(name), Spec: flow[v1alpha1.ClusterOperationSpec](w.t, fields),
	}
	operation.Spec.NotAfter = metav1.NewTime(w.now.Add(time.Hour))
	w.Operations = append(w.Operations, operation)
}

func replacing(machine string) string { return "replaceMachine: {name: " + machine + "}" }

func (w *world) generation(request jsontree.Path) int64 {
	return jsontree.Get[int64](w.Cluster.Spec(), request+"/generation")
}

// wantMachines takes a pool's quantity and then each machine that is deleting or marked, as in "3, marked etcd-0".
func (w *world) wantMachines(pool string, want string) {
	w.t.Helper()
	w.settle()
	got := []string{fmt.Sprint(w.Cluster.Pool(pool).Quantity)}
	for _, machine := range w.Machines {
		if machine.Deleting {
			got = append(got, "deleting "+machine.Name)
		} else if machine.Marked {
			got = append(got, "marked "+machine.Name)
		}
	}
	if !slices.Equal(got, strings.Split(want, ", ")) {
		w.t.Fatalf("got %q, want %q", got, want)
	}
}
