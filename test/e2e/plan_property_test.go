package e2e

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli/preview"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

var planSeeds = flag.Uint64("plan-seeds", 2, "how many random walks compare drover plan with the controller")

const stepsInAWalk = 10

// Each step changes the files or runs a command. The plan is made before the controller can act on a changed file.
func testPlanForetellsWhatTheControllerDoes(t *testing.T) {
	t.Parallel()
	for seed := range *planSeeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			w := newWalk(shell{begin(t)}, seed)
			for range stepsInAWalk {
				w.step()
			}
		})
	}
}

// walk is a repository with one cluster, and a team that works on it at random.
type walk struct {
	shell
	random     *rand.Rand
	credential *v1alpha1.CloudCredential
	cluster    *v1alpha1.ClusterV2
	pools      map[string]*v1alpha1.MachinePool
	// applied is the text of each file as last applied, by its object's name.
	applied map[string]string
	edits   int
}

func newWalk(s shell, seed uint64) *walk {
	prod := s.Standard(planApproval, closedWindow)
	w := &walk{
		shell: s, random: rand.New(rand.NewPCG(seed, 14)), credential: prod.Credential, cluster: prod.Cluster,
		pools: map[string]*v1alpha1.MachinePool{"control": prod.Control, "workers": prod.Workers},
	}
	s.Create(prod.Keys)
	w.apply()
	s.AwaitReady(prod.Cluster.DeepCopy())
	return w
}

func (w *walk) step() {
	before := w.machines()
	var result preview.Result
	if commands := w.commands(); w.random.IntN(3) == 0 {
		w.succeeds(commands[w.random.IntN(len(commands))])
		// The controller is already at work, so the plan can only be compared with where that ends.
		w.awaitRest()
		before, result = w.machines(), w.plan()
	} else {
		for range 1 + w.random.IntN(2) {
			w.edit()
		}
		result = w.plan()
		if !maps.Equal(w.files(), w.applied) {
			require.True(w.T, result.HasChanges(), "a changed manifest gives an empty plan")
		}
		w.apply()
		w.awaitRest()
	}
	w.compare(result.Clusters[0], before)
}

func (w *walk) commands() []string {
	live := w.live()
	commands := []string{"approve prod --revoke", "suspend prod"}
	if live.Spec.Suspend {
		commands = []string{"approve prod --revoke", "resume prod", "resume prod"}
	}
	if plan := live.Status.Plan; plan != nil {
		commands = append(commands, "approve prod "+plan.ID, "approve prod "+plan.ID,
			"approve prod --expedite "+plan.ID)
	}
	return commands
}

func (w *walk) edit() {
	w.edits++
	workers, rollout := &w.pools["workers"].Spec, &w.cluster.Spec.Rollout
	switch w.random.IntN(8) {
	case 0, 1:
		*workers = w.Pool(w.cluster, "workers", harness.Worker,
			fmt.Sprintf(`quantity: %d, machineConfig: {values: {instanceType: type-%d}}`, *workers.Quantity,
				w.edits)).Spec
	case 2:
		workers.Quantity = new(1 + (*workers.Quantity+w.random.Int32N(2))%3)
	case 3:
		w.cluster.Spec.RKEConfig = w.Cluster("prod",
			fmt.Sprintf(`rkeConfig: {machineGlobalConfig: {kubelet-arg: [v=%d]}}`, w.edits)).Spec.RKEConfig
	case 4:
		w.cluster.Spec.ClusterMetadata = &v1alpha1.ClusterMetadata{
			Labels: map[string]string{"edit": fmt.Sprint(w.edits)},
		}
	case 5:
		if rollout.Windows == nil {
			rollout.Windows = w.Cluster("prod", closedWindow).Spec.Rollout.Windows
		} else {
			rollout.Windows = nil
		}
	case 6:
		policies := []v1alpha1.ApprovalPolicy{v1alpha1.ApprovalNone, v1alpha1.ApprovalDisruptive, v1alpha1.ApprovalAll}
		rollout.Approval = policies[w.random.IntN(len(policies))]
	default:
		if w.pools["spare"] == nil {
			w.pools["spare"] = w.Pool(w.cluster, "spare", harness.Worker, harness.Deletable)
		} else {
			delete(w.pools, "spare")
		}
	}
}

func (w *walk) manifests() []client.Object {
	manifests := []client.Object{w.credential, w.cluster}
	for _, name := range slices.Sorted(maps.Keys(w.pools)) {
		manifests = append(manifests, w.pools[name])
	}
	return manifests
}

func (w *walk) files() map[string]string {
	files := map[string]string{}
	for _, manifest := range w.manifests() {
		files[manifest.GetName()] = asInGit(w.Scope, manifest)
	}
	return files
}

// apply does what a GitOps tool does with a commit.
func (w *walk) apply() {
	files := w.files()
	for _, manifest := range w.manifests() {
		file := &unstructured.Unstructured{}
		require.NoError(w.T, yaml.Unmarshal([]byte(files[manifest.GetName()]), file))
		file.SetNamespace(w.Namespace)
		require.NoError(w.T, env.Client.Apply(w.T.Context(), client.ApplyConfigurationFromUnstructured(file),
			client.FieldOwner("gitops")))
	}
	for name := range w.applied {
		if _, kept := files[name]; !kept {
			w.Delete(&v1alpha1.MachinePool{ObjectMeta: w.Meta(name)})
		}
	}
	w.applied = files
}

func (w *walk) plan() (result preview.Result) {
	output, exitCode := planUser{w.Scope, env.Kubeconfig}.run(asInGit(w.Scope, w.manifests()...), "--prune", "-o",
		"json")
	require.Zero(w.T, exitCode, output)
	require.NoError(w.T, json.Unmarshal([]byte(output), &result), output)
	w.T.Log("\n" + result.Text(false))
	return result
}

func (w *walk) live() *v1alpha1.ClusterV2 {
	live := &v1alpha1.ClusterV2{ObjectMeta: w.Meta(w.cluster.Name)}
	w.Refresh(live)
	return live
}

// lasting are the waits that only people or the calendar end.
var lasting = []string{v1alpha1.ReasonSuspended, v1alpha1.ReasonAwaitingApproval, v1alpha1.ReasonAwaitingWindow}

func (w *walk) awaitRest() {
	w.Until("nothing to be left but lasting waits", func() bool {
		w.AwaitQuiet()
		status := w.live().Status
		reason := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady).Reason
		return (reason == v1alpha1.ReasonSucceeded || slices.Contains(lasting, reason)) &&
			!slices.ContainsFunc(status.Pools, func(pool v1alpha1.PoolSummary) bool {
				return pool.ReadyMachines != pool.Machines
			})
	})
}

// machineCount is how many machines have come and gone.
type machineCount struct{ Created, Deleted int32 }

func (w *walk) machines() machineCount {
	return machineCount{int32(w.Count(w.cluster, simrancher.Created)), int32(w.Count(w.cluster, simrancher.Deleted))}
}

// compare requires that what the plan let pass has been done, and that status.plan shows the rest just as the plan did.
func (w *walk) compare(foretold preview.Cluster, done machineCount) {
	want, got := map[string]string{}, map[string]string{}
	outcomes := map[string]preview.Outcome{"cluster": foretold.Outcome}
	for _, pool := range foretold.Pools {
		outcomes["pool/"+pool.Name] = pool.Outcome
	}
	for target, outcome := range outcomes {
		for _, step := range outcome.Steps {
			wait := slices.IndexFunc(step.Waits, func(wait preview.Notice) bool {
				return slices.Contains(lasting, wait.Reason)
			})
			if wait < 0 {
				done = done.after(step)
				continue
			}
			for _, difference := range step.Differences {
				want[target+difference.Path] = fmt.Sprint(step.Impact, " ", step.Machines, " ", step.Waits[wait].Reason)
			}
		}
	}
	shown := cmp.Or(w.live().Status.Plan, &v1alpha1.Plan{ID: foretold.PlanID})
	for _, change := range shown.Changes {
		got[change.Target+change.Path] = fmt.Sprint(change.Impact, " ", change.Machines, " ", change.HeldBy)
	}
	require.Equal(w.T, want, got, "the changes that wait")
	require.Equal(w.T, foretold.PlanID, shown.ID, jsontree.From(shown))
	require.Equal(w.T, done, w.machines())
}

func (c machineCount) after(step preview.Step) machineCount {
	replaces := step.Impact == v1alpha1.ImpactReplace
	if replaces || step.Impact == v1alpha1.ImpactScale && !step.Shrinks {
		c.Created += step.Machines
	}
	if replaces || step.Shrinks {
		c.Deleted += step.Machines
	}
	return c
}
