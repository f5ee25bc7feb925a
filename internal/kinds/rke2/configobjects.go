package rke2

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/rancher/wrangler/v3/pkg/name"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// configFor returns a config with the given values, and the write that creates it. Its name is a digest of
// namesake, which is the same values with their secrets concealed.
func (p *planner) configFor(pool, kind string, values, namesake jsontree.Object) (rancher.ConfigReference, plan.Write) {
	content := rancher.Hashed(values, nil)
	for attempt := 0; ; attempt++ {
		suffix := jsontree.Digest(p.Name, pool, namesake, attempt)[:8]
		// A dot before the cut that shortens a long name would make the name invalid.
		stem := name.SafeConcatName(p.Name, strings.ReplaceAll(strings.ToLower(pool), ".", "-"), suffix)
		ref := rancher.ConfigReference{Kind: kind, Name: stem}
		if p.Configs[ref] != nil && !p.reusable(ref, content) {
			continue
		}
		config := rancher.NewObject(rancher.ConfigAPIVersion, kind, p.Namespace, ref.Name)
		maps.Copy(config, values)
		record.New(ref.Name, record.OwnerOf(p.Manifest)).WriteTo(config)
		p.wantedConfigs = append(p.wantedConfigs, ref)
		return ref, plan.Write{After: config, MayExist: true}
	}
}

func (in Input) reusable(ref rancher.ConfigReference, content jsontree.Object) bool {
	return in.checkUsable(ref) == nil && jsontree.Equal(content, rancher.Hashed(in.configValues(ref), nil))
}

// checkUsable returns a problem if pointing a pool at the config would freeze the cluster.
func (in Input) checkUsable(ref rancher.ConfigReference) *problem.Problem {
	config := in.Configs[ref]
	if config == nil || config.Deleting() {
		return configNotFound(ref)
	}
	for _, owner := range config.GetOwnerReferences() {
		ours := isCluster(owner) && in.Live != nil && owner.UID == in.Live.GetUID()
		controls := owner.Controller != nil && *owner.Controller
		belongsToAnother := isCluster(owner) || controls
		if !ours && belongsToAnother {
			return problem.At("spec.machineConfigRef").Stall(v1alpha1.ReasonNotOwned,
				"%s belongs to %s %s, and Rancher lets only one cluster use a config; make a copy",
				ref, owner.Kind, owner.Name)
		}
	}
	return nil
}

func configNotFound(ref rancher.ConfigReference) *problem.Problem {
	return problem.At("spec.machineConfigRef").Stall(v1alpha1.ReasonMachineConfigNotFound,
		"%s does not exist in this namespace; create it, or correct the name", ref)
}

// madeConfig reports whether a config exists, and Drover made it for this cluster.
func (in Input) madeConfig(ref rancher.ConfigReference) bool {
	return in.Configs[ref] != nil && in.Configs[ref].OwnedBy(record.OwnerOf(in.Manifest))
}

// adopting reports whether a pool that Rancher has is yet to match its manifest for the first time.
func (p *planner) adopting(pool string) bool {
	entry, known := p.scope.Record.Pools[pool]
	return !known || entry.Adopting
}

// moveConfig returns the step that points a pool at a copy of the config that it has. Rancher names a
// template after the values alone, so no machine notices. Nobody has asked for this, so there is no step
// while it would have to wait, or while a write would restart machines.
func (p *planner) moveConfig(live *rancher.Pool, namesake jsontree.Object) *plan.Step {
	if p.adopting(live.Name) || p.Manifest.Spec.Suspend || p.restoring() != nil || len(p.podSecurityEdits()) > 0 {
		return nil
	}
	ref, create := p.configFor(live.Name, live.Config.Kind, p.configValues(live.Config), namesake)
	if ref == live.Config {
		return nil
	}
	step := pointAt(live.Name, ref, jsontree.Digest(ref.Value()))
	step.Cause = plan.CauseUpkeep
	step.Prepare = []plan.Write{create}
	step.Differences = jsontree.Diff(rancher.ConfigRef, live.Config.Value(), ref.Value())
	return step
}

// spareConfigs returns the configs that Drover made for this cluster and that nothing refers to.
func (in Input) spareConfigs() []rancher.ConfigReference {
	if !in.owned() {
		return nil
	}
	var spare []rancher.ConfigReference
	for ref, config := range in.Configs {
		used := slices.ContainsFunc(in.Live.Pools, func(pool rancher.Pool) bool { return pool.Config == ref }) ||
			slices.ContainsFunc(in.Pools, func(pool *v1alpha1.MachinePool) bool { return foreignConfig(pool) == ref })
		if !used && in.madeConfig(ref) && !config.Deleting() {
			spare = append(spare, ref)
		}
	}
	slices.SortFunc(spare, func(a, b rancher.ConfigReference) int { return cmp.Compare(a.String(), b.String()) })
	return spare
}

// unusedConfigs deletes spare configs, but only once Rancher has taken up the spec that no longer uses them.
func (p *planner) unusedConfigs() (writes []plan.Write) {
	if p.ControlPlane != nil && !p.received() {
		return nil
	}
	for _, ref := range p.spareConfigs() {
		if !slices.Contains(p.wantedConfigs, ref) {
			writes = append(writes, plan.Write{Before: p.Configs[ref].Object})
		}
	}
	return writes
}
