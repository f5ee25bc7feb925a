package gate

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/plan"
)

// A pool grows without waiting. So if one commit takes it from 2 machines to 5 and changes their image, a
// replacement that waits meets 5 old machines, while one that is written at once meets 2.

// joiners holds, for each step that restarts or replaces machines, those that other steps add, by pool.
type joiners map[*plan.Step]map[string]int32

// countResizes counts each step as if it had to wait, and leaves out of a replacement the machines that go anyway.
func countResizes(steps []*plan.Step) joiners {
	found := joiners{}
	for _, step := range steps {
		disturbs := step.Impact == v1alpha1.ImpactRestart || step.Impact == v1alpha1.ImpactReplace
		if !disturbs || step.StartsOperation() {
			continue
		}
		found[step] = map[string]int32{}
		for _, resize := range steps {
			if resize.Impact != v1alpha1.ImpactScale || resize.Refused() || !reaches(step, resize.Pool) {
				continue
			}
			if !resize.Shrinks {
				found[step][resize.Pool] += resize.Machines
				addMachines(step, resize.Pool, resize.Machines)
			} else if step.Impact == v1alpha1.ImpactReplace && resize.Done() {
				addMachines(step, resize.Pool, -min(resize.Machines, step.Machines))
			}
		}
	}
	return found
}

// spareIfAdmitted takes the new machines out of each step that is written before they exist.
func (j joiners) spareIfAdmitted() {
	for step, pools := range j {
		if step.Hold != nil {
			continue
		}
		for pool, machines := range pools {
			addMachines(step, pool, -machines)
		}
	}
}

// reaches reports whether a step touches the machines of a pool.
func reaches(s *plan.Step, pool string) bool {
	switch {
	case pool == plan.NoPool:
		return false
	case s.Pool != plan.NoPool:
		return s.Pool == pool
	default:
		return s.Spares == nil || !s.Spares(pool)
	}
}

func addMachines(s *plan.Step, pool string, machines int32) {
	s.Machines += machines
	if s.ByPool != nil {
		s.ByPool[pool] += machines
	}
}
