package preview

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/gate"
)

// isBehind reports whether the cluster has yet to take a change that waves order.
func (m member) isBehind() bool {
	wants := m.status.Revision.Wanted != "" || m.status.Version.Wanted != ""
	return wants && m.status.Health != v1alpha1.HealthNew && !m.quiet()
}

// hasProved reports whether one of the changes has altered the cluster already.
func (m member) hasProved(targets sets.Set[string]) bool {
	altered := func(a v1alpha1.Attainment) bool { return targets.Has(a.Reached) && !a.ChangedAt.IsZero() }
	return altered(m.status.Revision) || altered(m.status.Version)
}

// wavesOf counts the members of each wave, and foresees the soaks and approvals that the policy will ask for.
func wavesOf(policy *v1alpha1.RolloutPolicy, members []member, whole bool) []Wave {
	waves := make([]Wave, len(policy.Spec.Waves)+1)
	behind := make([]bool, len(waves))
	proved := make([]bool, len(waves))
	targets := sets.New[string]()
	for _, m := range members {
		targets.Insert(m.status.Revision.Wanted, m.status.Version.Wanted)
	}
	for _, m := range members {
		i := m.fleet.Wave
		waves[i].Clusters++
		waves[i].Totals.add(m.Totals)
		if !m.quiet() {
			waves[i].ChangedClusters++
		}
		behind[i] = behind[i] || m.isBehind()
		proved[i] = proved[i] || m.isBehind() || m.hasProved(targets)
	}
	for i := range waves {
		waves[i].Name = gate.WaveName(policy, i)
		if !behind[i] {
			continue
		}
		if whole && i > 0 && !proved[i-1] {
			waves[i].Approval = "the change alters no cluster of wave " + waves[i-1].Name
		}
		if i < len(policy.Spec.Waves) {
			waves[i].follow(policy.Spec.Waves[i], slices.Contains(behind[i+1:], true))
		}
	}
	return waves
}

// follow adds the waits that a wave's spec asks for. A soak counts only if some later wave waits for it.
func (w *Wave) follow(spec v1alpha1.Wave, isAwaited bool) {
	if spec.Approval {
		w.Approval = cmp.Or(w.Approval, "the wave asks for it")
	}
	if spec.Soak != nil && isAwaited {
		w.SoakSeconds = int64(spec.Soak.Seconds())
	}
}
