package faults

import (
	"bytes"
	"encoding/json"
	"fmt"
	"sync"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/cli"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

const (
	// fleetName is that of the template and of the policy. Both are in the default shard.
	fleetName = "edge"
	// fleetPool is the one pool of harness.NodesPool.
	fleetPool = "nodes"
)

// fleet is some clusters of one machine that share a template and a policy.
type fleet struct {
	members []member
	// budget is the policy's maxConcurrent.
	budget int
}

func (f fleet) exists() bool { return len(f.members) > 0 }

// member is a cluster of a fleet. The canary is the first wave, and all others the second.
type member struct {
	name, shard string
	canary      bool
}

func (r *run) policy() *v1alpha1.RolloutPolicy {
	return r.Policy(fleetName, harness.CanaryWave, fmt.Sprint("maxConcurrent: ", r.story.fleet.budget))
}

// template builds the fleet's, with further fields for its cluster.
func (r *run) template(image string, clusterFields ...string) *v1alpha1.ClusterTemplate {
	shared := []string{harness.Using(r.Credential("aws")), harness.Following(r.policy())}
	template := r.Template(fleetName, append(shared, clusterFields...)...)
	values := template.Spec.Pools[0].MachineConfig.Values
	values.Raw = bytes.ReplaceAll(values.Raw, []byte(harness.FirstImage), []byte(image))
	return template
}

func (r *run) member(m member) *v1alpha1.ClusterV2 {
	ring := "prod"
	if m.canary {
		ring = "canary"
	}
	cluster := r.Member(m.name, r.template(harness.FirstImage), ring)
	if m.shard != defaultShard {
		cluster.Labels[v1alpha1.ShardLabel] = m.shard
	}
	return cluster
}

// fleetManifests builds the fleet's template, policy and clusters. A story without a fleet has none.
func (r *run) fleetManifests() []client.Object {
	if !r.story.fleet.exists() {
		return nil
	}
	all := []client.Object{r.template(harness.FirstImage), r.policy()}
	for _, m := range r.story.fleet.members {
		all = append(all, r.member(m))
	}
	return all
}

// provisionFleet creates the fleet after some further manifests, and waits until it is Ready.
func (r *run) provisionFleet(further ...client.Object) {
	created := effects{}
	for _, m := range r.story.fleet.members {
		created[in(m.name, machineCreated(fleetPool))] = 1
	}
	r.step(created, func() {
		r.Create(r.AWSKeys("aws"), r.Credential("aws"))
		r.Create(further...)
		r.Create(r.fleetManifests()...)
	})
}

func replacingIn(members ...member) effects {
	replaced := effects{}
	for _, m := range members {
		for effect, count := range replacing(fleetPool) {
			replaced[in(m.name, effect)] = count
		}
	}
	return replaced
}

// awaitRevision waits until every cluster has the template as it is now. Until they see an edit, they are all Ready.
func (r *run) awaitRevision() {
	template := r.template(harness.FirstImage)
	r.await("every cluster to have the revision", func() error {
		r.Refresh(template)
		status := template.Status
		isCurrent := status.ObservedGeneration == template.Generation
		if !isCurrent || int(status.UpdatedClusters) != len(r.story.fleet.members) {
			return fmt.Errorf("%d have that of generation %d", status.UpdatedClusters, status.ObservedGeneration)
		}
		return nil
	})
}

// plannedTotals maps a story's name to its plan's total. A plan lists all namespaces, and so only the first run
// of a story can afford one. It comes before the fault, and is therefore the same in all.
var plannedTotals sync.Map

// planned returns how many machines "drover plan" says that a template would replace.
func (r *run) planned(template *v1alpha1.ClusterTemplate) int {
	stored, _ := plannedTotals.Load(r.story.name)
	if total, known := stored.(int); known {
		return total
	}
	template.SetGroupVersionKind(v1alpha1.GroupVersion.WithKind(v1alpha1.KindClusterTemplate))
	file, err := json.Marshal(template)
	require.NoError(r.T, err)
	var output bytes.Buffer
	command := cli.New()
	command.SetArgs([]string{"plan", "--kubeconfig", env.Kubeconfig, "-n", r.Namespace, "-f", "-", "-o", "json"})
	command.SetIn(bytes.NewReader(file))
	command.SetOut(&output)
	require.NoError(r.T, command.ExecuteContext(r.T.Context()), &output)
	var plan struct{ Totals struct{ Replaced int } }
	require.NoError(r.T, json.Unmarshal(output.Bytes(), &plan))
	plannedTotals.Store(r.story.name, plan.Totals.Replaced)
	return plan.Totals.Replaced
}

// replaced counts the fleet's machines that the simulator has removed.
func (r *run) replaced() (count int) {
	for _, key := range r.clusterKeys() {
		count += len(env.Rancher.Log(key, simrancher.Deleted))
	}
	return count
}
