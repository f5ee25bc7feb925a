package rke2

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// planForeignConfig plans for a machineConfigRef. Rancher replaces machines as soon as a pool's config is
// edited, so the pool gets a copy of the one that it names, and an edit becomes a step like any other.
func (p *planner) planForeignConfig(manifest *v1alpha1.MachinePool, live *rancher.Pool) (configPlan, *problem.Problem) {
	ref := foreignConfig(manifest)
	pool := manifest.PoolName()
	if trouble := checkConfigNamespace(manifest); trouble != nil {
		return configPlan{}, trouble
	}
	goal := jsontree.Digest(ref.Value())
	result := configPlan{values: p.configValues(ref), goal: goal, declared: record.Fields{
		machineConfig: {Digest: goal, Secrets: p.inheritedSecrets(ref)},
	}}
	cause := plan.CauseOf(result.declared[machineConfig], p.scope.Record.Pools[pool].Fields[machineConfig])
	trouble := p.checkSource(ref)
	switch {
	case ref.Driver() == "":
		result.step = p.pointAtTemplate(manifest, live, goal, cause)
	case trouble == nil:
		p.planCopy(&result, manifest, live, cause)
	case live != nil && live.Config == ref:
		return result, nil // This calls for no write, so Rancher alone reports what is wrong.
	case live != nil && cause == plan.CauseDrift && p.Configs[live.Config] != nil:
		result.values = p.configValues(live.Config)
		result.note = trouble.Message() + ". The pool keeps " + live.Config.String()
	default:
		return configPlan{}, trouble
	}
	return result, nil
}

// inheritedSecrets returns the paths that may be secret in a config that Drover made for another pool of this cluster.
func (p *planner) inheritedSecrets(source rancher.ConfigReference) []jsontree.Path {
	paths := sets.New[jsontree.Path]()
	if p.madeConfig(source) {
		for _, entry := range p.scope.Record.Pools {
			paths.Insert(entry.SecretPaths()...)
		}
	}
	return sets.List(paths)
}

// checkSource returns why a config cannot be copied.
func (in Input) checkSource(ref rancher.ConfigReference) *problem.Problem {
	source := in.Configs[ref]
	kind := in.Drivers[ref.Driver()].Kind
	switch {
	case kind != ref.Kind:
		return problem.At("spec.machineConfigRef.kind").Invalid("Rancher has no %s; did you mean %q?", ref.Kind, kind)
	case source == nil || source.Deleting():
		return configNotFound(ref)
	case source.Record != nil && !in.madeConfig(ref):
		// Only that cluster's record says which of its values are secret.
		return problem.At("spec.machineConfigRef").Stall(v1alpha1.ReasonNotOwned,
			"Drover made %s for %s; give this pool a machineConfig instead",
			ref, source.Record.Owner)
	default:
		return nil
	}
}

// pointAtTemplate points a pool at an external provider's template. Rancher passes on only its name.
func (p *planner) pointAtTemplate(
	manifest *v1alpha1.MachinePool, live *rancher.Pool, goal string, cause plan.Cause,
) *plan.Step {
	ref := foreignConfig(manifest)
	step := pointAt(manifest.PoolName(), ref, goal)
	switch {
	case live == nil:
		step.Differences = jsontree.Diff(rancher.ConfigRef, nil, ref.Value())
	case live.Config == ref:
		return nil
	default:
		step.Differences = jsontree.Diff(rancher.ConfigRef, live.Config.Value(), ref.Value())
		step.Cause = cause
		step.Impact = v1alpha1.ImpactReplace
		step.Machines = live.Quantity
		step.Repair = p.mendsPool(manifest, live)
	}
	return step
}

// planCopy adds the step that gives a pool an up-to-date copy. Cause is CauseDrift if the manifest is as it was.
func (p *planner) planCopy(result *configPlan, manifest *v1alpha1.MachinePool, live *rancher.Pool, cause plan.Cause) {
	source := foreignConfig(manifest)
	pool := manifest.PoolName()
	// The values may be secret, so the copy is named after their source.
	namesake := source.Value()
	pointAtCopy := func() *plan.Step {
		ref, create := p.configFor(pool, source.Kind, result.values, namesake)
		result.step = pointAt(pool, ref, result.goal)
		result.step.Prepare = []plan.Write{create}
		if !p.asFormat1 {
			result.step.Revision = jsontree.Digest(p.Configs[source].GetUID(), p.Configs[source].GetGeneration())
		}
		return result.step
	}
	if live == nil {
		pointAtCopy().Differences = jsontree.Diff(rancher.ConfigRef, nil, source.Value())
		return
	}

	pinned := live.PinnedFields()
	lost := p.Configs[live.Config] == nil
	secrets := configSecrets(pinned,
		slices.Concat(p.scope.Record.Pools[pool].SecretPaths(), p.inheritedSecrets(source)))
	secrets.Values = p.secrets.Values
	before := rancher.Hashed(p.madeWith(live), pinned)
	after := rancher.Hashed(result.values, pinned)
	changed := secrets.Diff(configValues, before, after)
	onCopy := live.Config != source && p.madeConfig(live.Config)
	switch {
	case lost:
		step := pointAtCopy()
		step.Differences = []jsontree.Difference{
			{Path: machineConfig, Old: live.Config.String() + " (missing)", New: "a copy of " + source.String()},
		}
		step.Cause = cause
		step.Repair = true
		if len(changed) > 0 && len(p.machinesOf(pool)) > 0 {
			step.Differences = append(step.Differences, changed...)
			step.Impact = v1alpha1.ImpactReplace
			step.Machines = live.Quantity
		}
	case len(changed) > 0:
		step := pointAtCopy()
		step.Differences = changed
		step.Cause = cause
		step.Impact = v1alpha1.ImpactReplace
		step.Machines = live.Quantity
		step.Repair = p.mendsPool(manifest, live)
		if onCopy && cause == plan.CauseDrift {
			step.Cause = plan.CauseConfig
		}
	case onCopy:
		return
	case p.adopting(pool):
		result.note = "once adopted, the pool gets Drover's copy of " + source.String() + ", which replaces no machine"
	default:
		result.step = p.moveConfig(live, namesake)
	}
}

// claimSources gives an owner to the configs that pools refer to, as each night Rancher deletes those that have none.
// One that only other clusters have claimed in this way gets this one too, and so stays until the last is gone.
func (p *planner) claimSources() (writes []plan.Write) {
	if !p.owned() {
		return nil
	}
	isOthersClaim := func(owner metav1.OwnerReference) bool {
		return isCluster(owner) && owner.Controller == nil && owner.UID != p.Live.GetUID()
	}
	for _, ref := range p.sourceConfigs() {
		owners := p.Configs[ref].GetOwnerReferences()
		if len(slices.DeleteFunc(slices.Clone(owners), isOthersClaim)) > 0 {
			continue
		}
		write := plan.Edit(p.Configs[ref], nil)
		(&unstructured.Unstructured{Object: write.After}).SetOwnerReferences(append(owners, metav1.OwnerReference{
			APIVersion: p.Live.GetAPIVersion(), Kind: p.Live.GetKind(), Name: p.Live.GetName(), UID: p.Live.GetUID(),
		}))
		writes = append(writes, write)
	}
	return writes
}

// sourceConfigs returns the configs that pools refer to and that can be copied, each once.
func (in Input) sourceConfigs() (refs []rancher.ConfigReference) {
	for _, pool := range in.Pools {
		if ref := foreignConfig(pool); ref.Driver() != "" && in.checkSource(ref) == nil && !slices.Contains(refs, ref) {
			refs = append(refs, ref)
		}
	}
	return refs
}

func isCluster(owner metav1.OwnerReference) bool {
	return owner.Kind == "Cluster" && strings.HasPrefix(owner.APIVersion, "provisioning.cattle.io/")
}

// guardFirstMachine keeps an empty pool from growing on a config that is gone, which would freeze the cluster.
// Through 2.12 Rancher does not claim the config of an empty pool, and each night it deletes those that have no owner.
func (p *planner) guardFirstMachine(step *plan.Step, live *rancher.Pool, config configPlan) {
	if step.Path != rancher.Quantity || live.Quantity > 0 || live.Config.Driver() == "" {
		return
	}
	if config.step == nil {
		step.Blocked = p.checkUsable(live.Config)
	} else if p.Configs[live.Config] == nil {
		step.After = append(step.After, config.step.Address)
	}
}
