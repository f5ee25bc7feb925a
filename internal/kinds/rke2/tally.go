package rke2

import (
	"fmt"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/rancher"
)

// tally counts a pool's machines for people. No decision rests on it.
type tally struct {
	wanted, existing, ready, old, booting int32
	// awaited names the machines that stay and are not ready.
	awaited []string
}

func (in Input) tallyOf(pool string, deployment *rancher.Deployment) tally {
	machines := in.machinesOf(pool)
	t := tally{
		wanted: deployment.Wanted, existing: max(deployment.Total, int32(len(machines))), ready: deployment.Ready,
	}
	// The deployment's own count trails a change of template, and a set's may omit a machine that is being deleted.
	for _, set := range in.MachineSets {
		if set.IsOutdatedIn(deployment) {
			t.old += set.Machines
		}
	}
	rolling := in.owned() && in.Live.Record.Pools[pool].Rolling
	if t.old > 0 || rolling {
		t.old = max(t.old, t.existing-deployment.UpToDate)
	}
	for _, machine := range machines {
		if !machine.Healthy && !machine.Deleting {
			t.awaited = append(t.awaited, machine.Name)
		}
		if machine.Booting() && !machine.Deleting {
			t.booting++
		}
	}
	slices.Sort(t.awaited)
	return t
}

// replaced returns how far a replacement has come, as "1/3", or "" if there is none.
func (t tally) replaced() string {
	if t.old == 0 {
		return ""
	}
	return fmt.Sprintf("%d/%d", min(max(t.existing-t.old-t.booting, 0), t.wanted), t.wanted)
}

func (t tally) String() string {
	summary := fmt.Sprintf("%d/%d ready", min(t.ready, t.wanted), t.wanted)
	switch {
	case t.old > 0:
		summary = fmt.Sprintf("%s replaced; %s left", t.replaced(), text.Count(t.old, "old machine"))
	case t.existing > t.wanted:
		summary += "; " + text.Count(t.existing-t.wanted, "machine") + " left to remove"
	case t.existing < t.wanted:
		summary += "; " + text.Count(t.wanted-t.existing, "machine") + " left to create"
	case t.ready >= t.wanted:
		summary += "; waiting for Cluster API to confirm that the pool is up to date"
	}
	if len(t.awaited) == 0 {
		return summary
	}
	return summary + "; waiting for " + text.FirstOf(t.awaited, 1)
}

// replacedIn returns how far the replacement of a pool's machines has come, or "" if none is moving.
func (in Input) replacedIn(pool *rancher.Pool) string {
	if pool == nil || pool.Paused || !in.poolReceived(pool) || in.deploymentOf(pool.Name) == nil {
		return ""
	}
	return in.tallyOf(pool.Name, in.deploymentOf(pool.Name)).replaced()
}

// upgradeOf returns how far an upgrade has come on some machines, or nil if there is none.
func (in Input) upgradeOf(machines []*rancher.Machine) *v1alpha1.Upgrade {
	if in.Live == nil || !in.upgrading() {
		return nil
	}
	upgrade := &v1alpha1.Upgrade{To: in.liveVersion()}
	for _, machine := range machines {
		if machine.Deleting {
			continue
		}
		upgrade.Machines++
		if slices.Contains(releasesAmong(upgrade.To), machine.KubeletVersion) {
			upgrade.UpgradedMachines++
		}
	}
	return upgrade
}

// poolUpgrade returns a wait if the pool has machines that the cluster's upgrade has yet to reach.
func (in Input) poolUpgrade(pool string) *problem.Problem {
	upgrade := in.upgradeOf(in.machinesOf(pool))
	if upgrade == nil || upgrade.UpgradedMachines == upgrade.Machines {
		return nil
	}
	return problem.RollingOut("%d/%d upgraded to %s", upgrade.UpgradedMachines, upgrade.Machines, upgrade.To)
}
