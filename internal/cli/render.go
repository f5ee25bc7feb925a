package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
)

func fraction(counts v1alpha1.MachineCounts) string {
	if counts == (v1alpha1.MachineCounts{}) {
		return ""
	}
	return fmt.Sprintf("%d/%d", counts.ReadyMachines, counts.Machines)
}

func timestamp(at metav1.Time) string {
	if at.IsZero() {
		return "unknown"
	}
	return at.UTC().Format(time.RFC3339)
}

// fleetState is the state of the first cluster that is stalled, or else of the first that is not ready.
func fleetState(fleet []*clusterView) state {
	unready := slices.DeleteFunc(slices.Clone(fleet), (*clusterView).ready)
	tally := fmt.Sprintf("%d/%d clusters ready", len(fleet)-len(unready), len(fleet))
	if len(unready) == 0 {
		return state{Phase: v1alpha1.ConditionReady, Message: tally}
	}
	worst := unready[max(0, slices.IndexFunc(unready, (*clusterView).stalled))]
	return state{worst.Phase, worst.Reason, fmt.Sprintf("%s; %s in %s: %s", tally, worst.ref(), worst.Namespace, worst.Message)}
}

// summary is the label of the cluster's state, which says so if it is suspended.
func (c *clusterView) summary() string {
	if c.Suspended && c.Reason != v1alpha1.ReasonSuspended {
		return c.label() + ", suspended"
	}
	return c.label()
}

func printFleet(w io.Writer, fleet []*clusterView, withNamespace bool) {
	if len(fleet) == 0 {
		return
	}
	rows := [][]string{{"NAMESPACE", "NAME", "KIND", "VERSION", "MACHINES", "PLAN", "STATE"}}
	for _, c := range fleet {
		rows = append(rows, []string{
			c.Namespace, c.Name, c.Kind, c.KubernetesVersion, fraction(c.counts()), cmp.Or(c.Plan, &v1alpha1.Plan{}).ID, c.summary(),
		})
	}
	if !withNamespace {
		for i := range rows {
			rows[i] = rows[i][1:]
		}
	}
	printRows(w, rows)
}

func printTree(w io.Writer, c *clusterView) {
	rows := [][]string{{"NAME", "STATE", "MACHINES", "VERSION", "DETAIL"}, {c.ref(), c.summary(), fraction(c.counts()), c.KubernetesVersion, c.ClusterID}}
	for i, pool := range c.Pools {
		branch, indent := branches(i, len(c.Pools)+len(c.Nodes))
		detail := pool.Message
		if pool.ready() || strings.HasSuffix(c.Message, detail) {
			detail = ""
		}
		rows = append(rows, []string{branch + "pool/" + pool.Name, pool.label(), fraction(pool.MachineCounts), " ", detail})
		rows = append(rows, machineRows(indent, pool.Nodes)...)
	}
	printRows(w, append(rows, machineRows("", c.Nodes)...))
	if !c.ready() {
		fmt.Fprintln(w)
		say(w, "%s", c.state)
	}
	if snapshot := c.LastSnapshot; snapshot != nil {
		fmt.Fprintln(w)
		say(w, "Last snapshot: %s (%s, %s)", snapshot.Name, snapshot.Storage, timestamp(snapshot.CreatedAt))
	}
	if c.Plan != nil {
		fmt.Fprintln(w)
		printWaitingPlan(w, c.Plan)
		if heldFor(c.Plan, v1alpha1.ReasonAwaitingApproval) {
			say(w, "To approve it: %s", suggestion(c.Namespace, "approve %s %s", c.ref(), c.Plan.ID))
		}
	}
}

// branches returns what goes before the i-th of n children, and before that child's own children.
func branches(i, n int) (branch, indent string) {
	if i == n-1 {
		return "└─ ", "   "
	}
	return "├─ ", "│  "
}

func machineRows(indent string, machines []machineView) (rows [][]string) {
	for i, machine := range machines {
		branch, _ := branches(i, len(machines))
		rows = append(rows, []string{indent + branch + machine.Name, machine.State, " ", machine.KubernetesVersion, cmp.Or(machine.Failure, machine.Roles)})
	}
	return rows
}

func heldFor(plan *v1alpha1.Plan, reasons ...string) bool {
	return slices.ContainsFunc(plan.Changes, func(change v1alpha1.Change) bool { return slices.Contains(reasons, change.HeldBy) })
}

func printWaitingPlan(w io.Writer, plan *v1alpha1.Plan) {
	say(w, "Plan %s", plan.ID)
	rows := [][]string{{"  TARGET", "IMPACT", "MACHINES", "HELD BY", "CHANGE"}}
	for _, change := range plan.Changes {
		what := cmp.Or(change.Old, "(none)") + " -> " + cmp.Or(change.New, "(none)")
		if change.Path != "" {
			what = change.Path + ": " + what
		}
		rows = append(rows, []string{"  " + change.Target, string(change.Impact), strconv.Itoa(int(change.Machines)), change.HeldBy, what})
	}
	printRows(w, rows)
	if plan.OmittedChanges > 0 {
		say(w, "  and %d more; %s plan shows them all", plan.OmittedChanges, programName())
	}
}
