package rke2

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	allRoles   = "etcdRole: true, controlPlaneRole: true, workerRole: true, "
	ec2        = ", machineConfig: {driver: amazonec2}"
	onVersion  = "kubernetesVersion: v1.33.4+rke2r2, "
	usualSetup = onVersion + "cloudCredentialSecretName: aws"
)

var noon = decision.Moment{Now: time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)}

// parse reads the inside of a YAML flow mapping.
func parse[T any](fields string) (value T) {
	if err := yaml.Unmarshal([]byte("{"+fields+"}"), &value); err != nil {
		panic(fmt.Sprintf("%s: %v", fields, err))
	}
	return value
}

func ec2Driver() rancher.Driver {
	return rancher.Driver{
		Kind: "Amazonec2Config", Defaults: jsontree.Object{"region": "us-east-1"},
		Types: map[string]string{
			"instanceType":  "string",
			"region":        "string",
			"rootSize":      "string",
			"secretKey":     "string",
			"monitoring":    "boolean",
			"securityGroup": "array",
		},
	}
}

// world is the manifests of one cluster and a Rancher that rolls everything out at once.
type world struct {
	t        testing.TB
	manifest *v1alpha1.ClusterV2
	pools    []*v1alpha1.MachinePool
	cluster  jsontree.Object
	configs  map[rancher.ConfigReference]jsontree.Object
	// templates holds, by pool, what Rancher made of its config when that last existed.
	templates map[string]*rancher.Template
	// stores counts the writes to the source Secret.
	stores int
	// disturb, if set, changes what is observed.
	disturb func(*Input)
}

func newWorld(tb testing.TB, spec string) *world {
	tb.Helper()
	w := &world{t: tb, configs: map[rancher.ConfigReference]jsontree.Object{}}
	w.templates = map[string]*rancher.Template{}
	w.setCluster(spec)
	return w
}

func (w *world) setCluster(spec string) {
	w.manifest = parse[*v1alpha1.ClusterV2](
		"kind: ClusterV2, metadata: {namespace: fleet-default, name: prod}, spec: {" + spec + "}")
}

func (w *world) setPool(name, spec string) {
	w.pools = append(slices.DeleteFunc(w.pools, func(pool *v1alpha1.MachinePool) bool { return pool.Name == name }),
		parse[*v1alpha1.MachinePool](fmt.Sprintf(
			"kind: MachinePool, metadata: {namespace: fleet-default, name: %s, uid: %[1]s}, spec: {%s}", name, spec)))
}

func (w *world) deletePool(name string, policy v1alpha1.DeletionPolicy) {
	pool := w.pools[slices.IndexFunc(w.pools, func(pool *v1alpha1.MachinePool) bool { return pool.Name == name })]
	pool.Spec.DeletionPolicy, pool.DeletionTimestamp = policy, &metav1.Time{Time: noon.Now}
	pool.Finalizers = []string{v1alpha1.Finalizer}
}

func (w *world) entry(pool string) jsontree.Object {
	w.t.Helper()
	entry := jsontree.Entry(w.cluster, poolList, "name", pool)
	if entry == nil {
		w.t.Fatalf("the cluster has no pool %s", pool)
	}
	return entry
}

// observe returns an Input that shares nothing with the world.
func (w *world) observe() Input {
	in := Input{
		Namespace: "fleet-default", Name: "prod", Manifest: w.manifest.DeepCopy(),
		Sources: diff.Sources{"vault": {Data: map[string]string{"password": "hunter2!"}}},
		Credentials: credential.Catalog{
			Secrets: map[string]*rancher.Secret{"aws": {Object: &record.Object{}}, "other": {Object: &record.Object{}}},
		},
		Drivers: map[string]rancher.Driver{"amazonec2": ec2Driver()},
		Configs: map[rancher.ConfigReference]*record.Object{},
	}
	for _, pool := range w.pools {
		in.Pools = append(in.Pools, pool.DeepCopy())
	}
	for ref, config := range w.configs {
		in.Configs[ref] = record.ReadObject(jsontree.Copy(config))
	}
	if w.cluster != nil {
		in.Live = rancher.ReadCluster(jsontree.Copy(w.cluster))
		rollOut(&in)
		for _, pool := range in.Live.Pools {
			if values := in.configValues(pool.Config); values != nil {
				w.templates[pool.Name] = rancher.ReadTemplate(jsontree.Object{
					"spec": jsontree.Object{"template": jsontree.Object{"spec": values}},
				})
				w.templates[pool.Name].ClonedFrom = pool.Config.Name
			}
		}
		in.Templates = maps.Clone(w.templates)
	}
	if w.disturb != nil {
		w.disturb(&in)
	}
	return in
}

func rollOut(in *Input) {
	yes := rancher.Condition{Status: "True"}
	in.Live.Generated = yes
	in.ControlPlane = &rancher.ControlPlane{
		Received:       in.Live.Digests,
		Applied:        true,
		AppliedVersion: in.liveVersion(),
		Initialized:    true,
		Ready:          yes,
		Reconciled:     yes,
	}
	snapshot, restore := in.Live.Operations(nil)
	in.ControlPlane.Snapshot = rancher.Echo{Request: snapshot.Request, Phase: rancher.PhaseFinished}
	in.ControlPlane.Restore = rancher.Echo{Request: restore.Request, Phase: rancher.PhaseFinished}
	in.ControlPlane.Certificates.Answered = in.Live.CertificateRotation(in.ControlPlane).Generation
	in.ControlPlane.Keys.Answered = in.Live.KeyRotation(in.ControlPlane).Generation
	in.Nodes = map[string]*rancher.Node{}
	for _, pool := range in.Live.Pools {
		n := pool.Quantity
		in.Deployments = append(in.Deployments, &rancher.Deployment{
			Name: "prod-" + pool.Name, Template: pool.Name, Observed: true, Wanted: n, Total: n, Ready: n, UpToDate: n,
			NodeSettings: pool.NodeSettings,
			MinSize:      fmt.Sprint(pool.Entry["autoscalingMinSize"]),
			MaxSize:      fmt.Sprint(pool.Entry["autoscalingMaxSize"]),
		})
		for i := range n {
			name := fmt.Sprintf("%s-%d", pool.Name, i)
			in.Machines = append(in.Machines, &rancher.Machine{
				Name: name, Node: name, Pool: pool.Name, Roles: pool.Roles, Healthy: true,
			})
			in.Nodes[name] = &rancher.Node{Name: name, NodeName: name, Labels: pool.Labels, Taints: pool.Taints}
		}
	}
}

// decide also proves that Decide leaves its input, which belongs to the cache, as it was.
func (w *world) decide() decision.Decision {
	w.t.Helper()
	in := w.observe()
	result := in.Decide(noon)
	for _, report := range result.Reports {
		report.SetConditions(result.Secrets, noon.Now)
	}
	if !reflect.DeepEqual(in, w.observe()) {
		w.t.Fatal("Decide modified its input")
	}
	return result
}

func (w *world) apply(writes []plan.Write) {
	w.t.Helper()
	for _, write := range writes {
		object := write.After
		if object == nil {
			object = write.Before
		}
		ref := rancher.ConfigReference{
			Kind: jsontree.Get[string](object, "/kind"), Name: jsontree.Get[string](object, "/metadata/name"),
		}
		stored := w.configs[ref]
		if ref.Kind == "Cluster" {
			stored = w.cluster
		}
		switch {
		case write.MayExist && stored != nil:
		case !jsontree.Equal(write.Before, stored):
			w.t.Fatalf("the write to %s conflicts with what is stored", ref)
		case ref.Kind == "Cluster":
			w.cluster = jsontree.From(write.After)
		case write.After == nil:
			delete(w.configs, ref)
		default:
			w.configs[ref] = jsontree.From(write.After)
		}
	}
}

// converge approves and applies plans until nothing is left to write.
func (w *world) converge() decision.Decision {
	w.t.Helper()
	whole := false
	for range 12 {
		result := w.decide()
		if whole && len(result.Plan.Steps) > 0 {
			w.t.Fatalf("a plan was applied in full, and this remains: %+v", plan.Changes(result.Plan.Steps))
		}
		if result.Plan.ID != "" {
			w.manifest.Annotations = map[string]string{v1alpha1.ApproveAnnotation: result.Plan.ID}
			result = w.decide()
		}
		if len(result.Writes) == 0 {
			return result
		}
		w.apply(result.Writes)
		whole = !slices.ContainsFunc(result.Plan.Steps, func(step *plan.Step) bool { return !step.Done() })
	}
	w.t.Fatal("the writes never end")
	return decision.Decision{}
}

// running returns a converged cluster with three machines of every role and two workers.
func running(t *testing.T) *world {
	w := newWorld(t, usualSetup)
	w.setPool("main", allRoles+"quantity: 3"+ec2)
	w.setPool("workers", "workerRole: true, quantity: 2"+ec2)
	w.converge()
	return w
}

// reasonOf returns why a manifest is not ready, or "".
func reasonOf(result decision.Decision, manifest string) string {
	i := slices.IndexFunc(result.Reports, func(report *decision.Report) bool {
		return report.Seen.GetName() == manifest
	})
	if trouble := result.Reports[i].Problem; trouble != nil {
		return trouble.Reason
	}
	return ""
}
