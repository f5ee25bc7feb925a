package cli

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/rancher"
)

func TestStatusThroughAnUpgrade(t *testing.T) {
	const target = "v1.33.4+rke2r1"
	s := newStory(t)
	s.show(time.Hour, "Before")
	s.cluster.Spec.KubernetesVersion = target
	s.show(3*time.Hour, "The new version is committed")
	s.approve()
	for _, pool := range []string{"etcd", "cp", "workers"} {
		for _, machine := range s.machinesOf(pool) {
			s.activity = "draining node " + machine.Name
			s.show(4*time.Minute, "Rancher upgrades "+machine.Name)
			machine.KubeletVersion = target
		}
	}
	s.applied, s.activity = target, ""
	s.show(time.Minute, "After")
	s.requireGolden("testdata/status-upgrade.txt")
}

func TestStatusThroughAReplacement(t *testing.T) {
	s := newStory(t)
	for _, pool := range s.pools {
		pool.Spec.MachineConfig = decoded[v1alpha1.MachineConfig](t, "driver: amazonec2, values: {ami: new}")
	}
	s.show(3*time.Hour, "A new image is committed for every pool")
	s.approve()
	s.show(time.Minute, "The plan is approved")
	for _, pool := range []string{"etcd", "cp", "workers"} {
		for _, old := range s.machinesOf(pool) {
			successor := s.create(pool)
			s.show(11*time.Minute, successor.Name+" boots")
			s.join(successor)
			old.Deleting, old.Healthy = true, false
			if pool == "cp" {
				s.activity = "draining node " + old.Name
				s.show(time.Minute, old.Name+" is drained")
			}
			s.activity = ""
			s.machines = slices.DeleteFunc(s.machines, func(machine *rancher.Machine) bool { return machine == old })
		}
		s.settle()
	}
	s.show(time.Minute, "After")
	s.requireGolden("testdata/status-replacement.txt")
}

// told returns a manifest as the manager leaves it, an hour before noon.
func told[M v1alpha1.Manifest](manifest M, trouble *problem.Problem, success string) M {
	report, updated := decision.NewReport(manifest)
	report.Problem, report.Success = trouble, success
	report.SetConditions(redact.Secrets{}, noon.Add(-time.Hour))
	return updated
}

func TestStalledCredentialIsListedOnceWithItsClusters(t *testing.T) {
	missing := problem.Stall(v1alpha1.ReasonSecretNotFound, `spec.secretRef: Secret "keys" does not exist`)
	blame := problem.Stall(v1alpha1.ReasonCredentialNotFound,
		`spec.cloudCredentialRef: CloudCredential "aws" is stalled: %s`, missing.Message())
	const uses = "cloudCredentialRef: {name: aws}"
	cluster := func(name, spec string, trouble *problem.Problem) v1alpha1.ClusterV2 {
		return *told(decoded[v1alpha1.ClusterV2](t, "metadata: {name: %s}, spec: {%s}", name, spec), trouble, "")
	}
	pool := func(cluster, spec string, trouble *problem.Problem) v1alpha1.MachinePool {
		manifest := decoded[v1alpha1.MachinePool](t, "metadata: {name: web}, spec: {clusterRef: {name: %s}, %s}",
			cluster, spec)
		return *told(manifest, trouble, "")
	}
	clusters := []v1alpha1.ClusterV2{
		cluster("a", uses, blame), cluster("b", "", blame.About("pool web")), cluster("c", "", nil),
	}
	fleet := viewsOf(&clusters[0], &clusters[1], &clusters[2],
		new(pool("a", "", blame.About("cluster a"))), new(pool("b", uses, blame)))
	stalled := linkCredentials([]v1alpha1.CloudCredential{
		*told(&v1alpha1.CloudCredential{ObjectMeta: metav1.ObjectMeta{Name: "aws"}}, missing, ""),
		*told(&v1alpha1.CloudCredential{ObjectMeta: metav1.ObjectMeta{Name: "sound"}}, nil, ""),
	}, fleet)

	var got strings.Builder
	printFleet(&got, fleet, false, noon)
	printCredentials(&got, stalled, false, noon)
	const want = `NAME  KIND       VERSION  MACHINES  PLAN  STATE
a     ClusterV2  -        -         -     Stalled (CredentialNotFound) for 60m
b     ClusterV2  -        -         -     Stalled (CredentialNotFound) for 60m
c     ClusterV2  -        -         -     Ready

cloudcredential/aws: Stalled (SecretNotFound) for 60m: spec.secretRef: Secret "keys" does not exist
  It affects 2 clusters: a, b
`
	if got.String() != want {
		t.Errorf("got\n%s\nwant\n%s", &got, want)
	}
	for _, cluster := range fleet[:2] {
		got.Reset()
		if printTree(&got, cluster, noon); strings.Count(got.String(), `Secret "keys"`) != 1 {
			t.Errorf("the Secret is not named once in\n%s", &got)
		}
	}
}

func TestStatusShowsEveryWarning(t *testing.T) {
	cluster := &clusterView{
		Kind:  v1alpha1.KindClusterV2,
		Name:  "prod",
		state: state{"Reconciling", "RollingOut", "busy\nWarning: one\nWarning: two"},
		Pools: []*poolView{
			{Name: "a", state: state{"Ready", "Succeeded", "done. Warning: three"}},
			{Name: "b", state: state{"Ready", "Succeeded", "done. Warning: three"}},
		},
	}
	var tree, fleet strings.Builder
	printTree(&tree, cluster, noon)
	printFleet(&fleet, []*clusterView{cluster}, false, noon)
	for got, want := range map[string]string{
		tree.String(): "RollingOut: busy\nclusterv2/prod: Warning: one\nclusterv2/prod: Warning: two\n" +
			"pool/a, pool/b: Warning: three\n",
		fleet.String(): "prod: busy\nprod: Warning: one\nprod: Warning: two\n" +
			"pool/a of prod, pool/b of prod: Warning: three\n",
	} {
		if !strings.HasSuffix(got, want) {
			t.Errorf("got\n%s\nwant at its end\n%s", got, want)
		}
	}
}

func TestChangesInWords(t *testing.T) {
	web := plan.Address{Pool: "web"}
	for want, step := range map[string]*plan.Step{
		"DESTROYS cluster prod": plan.Removal(plan.WholeCluster, "prod", 3),
		"DESTROYS pool web":     plan.Removal(web, "web", 3),
		"creates the pool: {}":  plan.Creation("web", "", nil),
	} {
		if got := describeChange(plan.Changes([]*plan.Step{step})[0]); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCommandNamesTheKindOnlyWhereItMust(t *testing.T) {
	a, b := metav1.ObjectMeta{Name: "a"}, metav1.ObjectMeta{Name: "b"}
	fleet := viewsOf(&v1alpha1.ClusterV2{ObjectMeta: a}, &v1alpha1.ClusterV2{ObjectMeta: b},
		&v1alpha1.GKECluster{ObjectMeta: b})
	var got []string
	for _, cluster := range fleet {
		got = append(got, cluster.argument())
	}
	if fmt.Sprint(got) != "[a clusterv2/b gkecluster/b]" {
		t.Errorf("got %v", got)
	}
}

func TestDestructionIsNotOfferedTheCommandThatHastensIt(t *testing.T) {
	const waits = "cluster (Destroy, 3 machines) waits for the next window"
	cluster := &clusterView{
		state: state{"Reconciling", "AwaitingWindow", waits + ". To go ahead now: drover approve --expedite prod abc"},
		Plan:  &v1alpha1.Plan{ID: "abc"}, Deletions: []deletionView{{}},
	}
	if got := cluster.headline(noon); got != "AwaitingWindow: "+waits {
		t.Errorf("got %s", got)
	}
}

// viewsOf returns the fleet that the manifests make. Pools must follow their cluster.
func viewsOf(manifests ...v1alpha1.Manifest) []*clusterView {
	found := fleetBuilder{}
	for _, manifest := range manifests {
		kind := reflect.TypeOf(manifest).Elem().Name()
		manifest.GetObjectKind().SetGroupVersionKind(v1alpha1.GroupVersion.WithKind(kind))
		found.add(manifest)
	}
	return found.views(false)
}
