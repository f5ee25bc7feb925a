package preview

import (
	"maps"
	"slices"

	"k8s.io/utils/ptr"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/record"
)

// Fleet is the plan for the clusters that have the same template and the same policy. One of the two may be absent.
type Fleet struct {
	Namespace string `json:"namespace"`
	Template  string `json:"template,omitempty"`
	// OldRevision is the stored template's, if there is one.
	OldRevision string `json:"oldRevision,omitempty"`
	Revision    string `json:"revision,omitempty"`
	Policy      string `json:"policy,omitempty"`
	// Standstill is "paused" or "halted" while the policy lets nothing new start.
	Standstill string `json:"standstill,omitempty"`

	// Groups hold the clusters to which the same happens. Exceptions name those that are like no other.
	Groups     []Group  `json:"groups,omitempty"`
	Exceptions []string `json:"exceptions,omitempty"`
	Unchanged  []string `json:"unchanged,omitempty"`

	Waves []Wave `json:"waves,omitempty"`
	Moves []Move `json:"moves,omitempty"`

	Clusters        int    `json:"clusters"`
	ChangedClusters int    `json:"changedClusters"`
	Totals          Totals `json:"totals"`
	// MaxConcurrent is the policy's budget, and SoakSeconds the least time that the waves take.
	MaxConcurrent int   `json:"maxConcurrent,omitempty"`
	SoakSeconds   int64 `json:"soakSeconds,omitempty"`
}

// Wave is what happens in one wave of a fleet.
type Wave struct {
	Name            string `json:"name"`
	Clusters        int    `json:"clusters"`
	ChangedClusters int    `json:"changedClusters"`
	Totals          Totals `json:"totals"`
	// Approval says why the wave will wait for one, if it will.
	Approval string `json:"approval,omitempty"`
	// SoakSeconds is how long the next wave will wait for this one.
	SoakSeconds int64 `json:"soakSeconds,omitempty"`
}

// Move names the clusters that an edit of their labels, or of the policy, takes from one wave to another.
type Move struct {
	From     string   `json:"from"`
	To       string   `json:"to"`
	Clusters []string `json:"clusters"`
}

type fleetKey struct{ namespace, template, policy string }

// member is one cluster of a fleet.
type member struct {
	Cluster
	fleet gate.Fleet
	// status is what it will report, and formerWave is what it has reported.
	status     v1alpha1.MemberStatus
	formerWave string
}

// enrol notes a cluster that has a template or a policy.
func (p *previewer) enrol(cluster *Cluster, fleet gate.Fleet, decided decision.Decision) {
	if len(decided.Reports) == 0 || (fleet.Template == "" && fleet.Policy == nil) {
		return
	}
	reported := func(manifest v1alpha1.Manifest) v1alpha1.MemberStatus {
		if head, isCluster := manifest.(v1alpha1.Cluster); isCluster {
			return ptr.Deref(head.CommonClusterStatus().Rollout, v1alpha1.MemberStatus{})
		}
		return v1alpha1.MemberStatus{}
	}
	key := fleetKey{namespace: cluster.Namespace, template: fleet.Template}
	if fleet.Policy != nil {
		key.policy = fleet.Policy.Name
		cluster.Wave = gate.WaveName(fleet.Policy, fleet.Wave)
	}
	report := decided.Reports[0]
	p.members[key] = append(p.members[key],
		member{*cluster, fleet, reported(report.Updated), reported(report.Seen).Wave})
}

// sumUpFleets adds each fleet about which there is more to say than its clusters say themselves.
func (p *previewer) sumUpFleets() {
	keys := slices.SortedFunc(maps.Keys(p.members), func(a, b fleetKey) int {
		return slices.Compare([]string{a.namespace, a.template, a.policy}, []string{b.namespace, b.template, b.policy})
	})
	for _, key := range keys {
		template := record.Owner{Kind: v1alpha1.KindClusterTemplate, Namespace: key.namespace, Name: key.template}
		policy := record.Owner{Kind: v1alpha1.KindRolloutPolicy, Namespace: key.namespace, Name: key.policy}
		fleet := sumUp(key, p.members[key], p.revised[template] || p.revised[policy])
		fleet.OldRevision = jsontree.Get[string](p.Before(template), "/status/revision")
		if fleet.ChangedClusters > 1 || fleet.isRevised() || len(fleet.Moves) > 0 {
			p.result.Fleets = append(p.result.Fleets, fleet)
		}
	}
}

func (f Fleet) isRevised() bool { return f.OldRevision != "" && f.OldRevision != f.Revision }

// sumUp is told whether the members are all that the fleet has, or only those that the files name.
func sumUp(key fleetKey, members []member, whole bool) Fleet {
	first := members[0].fleet
	fleet := Fleet{
		Namespace: key.namespace, Template: key.template, Revision: first.Revision, Policy: key.policy,
		Clusters: len(members), Moves: movesOf(members),
	}
	var changed []Cluster
	for _, m := range members {
		if m.quiet() {
			fleet.Unchanged = append(fleet.Unchanged, m.Name)
			continue
		}
		changed = append(changed, m.Cluster)
		fleet.Totals.add(m.Totals)
	}
	fleet.ChangedClusters = len(changed)
	fleet.Groups, fleet.Exceptions = groupAlike(changed)

	policy := first.Policy
	if policy == nil {
		return fleet
	}
	fleet.MaxConcurrent = gate.Budget(policy, max(len(members), int(policy.Status.Clusters)))
	fleet.Waves = wavesOf(policy, members, whole)
	for _, wave := range fleet.Waves {
		fleet.SoakSeconds += wave.SoakSeconds
	}
	if policy.Spec.Suspend {
		fleet.Standstill = "paused"
	} else if policy.Status.Halted {
		fleet.Standstill = "halted"
	}
	return fleet
}

func movesOf(members []member) (moves []Move) {
	for _, m := range members {
		if m.formerWave == "" || m.Wave == "" || m.formerWave == m.Wave {
			continue
		}
		i := slices.IndexFunc(moves, func(move Move) bool { return move.From == m.formerWave && move.To == m.Wave })
		if i < 0 {
			i = len(moves)
			moves = append(moves, Move{From: m.formerWave, To: m.Wave})
		}
		moves[i].Clusters = append(moves[i].Clusters, m.Name)
	}
	return moves
}
