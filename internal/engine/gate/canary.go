package gate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
)

const maxCycleText = 500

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

// Cleared holds the clusters, of one kind and namespace, from which upgradeAfter leads into no cycle.
// Sharing it among searches keeps a long chain from being followed once for each of its clusters.
type Cleared map[string]bool

// UpgradeCycle returns a way along upgradeAfter from a cluster back to itself, or nil.
func (cleared Cleared) UpgradeCycle(start string, upgradeAfter func(name string) []v1alpha1.LocalReference) []string {
	var path []string
	visited := map[string]bool{}
	var leadsBack func(name string) bool
	leadsBack = func(name string) bool {
		path = append(path, name)
		if visited[name] && name == start {
			return true
		}
		if !visited[name] && !cleared[name] {
			visited[name] = true
			next := upgradeAfter(name)
			if slices.ContainsFunc(next, func(ref v1alpha1.LocalReference) bool { return leadsBack(ref.Name) }) {
				return true
			}
			uncleared := func(ref v1alpha1.LocalReference) bool { return !cleared[ref.Name] }
			cleared[name] = !slices.ContainsFunc(next, uncleared)
		}
		path = path[:len(path)-1]
		return false
	}
	if leadsBack(start) {
		return path
	}
	return nil
}

// Check returns a problem if the clusters would wait for each other for ever.
func (c Canaries) Check() *problem.Problem {
	if len(c.Cycle) == 0 {
		return nil
	}
	return problem.That("spec.rollout.upgradeAfter").Stall(v1alpha1.ReasonUpgradeCycle,
		"forms a cycle, so none of them can be upgraded: %s; remove one link",
		text.Shorten(strings.Join(c.Cycle, " -> "), maxCycleText))
}

// hold returns why an upgrade to the target has to wait.
func (c Canaries) hold(target string) *problem.Problem {
	trouble := c.Check()
	for _, canary := range c.Clusters {
		trouble = problem.Worst(trouble, canary.hold(target))
	}
	return trouble
}

func (c Canary) hold(target string) *problem.Problem {
	switch {
	case !c.Found:
		return problem.At("spec.rollout.upgradeAfter").Stall(v1alpha1.ReasonClusterNotFound,
			"there is no manifest of this kind for cluster %q in this namespace; correct the name", c.Name)
	case !plan.Reaches(c.Version, target):
		return problem.Wait(v1alpha1.ReasonAwaitingCanary,
			"the upgrade waits for cluster %s, now on %s, to be Ready on %s or later",
			c.Name, cmp.Or(c.Version, "no version"), target)
	case !c.Ready:
		return problem.Wait(v1alpha1.ReasonAwaitingCanary,
			"the upgrade waits for cluster %s, now on %s, to be Ready", c.Name, c.Version)
	default:
		return nil
	}
}
