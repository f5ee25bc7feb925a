package cli

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"sigs.k8s.io/yaml"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/kinds/rke2"
	"github.com/drover-dev/drover/internal/rancher"
)

var (
	updateGolden = flag.Bool("update", false, "rewrite the golden files")
	noon         = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	isTrue       = rancher.Condition{Status: "True"}
)

// story runs the manager's pure decision on a fixed clock, and keeps what status prints of the result.
// The test plays Rancher, one machine at a time.
type story struct {
	t       *testing.T
	now     time.Time
	cluster *v1alpha1.ClusterV2
	pools   []*v1alpha1.MachinePool

	live     jsontree.Object
	configs  map[rancher.ConfigReference]*record.Object
	machines []*rancher.Machine
	// madeFrom is each machine's config, by its name.
	madeFrom map[string]string
	// applied is the version that Rancher has rolled out, and activity what its planner waits for.
	applied, activity string

	shown strings.Builder
}

func decoded[T any](t *testing.T, format string, args ...any) *T {
	t.Helper()
	var value T
	if err := yaml.UnmarshalStrict(fmt.Appendf(nil, "{"+format+"}", args...), &value); err != nil {
		t.Fatal(err)
	}
	return &value
}

// newStory starts with a cluster that is Ready.
func newStory(t *testing.T) *story {
	s := &story{
		t: t, now: noon, applied: "v1.32.8+rke2r1",
		configs: map[rancher.ConfigReference]*record.Object{}, madeFrom: map[string]string{},
	}
	s.cluster = decoded[v1alpha1.ClusterV2](t, `kind: ClusterV2, metadata: {namespace: fleet-default, name: prod},
		spec: {kubernetesVersion: %s, cloudCredentialSecretName: aws,
		rollout: {approval: Disruptive, snapshotBeforeUpgrade: false}}`, s.applied)
	for _, pool := range [][2]string{
		{"etcd", "etcdRole: true, quantity: 3"}, {"cp", "controlPlaneRole: true, quantity: 1"},
		{"workers", "workerRole: true, quantity: 2"},
	} {
		s.pools = append(s.pools, decoded[v1alpha1.MachinePool](t, `kind: MachinePool,
			metadata: {namespace: fleet-default, name: %s},
			spec: {clusterRef: {name: prod}, %s, machineConfig: {driver: amazonec2, values: {ami: old}}}`, pool[0],
			pool[1]))
	}
	s.settle()
	for _, pool := range rancher.ReadCluster(s.live).Pools {
		for range pool.Quantity {
			s.join(s.create(pool.Name))
		}
	}
	s.settle()
	return s
}

func (s *story) create(poolName string) *rancher.Machine {
	pool := rancher.ReadCluster(s.live).Pool(poolName)
	name := fmt.Sprintf("prod-%s-%02d", poolName, len(s.madeFrom)+1)
	machine := &rancher.Machine{Name: name, Pool: poolName, Roles: pool.Roles}
	s.machines, s.madeFrom[name] = append(s.machines, machine), pool.Config.Name
	return machine
}

func (s *story) join(machine *rancher.Machine) {
	machine.Node, machine.Healthy, machine.KubeletVersion = machine.Name, true, s.applied
}

func (s *story) machinesOf(pool string) []*rancher.Machine {
	return slices.DeleteFunc(slices.Clone(s.machines), func(machine *rancher.Machine) bool {
		return machine.Pool != pool
	})
}

func (s *story) observe() rke2.Input {
	in := rke2.Input{
		Namespace: "fleet-default", Name: "prod", Manifest: s.cluster, Pools: s.pools,
		Credentials: credential.Catalog{Secrets: map[string]*rancher.Secret{"aws": {Object: &record.Object{}}}},
		Drivers: map[string]rancher.Driver{
			"amazonec2": {Kind: "Amazonec2Config", Types: map[string]string{"ami": "string"}},
		},
		Configs: s.configs, Machines: s.machines, Templates: map[string]*rancher.Template{},
	}
	if s.live == nil {
		return in
	}
	in.Live = rancher.ReadCluster(s.live)
	in.Live.Generated, in.Live.ID = isTrue, "c-m-x7k2p9qd"
	in.ControlPlane = &rancher.ControlPlane{
		Received: in.Live.Digests, AppliedVersion: s.applied, Initialized: true, Ready: isTrue, Reconciled: isTrue,
		Applied: s.applied == jsontree.Get[string](in.Live.Spec(), rancher.KubernetesVersion),
	}
	if s.activity != "" {
		in.ControlPlane.Ready = rancher.Condition{Status: "Unknown", Message: s.activity}
	}
	for _, pool := range in.Live.Pools {
		s.observePool(&in, pool)
	}
	return in
}

func (s *story) observePool(in *rke2.Input, pool rancher.Pool) {
	config := pool.Config.Name
	deployment := &rancher.Deployment{
		Name: "prod-" + pool.Name, Template: config, Observed: true, Wanted: pool.Quantity,
	}
	outdated := &rancher.MachineSet{Deployment: deployment.Name}
	for _, machine := range s.machinesOf(pool.Name) {
		deployment.Total++
		if machine.Healthy {
			deployment.Ready++
		}
		if s.madeFrom[machine.Name] == config {
			deployment.UpToDate++
		} else {
			outdated.HasMachines, outdated.Machines = true, outdated.Machines+1
		}
	}
	in.Templates[config] = &rancher.Template{ClonedFrom: config}
	in.Deployments, in.MachineSets = append(in.Deployments, deployment), append(in.MachineSets, outdated)
}

// settle runs passes until one writes nothing.
func (s *story) settle() {
	for range 10 {
		decided := s.observe().Decide(decision.Moment{Now: s.now})
		s.pools = nil
		for _, report := range decided.Reports {
			report.SetConditions(decided.Secrets, s.now)
			switch updated := report.Updated.(type) {
			case *v1alpha1.ClusterV2:
				s.cluster = updated
			case *v1alpha1.MachinePool:
				s.pools = append(s.pools, updated)
			}
		}
		if len(decided.Writes) == 0 {
			return
		}
		for _, write := range decided.Writes {
			s.store(write)
		}
	}
	s.t.Fatal("the writes never end")
}

func (s *story) store(write plan.Write) {
	object := write.After
	if object == nil {
		object = write.Before
	}
	ref := rancher.ConfigReference{
		Kind: jsontree.Get[string](object, "/kind"), Name: jsontree.Get[string](object, "/metadata/name"),
	}
	switch {
	case ref.Kind == "Cluster":
		s.live = jsontree.From(object)
	case write.After == nil:
		delete(s.configs, ref)
	default:
		s.configs[ref] = record.ReadObject(jsontree.From(object))
	}
}

func (s *story) approve() {
	s.cluster.Annotations = map[string]string{v1alpha1.ApproveAnnotation: s.cluster.Status.Plan.ID}
	s.settle()
}

// show lets the manager see what has happened, and prints the status some time later.
func (s *story) show(after time.Duration, happened string) {
	s.settle()
	s.now = s.now.Add(after)
	found := []v1alpha1.Manifest{s.cluster}
	for _, pool := range s.pools {
		found = append(found, pool)
	}
	fleet := viewsOf(found...)
	var machines []*family.Machine
	for _, machine := range s.machines {
		machines = append(machines, rke2.DescribeMachine("fleet-default", machine))
	}
	fleet[0].attach(machines)
	fmt.Fprintf(&s.shown, "### %s\n\n$ drover status\n", happened)
	printFleet(&s.shown, fleet, false, s.now)
	fmt.Fprint(&s.shown, "\n$ drover status prod\n")
	printTree(&s.shown, fleet[0], s.now)
	fmt.Fprintln(&s.shown)
}

func (s *story) requireGolden(file string) {
	s.t.Helper()
	got := strings.TrimSuffix(s.shown.String(), "\n")
	if *updateGolden {
		if err := os.WriteFile(file, []byte(got), 0o600); err != nil {
			s.t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(file); err != nil || got != string(want) {
		s.t.Errorf("%s differs (%v); run with -update if this is right:\n%s", file, err, got)
	}
}
