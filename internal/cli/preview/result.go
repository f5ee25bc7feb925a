// Package preview works out what manifests would do if they were applied, with the controller's own
// observations and decisions, and renders the answer for people and programs.
package preview

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
)

// Result is what applying some manifests would do. It holds no secret.
type Result struct {
	Clusters    []Cluster `json:"clusters"`
	Credentials []Item    `json:"credentials"`
	// Runs are the backups, restores and operations that have yet to start, and the backups whose files are deleted.
	Runs []Item `json:"runs"`
	// Access holds the Projects and ClusterAccesses.
	Access []Access `json:"access,omitempty"`
	// Others are the manifests of any further kind.
	Others []Item `json:"others,omitempty"`
	// Fleets sum up the clusters that share a template or a policy. Each of those is among Clusters too.
	Fleets []Fleet `json:"fleets,omitempty"`
	// Manifests are the changes to manifests that no step shows, and those that weaken a safeguard.
	Manifests []Edit `json:"manifests"`
	// Warnings are those that belong to no one cluster.
	Warnings []string `json:"warnings"`
	// Unknowns say what could not be read, and what was assumed instead.
	Unknowns []string `json:"unknowns"`
}

// Action is what happens to an object as a whole.
type Action = decision.Action

// The actions are those of a decision, and three that only a preview knows.
const (
	None    Action = "none"
	Create         = decision.Create
	Update         = decision.Update
	Adopt          = decision.Adopt
	Rotate         = decision.Rotate
	Orphan         = decision.Orphan
	Destroy        = decision.Destroy
	Backup         = decision.Backup
	Restore        = decision.Restore
	Operate        = decision.Operate
	Grant          = decision.Grant
	Revoke         = decision.Revoke
	Rename  Action = "rename"
	Prune   Action = "prune"
)

// Edit is what happens to a manifest itself: it is created, updated, renamed or pruned.
type Edit struct {
	record.Owner
	Action      Action   `json:"action"`
	RenamedFrom string   `json:"renamedFrom,omitempty"`
	Changes     []Change `json:"changes,omitempty"`
}

// Change is one value of a manifest that changes. Its path starts at the manifest's root.
type Change struct {
	Difference
	// Weakens says what protection is lost, if any.
	Weakens string `json:"weakens,omitempty"`
}

// Outcome is what happens to a cluster, a pool, a credential or a run.
type Outcome struct {
	Action   Action   `json:"action"`
	Detail   string   `json:"detail,omitempty"`
	Refusals []Notice `json:"refusals,omitempty"`
	// Waits are those that belong to no one step.
	Waits []Notice `json:"waits,omitempty"`
	Steps []Step   `json:"steps,omitempty"`
}

// Item is one manifest and what it leads to.
type Item struct {
	record.Owner
	Outcome
}

// Cluster is the plan for one cluster and its pools.
type Cluster struct {
	Item
	// Pools holds those that something happens to.
	Pools  []Pool `json:"pools,omitempty"`
	PlanID string `json:"planID,omitempty"`
	// Approve and Expedite are the commands that end a wait, if there is one for them to end.
	Approve  string `json:"approve,omitempty"`
	Expedite string `json:"expedite,omitempty"`
	Totals   Totals `json:"totals"`
	// Wave is set if it follows a RolloutPolicy.
	Wave string `json:"wave,omitempty"`
	// Warnings hold nothing up, but should be read.
	Warnings []string `json:"warnings,omitempty"`
	// Unfinished is empty if Drover would say that Rancher has rolled out all that it has been given. No plan shows it.
	Unfinished []Unfinished `json:"-"`
}

// Unfinished is why a pool, or without one the cluster itself, does not count as rolled out.
type Unfinished struct {
	Pool string
	Notice
	// Paths are where the cluster's spec differs from what Rancher has applied, if that is known.
	Paths []jsontree.Path
}

// Pool is the plan for one pool.
type Pool struct {
	Name string `json:"name"`
	Outcome
}

// Step is a change that is written, held or refused as a whole.
type Step struct {
	Impact      v1alpha1.Impact `json:"impact"`
	Machines    int32           `json:"machines"`
	MayRestart  int32           `json:"mayRestart,omitempty"`
	Shrinks     bool            `json:"shrinks,omitempty"`
	Cause       plan.Cause      `json:"cause"`
	Refused     bool            `json:"refused,omitempty"`
	Differences []Difference    `json:"differences"`
	Waits       []Notice        `json:"waits,omitempty"`

	// Leaving names the machines that go, if removeFirst has chosen them.
	Leaving []string `json:"leaving,omitempty"`
	// Charts names the charts that are redeployed.
	Charts []string `json:"charts,omitempty"`
	// LostSnapshots is the most local etcd snapshots that go with the machines.
	LostSnapshots int32 `json:"lostSnapshots,omitempty"`
	// LostBackups names the EtcdBackups that may be left without a copy.
	LostBackups []string `json:"lostBackups,omitempty"`

	// cannotTakeSlot is set if its wait for the budget is not just for its turn.
	cannotTakeSlot bool
}

// Difference is one value that changes. An empty path stands for the whole cluster or pool.
type Difference struct {
	Path string `json:"path"`
	Old  any    `json:"old"`
	New  any    `json:"new"`
}

// Notice is a refusal or a wait, with the reason that its condition would have.
type Notice struct {
	Reason  string `json:"reason"`
	Message string `json:"message"`
}

// Totals counts machines.
type Totals struct {
	Replaced  int32 `json:"replaced"`
	Added     int32 `json:"added"`
	Removed   int32 `json:"removed"`
	Restarted int32 `json:"restarted"`
	// MayRestart is the most machines, beyond those, that restart because they joined through one that goes.
	MayRestart int32 `json:"mayRestart,omitempty"`
}

// String returns a phrase such as "12 machines replaced, 3 added", or "" if no machine is touched.
func (t Totals) String() string {
	var phrases []string
	verbs := []string{"replaced", "added", "removed", "restarted"}
	for i, count := range []int32{t.Replaced, t.Added, t.Removed, t.Restarted} {
		switch {
		case count > 0 && len(phrases) == 0:
			phrases = append(phrases, text.Count(count, "machine")+" "+verbs[i])
		case count > 0:
			phrases = append(phrases, fmt.Sprintf("%d %s", count, verbs[i]))
		}
	}
	if t.MayRestart > 0 {
		phrases = append(phrases, fmt.Sprintf("up to %d more restarted", t.MayRestart))
	}
	return strings.Join(phrases, ", ")
}

func (t *Totals) add(more Totals) {
	t.Replaced += more.Replaced
	t.Added += more.Added
	t.Removed += more.Removed
	t.Restarted += more.Restarted
	t.MayRestart += more.MayRestart
}

// Totals adds up the machines of all clusters.
func (r *Result) Totals() (sum Totals) {
	for _, cluster := range r.Clusters {
		sum.add(cluster.Totals)
	}
	return sum
}

// HasChanges reports whether anything would happen, now or after a wait.
func (r *Result) HasChanges() bool {
	acts := func(o Outcome) bool { return o.Action != None || len(o.Waits) > 0 }
	return len(r.Manifests) > 0 || slices.ContainsFunc(r.outcomes(), acts)
}

// weakenings names each change that weakens a safeguard.
func (r *Result) weakenings() (sentences []string) {
	for _, edit := range r.Manifests {
		for _, change := range edit.Changes {
			if change.Weakens != "" {
				sentences = append(sentences, edit.String()+": "+fieldName(change.inSpec().Path)+": "+change.Weakens)
			}
		}
	}
	return sentences
}

// inSpec names a field of the spec as steps do.
func (c Change) inSpec() Difference {
	return Difference{strings.TrimPrefix(c.Path, string(record.Spec)), c.Old, c.New}
}

// Refusals counts what Drover would refuse.
func (r *Result) Refusals() int { return countRefusals(r.outcomes()) }

// Summary is the last line of a plan.
func (r *Result) Summary() string {
	if !r.HasChanges() && r.Refusals() == 0 {
		return "No changes"
	}
	restores := len(slices.DeleteFunc(slices.Clone(r.Runs), func(run Item) bool { return run.Action != Restore }))
	var phrases []string
	if machines := r.Totals().String(); machines != "" || restores == 0 {
		phrases = append(phrases, cmp.Or(machines, "No machine is touched"))
	}
	add := func(count int, noun, verb string) {
		if count > 0 {
			phrases = append(phrases, text.Count(count, noun)+verb)
		}
	}
	destroyed := slices.DeleteFunc(slices.Clone(r.Clusters), func(c Cluster) bool { return c.Action != Destroy })
	add(len(destroyed), "cluster", " destroyed")
	add(r.redeployedCharts(), "chart", " redeployed")
	add(restores, "etcd restore", "")
	add(r.countEffects(Grant), "role", " granted")
	add(r.countEffects(Revoke), "role", " revoked")
	add(r.countEffects(Destroy), "project", " deleted")
	add(len(r.weakenings()), "safeguard", " weakened")
	add(r.Refusals(), "refusal", "")
	return strings.Join(phrases, "; ")
}

func (r *Result) redeployedCharts() (count int) {
	for _, cluster := range r.Clusters {
		for _, step := range cluster.Steps {
			if !step.Refused {
				count += len(step.Charts)
			}
		}
	}
	return count
}

// items returns all that is no cluster.
func (r *Result) items() []Item {
	items := slices.Concat(r.Runs, r.Credentials, r.Others)
	for _, access := range r.Access {
		items = append(items, access.Item)
	}
	return items
}

func (r *Result) outcomes() (all []Outcome) {
	for _, item := range r.items() {
		all = append(all, item.Outcome)
	}
	for _, cluster := range r.Clusters {
		all = append(all, cluster.outcomes()...)
	}
	return all
}

func (c Cluster) outcomes() []Outcome {
	all := []Outcome{c.Outcome}
	for _, pool := range c.Pools {
		all = append(all, pool.Outcome)
	}
	return all
}

func countRefusals(outcomes []Outcome) (count int) {
	for _, outcome := range outcomes {
		count += len(outcome.Refusals)
	}
	return count
}

func (o Outcome) quiet() bool {
	return o.Action == None && len(o.Refusals)+len(o.Waits)+len(o.Steps) == 0
}

func (c Cluster) quiet() bool { return c.Outcome.quiet() && len(c.Pools)+len(c.Warnings) == 0 }
