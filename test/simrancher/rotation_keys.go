package simrancher

import (
	"context"
	"fmt"
	"slices"

	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
)

type keyPhase = rkev1.RotateEncryptionKeysPhase

var keyPhases = []keyPhase{
	rkev1.RotateEncryptionKeysPhasePrepare, rkev1.RotateEncryptionKeysPhasePostPrepareRestart,
	rkev1.RotateEncryptionKeysPhaseRotate, rkev1.RotateEncryptionKeysPhasePostRotateRestart,
	rkev1.RotateEncryptionKeysPhaseReencrypt, rkev1.RotateEncryptionKeysPhasePostReencryptRestart,
	rkev1.RotateEncryptionKeysPhaseDone,
}

// keyStage is how far secrets-encrypt has come on the cluster itself.
type keyStage int

const (
	keysAtRest keyStage = iota
	keysPrepared
	keysSwapped
)

// keyCommands has the phases in which the leader runs a command, each with the only stage that accepts it.
var keyCommands = map[keyPhase]struct{ from, to keyStage }{
	rkev1.RotateEncryptionKeysPhasePrepare:   {keysAtRest, keysPrepared},
	rkev1.RotateEncryptionKeysPhaseRotate:    {keysPrepared, keysSwapped},
	rkev1.RotateEncryptionKeysPhaseReencrypt: {keysSwapped, keysAtRest},
}

// rotateKeys shows Failed only for a release that lacks the feature. A real failure is an errPlanner, which leaves
// the phase and the pause as they are.
func (p *pass) rotateKeys(ctx context.Context) (string, error) {
	request, status := p.controlPlane.Spec.RotateEncryptionKeys, &p.controlPlane.Status
	switch {
	case request == nil:
		return p.enterKeyPhase(""), nil
	case slices.Contains(p.unableToRotateKeys, p.controlPlane.Spec.KubernetesVersion):
		return p.enterKeyPhase(rkev1.RotateEncryptionKeysPhaseFailed), nil
	case !p.canRotate():
		return "", nil
	case slices.Contains(keyPhases[:len(keyPhases)-1], status.RotateEncryptionKeysPhase):
		return p.runKeyPhase(ctx, status.RotateEncryptionKeysPhase)
	case equality.Semantic.DeepEqual(request, status.RotateEncryptionKeys), !p.controlPlaneReady():
		return "", nil
	case request.Generation <= 0 && status.RotateEncryptionKeys == nil:
		return "", fmt.Errorf("%w: Rancher dereferences the missing echo", errPlanner)
	}
	return p.enterKeyPhase(rkev1.RotateEncryptionKeysPhasePrepare), nil
}

func (s *site) controlPlaneReady() bool {
	ready := findCondition(s.controlPlane.Status.Conditions, "Ready")
	return ready != nil && ready.Status == corev1.ConditionTrue
}

// enterKeyPhase echoes the request as it is now, so a generation that was changed midway ends as Done too.
func (p *pass) enterKeyPhase(phase keyPhase) (waiting string) {
	request, status := p.controlPlane.Spec.RotateEncryptionKeys, &p.controlPlane.Status
	if phase == status.RotateEncryptionKeysPhase && equality.Semantic.DeepEqual(request, status.RotateEncryptionKeys) {
		return ""
	}
	status.RotateEncryptionKeys, status.RotateEncryptionKeysPhase = request.DeepCopy(), phase
	return p.lookAgain("refreshing encryption key rotation state")
}

func (p *pass) runKeyPhase(ctx context.Context, phase keyPhase) (waiting string, err error) {
	status, leader := &p.controlPlane.Status, p.keyLeader(phase)
	switch {
	case leader == nil:
		return "", fmt.Errorf("%w: cannot elect control plane leader in phase %s", errPlanner, phase)
	case leader.name != status.RotateEncryptionKeysLeader:
		status.RotateEncryptionKeysLeader = leader.name
		return p.lookAgain("elected " + leader.name + " as control plane leader for encryption key rotation"), nil
	case phase == rkev1.RotateEncryptionKeysPhasePrepare: // No later phase renews the pause.
		if err := p.pauseClusterAPI(ctx, true); err != nil {
			return "", err
		}
	}
	work := p.restartForKeys
	if _, isCommand := keyCommands[phase]; isCommand {
		work = p.runKeyCommand
	}
	if waiting, err := work(leader, phase); waiting != "" || err != nil {
		return waiting, err
	}
	next := keyPhases[slices.Index(keyPhases, phase)+1]
	if next == rkev1.RotateEncryptionKeysPhaseDone {
		if err := p.pauseClusterAPI(ctx, false); err != nil {
			return "", err
		}
		status.RotateEncryptionKeysLeader = ""
	}
	return p.enterKeyPhase(next), nil
}

// keyLeader returns nil if the leader is lost after the first phase, or none can be found.
func (p *pass) keyLeader(phase keyPhase) *machine {
	suitable := func(m *machine) bool {
		seemsReady := !m.dead() || p.paused // The pause freezes a Machine's conditions.
		return m.roles.ControlPlane && m.joined() && m.staying() && seemsReady
	}
	leader, initNode := p.machineNamed(p.controlPlane.Status.RotateEncryptionKeysLeader), p.machineNamed(p.initNode)
	switch candidates := p.inOrder(suitable); {
	case leader != nil && suitable(leader):
		return leader
	case phase != rkev1.RotateEncryptionKeysPhasePrepare:
		return nil
	case initNode.roles.ControlPlane:
		return initNode
	case len(candidates) > 0:
		return candidates[0]
	}
	return nil
}

// runKeyCommand checks the stage afterwards, so a command that the leader skips for a reused generation is a failure.
func (p *pass) runKeyCommand(leader *machine, phase keyPhase) (waiting string, err error) {
	stages := keyCommands[phase]
	waiting, err = p.perform(leader, p.keyTask(leader, phase, func() bool {
		if !p.encryptsSecrets(leader) || p.keyStage != stages.from {
			return false
		}
		p.keyStage = stages.to
		p.record(KeyCommandRun, leader)
		return true
	}))
	if waiting == "" && err == nil && p.keyStage != stages.to {
		err = fmt.Errorf("%w: unexpected encryption key rotation stage for phase [%s]", errPlanner, phase)
	}
	return waiting, err
}

func (p *pass) encryptsSecrets(m *machine) bool {
	return distributionOf(m.version) == "rke2" || fmt.Sprint(p.userConfig(m)["secrets-encryption"]) == "true"
}

func (p *pass) restartForKeys(leader *machine, phase keyPhase) (waiting string, err error) {
	for _, m := range p.keyRestartOrder(leader) {
		waiting, err := p.perform(m, p.keyTask(m, phase, func() bool {
			p.record(RestartedForKeys, m)
			if phase == rkev1.RotateEncryptionKeysPhasePostReencryptRestart {
				p.record(KeysRotated, m)
			}
			return true
		}))
		if waiting != "" || err != nil {
			return waiting, err
		}
	}
	return "", nil
}

// keyRestartOrder leaves out the nodes that have only etcd if the init node leads.
func (p *pass) keyRestartOrder(leader *machine) (order []*machine) {
	follows := func(m *machine) bool { return m != leader && m.name != p.initNode }
	if leader.name != p.initNode {
		order = append([]*machine{p.machineNamed(p.initNode)},
			p.inOrder(func(m *machine) bool { return follows(m) && m.roles.Etcd && !m.roles.ControlPlane })...)
	}
	return slices.Concat(order, []*machine{leader},
		p.inOrder(func(m *machine) bool { return follows(m) && m.roles.ControlPlane }))
}

func (p *pass) keyTask(m *machine, phase keyPhase, run func() bool) task {
	return task{
		title:   fmt.Sprintf("encryption key rotation [%s] for machine [%s]", phase, m.name),
		command: string(phase), generation: p.controlPlane.Spec.RotateEncryptionKeys.Generation, run: run,
		held: p.rotationFaults.HoldKeysIn == phase, failing: p.rotationFaults.FailKeysIn == phase,
	}
}
