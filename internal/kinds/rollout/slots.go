package rollout

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/drover-dev/drover/api/v1alpha1"
)

// slots returns who may be disrupted now. Clusters are decided side by side and in several shards, so counting
// their neighbours themselves they would overshoot. Only this list, written under resourceVersion, lets one start.
func (p *pass) slots(budget int, stopped bool) (slots []v1alpha1.Slot) {
	holders := slices.Clone(p.members)
	for _, leaver := range p.Leavers {
		holders = append(holders, newMember(leaver, 0))
	}
	granted := sets.New(p.Policy.Status.Running...)
	var asking []v1alpha1.Slot
	for i, m := range holders {
		slot := v1alpha1.Slot{Cluster: m.name, Ticket: m.Ticket}
		isLeaver := i >= len(p.members)
		switch {
		// A step under way counts first, with or without a slot, as after the policy was created again.
		// Suspending its cluster is how people give up on one.
		case m.Turn == v1alpha1.TurnRunning && !m.suspended():
			slots = append(slots, slot)
		case m.Turn == v1alpha1.TurnWanted && granted.Has(slot):
			slots = append(slots, slot)
		case m.Turn == v1alpha1.TurnWanted && !isLeaver && !stopped:
			asking = append(asking, slot)
		}
	}
	free := max(budget-len(slots), 0)
	slots = append(slots, asking[:min(free, len(asking))]...)
	slices.SortFunc(slots, func(a, b v1alpha1.Slot) int { return cmp.Compare(a.Cluster, b.Cluster) })
	return slots
}
