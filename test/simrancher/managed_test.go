package simrancher_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/test/simrancher"
)

const workerPool = "/spec/rkeConfig/machinePools/1"

func (f fixture) kubeconfig() *rest.Config {
	secret := &corev1.Secret{}
	f.ok(env.Client.Get(f.Context(), client.ObjectKey{Namespace: f.key.Namespace, Name: "r1-kubeconfig"}, secret))
	config, err := clientcmd.RESTConfigFromKubeConfig(secret.Data["value"])
	f.ok(err)
	return config
}

func (f fixture) clientFor(config *rest.Config) client.WithWatch {
	c, err := client.NewWithWatch(config, client.Options{Mapper: env.Rancher.Managed().RESTMapper()})
	f.ok(err)
	return c
}

func (f fixture) node(name string) *corev1.Node {
	node := &corev1.Node{}
	f.ok(client.IgnoreNotFound(f.env.Rancher.Managed().Get(f.Context(), client.ObjectKey{Name: name}, node)))
	return node
}

// mirror returns the management Node of a Node, once there is one.
func (f fixture) mirror(name string) *unstructured.Unstructured {
	list := &unstructured.UnstructuredList{}
	list.SetAPIVersion("management.cattle.io/v3")
	list.SetKind("NodeList")
	f.await("the mirror of "+name, func() bool {
		f.ok(env.Client.List(f.Context(), list, client.InNamespace(f.cluster().Status.ClusterName),
			client.MatchingLabels{"management.cattle.io/nodename": name}))
		return len(list.Items) == 1
	})
	return &list.Items[0]
}

func (f fixture) firstWorker() string {
	events := env.Rancher.Log(f.key, simrancher.Created)
	return events[slices.IndexFunc(events, func(e simrancher.Event) bool { return e.Pool == "w1" })].Machine
}

func field(obj *unstructured.Unstructured, path string) string {
	value, _, _ := unstructured.NestedFieldNoCopy(obj.Object, strings.Split(path, ".")...)
	return fmt.Sprint(value)
}

func TestKubeconfigShowsOnlyItsOwnCluster(t *testing.T) {
	f := provisioned(t)
	inside := f.clientFor(f.kubeconfig())
	foreign := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: f.key.Namespace}}
	simrancher.PlaceIn("default", foreign)
	f.ok(env.Rancher.Managed().Create(f.Context(), foreign))

	var nodes corev1.NodeList
	f.ok(inside.List(f.Context(), &nodes))
	f.equal("nodes", len(nodes.Items), 3)
	f.ok(inside.List(f.Context(), &nodes, client.HasLabels{"node-role.kubernetes.io/etcd"}))
	f.equal("etcd nodes", len(nodes.Items), 1)
	f.equal("foreign node is hidden", apierrors.IsNotFound(inside.Delete(f.Context(), foreign)), true)

	mark := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: "kube-system", GenerateName: "mark-"}}
	f.ok(inside.Create(f.Context(), mark))
	var marks corev1.ConfigMapList
	f.ok(inside.List(f.Context(), &marks))
	f.equal("what it created", len(marks.Items), 1)

	wrong := f.kubeconfig()
	wrong.BearerToken += "x"
	f.equal("wrong token is refused", apierrors.IsUnauthorized(f.clientFor(wrong).List(f.Context(), &nodes)), true)
}

func TestDisconnectEndsWatchesAndRefusesRequests(t *testing.T) {
	f := provisioned(t)
	inside := f.clientFor(f.kubeconfig())
	watch, err := inside.Watch(f.Context(), &corev1.NodeList{})
	f.ok(err)
	agentConnected := func() string {
		return field(&f.list("rke.cattle.io/v1", "RKEControlPlane")[0], "status.agentConnected")
	}
	f.equal("agent connected", agentConnected(), true)

	env.Rancher.Disconnect(f.key)
	f.equal("refused", apierrors.IsServiceUnavailable(inside.List(f.Context(), &corev1.NodeList{})), true)
	f.await("the watch to end", func() bool {
		select {
		case _, open := <-watch.ResultChan():
			return !open
		default:
			return false
		}
	})
	f.await("the agent to be missed", func() bool { return agentConnected() != "true" })

	env.Rancher.Reconnect(f.key)
	f.ok(inside.List(f.Context(), &corev1.NodeList{}))
}

func TestRestartAddsLabelsAndOnlyTheMirrorChangesTaints(t *testing.T) {
	f := newFixture(t)
	f.ok(f.create(strings.Replace(clusterYAML, "{name: w1,",
		"{name: w1, labels: {old: a}, taints: [{key: old, effect: NoSchedule}],", 1)))
	f.awaitCondition("Ready", "True", "")
	worker := f.firstWorker()

	f.ok(f.set(clusterYAML, workerPool+"/taints", `[{"key": "new", "effect": "NoSchedule"}]`))
	f.ok(f.set(clusterYAML, workerPool+"/labels", `{"new": "b"}`))
	f.await("the new label", func() bool { return field(f.mirror(worker), "status.nodeLabels.new") == "b" })
	f.equal("old label", field(f.mirror(worker), "status.nodeLabels.old"), "a")
	f.equal("taints", field(f.mirror(worker), "spec.internalNodeSpec.taints"), "[map[effect:NoSchedule key:old]]")

	request := `{"spec": {"updateTaintsFromAPI": true, "desiredNodeTaints": [{"key": "new", "effect": "NoSchedule"}]}}`
	f.ok(env.Client.Patch(f.Context(), f.mirror(worker), client.RawPatch(types.MergePatchType, []byte(request))))
	f.await("the request to be served", func() bool {
		return field(f.mirror(worker), "spec.updateTaintsFromAPI") == "<nil>"
	})
	f.equal("the Node's taints", f.node(worker).Spec.Taints, []corev1.Taint{{Key: "new", Effect: "NoSchedule"}})
}

func TestHostThatIsOffShowsOnItsNode(t *testing.T) {
	f := provisioned(t)
	killed := env.Rancher.Kill(f.key, "w1", 1)[0]
	f.await("Ready to be Unknown", func() bool { return f.node(killed).Status.Conditions[3].Status == "Unknown" })
	f.equal("taint", f.node(killed).Spec.Taints[0].Key, corev1.TaintNodeUnreachable)
	env.Rancher.Revive(f.key, "w1")
	f.await("Ready to be True", func() bool { return f.node(killed).Status.Conditions[3].Status == "True" })
	f.equal("taints", f.node(killed).Spec.Taints, "[]")
}
