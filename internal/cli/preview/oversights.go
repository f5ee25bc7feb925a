package preview

import (
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/cli/files"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

var (
	namespaceResource = schema.GroupVersionResource{Version: "v1", Resource: "namespaces"}
	workspaceResource = schema.ParseGroupResource("fleetworkspaces.management.cattle.io").WithVersion("v3")
)

// checkNamespaces warns of each namespace of a new manifest that is missing, or is no Fleet workspace.
func (p *previewer) checkNamespaces(documents []files.Document) {
	namespaces := map[string]bool{}
	declared := map[string]bool{}
	for owner := range p.applied {
		if owner.Kind != rancher.KindSecret && p.stored[owner] == nil {
			namespaces[owner.Namespace] = true
		}
	}
	for _, document := range documents {
		owner := ownerOf(document.Object)
		declared[owner.Kind+"/"+owner.Name] = true
	}
	missing := func(kind string, resource schema.GroupVersionResource, name string) bool {
		if declared[kind+"/"+name] {
			return false
		}
		found, forbidden := p.listing.Stored(p.reader, resource, "", name)
		return found == nil && !forbidden
	}
	for _, name := range slices.Sorted(maps.Keys(namespaces)) {
		if declared["FleetWorkspace/"+name] {
			continue // Rancher makes its namespace.
		}
		switch {
		case missing("Namespace", namespaceResource, name):
			p.warn("there is no namespace %s, so applying its manifests will fail; "+
				"correct the name, or create a FleetWorkspace of that name", name)
		case p.hasWorkspaces() && missing("FleetWorkspace", workspaceResource, name):
			p.warn("namespace %s is no Fleet workspace, which is where Rancher keeps clusters; "+
				"use one such as fleet-default, or create a FleetWorkspace of that name", name)
		}
	}
}

func (p *previewer) hasWorkspaces() bool {
	return store.Definitions.Get(p.reader, "", workspaceResource.GroupResource().String()) != nil
}

// missingCanaries warns now of what the controller would refuse only at the next upgrade.
func missingCanaries(canaries gate.Canaries, cluster Outcome) (warnings []string) {
	refused := slices.ContainsFunc(cluster.Refusals, func(refusal Notice) bool {
		return refusal.Reason == v1alpha1.ReasonClusterNotFound
	})
	for _, canary := range canaries.Clusters {
		if !canary.Found && !refused {
			warnings = append(warnings, fmt.Sprintf("spec.rollout.upgradeAfter names %q, which has no manifest "+
				"of this kind in this namespace, so the next upgrade will be refused; correct the name", canary.Name))
		}
	}
	return warnings
}

// unmanagedPools warns of the pools that run on without a manifest, but for those that the plan already tells of.
func unmanagedPools(decided decision.Decision, told parts) (warnings []string) {
	for _, report := range decided.Reports {
		cluster, isCluster := report.Updated.(v1alpha1.Cluster)
		if !isCluster {
			continue
		}
		for _, pool := range cluster.CommonClusterStatus().Pools {
			if !pool.Managed && told.of(pool.Name).quiet() && told.of(plan.NoPool).Action != Destroy {
				warnings = append(warnings, fmt.Sprintf("pool %s has no manifest, and keeps running with %s. "+
					"To remove it, declare it with deletionPolicy: Delete, and then delete that manifest",
					pool.Name, text.Count(pool.Machines, "machine")))
			}
		}
	}
	return warnings
}
