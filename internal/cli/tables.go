package cli

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/plan"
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

func printFleet(w io.Writer, fleet []*clusterView, withNamespace bool, now time.Time) {
	if len(fleet) == 0 {
		return
	}
	rows := [][]string{{"NAMESPACE", "NAME", "KIND", "VERSION", "MACHINES", "PLAN", "STATE"}}
	for _, c := range fleet {
		planID := cmp.Or(c.Plan, &v1alpha1.Plan{}).ID
		rows = append(rows, []string{
			c.Namespace, c.Name, c.Kind, c.version(), fraction(c.counts()), planID, c.summaryAt(now),
		})
	}
	if !withNamespace {
		for i := range rows {
			rows[i] = rows[i][1:]
		}
	}
	printRows(w, rows)
	if below := fleetRemarks(fleet, withNamespace); len(below.texts) > 0 {
		fmt.Fprintln(w)
		below.print(w)
	}
}

// maxDetail is the most that a pool's row takes. A longer message goes below the table.
const maxDetail = 72

func printTree(w io.Writer, c *clusterView, now time.Time) {
	var below remarks
	rows := [][]string{
		{"NAME", "STATE", "MACHINES", "VERSION", "DETAIL"},
		{c.ref(), c.summary(), fraction(c.counts()), c.KubernetesVersion, c.ClusterID},
	}
	below.warn(c.ref(), c.state)
	for i, pool := range c.Pools {
		branch, indent := branches(i, len(c.Pools)+len(c.Nodes))
		name := "pool/" + pool.Name
		detail := c.poolDetail(pool)
		if len(detail) > maxDetail {
			below.add(name, detail)
			detail = "see below"
		}
		below.warn(name, pool.state)
		rows = append(rows, []string{branch + name, pool.label(), fraction(pool.MachineCounts), " ", detail})
		rows = append(rows, machineRows(indent, pool.Nodes)...)
	}
	printRows(w, append(rows, machineRows("", c.Nodes)...))
	if !c.ready() || len(below.texts) > 0 {
		fmt.Fprintln(w)
	}
	if !c.ready() {
		say(w, "%s", c.headline(now))
	}
	if c.Upgrade != nil && !strings.Contains(c.Message, " → "+c.Upgrade.To) {
		say(w, "Upgrade: %s", c.version())
	}
	below.print(w)
	printCredentials(w, c.StalledCredentials, false, now)
	printOperations(w, c.Operations, now)
	if snapshot := c.LastSnapshot; snapshot != nil {
		fmt.Fprintln(w)
		say(w, "Last snapshot: %s (%s, %s)", snapshot.Name, snapshot.Storage, timestamp(snapshot.CreatedAt))
	}
	if c.Plan != nil {
		fmt.Fprintln(w)
		printWaitingPlan(w, c.Plan)
	}
	if c.awaitsApproval() {
		fmt.Fprintln(w)
		say(w, "%s", c.approvalLine())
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
		detail := cmp.Or(machine.Failure, strings.Join(machine.Roles, ", "))
		rows = append(rows, []string{
			indent + branch + machine.Name, machine.State, " ", machine.KubernetesVersion, detail,
		})
	}
	return rows
}

func printWaitingPlan(w io.Writer, waiting *v1alpha1.Plan) {
	switch approval := waiting.Approval; {
	case approval == nil:
		say(w, "Plan %s", waiting.ID)
	case approval.ID != waiting.ID:
		say(w, "Plan %s, of which the earlier plan %s is approved", waiting.ID, approval.ID)
	case approval.Expedited:
		say(w, "Plan %s is approved and expedited", waiting.ID)
	default:
		say(w, "Plan %s is approved", waiting.ID)
	}
	rows := [][]string{{"  TARGET", "IMPACT", "MACHINES", "HELD BY", "CHANGE"}}
	for _, change := range waiting.Changes {
		what := describeChange(change) + plan.DescribeLostSnapshots(change.LostSnapshots)
		if len(change.Leaving) > 0 {
			what += "; removes" + plan.DescribeLeaving(change.Leaving)
		}
		if change.Redeploys != "" {
			what += "; redeploys " + change.Redeploys
		}
		rows = append(rows, []string{
			"  " + change.Target, string(change.Impact), strconv.Itoa(int(change.Machines)), change.HeldBy, what,
		})
	}
	printRows(w, rows)
	if waiting.OmittedChanges > 0 {
		say(w, "  and %d more; %s plan shows them all", waiting.OmittedChanges, programName())
	}
}

func describeChange(change v1alpha1.Change) string {
	noun, _, _ := strings.Cut(change.Target, "/")
	switch {
	case change.Impact == v1alpha1.ImpactDestroy && change.New == "":
		return "DESTROYS " + noun + " " + change.Old
	case change.Path == "" && change.Old == "":
		return "creates the " + noun + ": " + change.New
	case change.Path == "":
		return change.Old + " → " + cmp.Or(change.New, "(unset)")
	default:
		return change.Path + ": " + cmp.Or(change.Old, "(unset)") + " → " + cmp.Or(change.New, "(unset)")
	}
}

func printSnapshots(w io.Writer, snapshots []snapshotView) {
	rows := [][]string{{"NAME", "CREATED", "VERSION", "STORAGE", "SIZE", "BACKUP", "STATE"}}
	for _, s := range snapshots {
		rows = append(rows, []string{
			s.Name, timestamp(s.CreatedAt), s.KubernetesVersion, s.Storage, mebibytes(s.Size), s.Backup,
			strings.TrimSuffix(s.State+": "+s.Failure, ": "),
		})
	}
	printRows(w, rows)
}

func mebibytes(size int64) string {
	if size == 0 {
		return ""
	}
	return fmt.Sprintf("%.1f MiB", float64(size)/(1<<20))
}
