package simrancher

import (
	"context"
	"slices"
	"time"

	"github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1/snapshotutil"
	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/version"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const refreshingRestore = "refreshing etcd restore state"

var restorePhases = []rkev1.ETCDSnapshotPhase{
	rkev1.ETCDSnapshotPhaseStarted, rkev1.ETCDSnapshotPhaseShutdown, rkev1.ETCDSnapshotPhaseRestore,
	rkev1.ETCDSnapshotPhasePostRestorePodCleanup, rkev1.ETCDSnapshotPhaseInitialRestartCluster,
	rkev1.ETCDSnapshotPhasePostRestoreNodeCleanup, rkev1.ETCDSnapshotPhaseRestartCluster,
	rkev1.ETCDSnapshotPhaseFinished,
}

// restoreSnapshot has no failed phase: whatever goes wrong leaves it where it is.
func (p *pass) restoreSnapshot(ctx context.Context) (string, error) {
	request, status := p.controlPlane.Spec.ETCDSnapshotRestore, &p.controlPlane.Status
	phase := status.ETCDSnapshotRestorePhase
	switch {
	case request == nil || request.Name == "":
		status.ETCDSnapshotRestore, status.ETCDSnapshotRestorePhase, p.stopped = nil, "", p.wiped
		return "", nil
	case !equality.Semantic.DeepEqual(request, status.ETCDSnapshotRestore):
		status.ETCDSnapshotRestore = request.DeepCopy()
		p.recordRestore(RestoreStarted, "")
		return p.enterRestorePhase(rkev1.ETCDSnapshotPhaseStarted), nil
	case phase == rkev1.ETCDSnapshotPhaseFinished:
		return "", nil
	case phase == p.etcdFaults.HangRestoreIn || !p.reached(p.restoreDue):
		return refreshingRestore, nil
	}
	if waiting, err := p.runRestorePhase(ctx, phase, request.Name); waiting != "" || err != nil {
		return waiting, err
	}
	return p.enterRestorePhase(restorePhases[slices.Index(restorePhases, phase)+1]), nil
}

func (p *pass) enterRestorePhase(phase rkev1.ETCDSnapshotPhase) (waiting string) {
	p.controlPlane.Status.ETCDSnapshotRestorePhase, p.restoreDue = phase, time.Now().Add(p.lag())
	p.wakeAt(p.restoreDue)
	if phase == rkev1.ETCDSnapshotPhaseFinished {
		p.stopped = false
		p.recordRestore(RestoreFinished, p.controlPlane.Spec.KubernetesVersion)
	}
	return refreshingRestore
}

func (p *pass) recordRestore(action Action, version string) {
	request := p.controlPlane.Status.ETCDSnapshotRestore
	p.recordEtcd(Event{Action: action, Snapshot: request.Name, Mode: request.RestoreRKEConfig, Version: version})
}

func (p *pass) runRestorePhase(
	ctx context.Context, phase rkev1.ETCDSnapshotPhase, name string,
) (waiting string, err error) {
	snapshot := &rkev1.ETCDSnapshot{}
	if err := p.client.Get(ctx, client.ObjectKey{Namespace: p.key.Namespace, Name: name}, snapshot); client.IgnoreNotFound(
		err) != nil {
		return "", err
	} else if err != nil {
		snapshot = nil
	}
	node := p.restoreNode(snapshot)
	needsNode := phase == rkev1.ETCDSnapshotPhaseShutdown || phase == rkev1.ETCDSnapshotPhaseRestore
	switch {
	case p.tooOld(snapshot), needsNode && node == nil:
		p.retryLater()
		return refreshingRestore, nil // the reason reaches only Rancher's log
	case phase == rkev1.ETCDSnapshotPhaseShutdown:
		return p.shutDown(), nil
	case phase == rkev1.ETCDSnapshotPhaseRestore:
		// Only a machine that has booted is elected, and the pause follows the election.
		if err := p.pauseClusterAPI(ctx, node.booted); err != nil {
			return "", err
		}
		return p.resetEtcd(node, snapshot, name), nil
	case phase == rkev1.ETCDSnapshotPhaseInitialRestartCluster, phase == rkev1.ETCDSnapshotPhaseRestartCluster:
		if err := p.pauseClusterAPI(ctx, false); err != nil {
			return "", err
		}
		return p.configureNodes(ctx)
	}
	return "", nil
}

// tooOld is Rancher's refusal to cross 1.25, where PodSecurityPolicy went.
func (p *pass) tooOld(snapshot *rkev1.ETCDSnapshot) bool {
	if snapshot == nil {
		return false
	}
	before := func(text string) bool {
		parsed, err := version.ParseSemantic(text)
		return err == nil && parsed.LessThan(version.MajorMinor(1, 25))
	}
	spec, err := snapshotutil.ParseSnapshotClusterSpecOrError(snapshot)
	return err == nil && before(spec.KubernetesVersion) && !before(p.controlPlane.Spec.KubernetesVersion)
}

// restoreNode is the machine to restore on, or nil. An unknown name counts as a file on the only etcd machine.
func (p *pass) restoreNode(snapshot *rkev1.ETCDSnapshot) *machine {
	eligible := filter(p.machines, func(m *machine) bool { return m.roles.Etcd && m.staying() && m.failure == "" })
	if snapshot != nil && snapshot.SnapshotFile.S3 == nil {
		eligible = filter(eligible, func(m *machine) bool {
			return slices.ContainsFunc(snapshot.OwnerReferences, func(o metav1.OwnerReference) bool {
				return o.Kind == "Machine" && o.Name == m.name
			})
		})
	}
	if len(eligible) == 0 || snapshot == nil && len(eligible) > 1 {
		return nil
	}
	return eligible[0]
}

// shutDown needs an answer from every node that has joined, so one dead worker stalls it.
func (p *pass) shutDown() (waiting string) {
	p.stopped = true
	for _, m := range filter(p.machines, (*machine).joined) {
		p.unassign(m)
		m.plan = ""
		if m.deleting() && m.roles.Etcd {
			waiting, m.forced = "waiting for etcd machines to delete", true
		} else if m.dead() {
			waiting = "waiting to stop " + distributionOf(m.version) + " services on node [" + m.name + "]"
		}
	}
	return waiting
}

// resetEtcd removes the data directory first, and only then looks for the file.
func (p *pass) resetEtcd(node *machine, snapshot *rkev1.ETCDSnapshot, name string) (waiting string) {
	const restoring = "waiting for etcd restore"
	if !node.booted || node.dead() || !p.installable() {
		return restoring
	}
	found := p.holds(node, name)
	if snapshot != nil {
		file := snapshot.SnapshotFile
		found = file.Status != "failed" && (file.S3 != nil || p.holds(node, file.Name))
	}
	if !found {
		if !p.wiped {
			p.recordRestore(EtcdWiped, "")
		}
		p.wiped = true
		return restoring
	}
	action := Restarted
	if !node.joined() {
		action = Ready
	}
	p.wiped, p.initNode, p.keyStage = false, node.name, keysAtRest
	p.adoptPlan(node)
	p.record(action, node)
	return ""
}
