package simrancher_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/yaml"

	"github.com/drover-dev/drover/test/simrancher"
	"github.com/drover-dev/drover/test/testenv"
)

var env *testenv.Env

// patience is spent only by a test that fails.
const patience = 2 * time.Minute

func TestMain(m *testing.M) {
	log.SetLogger(klog.Background())
	flag.Parse()
	debug.SetGCPercent(300) // Tests are bound by CPU.
	code, err := 1, testenv.RaiseParallelism(6)
	if err == nil {
		env, err = testenv.Start(testenv.Options{})
	}
	if err == nil {
		code = m.Run()
		err = env.Stop()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		code = 1
	}
	os.Exit(code)
}

const (
	configYAML = `{apiVersion: rke-machine-config.cattle.io/v1, kind: Amazonec2Config, metadata: {name: %s},
instanceType: t3.medium, region: us-west-2}`
	clusterYAML = `
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata: {name: r1}
spec:
  kubernetesVersion: v1.33.4+rke2r1
  cloudCredentialSecretName: aws
  rkeConfig:
    machinePools:
    - {name: cp, quantity: 1, etcdRole: true, controlPlaneRole: true,
       machineConfigRef: {kind: Amazonec2Config, name: cp}}
    - {name: w1, quantity: 2, workerRole: true, drainBeforeDeleteTimeout: 5m,
       machineConfigRef: {kind: Amazonec2Config, name: w1}}
`
	secretYAML = `{apiVersion: v1, kind: Secret, metadata: {name: aws}}`
)

// fixture is a namespace with a credential and two configs, for a cluster named r1.
type fixture struct {
	*testing.T
	env *testenv.Env
	key client.ObjectKey
}

func newFixture(t *testing.T) fixture {
	t.Helper()
	t.Parallel()
	return fixtureOn(t, env)
}

func fixtureOn(t *testing.T, env *testenv.Env) fixture {
	t.Helper()
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{GenerateName: "sim-"}}
	f := fixture{T: t, env: env}
	f.ok(f.env.Client.Create(t.Context(), namespace))
	f.key = client.ObjectKey{Namespace: namespace.Name, Name: "r1"}
	f.ok(
		errors.Join(f.create(secretYAML), f.create(fmt.Sprintf(configYAML, "cp")),
			f.create(fmt.Sprintf(configYAML, "w1"))),
	)
	return f
}

func provisioned(t *testing.T) fixture {
	t.Helper()
	f := newFixture(t)
	f.ok(f.create(clusterYAML))
	// The planner knows nothing of a machine that Cluster API has yet to create.
	f.awaitCount(simrancher.Ready, 3)
	f.awaitCondition("Ready", "True", "")
	return f
}

func (f fixture) ok(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f fixture) equal(what string, got, want any) {
	f.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		f.Errorf("%s is %v, want %v", what, got, want)
	}
}

func (f fixture) parse(manifest string) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	f.ok(yaml.Unmarshal([]byte(manifest), obj))
	obj.SetNamespace(f.key.Namespace)
	return obj
}

func (f fixture) create(manifest string) error {
	return f.env.Client.Create(f.Context(), f.parse(manifest))
}

// set changes one field of the object that a manifest names.
func (f fixture) set(manifest, pointer, value string) error {
	patch := fmt.Appendf(nil, `[{"op": "add", "path": %q, "value": %s}]`, pointer, value)
	return f.env.Client.Patch(f.Context(), f.parse(manifest), client.RawPatch(types.JSONPatchType, patch))
}

func (f fixture) cluster() *provv1.Cluster {
	cluster := &provv1.Cluster{}
	f.ok(client.IgnoreNotFound(f.env.Client.Get(f.Context(), f.key, cluster)))
	return cluster
}

func (f fixture) list(apiVersion, kind string) []unstructured.Unstructured {
	list := &unstructured.UnstructuredList{}
	list.SetGroupVersionKind(schema.FromAPIVersionAndKind(apiVersion, kind+"List"))
	f.ok(f.env.Client.List(f.Context(), list, client.InNamespace(f.key.Namespace)))
	return list.Items
}

func capiVersion() string { return "cluster.x-k8s.io/" + string(env.Loaded.ClusterAPI) }

func (f fixture) await(what string, done func() bool) {
	f.Helper()
	for start := time.Now(); !done(); pauseSince(start) {
		if time.Since(start) > patience {
			f.Fatalf("timed out waiting for %s\nconditions: %+v\nlog: %v", what, f.cluster().Status.Conditions,
				f.history())
		}
	}
}

// pauseSince sleeps longer as a wait goes on: on a busy machine, polls would take the CPU from what they wait for.
func pauseSince(start time.Time) {
	time.Sleep(min(50*time.Millisecond+time.Since(start)/4, time.Second))
}

func (f fixture) awaitCondition(kind string, status corev1.ConditionStatus, message string) {
	f.Helper()
	f.await(fmt.Sprintf("%s=%s %q", kind, status, message), func() bool {
		for _, c := range f.cluster().Status.Conditions {
			if c.Type == kind {
				return c.Status == status && strings.Contains(c.Message, message)
			}
		}
		return false
	})
}

func (f fixture) history(only ...simrancher.Action) (events []string) {
	for _, e := range f.env.Rancher.Log(f.key, only...) {
		events = append(events, string(e.Action)+" "+e.Pool)
	}
	return slices.Clip(events)
}

func (f fixture) awaitCount(action simrancher.Action, count int) {
	f.Helper()
	f.await(fmt.Sprint(count, " machines ", action), func() bool { return len(f.history(action)) == count })
}
