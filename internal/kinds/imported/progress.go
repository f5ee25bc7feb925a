package imported

import (
	"fmt"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/cluster"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/rancher"
)

// The limits of waits. Rancher has none, and reports no failure of an upgrade.
const (
	// joinLimit leaves a person or a pipeline time to apply the agent.
	joinLimit = time.Hour
	// contactLimit is for an agent or an API server that has gone away.
	contactLimit = 15 * time.Minute
	// nodeLimit is how long an upgrade may go without finishing a node.
	nodeLimit = 30 * time.Minute
)

const maxNodesNamed = 5

// progress returns why the cluster is not rolled out, and the limit of that wait. Both are nil if it is.
func (p *planner) progress() (*problem.Problem, *cluster.Patience) {
	switch {
	case p.Live == nil:
		return nil, nil
	case !p.contacted():
		wait := problem.Wait(v1alpha1.ReasonAwaitingAgent, "waiting for the cluster's agent to connect").
			Offering("To print the command that installs it", p.joinCommand())
		return limited(wait, "join", joinLimit, "nobody has installed the agent, or it cannot reach Rancher")
	case p.unfinishedUpgrade() != nil:
		return p.upgradeProgress()
	case !p.connected.IsTrue():
		wait := problem.Wait(v1alpha1.ReasonAwaitingAgent, "the cluster's agent is not connected").
			Offering("To install it again", p.joinCommand())
		return limited(wait, "agent", contactLimit, "look at the Deployment cattle-system/cattle-cluster-agent there")
	case !p.ready.IsTrue():
		wait := problem.RollingOut("Rancher does not find the cluster ready%s", quoting(p.ready))
		return limited(wait, "ready", contactLimit, "look at its API server")
	case p.wanted() != "" && p.undetermined():
		wait := problem.RollingOut("Rancher has yet to recognise %s as RKE2 or K3s", p.server)
		return limited(wait, "driver", contactLimit, "if it never does, remove spec.kubernetesVersion")
	case p.wanted() != "" && len(p.linux) == 0 && !p.NodesHidden:
		wait := problem.RollingOut("Rancher has listed no Linux node of the cluster")
		return limited(wait, "nodes", contactLimit, "look at Rancher's log")
	default:
		return nil, nil
	}
}

func (p *planner) joinCommand() string {
	return text.ShellWords("drover", "-n", p.Namespace, "join", "importedcluster/"+p.Name)
}

// limited has a wait stall once its state has not changed for so long.
func limited(wait *problem.Problem, state string, limit time.Duration, advice string) (
	*problem.Problem, *cluster.Patience,
) {
	stall := problem.Stall(v1alpha1.ReasonNoProgress,
		"%s, and nothing has changed for %.0f minutes; %s", wait.Detail, limit.Minutes(), advice)
	stall.Command = wait.Command
	return wait, &cluster.Patience{State: state, Limit: limit, Then: stall}
}

func quoting(condition rancher.Condition) string {
	if condition.Message == "" {
		return ""
	}
	return " (Rancher: " + condition.Message + ")"
}

// unfinishedUpgrade returns nil unless one is under way. For Rancher it ends when the last kubelet has the version,
// but the next cluster must not follow until that node is Ready.
func (p *planner) unfinishedUpgrade() *v1alpha1.Upgrade {
	wasUpgrading := p.upgradable() && p.Manifest.Status.Upgrade != nil
	if !p.upgrading() && (!wasUpgrading || len(p.unready()) == 0) {
		return nil
	}
	return &v1alpha1.Upgrade{
		To: p.told, Machines: int32(len(p.linux)), UpgradedMachines: int32(len(p.linux) - len(p.behind(p.told))),
	}
}

func (s state) unready() []string {
	return s.nodesThat(func(node *rancher.Node) bool { return !node.Ready })
}

// upgradeProgress counts only finished nodes as progress, so that an agent which comes and goes prolongs no wait.
func (p *planner) upgradeProgress() (*problem.Problem, *cluster.Patience) {
	behind := p.behind(p.told)
	advice := "look at the failed Jobs of system-upgrade-controller in cattle-system there, " +
		"and mend or remove the node; it may be cordoned"
	awaited := "Rancher to finish"
	switch unready := p.unready(); {
	case len(behind) > 0:
		awaited = nameNodes(behind)
	case len(unready) > 0:
		awaited = nameNodes(unready) + " to be Ready"
		advice = "mend or remove the node"
	}
	wait := problem.RollingOut("upgrading to %s: waiting for %s%s", p.told, awaited, quoting(p.upgraded))
	if !p.connected.IsTrue() {
		wait = wait.Adding(", while the cluster's agent is not connected")
	}
	return limited(wait, fmt.Sprint(p.told, len(behind)), nodeLimit, advice)
}

func nameNodes(names []string) string {
	return text.Agree(len(names), "node ", "nodes ") + text.FirstOf(names, maxNodesNamed)
}
