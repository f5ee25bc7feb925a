package simrancher

import (
	"fmt"
	"slices"
	"time"
)

// task is one node's part of a rotation.
type task struct {
	title      string // what Rancher's messages call it
	command    string // under which name the node records that it has run it
	generation int64
	held       bool
	failing    bool
	run        func() (ok bool)
}

// assignment is the plan that a node holds in place of its ordinary one.
type assignment struct {
	id           string
	since        time.Time
	done, failed bool
}

// rotating is what a host knows of rotations.
type rotating struct {
	assigned  assignment
	ran       []string // the commands that it has recorded on its disk, each with its generation
	delivered string   // the last configuration that came with a task
}

// perform gives a node its task, and returns what is awaited until the node has done it. A failure is an
// errPlanner. The plan has the node's configuration too, so an edit of that assigns it afresh.
func (p *pass) perform(m *machine, t task) (waiting string, err error) {
	command := fmt.Sprint(t.command, "/", t.generation)
	if id := digest(command, p.nodePlan(m)); m.assigned.id != id {
		p.unassign(m)
		m.assigned = assignment{id: id, since: time.Now()}
		p.wakeAt(time.Now())
		return "starting " + t.title, nil
	}
	held := t.held || p.rotationFaults.Hold || p.rotationFaults.HoldMachine == m.name
	answers := m.joined() && !m.dead() && !m.dismissed()
	if m.assigned.pending() && answers && !held && p.reached(m.assigned.since.Add(p.bootTime)) {
		p.deliverConfig(m)
		p.runOnce(m, command, t)
	}
	switch {
	case m.assigned.failed:
		return "", fmt.Errorf("%w: operation %s failed", errPlanner, t.title)
	case !m.assigned.done:
		return "waiting for " + t.title, nil
	}
	return "", nil
}

func (a assignment) pending() bool { return a.id != "" && !a.done && !a.failed }

// runOnce takes a command that the node has recorded for a success.
func (p *pass) runOnce(m *machine, command string, t task) {
	if slices.Contains(m.ran, command) {
		m.assigned.done = true
		return
	}
	m.ran = append(m.ran, command)
	if t.failing || !t.run() {
		m.assigned.failed = true
		p.record(RotationFailed, m)
		return
	}
	m.assigned.done = true
}

// deliverConfig writes a node's files. A task installs no version, and the ordinary plan still restarts the node later.
func (p *pass) deliverConfig(m *machine) {
	config := p.nodePlan(m)
	if config != m.plan && config != m.delivered && m.version == p.controlPlane.Spec.KubernetesVersion {
		m.delivered = config
		p.record(Reconfigured, m)
	}
}

// unassign makes way for another plan, as a node holds only one.
func (s *site) unassign(m *machine) {
	if m.assigned.pending() {
		s.record(Interrupted, m)
	}
	m.assigned = assignment{}
}

// canRotate is false until the cluster is initialized, and while its init node is being deleted.
func (p *pass) canRotate() bool {
	initNode := p.machineNamed(p.initNode)
	return p.controlPlane.Status.Initialized && initNode != nil && initNode.staying()
}

// inOrder returns the machines that match, by name. Rancher leaves out neither new nor deleted ones.
func (s *site) inOrder(match func(*machine) bool) (machines []*machine) {
	for _, name := range s.namesOf(match) {
		machines = append(machines, s.machineNamed(name))
	}
	return machines
}
