package simrancher

import (
	"context"
	"slices"
	"time"

	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	"k8s.io/apimachinery/pkg/api/equality"
)

// etcdState is what a cluster's etcd nodes hold, and how far its requests have come.
type etcdState struct {
	deliveredSpec string // the cluster's spec as the nodes last received it, which snapshots carry
	files         []*snapshotFile
	beaconOwner   string // who holds the cluster's Beacon

	saved       []*machine // the nodes that have served the current snapshot request
	lastSave    time.Time
	snapshotDue time.Time // the earliest end of the snapshot's phase
	restoreDue  time.Time // the same for the restore
	stopped     bool      // a restore has shut the cluster down
	wiped       bool      // etcd has no data
	keyStage    keyStage
}

// etcdNodes are those that have joined, alive or not.
func (s *site) etcdNodes() []*machine {
	return filter(s.machines, func(m *machine) bool { return m.roles.Etcd && m.joined() && m.staying() })
}

// canSnapshot is false before the cluster is bootstrapped, during a restore, and once every etcd machine
// has been replaced. Rancher then passes over the request, whatever its phase.
func (s *site) canSnapshot() bool {
	return s.controlPlane.Status.Ready && !s.stopped && len(s.etcdNodes()) > 0
}

func (s *site) snapshotting() bool {
	phase := s.controlPlane.Status.ETCDSnapshotCreatePhase
	return s.canSnapshot() &&
		(phase == rkev1.ETCDSnapshotPhaseStarted || phase == rkev1.ETCDSnapshotPhaseRestartCluster)
}

// takeSnapshot serves the one request slot. Any difference from the echo supersedes what is running.
func (p *pass) takeSnapshot(context.Context) (string, error) {
	request, status := p.controlPlane.Spec.ETCDSnapshotCreate, &p.controlPlane.Status
	switch {
	case request == nil:
		status.ETCDSnapshotCreate, status.ETCDSnapshotCreatePhase = nil, ""
		return "", nil
	case !p.canSnapshot():
		return "", nil
	case !equality.Semantic.DeepEqual(request, status.ETCDSnapshotCreate):
		status.ETCDSnapshotCreate, p.saved = request.DeepCopy(), nil
		p.recordEtcd(Event{Action: SnapshotRequested})
		return p.enterSnapshotPhase(rkev1.ETCDSnapshotPhaseStarted), nil
	case !p.snapshotting():
		return "", nil
	case !p.reached(p.snapshotDue):
		return refreshingSnapshot, nil
	case status.ETCDSnapshotCreatePhase == rkev1.ETCDSnapshotPhaseStarted:
		return p.saveOnEveryNode(), nil
	}
	return p.enterSnapshotPhase(rkev1.ETCDSnapshotPhaseFinished), nil
}

const refreshingSnapshot = "refreshing etcd create state"

func (p *pass) enterSnapshotPhase(phase rkev1.ETCDSnapshotPhase) (waiting string) {
	p.controlPlane.Status.ETCDSnapshotCreatePhase, p.snapshotDue = phase, time.Now().Add(p.lag())
	p.wakeAt(p.snapshotDue)
	return refreshingSnapshot
}

func (p *pass) saveOnEveryNode() (waiting string) {
	// A real snapshot takes over a second, so no two requests share the second in a file's name.
	if !p.reached(p.lastSave.Truncate(time.Second).Add(time.Second)) {
		return refreshingSnapshot
	}
	failure := ""
	for i, m := range p.etcdNodes() {
		p.unassign(m)
		switch {
		case slices.Contains(p.saved, m):
		case m.dead() || i < p.etcdFaults.HangingNodes:
			waiting = "waiting for etcd snapshot on machine " + p.key.Namespace + "/" + m.name
		case i < p.etcdFaults.HangingNodes+p.etcdFaults.FailingNodes:
			failure = "operation etcd snapshot on machine " + p.key.Namespace + "/" + m.name + " failed"
		default:
			p.saveSnapshot(m, "on-demand")
			p.saved, p.lastSave = append(p.saved, m), time.Now()
		}
	}
	switch {
	case failure != "":
		p.enterSnapshotPhase(rkev1.ETCDSnapshotPhaseFailed)
		return failure
	case waiting != "":
		return waiting
	}
	return p.enterSnapshotPhase(rkev1.ETCDSnapshotPhaseRestartCluster)
}

func (s *site) recordEtcd(event Event) {
	event.Time = time.Now()
	s.log = append(s.log, event)
}
