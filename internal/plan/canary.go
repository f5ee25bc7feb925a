package plan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
)

// Canaries are the clusters that rollout.upgradeAfter names.
type Canaries struct {
	Clusters []Canary
	// Cycle, if set, leads from the cluster back to itself.
	Cycle []string
}

// Canary is one of them.
type Canary struct {
	Name         string
	Found, Ready bool
	Version      string
}

// UpgradeCycle returns a way along upgradeAfter from a cluster back to itself, or nil.
func UpgradeCycle(start string, upgradeAfter func(cluster string) []v1alpha1.LocalReference) []string {
	visited := map[string]bool{}
	var follow func(path []string) []string
	follow = func(path []string) []string {
		for _, ref := range upgradeAfter(path[len(path)-1]) {
			onward := append(slices.Clone(path), ref.Name)
			if ref.Name == start {
				return onward
			}
			if !visited[ref.Name] {
				visited[ref.Name] = true
				if cycle := follow(onward); cycle != nil {
					return cycle
				}
			}
		}
		return nil
	}
	return follow([]string{start})
}

// Check returns a problem if the clusters would wait for each other for ever.
func (c Canaries) Check() *Problem {
	if len(c.Cycle) == 0 {
		return nil
	}
	return Stall(v1alpha1.ReasonUpgradeCycle, "spec.rollout.upgradeAfter forms a cycle, so none of them can be upgraded: %s; remove one link",
		strings.Join(c.Cycle, " -> "))
}

func (c Canaries) hold(target string) *Problem {
	problem := c.Check()
	for _, canary := range c.Clusters {
		switch {
		case !canary.Found:
			problem = Worst(problem, Stall(v1alpha1.ReasonClusterNotFound,
				"spec.rollout.upgradeAfter: there is no manifest of this kind for cluster %q in this namespace; correct the name", canary.Name))
		case canary.Version == "" || CompareVersions(canary.Version, target) < 0:
			problem = Worst(problem, Wait(v1alpha1.ReasonAwaitingCanary, "the upgrade waits for cluster %s, now on %s, to be Ready on %s or later",
				canary.Name, cmp.Or(canary.Version, "no version"), target))
		case !canary.Ready:
			problem = Worst(problem, Wait(v1alpha1.ReasonAwaitingCanary, "the upgrade waits for cluster %s, now on %s, to be Ready", canary.Name, canary.Version))
		}
	}
	return problem
}
