package provisioning

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/rancher/wrangler/v3/pkg/name"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/decision"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// configFor names a config after its content, and returns the write that creates it.
func (p *planner) configFor(pool, kind string, values jsontree.Object) (rancher.ConfigReference, plan.Write) {
	content := rancher.Hashed(values, nil)
	for attempt := 0; ; attempt++ {
		suffix := jsontree.Digest(p.Name, pool, content, attempt)[:8]
		// A dot before the cut that shortens a long name would make the name invalid.
		stem := name.SafeConcatName(p.Name, strings.ReplaceAll(strings.ToLower(pool), ".", "-"), suffix)
		ref := rancher.ConfigReference{Kind: kind, Name: stem}
		if p.Configs[ref] != nil && !p.reusable(ref, content) {
			continue
		}
		config := rancher.NewObject(rancher.ConfigAPIVersion, kind, p.Namespace, ref.Name)
		maps.Copy(config, values)
		rancher.NewRecord(ref.Name, decision.OwnerOf(p.Manifest)).WriteTo(config)
		return ref, plan.Write{After: config, MayExist: true}
	}
}

func (in Input) reusable(ref rancher.ConfigReference, content jsontree.Object) bool {
	return in.checkUsable(ref) == nil && jsontree.Equal(content, rancher.Hashed(in.configValues(ref), nil))
}

// checkUsable returns a problem if pointing a pool at the config would freeze the cluster.
func (in Input) checkUsable(ref rancher.ConfigReference) *plan.Problem {
	config := in.Configs[ref]
	if config == nil || config.Deleting() {
		return plan.Stall(v1alpha1.ReasonMachineConfigNotFound, "spec.machineConfigRef: %s does not exist in this namespace; create it, or correct the name", ref)
	}
	for _, owner := range config.GetOwnerReferences() {
		isCluster := owner.Kind == "Cluster" && strings.HasPrefix(owner.APIVersion, "provisioning.cattle.io/")
		ours := isCluster && in.Live != nil && owner.UID == in.Live.GetUID()
		if !ours && (isCluster || owner.Controller != nil && *owner.Controller) {
			return plan.Stall(v1alpha1.ReasonNotOwned, "spec.machineConfigRef: %s belongs to %s %s, and Rancher lets only one cluster use a config; make a copy",
				ref, owner.Kind, owner.Name)
		}
	}
	return nil
}

// SpareConfigs returns the configs that Drover made for this cluster and that nothing refers to.
func (in Input) SpareConfigs() []rancher.ConfigReference {
	if !in.owned() {
		return nil
	}
	var spare []rancher.ConfigReference
	for ref, config := range in.Configs {
		used := slices.ContainsFunc(in.Live.Pools, func(pool rancher.Pool) bool { return pool.Config == ref }) ||
			slices.ContainsFunc(in.Pools, func(pool *v1alpha1.MachinePool) bool { return ForeignConfig(pool) == ref })
		if !used && config.OwnedBy(decision.OwnerOf(in.Manifest)) && !config.Deleting() {
			spare = append(spare, ref)
		}
	}
	slices.SortFunc(spare, func(a, b rancher.ConfigReference) int { return cmp.Compare(a.String(), b.String()) })
	return spare
}

// unusedConfigs deletes spare configs, but only once Rancher has seen that they are.
func (p *planner) unusedConfigs() (writes []plan.Write) {
	if p.ControlPlane != nil && !p.received() {
		return nil
	}
	for _, ref := range p.SpareConfigs() {
		if !slices.Contains(p.wantedConfigs, ref) {
			writes = append(writes, plan.Write{Before: p.Configs[ref].Object})
		}
	}
	return writes
}
