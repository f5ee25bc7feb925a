package faults

import (
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/test/simrancher"
)

const (
	overBudget    = "more clusters disrupted at once than the budget allows"
	aheadOfCanary = "cluster disrupted before the canary had been replaced"
)

// in names an effect on one cluster of a fleet.
func in(cluster, effect string) string { return cluster + ": " + effect }

// fleetEvent is an entry of one member's log.
type fleetEvent struct {
	simrancher.Event
	member member
}

// log merges what the simulator has logged of each member. It ends at one moment for all: otherwise it could
// show one cluster's start without the end of the one before.
func (f fleet) log(namespace string) (log []fleetEvent) {
	end := time.Now()
	for _, m := range f.members {
		for _, event := range env.Rancher.Log(client.ObjectKey{Namespace: namespace, Name: m.name}) {
			if event.Time.Before(end) {
				log = append(log, fleetEvent{event, m})
			}
		}
	}
	slices.SortStableFunc(log, func(a, b fleetEvent) int { return a.Time.Compare(b.Time) })
	return log
}

// effects counts what has happened to each member's machines, and to the fleet as a whole.
func (f fleet) effects(log []fleetEvent) effects {
	byMember := map[string][]simrancher.Event{}
	for _, event := range log {
		byMember[event.member.name] = append(byMember[event.member.name], event.Event)
	}
	seen := f.breaches(log)
	for name, own := range byMember {
		for effect, count := range machineEffects(own) {
			seen[in(name, effect)] = count
		}
	}
	return seen
}

// breaches counts the disruptions that began beyond the budget, or out of order. A cluster is disrupted while it
// has machines of two templates.
func (f fleet) breaches(log []fleetEvent) effects {
	seen, disrupted, tested := effects{}, sets.New[member](), false
	// templates holds that of each machine that exists.
	templates := map[member]map[string]string{}
	for _, m := range f.members {
		templates[m] = map[string]string{}
	}
	for _, event := range log {
		m := event.member
		switch event.Action {
		case simrancher.Created:
			templates[m][event.Machine] = event.Template
		case simrancher.Deleted:
			delete(templates[m], event.Machine)
		}
		mixed := sets.New(slices.Collect(maps.Values(templates[m]))...).Len() > 1
		switch {
		case mixed && !disrupted.Has(m):
			if disrupted.Insert(m).Len() > f.budget {
				seen[overBudget]++
			}
			if !m.canary && !tested {
				seen[aheadOfCanary]++
			}
		case !mixed && disrupted.Has(m):
			disrupted.Delete(m)
			tested = tested || m.canary
		}
	}
	return seen
}

func TestClustersOutOfTurnAreNoticed(t *testing.T) {
	t.Parallel()
	canary, east, west := member{name: "canary", canary: true}, member{name: "east"}, member{name: "west"}
	f := fleet{members: []member{canary, east, west}, budget: 1}
	event := func(m member, action simrancher.Action, template string) fleetEvent {
		return fleetEvent{simrancher.Event{Action: action, Machine: template, Template: template}, m}
	}
	start := func(m member) fleetEvent { return event(m, simrancher.Created, "new") }
	leave := func(m member) fleetEvent { return event(m, simrancher.Deleting, "old") }
	end := func(m member) fleetEvent { return event(m, simrancher.Deleted, "old") }
	for name, c := range map[string]struct {
		log  []fleetEvent
		want effects
	}{
		"in turn": {[]fleetEvent{start(canary), end(canary), start(east), end(east), start(west)}, effects{}},
		"two at once": {
			[]fleetEvent{start(canary), end(canary), start(east), leave(east), start(west)}, effects{overBudget: 1},
		},
		"before the canary": {[]fleetEvent{start(east), end(east), start(west)}, effects{aheadOfCanary: 2}},
		"beside the canary": {[]fleetEvent{start(canary), start(east)}, effects{overBudget: 1, aheadOfCanary: 1}},
	} {
		var log []fleetEvent
		for _, m := range f.members {
			log = append(log, event(m, simrancher.Created, "old"))
		}
		require.Equal(t, c.want, f.breaches(append(log, c.log...)), name)
	}
}
