package imported

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	older   = "v1.33.1+rke2r1"
	current = "v1.33.4+rke2r1"
	next    = "v1.34.3+rke2r1"
	typo    = "v1.34.99+rke2r1"

	closed = `, rollout: {windows: [{schedule: "0 2 * * *", duration: 1h}]}`

	told jsontree.Path = "/spec/rke2Config/kubernetesVersion"
)

// parse reads the inside of a YAML flow mapping.
func parse(format string, args ...any) (object jsontree.Object) {
	if err := yaml.Unmarshal([]byte("\n# YAML\n{"+fmt.Sprintf(format, args...)+"}"), &object); err != nil {
		panic(err)
	}
	return object
}

// world is one cluster, and a Rancher that keeps what is written and does nothing by itself.
type world struct {
	Input
	t       *testing.T
	cluster jsontree.Object
	moment  decision.Moment
	decided decision.Decision
}

// registered returns a world in which the manifest has created its cluster.
func registered(t *testing.T, spec string) *world {
	w := &world{t: t, Input: Input{Namespace: "fleet-default", Name: "store", ID: "c-abc12"}}
	w.moment.Now = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	w.Supported = rancher.ReadSupportedVersions(&rancher.Setting{Value: ">=v1.33.x <=v1.35.x"})
	w.declare(spec)
	w.settle()
	return w
}

func (w *world) declare(spec string) {
	manifest := &v1alpha1.ImportedCluster{}
	if w.Manifest != nil {
		manifest.Status = w.Manifest.Status
	}
	written := parse("kind: ImportedCluster, metadata: {namespace: fleet-default, name: store}, spec: {%s}", spec)
	if err := jsontree.Into(written, manifest); err != nil {
		w.t.Fatal(err)
	}
	w.Manifest = manifest
}

// connect plays the first contact with an RKE2 cluster, whose first node serves the API.
func (w *world) connect(versions ...string) *world {
	jsontree.Set(w.cluster, "/spec/rke2Config", parse(
		"kubernetesVersion: %s, rke2upgradeStrategy: {serverConcurrency: 1, workerConcurrency: 1}", versions[0]))
	w.cluster["status"] = parse(
		`driver: rke2, conditions: [{type: Connected, status: "True"}, {type: Ready, status: "True"}]`)
	w.run(versions...)
	w.settle()
	return w
}

func (w *world) run(versions ...string) {
	jsontree.Set(w.cluster, "/status/version/gitVersion", versions[0])
	w.Nodes = nil
	for i, version := range versions {
		w.Nodes = append(w.Nodes, &rancher.Node{
			NodeName: fmt.Sprint("node-", i), KubeletVersion: version, Ready: true,
			Labels: map[string]string{"kubernetes.io/os": "linux"},
		})
	}
}

func (w *world) disconnect() { rancher.RawCondition(w.cluster, "Connected")["status"] = "False" }

// settle decides until nothing is written.
func (w *world) settle() {
	w.t.Helper()
	for range 4 {
		if w.cluster != nil {
			w.Live = rancher.ReadManagementCluster(jsontree.Copy(w.cluster))
		}
		w.decided = w.Decide(w.moment)
		w.moment.History = w.decided.History
		w.Manifest, _ = w.decided.Reports[0].Updated.(*v1alpha1.ImportedCluster)
		if len(w.decided.Writes) == 0 {
			return
		}
		w.cluster = w.decided.Writes[0].After
	}
	w.t.Fatal("it never stops writing")
}

func (w *world) edit(spec string) {
	w.declare(spec)
	w.settle()
}

func (w *world) wait(duration time.Duration) {
	w.moment.Now = w.moment.Now.Add(duration)
	w.settle()
}

// expect checks the reason, which is empty for Ready, and the version that Rancher would upgrade to, if any.
func (w *world) expect(reason, phrase, inForce string) {
	w.t.Helper()
	report := w.decided.Reports[0]
	got, message := "", report.Success
	if report.Problem != nil {
		got, message = report.Problem.Reason, report.Problem.Message()
	}
	if got != reason || !strings.Contains(message, phrase) {
		w.t.Errorf("got %q (%s), want %q (%s)", got, message, reason, phrase)
	}
	acting := ""
	if w.Live.VersionIsManaged(nil) {
		acting = cmp.Or(jsontree.Get[string](w.cluster, told), "whatever it finds")
	}
	if acting != inForce {
		w.t.Errorf("Rancher holds the cluster to %q, want %q", acting, inForce)
	}
}

func on(version string) string { return "kubernetesVersion: " + version }

func TestFirstContactStartsNoUpgrade(t *testing.T) {
	const approval = v1alpha1.ReasonAwaitingApproval
	for name, test := range map[string]struct {
		spec           string
		running        []string
		reason, phrase string
	}{
		"no version":       {"", []string{current, older}, "", ""},
		"the same version": {on(current), []string{current, current}, "", ""},
		"a newer version":  {on(next), []string{current}, approval, "importing starts no upgrade"},
		"an old kubelet":   {on(current), []string{current, older}, approval, "Restart, 1 machine"},
		"an older version": {on(older), []string{current}, "", "raise spec.kubernetesVersion"},
	} {
		t.Run(name, func(t *testing.T) {
			w := registered(t, "upgradeStrategy: {workerConcurrency: 2}, "+test.spec)
			w.expect(v1alpha1.ReasonAwaitingAgent, "drover -n fleet-default join importedcluster/store", "")
			if spec := jsontree.Get[jsontree.Object](w.cluster, record.Spec); spec["rke2Config"] != nil ||
				spec["upgradeStrategy"] != nil {
				t.Errorf("written before the first contact: %v", spec)
			}
			w.connect(test.running...).expect(test.reason, test.phrase, "")
			strategy := jsontree.Get[any](w.cluster, "/spec/rke2Config/rke2upgradeStrategy")
			if !jsontree.Equal(strategy, parse("serverConcurrency: 1, workerConcurrency: 2")) {
				t.Errorf("got the strategy %v", strategy)
			}
		})
	}
}

func TestRaisedVersionMeetsEveryRefusalAndGate(t *testing.T) {
	const unsafe = v1alpha1.ReasonUnsafeVersion
	for name, test := range map[string]struct {
		spec                    string
		prepare                 func(*world)
		reason, phrase, inForce string
	}{
		"an upgrade":       {spec: on(next), reason: v1alpha1.ReasonRollingOut, phrase: "node-0", inForce: next},
		"a downgrade":      {spec: on(older), reason: unsafe, phrase: "a downgrade"},
		"a skipped minor":  {spec: on("v1.35.0+rke2r1"), reason: unsafe, phrase: "skips a minor"},
		"K3s":              {spec: on("v1.34.3+k3s1"), reason: unsafe, phrase: "cannot switch"},
		"beyond the range": {spec: on("v1.36.0+rke2r1"), reason: v1alpha1.ReasonUnsupportedVersion},
		"a minor that a kubelet would skip": {
			on(next), func(w *world) { w.run(current, "v1.32.1+rke2r1") }, unsafe, "skips a minor", "",
		},
		"a version that one node is beyond": {
			on(next), func(w *world) { w.run(current, typo) }, unsafe, "a downgrade", "",
		},
		"a kubelet without a version": {on(next), func(w *world) { w.run(current, "") }, unsafe, "compared", ""},
		"a cluster of another sort": {on(next), func(w *world) {
			w.run("v1.33.5-eks-113cf36")
			jsontree.Set(w.cluster, "/status/driver", "imported")
		}, unsafe, "only RKE2 and K3s", ""},
		"no contact": {on(next), (*world).disconnect, v1alpha1.ReasonAwaitingAgent, "waits until", ""},
		"no nodes":   {on(next), func(w *world) { w.Nodes = nil }, v1alpha1.ReasonAwaitingAgent, "listed", ""},
		"an API server that is down": {on(next), func(w *world) {
			rancher.RawCondition(w.cluster, "Ready")["status"] = "False"
		}, v1alpha1.ReasonAwaitingAgent, "finds the cluster ready", ""},
		"approval": {
			spec: on(next) + ", rollout: {approval: Disruptive}", reason: v1alpha1.ReasonAwaitingApproval,
			phrase: "disables every other Plan",
		},
		"a window": {spec: on(next) + closed, reason: v1alpha1.ReasonAwaitingWindow},
		"a canary": {on(next), func(w *world) {
			w.Canaries.Clusters = []gate.Canary{{Name: "first", Found: true, Ready: true, Version: current}}
		}, v1alpha1.ReasonAwaitingCanary, "first", ""},
		"ignore": {spec: on(next) + ", ignore: [/kubernetesVersion]"},
	} {
		t.Run(name, func(t *testing.T) {
			w := registered(t, on(current)).connect(current, current)
			if test.prepare != nil {
				test.prepare(w)
			}
			w.edit(test.spec)
			w.expect(test.reason, test.phrase, test.inForce)
		})
	}
}

func TestOldKubeletOfAnUnchangedManifestWaitsForApproval(t *testing.T) {
	w := registered(t, on(current)).connect(current)
	w.run(current, older)
	w.settle()
	w.expect(v1alpha1.ReasonAwaitingApproval, "has not changed", "")
}

func TestUpgradeThatIsStuckStallsAndNamesTheNode(t *testing.T) {
	w := registered(t, on(current)).connect(current, current, current)
	w.edit(on(next))
	w.wait(nodeLimit - time.Minute)
	w.run(next, next, current)
	w.wait(0)
	w.disconnect()
	w.wait(nodeLimit - time.Minute)
	w.expect(v1alpha1.ReasonRollingOut, "node node-2", next)
	w.wait(time.Minute)
	w.expect(v1alpha1.ReasonNoProgress, "node node-2", next)

	t.Log("A later version waits its turn")
	rancher.RawCondition(w.cluster, "Connected")["status"] = "True"
	w.edit(on(typo))
	if held := w.decided.Plan.HeldBy(v1alpha1.ReasonAwaitingTurn); len(held) != 1 {
		t.Errorf("got %d steps that wait their turn", len(held))
	}

	t.Log("The last node has to be Ready too")
	w.run(next, next, next)
	w.Nodes[2].Ready = false
	w.edit(on(next))
	w.expect(v1alpha1.ReasonRollingOut, "node node-2 to be Ready", next)
	w.Nodes[2].Ready = true
	w.settle()
	w.expect("", "", "")
}

func TestMistypedVersionIsCorrectedOutsideTheWindow(t *testing.T) {
	w := registered(t, on(current)).connect(current)
	w.edit(on(typo))
	w.edit(on(next) + closed)
	w.expect(v1alpha1.ReasonRollingOut, "", next)

	w.edit(on(current) + closed)
	w.expect("", "", "")
	if got := jsontree.Get[string](w.cluster, told); got != current {
		t.Errorf("Rancher was left with %s", got)
	}
}

func TestWaitsForTheAgentEnd(t *testing.T) {
	w := registered(t, "")
	w.wait(joinLimit)
	w.expect(v1alpha1.ReasonNoProgress, "join importedcluster/store", "")
	w.connect(current).disconnect()
	w.settle()
	w.expect(v1alpha1.ReasonAwaitingAgent, "not connected", "")
	w.wait(contactLimit)
	w.expect(v1alpha1.ReasonNoProgress, "cattle-cluster-agent", "")
}

func TestSettingsAreCorrectedAndRanchersOwnAreKept(t *testing.T) {
	w := registered(t, "description: tills, importedConfig: {privateRegistryURL: r.example}").connect(current)
	jsontree.Merge(w.cluster, parse(`spec: {description: edited, enableNetworkPolicy: true, agentImageOverride: own,
		importedConfig: {kubeConfig: theirs, privateRegistryPullSecrets: [pull]}}`))
	want := jsontree.Copy(w.cluster["spec"])
	w.edit("description: tills")
	spec, _ := want.(jsontree.Object)
	jsontree.Merge(spec, parse(`description: tills, enableNetworkPolicy: false,
		importedConfig: {privateRegistryURL: null}`))
	if got := w.cluster["spec"]; !jsontree.Equal(got, spec) {
		t.Errorf("got %v, want %v", got, spec)
	}
}

// Rancher takes null for "leave the projects isolated".
func TestNetworkPolicyIsSwitchedOffWithFalse(t *testing.T) {
	w := registered(t, "enableNetworkPolicy: true").connect(current)
	w.edit("enableNetworkPolicy: false")
	if got := jsontree.Get[any](w.cluster, "/spec/enableNetworkPolicy"); got != false {
		t.Errorf("got %v", got)
	}
}

func TestPlanShowsNoPasswordOfTheAgents(t *testing.T) {
	for _, variable := range []string{
		`{name: API_TOKEN, value: hunter2}`,
		`{name: HTTPS_PROXY, value: "http://me:hunter2@proxy.example:3128"}`,
		`{name: HTTPS_PROXY, value: "http://me:p@hunter2@proxy.example:3128"}`,
		`{name: HTTPS_PROXY, value: "me:hunter2@proxy.example:3128"}`,
	} {
		w := registered(t, "").connect(current)
		jsontree.Merge(w.cluster, parse("spec: {agentEnvVars: [%s]}", variable))
		w.edit("rollout: {approval: All}")
		if shown := fmt.Sprint(w.decided.Plan.Steps[0].Differences); strings.Contains(shown, "hunter2") {
			t.Errorf("the plan shows %s", shown)
		}
	}
}

func TestOnlyImportedClustersLookSo(t *testing.T) {
	for fields, want := range map[string]bool{
		`spec: {importedConfig: {}, gkeConfig: null}`:                             true,
		`spec: {k3sConfig: {}}, status: {driver: k3s}`:                            true,
		`spec: {gkeConfig: {imported: true}}`:                                     false,
		`spec: {rancherKubernetesEngineConfig: {}}`:                               false,
		`spec: {}, status: {driver: oraclecontainerengine}`:                       false,
		`metadata: {annotations: {provisioning.cattle.io/administrated: "true"}}`: false,
	} {
		if got := rancher.ReadManagementCluster(parse("%s", fields)).LooksImported(); got != want {
			t.Errorf("%s: got %t", fields, got)
		}
	}
}
