package simrancher

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/version"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// This file plays Rancher's k3sbasedupgrade, and the system-upgrade-controller in the imported cluster.

const (
	versionManagementSetting    = "imported-cluster-version-management"
	versionManagementAnnotation = "rancher.io/" + versionManagementSetting
)

// distribution names a driver, and the keys of its config in a management Cluster.
type distribution struct{ driver, config, strategy string }

var distributions = []distribution{
	{"k3s", "k3sConfig", "k3supgradeStrategy"}, {"rke2", "rke2Config", "rke2upgradeStrategy"},
}

// upgradePlans are the Plans for the servers and for the workers.
type upgradePlans struct {
	version          string
	servers, workers int64
}

type importedNode struct {
	ImportedNode
	// selected is the label that the Plans look for. Rancher never removes it.
	selected bool
	// applied is the version of the last Plan that has finished here.
	applied string
	// jobEnds is set while a job runs, and readyAt while the node comes back from it.
	jobEnds, readyAt time.Time
	jobsFail         bool
}

func (n *importedNode) restarting() bool { return !n.readyAt.IsZero() }

// isNewer is Rancher's comparison, for which the text after a plus sign breaks a tie.
func isNewer(running, wanted string) bool {
	a, errA := version.ParseSemantic(running)
	b, errB := version.ParseSemantic(wanted)
	if errA != nil || errB != nil {
		return false
	}
	return a.LessThan(b) || a.EqualTo(b) && b.BuildMetadata() > a.BuildMetadata()
}

func (p *importedPass) versionIsManaged(ctx context.Context) (bool, error) {
	if value := p.management.GetAnnotations()[versionManagementAnnotation]; value == "true" || value == "false" {
		return value == "true", nil
	}
	setting := newObject(managementVersion.WithKind("Setting"), "", versionManagementSetting)
	err := p.client.Get(ctx, client.ObjectKeyFromObject(setting), setting)
	return textAt(setting.Object, "value") != "false", client.IgnoreNotFound(err)
}

// wantedPlans reports false for a cluster whose driver Rancher does not upgrade.
func (p *importedPass) wantedPlans() (upgradePlans, bool) {
	i := slices.IndexFunc(distributions, func(d distribution) bool { return d.driver == p.state.Driver })
	if i < 0 {
		return upgradePlans{}, false
	}
	d := distributions[i]
	plans := upgradePlans{version: textAt(p.management.Object, "spec", d.config, "kubernetesVersion")}
	plans.servers, _, _ = unstructured.NestedInt64(p.management.Object, "spec", d.config, d.strategy, "serverConcurrency")
	plans.workers, _, _ = unstructured.NestedInt64(p.management.Object, "spec", d.config, d.strategy, "workerConcurrency")
	return plans, true
}

// upgrade is Rancher's handler. It acts on a comparison, whatever has or has not changed.
func (p *importedPass) upgrade(ctx context.Context) error {
	wanted, upgradable := p.wantedPlans()
	if !upgradable || !p.inContact() {
		return nil
	}
	isBehind := false
	for _, node := range p.imported.nodes {
		if !node.Windows && isNewer(node.Version, wanted.version) {
			node.selected, isBehind = true, true
		}
	}
	managed, err := p.versionIsManaged(ctx)
	switch {
	case err != nil:
		return err
	case !managed && p.upgradedIs(corev1.ConditionTrue):
		p.imported.plans = nil
	case !managed:
		p.reportPlans()
	case isBehind:
		p.deployPlans(wanted)
		p.reportPlans()
	case wanted.version != "" && p.upgradedIs(corev1.ConditionUnknown):
		setConditions(&p.state.Conditions, isTrue("Upgraded")) // The Plans stay as they are.
	}
	return nil
}

// upgradedIs is false while the condition is absent, as it is until Rancher first reports on Plans.
func (p *importedPass) upgradedIs(status corev1.ConditionStatus) bool {
	upgraded := findCondition(p.state.Conditions, "Upgraded")
	return upgraded != nil && upgraded.Status == status
}

func (p *importedPass) deployPlans(wanted upgradePlans) {
	if p.imported.plans != nil && *p.imported.plans == wanted {
		return
	}
	p.imported.plans = &wanted
	p.log = append(p.log, Event{Action: PlansDeployed, Version: wanted.version, Time: time.Now()})
	if p.upgradedIs(corev1.ConditionTrue) {
		p.reportUpgrading("cluster is being upgraded")
	}
}

func (p *importedPass) reportUpgrading(message string) {
	setConditions(&p.state.Conditions, condition{Type: "Upgraded", Status: corev1.ConditionUnknown, Message: message})
}

// reportPlans calls the upgrade done whenever no job runs and the API server has the version,
// and so also between two nodes.
func (p *importedPass) reportPlans() {
	for _, role := range []string{"controlplane", "worker"} {
		var applying []string
		for _, node := range p.imported.nodes {
			if !node.jobEnds.IsZero() && node.Server == (role == "controlplane") {
				applying = append(applying, node.Name)
			}
		}
		if len(applying) > 0 {
			p.reportUpgrading(fmt.Sprintf("%s node [%s] being upgraded", role, strings.Join(applying, ", ")))
			return
		}
	}
	if plans := p.imported.plans; plans == nil || !isNewer(p.state.Version.GitVersion, plans.version) {
		setConditions(&p.state.Conditions, isTrue("Upgraded"))
	}
}

// runPlans is the system-upgrade-controller, which needs no contact with Rancher. Workers wait for the servers.
func (p *importedPass) runPlans(context.Context) error {
	for _, node := range p.imported.nodes {
		if node.restarting() && p.reached(node.readyAt) {
			node.readyAt = time.Time{}
		}
	}
	if plans := p.imported.plans; plans != nil && p.runPlan(true, plans.servers) {
		p.runPlan(false, plans.workers)
	}
	return nil
}

// runPlan reports whether the Plan has nothing left to do. A job that fails keeps its place for ever.
func (p *importedPass) runPlan(servers bool, concurrency int64) (done bool) {
	target := p.imported.plans.version
	var due int64
	for _, node := range p.imported.nodes {
		if node.Server != servers || !node.selected || node.applied == target {
			continue
		}
		if due++; due > concurrency {
			break
		}
		if node.jobEnds.IsZero() {
			node.jobEnds = time.Now().Add(p.bootTime)
		}
		fails := node.jobsFail || slices.Contains(p.nonexistent, target) || isNewer(target, node.Version)
		if p.reached(node.jobEnds) && !fails {
			p.finishJob(node, target)
		}
	}
	return due == 0
}

func (p *importedPass) finishJob(node *importedNode, target string) {
	node.applied, node.jobEnds = target, time.Time{}
	p.wakeAt(time.Now())
	if node.Version != target {
		node.Version, node.readyAt = target, time.Now().Add(p.lag())
		p.log = append(p.log, Event{Action: Restarted, Machine: node.Name, Version: target, Time: time.Now()})
	}
}
