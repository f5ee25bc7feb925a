package preview

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/record"
)

// Group is what happens alike to several clusters. Its steps count the machines of them all.
type Group struct {
	Clusters []string `json:"clusters"`
	Outcome
	Pools    []Pool   `json:"pools,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
	// Held says what some of them wait for, beside their wave and the budget.
	Held []Held `json:"held,omitempty"`

	owners []record.Owner
}

// Held names the clusters of a group that wait for one reason. The message is that of the first.
type Held struct {
	Notice
	Clusters []string `json:"clusters"`
}

// groupAlike returns the groups of two or more, and the names of the other clusters.
func groupAlike(clusters []Cluster) (groups []Group, exceptions []string) {
	for _, alike := range partition(clusters, Cluster.likeness) {
		if len(alike) == 1 {
			exceptions = append(exceptions, alike[0].Name)
			continue
		}
		group := alike[0].bare()
		for _, cluster := range alike {
			group.add(cluster)
		}
		groups = append(groups, group)
	}
	return groups, exceptions
}

// partition sorts things into lists of equal keys, in the order in which each key first comes.
func partition[T any](things []T, keyOf func(T) string) (lists [][]T) {
	positions := map[string]int{}
	for _, thing := range things {
		key := keyOf(thing)
		if _, seen := positions[key]; !seen {
			positions[key] = len(lists)
			lists = append(lists, nil)
		}
		lists[positions[key]] = append(lists[positions[key]], thing)
	}
	return lists
}

// likeness is the same for clusters that differ only in their sizes and waits. A destruction is like nothing else.
func (c Cluster) likeness() string {
	if slices.ContainsFunc(c.outcomes(), func(o Outcome) bool { return o.Action == Destroy }) {
		return c.String()
	}
	return text.JSON(c.bare())
}

// bare returns a group of no cluster, with this one's changes.
func (c Cluster) bare() Group {
	group := Group{Outcome: c.Outcome.bare(), Warnings: c.Warnings}
	for _, pool := range c.Pools {
		group.Pools = append(group.Pools, Pool{Name: pool.Name, Outcome: pool.bare()})
	}
	return group
}

func (o Outcome) bare() Outcome {
	o.Waits = nil
	o.Steps = slices.Clone(o.Steps)
	for i := range o.Steps {
		step := &o.Steps[i]
		step.Machines = 0
		step.MayRestart = 0
		step.LostSnapshots = 0
		step.Waits = nil
	}
	return o
}

// add takes in a cluster with the group's likeness.
func (g *Group) add(cluster Cluster) {
	g.Clusters = append(g.Clusters, cluster.Name)
	g.owners = append(g.owners, cluster.Owner)
	sums := Cluster{Item: Item{Outcome: g.Outcome}, Pools: g.Pools}.outcomes()
	for i, outcome := range cluster.outcomes() {
		g.hold(cluster.Name, outcome.Waits, false)
		for j, step := range outcome.Steps {
			sum := &sums[i].Steps[j]
			sum.Machines += step.Machines
			sum.MayRestart += step.MayRestart
			sum.LostSnapshots += step.LostSnapshots
			g.hold(cluster.Name, step.Waits, step.cannotTakeSlot)
		}
	}
}

// hold notes what a cluster waits for beside its turn, which the fleet's waves show.
func (g *Group) hold(cluster string, waits []Notice, cannotTakeSlot bool) {
	for _, wait := range waits {
		isForSlot := wait.Reason == v1alpha1.ReasonAwaitingBudget && !cannotTakeSlot
		if isForSlot || wait.Reason == v1alpha1.ReasonAwaitingWave {
			continue
		}
		i := slices.IndexFunc(g.Held, func(held Held) bool { return held.Reason == wait.Reason })
		if i < 0 {
			g.Held = append(g.Held, Held{wait, []string{cluster}})
		} else if !slices.Contains(g.Held[i].Clusters, cluster) {
			g.Held[i].Clusters = append(g.Held[i].Clusters, cluster)
		}
	}
}

// grouped returns the clusters that a group tells of.
func (r *Result) grouped() sets.Set[record.Owner] {
	owners := sets.New[record.Owner]()
	for _, fleet := range r.Fleets {
		for _, group := range fleet.Groups {
			owners.Insert(group.owners...)
		}
	}
	return owners
}
