package simrancher_test

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/test/simrancher"
)

const capiV1Beta2 = "cluster.x-k8s.io/v1beta2"

// pair is one cluster on the real controllers, and one on the stand-in.
type pair [2]fixture

// step does something to both clusters. It must cause these events among the workers, and no others, and the
// two pictures must then become equal and match the pattern.
func (p pair) step(do func(fixture), events, pattern string) {
	p[0].Helper()
	p.run(do, events, pattern, func([]string) {})
}

// stepInAnyOrder is for what happens to several machines at once. Its events are sorted.
func (p pair) stepInAnyOrder(do func(fixture), events, pattern string) {
	p[0].Helper()
	p.run(do, events, pattern, slices.Sort)
}

func (p pair) run(do func(fixture), events, pattern string, arrange func([]string)) {
	p[0].Helper()
	var before [2]int
	for i, f := range p {
		before[i] = len(f.workerLog())
		do(f)
	}
	difference := func() string {
		for i, side := range []string{"the real controllers", "the stand-in"} {
			happened := p[i].workerLog()[before[i]:]
			arrange(happened)
			if got := strings.Join(happened, ", "); got != events {
				return fmt.Sprintf("on %s, the events are %q, want %q", side, got, events)
			}
		}
		genuine, imitated := p[0].picture(), p[1].picture()
		if genuine != imitated || !regexp.MustCompile(pattern).MatchString(genuine) {
			return fmt.Sprintf("want %q of both; the real controllers show\n%sand the stand-in\n%s",
				pattern, genuine, imitated)
		}
		return ""
	}
	start := time.Now()
	for found := difference(); found != ""; found = difference() {
		if time.Since(start) > patience {
			p[0].Fatal(found)
		}
		pauseSince(start)
	}
}

// aliases calls the second machine that pool w1 has had w1#2.
func (f fixture) aliases() map[string]string {
	aliases, born := map[string]string{}, map[string]int{}
	for _, e := range f.env.Rancher.Log(f.key, simrancher.Created) {
		born[e.Pool]++
		aliases[e.Machine] = fmt.Sprintf("%s#%d", cmp.Or(e.Pool, "custom"), born[e.Pool])
	}
	return aliases
}

func (f fixture) nameOf(alias string) string {
	for name, its := range f.aliases() {
		if its == alias {
			return name
		}
	}
	f.Fatalf("there has been no machine %s", alias)
	return ""
}

func (f fixture) machine(alias string) string {
	return `{apiVersion: ` + capiV1Beta2 + `, kind: Machine, metadata: {name: ` + f.nameOf(alias) + `}}`
}

func (f fixture) workerLog() (events []string) {
	log := f.env.Rancher.Log(f.key)
	aliases := f.aliases()
	for _, e := range log {
		if e.Pool == "w1" {
			events = append(events, string(e.Action)+" "+aliases[e.Machine])
		}
	}
	return events
}

// picture has a line for each Machine and MachineDeployment, with the fields that an observer reads.
func (f fixture) picture() string {
	var lines []string
	aliases := f.aliases()
	for _, m := range f.list(capiV1Beta2, "Machine") {
		labels := m.GetLabels()
		lines = append(lines, fmt.Sprintf(
			"%s phase=%s observed=%t/%t node=%t "+
				"kubelet=%s provisioned=%t pool=%s roles=%s/%s/%s team=%s marked=%s %s\n",
			aliases[m.GetName()], field(&m, "status.phase"),
			field(&m, "status.observedGeneration") == fmt.Sprint(m.GetGeneration()), pausedIsCurrent(&m),
			field(&m, "status.nodeRef.name") == m.GetName(),
			field(&m, "status.nodeInfo.kubeletVersion"),
			field(&m, "status.initialization.infrastructureProvisioned") == "true",
			labels["rke.cattle.io/rke-machine-pool-name"], labels["rke.cattle.io/etcd-role"],
			labels["rke.cattle.io/control-plane-role"], labels["rke.cattle.io/worker-role"],
			labels["team"], m.GetAnnotations()["cluster.x-k8s.io/delete-machine"],
			conditionsOf(&m, "Available", "Ready", "InfrastructureReady",
				"NodeHealthy", "NodeReady", "UpToDate", "Deleting", "Paused")))
	}
	for _, d := range f.list(capiV1Beta2, "MachineDeployment") {
		lines = append(lines, fmt.Sprintf("%s phase=%s observed=%t replicas=%s ready=%s available=%s upToDate=%s %s\n",
			d.GetName(), field(&d, "status.phase"),
			field(&d, "status.observedGeneration") == fmt.Sprint(d.GetGeneration()),
			field(&d, "status.replicas"), field(&d, "status.readyReplicas"), field(&d, "status.availableReplicas"),
			field(&d, "status.upToDateReplicas"),
			conditionsOf(&d, "Available", "RollingOut", "MachinesReady", "MachinesUpToDate")))
	}
	slices.Sort(lines)
	return strings.Join(lines, "")
}

func pausedIsCurrent(machine *unstructured.Unstructured) bool {
	conditions, _, _ := unstructured.NestedSlice(machine.Object, "status", "conditions")
	return slices.ContainsFunc(conditions, func(entry any) bool {
		condition, _ := entry.(map[string]any)
		return condition["type"] == "Paused" && condition["observedGeneration"] == machine.GetGeneration()
	})
}

func conditionsOf(obj *unstructured.Unstructured, kinds ...string) string {
	conditions, _, _ := unstructured.NestedSlice(obj.Object, "status", "conditions")
	var text []string
	for _, kind := range kinds {
		for _, c := range conditions {
			if c, ok := c.(map[string]any); ok && c["type"] == kind {
				text = append(text, fmt.Sprintf("%s=%s/%s", kind, c["status"], c["reason"]))
			}
		}
	}
	return strings.Join(text, " ")
}

func (p pair) awaitNoLeftovers() {
	for _, f := range p {
		f.await("all else to go", func() bool {
			return f.cluster().Name == "" && len(f.leftovers()) == 0 && f.node(f.nameOf("cp#1")).Name == ""
		})
	}
}

// leftovers lists what remains of the objects that a cluster has while it exists.
func (f fixture) leftovers() (objs []unstructured.Unstructured) {
	for apiVersion, kinds := range map[string][]string{
		capiV1Beta2:                {"Cluster", "MachineSet"},
		"rke.cattle.io/v1":         {"RKECluster", "RKEControlPlane", "RKEBootstrap", "RKEBootstrapTemplate"},
		"rke-machine.cattle.io/v1": {"Amazonec2Machine", "Amazonec2MachineTemplate"},
	} {
		for _, kind := range kinds {
			objs = append(objs, f.list(apiVersion, kind)...)
		}
	}
	return objs
}

// record watches a kind, for states too brief to poll. It returns the values that a field of one object has had.
func (f fixture) record(apiVersion, kind string) func(name, path string) []string {
	watcher, err := client.NewWithWatch(f.env.Config, client.Options{})
	f.ok(err)
	list := &unstructured.UnstructuredList{Object: map[string]any{"apiVersion": apiVersion, "kind": kind + "List"}}
	watch, err := watcher.Watch(f.Context(), list, client.InNamespace(f.key.Namespace),
		&client.ListOptions{Raw: &metav1.ListOptions{ResourceVersion: "0"}})
	f.ok(err)
	var lock sync.Mutex
	var versions []*unstructured.Unstructured
	go func() {
		for event := range watch.ResultChan() {
			if obj, ok := event.Object.(*unstructured.Unstructured); ok {
				lock.Lock()
				versions = append(versions, obj)
				lock.Unlock()
			}
		}
	}()
	return func(name, path string) (values []string) {
		lock.Lock()
		defer lock.Unlock()
		for _, obj := range versions {
			if obj.GetName() == name {
				values = append(values, field(obj, path))
			}
		}
		return slices.Compact(values)
	}
}
