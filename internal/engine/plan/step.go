// Package plan describes what would change: steps, the writes that make them, and their totals.
package plan

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

// Cause says why Rancher's object and the manifest differ.
type Cause string

// The causes.
const (
	CauseManifest Cause = "manifest"
	CauseDrift    Cause = "drift"
	CauseSecret   Cause = "secret"
	CauseAdoption Cause = "adoption"
	CauseRestore  Cause = "restore"
	// CauseConfigMap is a changed value in a ConfigMap that valuesFrom names.
	CauseConfigMap Cause = "configMap"
	// CauseTemplate is an edit to a Pod Security template.
	CauseTemplate Cause = "template"
	// CauseConfig is an edit to the machine config that a pool refers to, or to Drover's copy of it.
	CauseConfig Cause = "config"
	// CauseOperation is a ClusterOperation. Its step changes no field, and only gives the operation its turn.
	CauseOperation Cause = "operation"
	// CauseUpkeep is a change in how Drover keeps something, which no machine notices. It needs no approval.
	CauseUpkeep Cause = "upkeep"
)

// CauseOf tells a changed manifest from a changed ConfigMap and from an outside edit,
// by what is declared now and what was last written.
func CauseOf(declared, last record.Field) Cause {
	switch {
	case declared.Digest == last.Digest:
		return CauseDrift
	case declared.Origin != "" && declared.Origin == last.Origin:
		return CauseConfigMap
	default:
		return CauseManifest
	}
}

// Address names a field of a cluster or of one of its pools.
type Address struct {
	// Cluster is set only in the plan of a manifest that spans many.
	Cluster string
	// Pool is NoPool for the cluster itself.
	Pool string
	// Path is empty for the whole cluster or pool.
	Path jsontree.Path
}

// The two things that stand where a pool's name would.
const (
	// NoPool is the pool of whatever belongs to the cluster itself.
	NoPool = ""
	// CustomNodes is the pool under which machines that joined by themselves are counted.
	CustomNodes = ""
)

// WholeCluster is the address of the step that creates or deletes a cluster.
var WholeCluster = Address{}

// Target names the cluster or pool for people.
func (a Address) Target() string {
	switch {
	case a.Cluster != "":
		return "cluster/" + a.Cluster
	case a.Pool == NoPool:
		return "cluster"
	default:
		return "pool/" + a.Pool
	}
}

// Step is the smallest change that can be written or held by itself.
type Step struct {
	Address
	// Goal stands for the declared value that the step leads to. It depends on nothing live.
	Goal string
	// Revision stands for the state of the objects, such as Secrets, from which the step takes new values
	// that Goal must not tell. An approval covers no other.
	Revision string
	// Revised is set if such an object was in use already, so that the manifests do not show the change.
	Revised bool
	Cause   Cause
	// Description, if set, is what Describe returns. It is for a step that is not about machines.
	Description string
	// Differences are for people. The engine masks the secrets in them.
	Differences []jsontree.Difference

	Impact v1alpha1.Impact
	// Machines is the number of machines that the step touches.
	Machines int32
	// ByPool splits them up for a step of the cluster's, with some under CustomNodes.
	ByPool map[string]int32
	// Spares, if set, tells the pools whose machines such a step leaves alone, even new ones.
	Spares func(pool string) bool
	// Rejoining is, by pool, the most other machines that restart because they joined through one that goes.
	Rejoining map[string]int32
	// Loss is what may go with the machines.
	Loss Loss
	// NodeChange is what the pool's existing nodes still need once the step is written.
	NodeChange record.NodeChange
	// UpgradeTo is the version to which the step upgrades the cluster, or a pool that has its own, if it does.
	UpgradeTo string
	// Recreates is set if a cloud restarts the pool's nodes by making them anew. That is paced as a replacement is.
	Recreates bool
	// Rank orders the replacement of pools, lowest first.
	Rank int
	// Shrinks is set if it takes machines away.
	Shrinks bool
	// Leaving names them, if the manifest has chosen them.
	Leaving []string
	// SpentNames, if there are any, is what the pool's record says of removeFirst once the step is written.
	SpentNames []string
	// Charts names the charts that it redeploys.
	Charts []string
	// UpsetsCluster is set if it touches no machine, yet redeploys the network or drops all of a chart's values.
	UpsetsCluster bool
	// Repair is set if it mends something broken, and so must not be kept waiting.
	Repair bool
	// Reworks is set if it counts as that only because its pool is still being replaced.
	Reworks bool
	// FromTemplate is set if it brings the cluster to a newer revision of its template.
	FromTemplate bool
	// Incidental is set if it comes with any write, and so is never why one is rejected.
	Incidental bool
	// Partial is set if more writes will be needed to reach the goal.
	Partial bool
	// Stage tells those writes apart, so that only one that has to be repeated counts as not sticking.
	Stage int32
	// OperatorIdleSince is set, to the second, if a write of the step can be overlooked while a cloud is busy.
	OperatorIdleSince time.Time

	// NeedsApproval says why the step waits for approval whatever the policy, if it does.
	NeedsApproval string
	// Caution is NeedsApproval for a step that follows from the manifests, and so leaves the plan's ID as it is.
	Caution string
	// GraceEnds is when a destruction has left time enough to put its manifest back.
	GraceEnds time.Time
	// After lists steps that must be written with this one or before it.
	After []Address
	// Blocked is the provider's reason not to write the step now. If it is stalled, the step is refused.
	Blocked *problem.Problem
	// Hold is why the step is not written now: Blocked, or a gate's reason. Only the gates set it.
	Hold *problem.Problem

	// Notice, if set, has yet to be seen by the controller that will act on the step.
	Notice *Notice
	// Prepare lists objects that must exist first.
	Prepare []Write
	// Edit makes the change on a copy of Rancher's cluster object.
	Edit func(cluster jsontree.Object)
}

// Notice is what another controller must have seen before a step is written, lest it act on an outdated cache.
type Notice struct {
	// Writes are made once the step waits for nothing else. There are none if they have been made.
	Writes []Write
	// Awaited follows "waits for".
	Awaited string
}

// Disruptive reports whether the step restarts, replaces or removes machines, or upsets the cluster.
func (s *Step) Disruptive() bool {
	return s.Shrinks || s.UpsetsCluster || severity(s.Impact) >= severity(v1alpha1.ImpactRestart)
}

// StartsOperation reports whether the step gives a ClusterOperation its turn.
func (s *Step) StartsOperation() bool { return s.Cause == CauseOperation }

// Rolls reports whether the step gives a pool new machines in place of its old ones.
func (s *Step) Rolls() bool {
	return (s.Impact == v1alpha1.ImpactReplace || s.Recreates) && !s.StartsOperation()
}

// MayRestart returns the sum of Rejoining.
func (s *Step) MayRestart() (machines int32) {
	for _, count := range s.Rejoining {
		machines += count
	}
	return machines
}

// Refused reports whether no wait or approval can release the step.
func (s *Step) Refused() bool { return s.Blocked.IsStalled() }

// Wait returns a wait whose message starts with the step, as in "pool/web (Scale, 2 machines) waits for …".
func (s *Step) Wait(reason, format string, args ...any) *problem.Problem {
	wait := problem.Wait(reason, format, args...)
	wait.Step = problem.Step{Pool: s.Pool, Description: s.Describe()}
	return wait
}

// Holds has the problems that hold some steps. A nil one lets its step go.
type Holds map[*Step]*problem.Problem

// Done reports whether the goal is reached once this pass has written.
func (s *Step) Done() bool { return s.Hold == nil && !s.Partial }

// Resize rates a step that takes a pool from one number of machines to another.
func (s *Step) Resize(from, to int32) {
	s.Impact = v1alpha1.ImpactScale
	s.Shrinks = to < from
	s.Machines = max(from, to) - min(from, to)
}

// Key tells this step from any that would write something else.
func (s *Step) Key() string {
	if s.Revision == "" {
		return jsontree.Digest(s.Pool, s.Path, s.Goal)
	}
	return jsontree.Digest(s.Pool, s.Path, s.Goal, s.Revision)
}

func severity(impact v1alpha1.Impact) int {
	return slices.Index([]v1alpha1.Impact{
		v1alpha1.ImpactInPlace, v1alpha1.ImpactScale, v1alpha1.ImpactRestart, v1alpha1.ImpactReplace,
		v1alpha1.ImpactDestroy,
	}, impact)
}

// RefuseTogether refuses all of one manifest's steps if any is refused, so that a bad edit is never
// half written. It returns the refusal.
func RefuseTogether(steps []*Step) *problem.Problem {
	i := slices.IndexFunc(steps, (*Step).Refused)
	if i < 0 {
		return nil
	}
	for _, step := range steps {
		step.Blocked = problem.Worst(step.Blocked, steps[i].Blocked)
	}
	return steps[i].Blocked
}

// Describe returns one line about a step, without its values.
func (s *Step) Describe() string {
	if s.Description != "" {
		return s.Description
	}
	what := s.Target()
	if len(s.Differences) == 1 {
		what = strings.TrimSpace(what + " " + string(s.Differences[0].Path))
	} else if s.Path != "" {
		what += " " + string(s.Path)
	}
	if len(s.Charts) > 0 {
		return what + " (" + DescribeCharts(s.Charts) + ")"
	}
	if s.Impact == v1alpha1.ImpactInPlace {
		return what + " (InPlace)"
	}
	effect := text.Count(s.Machines, "machine") + DescribeLeaving(s.Leaving) + DescribeLostSnapshots(s.Loss.Snapshots)
	return fmt.Sprintf("%s (%s, %s)", what, s.Impact, effect)
}

// DescribeLeaving follows a count of machines with their names, if those are known.
func DescribeLeaving(machines []string) string {
	const maxNamed = 10
	if len(machines) == 0 {
		return ""
	}
	return ": " + text.FirstOf(machines, maxNamed)
}

// DescribeCharts says which charts a step redeploys.
func DescribeCharts(charts []string) string {
	const maxListed = 3
	switch {
	case len(charts) == 1:
		return "redeploys chart " + charts[0]
	case len(charts) <= maxListed:
		return "redeploys charts " + strings.Join(charts, ", ")
	default:
		return "redeploys " + text.Count(len(charts), "chart")
	}
}
