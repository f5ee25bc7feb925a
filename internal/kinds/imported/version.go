package imported

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	upgradeNote = "Rancher takes no etcd snapshot before it upgrades an imported cluster, so take one there first. " +
		"It cordons each node, and disables every other Plan of system-upgrade-controller in the cluster for good, " +
		"such as one for the operating system"
	localNote    = ". Rancher and Drover run on this cluster, and restart with it"
	takeBackNote = "Rancher's Plans for the version that is taken back may go on; to stop them, " +
		"run there: kubectl -n cattle-system delete plans.upgrade.cattle.io -l rancher-managed"
)

// versionPlan is what follows from spec.kubernetesVersion. Each part may be empty.
type versionPlan struct {
	step    *plan.Step
	note    string
	refusal *problem.Problem
}

// wanted returns the version that the manifest holds the cluster to, or "".
func (p *planner) wanted() string {
	if p.ignoresVersion() {
		return ""
	}
	return p.Manifest.Spec.KubernetesVersion
}

func (p *planner) ignoresVersion() bool {
	return slices.Contains(p.Manifest.Spec.Ignore, v1alpha1.JSONPointer(VersionPath))
}

func (p *planner) wantedField() record.Field {
	return record.Field{Digest: jsontree.Digest(p.wanted())}
}

// edited reports whether the manifest had another version before, which the cluster had reached or been given.
// The record has none until then.
func (p *planner) edited() bool {
	last, known := p.last.Fields[VersionPath]
	return known && last.Digest != p.wantedField().Digest
}

func (p *planner) planVersion() versionPlan {
	switch {
	case p.ignoresVersion():
		return versionPlan{}
	case p.undetermined(), p.wanted() == "" && p.upgradable():
		return p.switchOff()
	case p.wanted() == "":
		return versionPlan{}
	case !p.upgradable():
		return versionPlan{refusal: p.refuse(
			"Rancher upgrades only RKE2 and K3s, and cannot upgrade this cluster on %s; remove the field", p.server)}
	default:
		return p.holdToMinimum(p.wanted())
	}
}

func (p *planner) refuse(format, running string) *problem.Problem {
	return problem.That("spec.kubernetesVersion").Stall(v1alpha1.ReasonUnsafeVersion,
		"%s: "+format, p.wanted(), running)
}

// holdToMinimum plans for a cluster that Rancher can upgrade. One that is ahead of an unchanged manifest stays so.
func (p *planner) holdToMinimum(wanted string) versionPlan {
	if refusal := p.checkComparable(wanted); refusal != nil {
		return versionPlan{refusal: refusal}
	}
	onItsWay := p.managed && plan.Reaches(p.told, wanted)
	takesBack := onItsWay && p.edited() && p.told != wanted
	needsWrite := takesBack || !onItsWay && !p.reached(wanted)
	isAhead := !plan.Reaches(wanted, p.newest())
	switch {
	case isAhead && (needsWrite || p.edited()):
		// Rancher's Plans select every node that they have ever upgraded, and so would reach the newer ones too.
		return versionPlan{refusal: p.refuse(
			"a downgrade from %s, which is running; write that, or a later version", p.newest())}
	case isAhead:
		return versionPlan{note: "the cluster runs " + p.newest() + "; raise spec.kubernetesVersion to match"}
	case !needsWrite:
		return versionPlan{}
	case p.reached(wanted):
		return versionPlan{step: p.tell(wanted), note: takeBackNote}
	default:
		return p.upgrade(wanted)
	}
}

func (p *planner) checkComparable(wanted string) *problem.Problem {
	if !rancher.SameDistribution(p.server, wanted) {
		return p.refuse("a cluster on %s cannot switch between RKE2 and K3s; write a release of its own", p.server)
	}
	for _, running := range p.running() {
		if !plan.Reaches(running, running) {
			return p.refuse("cannot be compared with %q, which is running; wait for that node, or remove it", running)
		}
	}
	return nil
}

// tell returns the step that gives Rancher a version, and has it act on that.
func (p *planner) tell(version string) *plan.Step {
	step := &plan.Step{
		Address:     plan.Address{Path: VersionPath},
		Goal:        p.wantedField().Digest,
		Cause:       plan.CauseOf(p.wantedField(), p.last.Fields[VersionPath]),
		Impact:      v1alpha1.ImpactInPlace,
		Differences: []jsontree.Difference{{Path: VersionPath, Old: p.told, New: version}},
		After:       []plan.Address{{Path: strategyPath}},
		// An upgrade to a version that no node reaches is stuck until that is corrected.
		Repair: p.managed && p.told != "" && !plan.Reaches(p.newest(), p.told),
		Edit: func(cluster jsontree.Object) {
			jsontree.Set(cluster, rancher.VersionManagement, "true")
			jsontree.Set(cluster, p.config.version, version)
			p.config.fillConcurrencies(cluster)
		},
	}
	if !p.managed {
		step.Differences = append(step.Differences, jsontree.Difference{Path: switchPath, Old: false, New: true})
	}
	return step
}

func (p *planner) upgrade(version string) versionPlan {
	step := p.tell(version)
	step.Impact = v1alpha1.ImpactRestart
	step.UpgradeTo = version
	step.Machines = int32(len(p.behind(version)))
	if !step.Repair {
		step.Differences[0].Old = p.oldest()
	}
	if !p.edited() {
		step.NeedsApproval = p.whyUnasked()
	}
	step.Blocked = problem.Worst(
		p.Supported.Check(version, p.running()...), plan.CheckMinorSkip(p.oldest(), version), p.awaitContact(step))
	switch {
	case step.Refused():
		return versionPlan{step: step}
	case p.isLocal():
		return versionPlan{step: step, note: upgradeNote + localNote}
	default:
		return versionPlan{step: step, note: upgradeNote}
	}
}

// whyUnasked explains an upgrade that follows from the state of the cluster, and from no raised version.
func (p *planner) whyUnasked() string {
	if _, known := p.last.Fields[VersionPath]; known {
		return "it upgrades nodes although spec.kubernetesVersion has not changed"
	}
	return "the cluster is behind its first spec.kubernetesVersion, and importing starts no upgrade by itself"
}

// awaitContact holds an upgrade while Rancher's knowledge of the nodes may be out of date.
// Written then, it would start whenever the cluster came back, in no window.
func (p *planner) awaitContact(step *plan.Step) *problem.Problem {
	switch {
	case step.Repair:
		return nil
	case !p.connected.IsTrue():
		return step.Wait(v1alpha1.ReasonAwaitingAgent, "waits until the cluster's agent is connected")
	case !p.ready.IsTrue():
		return step.Wait(v1alpha1.ReasonAwaitingAgent, "waits until Rancher finds the cluster ready")
	case len(p.linux) == 0 && !p.NodesHidden:
		return step.Wait(v1alpha1.ReasonAwaitingAgent, "waits until Rancher has listed the cluster's nodes")
	default:
		return nil
	}
}
