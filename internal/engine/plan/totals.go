package plan

import "github.com/drover-dev/drover/api/v1alpha1"

// Totals counts what steps do to machines. A machine that several steps restart counts once.
type Totals struct {
	Replaced, Added, Removed, Restarted int32
	// MayRestart is the most machines, beyond those, that restart because they joined through one that goes.
	MayRestart int32
}

// Total counts the steps of one cluster, held or not, but for those that are refused.
func Total(steps []*Step) (totals Totals) {
	restarted := map[string]int32{}
	replaced := map[string]int32{}
	rejoining := map[string]int32{}
	for _, step := range steps {
		if step.Refused() {
			continue
		}
		for pool, machines := range step.Rejoining {
			rejoining[pool] = max(rejoining[pool], machines)
		}
		switch {
		case step.Impact == v1alpha1.ImpactReplace:
			replaced[step.Pool] = max(replaced[step.Pool], step.Machines)
		case step.Impact == v1alpha1.ImpactRestart && step.ByPool != nil:
			for pool, machines := range step.ByPool {
				restarted[pool] = max(restarted[pool], machines)
			}
		case step.Impact == v1alpha1.ImpactRestart:
			restarted[step.Pool] = max(restarted[step.Pool], step.Machines)
		case step.Shrinks:
			totals.Removed += step.Machines
		default:
			totals.Added += step.Machines
		}
	}
	for _, machines := range replaced {
		totals.Replaced += machines
	}
	for _, machines := range restarted {
		totals.Restarted += machines
	}
	for pool, machines := range rejoining {
		totals.MayRestart += max(0, machines-max(restarted[pool], replaced[pool]))
	}
	return totals
}

// touched counts the machines that steps do anything to, each once.
func touched(steps []*Step) (machines int32) {
	existing := map[string]int32{}
	for _, step := range steps {
		switch {
		case step.Impact == v1alpha1.ImpactScale && !step.Shrinks:
			machines += step.Machines
		case step.ByPool != nil:
			for pool, count := range step.ByPool {
				existing[pool] = max(existing[pool], count)
			}
		default:
			existing[step.Pool] = max(existing[step.Pool], step.Machines)
		}
	}
	for _, count := range existing {
		machines += count
	}
	return machines
}
