package cli

import (
	"context"
	"errors"
	"io"
	"os/exec"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/text"
)

func heldCluster() *clusterView {
	return &clusterView{
		Kind: kindClusterV2, Namespace: "fleet", Name: "prod", ClusterID: "c-m-1", KubernetesVersion: "v1.33",
		state: state{"Reconciling", "AwaitingApproval", "it\nwaits"},
		Pools: []*poolView{
			{Name: "a", state: state{Phase: "Ready"}, MachineCounts: v1alpha1.MachineCounts{Machines: 2, ReadyMachines: 1}, Nodes: []machineView{
				{Name: "a-1", State: "Ready", KubernetesVersion: "v1.33", Roles: "etcd"},
				{Name: "a-2", State: "Failed", Failure: "no\t\x1b[2Jquota"},
			}},
			{Name: "b", state: state{Phase: phaseUnmanaged}},
		},
		Plan: &v1alpha1.Plan{ID: "abc", OmittedChanges: 2, Changes: []v1alpha1.Change{
			{Target: "pool/a", Path: "/ami", Old: "x", New: "y\r", Impact: "Replace", Machines: 2, HeldBy: "AwaitingApproval"},
		}},
	}
}

func TestDayToDayRendering(t *testing.T) {
	idle := &clusterView{Kind: kindGKECluster, Namespace: "lab", Name: "gke", Suspended: true, state: state{"Stalled", "Rejected", "no"}}
	tests := map[string]struct {
		print func(io.Writer)
		want  string
	}{
		"fleet": {func(w io.Writer) { printFleet(w, []*clusterView{heldCluster(), idle}, true) }, `
NAMESPACE  NAME  KIND        VERSION  MACHINES  PLAN  STATE
fleet      prod  ClusterV2   v1.33    1/2       abc   AwaitingApproval
lab        gke   GKECluster  -        -         -     Stalled (Rejected), suspended
`},
		"tree": {func(w io.Writer) { printTree(w, heldCluster()) }, `
NAME            STATE             MACHINES  VERSION  DETAIL
clusterv2/prod  AwaitingApproval  1/2       v1.33    c-m-1
├─ pool/a       Ready             1/2
│  ├─ a-1       Ready                       v1.33    etcd
│  └─ a-2       Failed                      -        no\t\x1b[2Jquota
└─ pool/b       Unmanaged         -

AwaitingApproval: it\nwaits

Plan abc
  TARGET  IMPACT   MACHINES  HELD BY           CHANGE
  pool/a  Replace  2         AwaitingApproval  /ami: x -> y\r
  and 2 more; drover plan shows them all
To approve it: drover -n fleet approve clusterv2/prod abc
`},
		"snapshots": {func(w io.Writer) {
			printSnapshots(w, []snapshotView{{Snapshot: v1alpha1.Snapshot{Name: "s", Storage: "s3", Size: 3 << 19}, State: "Failed", Failure: "full"}})
		}, `
NAME  CREATED  VERSION  STORAGE  SIZE     BACKUP  STATE
s     unknown  -        s3       1.5 MiB  -       Failed: full
`},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			var got strings.Builder
			if tt.print(&got); "\n"+got.String() != tt.want {
				t.Errorf("got\n%s\nwant%s", &got, tt.want)
			}
		})
	}
}

func TestAnOlderGenerationIsNeverReadyOrApprovable(t *testing.T) {
	ready := v1alpha1.Status{ObservedGeneration: 1, Conditions: []metav1.Condition{{Type: "Ready", Status: "True"}}}
	for name, tt := range map[string]struct {
		cluster, pool int64
		want          string
	}{"current": {1, 1, "Ready"}, "cluster edited": {2, 1, phasePending}, "pool edited": {1, 2, phasePending}} {
		cluster, pool := v1alpha1.ClusterV2{}, v1alpha1.MachinePool{}
		cluster.Generation, cluster.Status.Status, cluster.Status.Plan = tt.cluster, ready, &v1alpha1.Plan{ID: "abc"}
		pool.Generation, *pool.CommonStatus() = tt.pool, ready
		var found manifests
		found.clusters.Items, found.machinePools.Items = []v1alpha1.ClusterV2{cluster}, []v1alpha1.MachinePool{pool}
		view := found.views()[0]
		if err := checkApprovable(view, []string{"abc"}); view.Phase != tt.want || (err == nil) != view.ready() {
			t.Errorf("%s: phase %s, want %s; approving: %v", name, view.Phase, tt.want, err)
		}
	}
}

func TestWaitingForAnApprovedPlanEndsWhenAnotherNeedsApproval(t *testing.T) {
	if rolloutOf("abc")(heldCluster()).stalled() || !rolloutOf("earlier")(heldCluster()).stalled() {
		t.Error("only another plan must end the wait")
	}
}

func TestAwaitOutlastsALostConnection(t *testing.T) {
	var log strings.Builder
	lost := errors.New("connection refused")
	err := console{log: &log}.await(t.Context(), "prod", 0, func(context.Context) (_ state, err error) {
		err, lost = lost, nil
		return state{"Stalled", "Rejected", "a\x1bb"}, err
	})
	if !errors.Is(err, errStalled) || !strings.HasSuffix(err.Error(), `a\x1bb`) || !strings.Contains(log.String(), "retrying: connection refused") {
		t.Errorf("error %q, log %q", err, &log)
	}
}

func TestLiveLineNeverWraps(t *testing.T) {
	for _, width := range []int{2, 10, 80} {
		if line := liveLine(time.Minute, width); len([]rune(line)) >= width {
			t.Errorf("%q fills %d columns", line, width)
		}
	}
}

func TestConfirmTakesOnlyTheWord(t *testing.T) {
	accepted := []string{"prod\n", " prod\r\n"}
	for i, answer := range append(accepted, "yes\n", "production\n", "") {
		want := i < len(accepted)
		if err := (console{in: strings.NewReader(answer), log: io.Discard}).confirm(t.Context(), "prod", "go"); (err == nil) != want {
			t.Errorf("%q: %v", answer, err)
		}
	}
}

func TestQuotedWordsSurviveAShell(t *testing.T) {
	for _, word := range []string{"a=b:NoSchedule", "", "it's", "$(echo x) `echo y` $HOME", "a b;c", "*", "~", `\"`, "#x"} {
		if got, err := exec.CommandContext(t.Context(), "sh", "-c", "printf '[%s]' "+text.ShellWord(word)).Output(); err != nil || string(got) != "["+word+"]" {
			t.Errorf("%q came back as %q: %v", word, got, err)
		}
	}
}

func TestNodesOfAReplacedGKEPoolStayUnderItsName(t *testing.T) {
	for inGKE, want := range map[string]string{"web": "web", "web-1a2b3c": "web", "web-copy": "web-copy"} {
		labels := map[string]any{"cloud.google.com/gke-nodepool": inGKE, v1alpha1.NodePoolLabel: "web"}
		if got := readNodeView(map[string]any{"status": map[string]any{"nodeLabels": labels}}).pool; got != want {
			t.Errorf("a node of %s is under %s, want %s", inGKE, got, want)
		}
	}
}
