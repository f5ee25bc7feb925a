package simrancher

import (
	"cmp"
	"hash/crc32"
	"slices"
)

// Rejoined is logged when a node restarts only because the server that it joined through has gone.
const Rejoined Action = "rejoined"

// joinServer names the machine that m's configuration points at. It is empty for the init node.
func (p *pass) joinServer(m *machine) string {
	initNode := p.electInitNode()
	if m.roles.Etcd || m.roles.ControlPlane {
		if m.name == initNode {
			return ""
		}
		return initNode
	}
	// A worker keeps its server for as long as that stays.
	current := p.joinedTo[m.name]
	candidates := p.namesOf(func(other *machine) bool {
		return other.roles.ControlPlane && other.joined() && other.staying()
	})
	if len(candidates) == 0 || slices.Contains(candidates, current) {
		return current
	}
	return candidates[int(crc32.ChecksumIEEE([]byte(m.name)))%len(candidates)]
}

// electInitNode keeps the init node until it is deleted, dead or not, and then prefers one that has joined.
func (p *pass) electInitNode() string {
	eligible := func(m *machine) bool { return m.roles.Etcd && m.booted && m.staying() }
	if all := p.namesOf(eligible); len(all) > 0 && !slices.Contains(all, p.initNode) {
		p.initNode = append(p.namesOf(func(m *machine) bool { return eligible(m) && m.joined() }), all...)[0]
	}
	return p.initNode
}

func (s *site) namesOf(match func(*machine) bool) (names []string) {
	for _, m := range filter(s.machines, match) {
		names = append(names, m.name)
	}
	slices.SortFunc(names, cmp.Compare)
	return names
}

// adoptPlan makes a machine run what the planner has for it now.
func (p *pass) adoptPlan(m *machine) {
	if p.joinedTo == nil {
		p.joinedTo = map[string]string{}
	}
	m.version, m.plan, p.joinedTo[m.name] = p.controlPlane.Spec.KubernetesVersion, p.nodePlan(m), p.joinServer(m)
}
