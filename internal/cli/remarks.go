package cli

import (
	"io"
	"slices"
	"strings"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// remarks are the lines below a table. What is true of several rows is said once.
type remarks struct {
	texts    []string
	subjects map[string][]string
}

func (r *remarks) add(subject, remark string) {
	if r.subjects == nil {
		r.subjects = map[string][]string{}
	}
	if r.subjects[remark] == nil {
		r.texts = append(r.texts, remark)
	}
	if !slices.Contains(r.subjects[remark], subject) {
		r.subjects[remark] = append(r.subjects[remark], subject)
	}
}

func (r *remarks) warn(subject string, of state) {
	_, warnings := of.parts()
	for _, warning := range warnings {
		r.add(subject, "Warning: "+warning)
	}
}

func (r *remarks) print(w io.Writer) {
	for _, remark := range r.texts {
		say(w, "%s: %s", strings.Join(r.subjects[remark], ", "), remark)
	}
}

// fleetRemarks says what each cluster that is not ready waits for, and every warning.
func fleetRemarks(fleet []*clusterView, withNamespace bool) (below remarks) {
	for _, c := range fleet {
		name := c.argument()
		if withNamespace {
			name += " in " + c.Namespace
		}
		toldByApproval := c.awaitsApproval() && c.Reason == v1alpha1.ReasonAwaitingApproval
		if message := c.gist(c.state); !c.ready() && !toldByApproval && !c.blamesCredential(message) {
			below.add(name, message)
		}
		if c.awaitsApproval() {
			below.add(name, c.approvalLine())
		}
		below.warn(name, c.state)
		for _, pool := range c.Pools {
			below.warn("pool/"+pool.Name+" of "+name, pool.state)
		}
	}
	return below
}

// headline says what the cluster is doing, and since when.
func (c *clusterView) headline(now time.Time) string {
	line := c.label() + lasting(c.Since, now)
	message := c.gist(c.state)
	switch {
	case c.blamesCredential(message):
		return line + ": its credential is stalled"
	case c.Plan != nil && c.Reason == v1alpha1.ReasonAwaitingApproval && problem.WithoutStep(message) != message:
		return line + ": the plan " + problem.WithoutStep(message)
	default:
		return line + ": " + message
	}
}

// gist returns the message of the cluster or a pool, without warnings. It leaves out the message's command if a later
// line has a better one: the one that approves, or the one that calls off a destruction.
func (c *clusterView) gist(of state) string {
	message, _ := of.parts()
	if c.awaitsApproval() || len(c.Deletions) > 0 {
		return c.withoutCommand(message)
	}
	return message
}

func (c *clusterView) withoutCommand(message string) string {
	if c.Plan == nil {
		return message
	}
	return problem.WithoutCommand(message, c.Plan.ID)
}

// poolDetail is what a pool's message adds to the cluster's, and to the plan.
func (c *clusterView) poolDetail(pool *poolView) string {
	message := c.gist(pool.state)
	clusters := c.gist(c.state)
	inherited := strings.HasPrefix(message, "cluster "+c.Name+": ") && c.stalled()
	toldElsewhere := inherited || c.blamesCredential(message) || pool.Reason == v1alpha1.ReasonAwaitingTurn
	if pool.ready() || pool.pending() || toldElsewhere {
		return ""
	}
	if c.withoutCommand(clusters) != clusters {
		message = c.withoutCommand(message)
		clusters = c.withoutCommand(clusters)
	}
	message = problem.WithoutStep(message)
	if strings.HasSuffix(clusters, message) {
		return ""
	}
	return message
}

// approvalLine counts what waits for approval, and gives the command.
func (c *clusterView) approvalLine() string {
	waiting := "The plan waits"
	if machines := c.Plan.UnapprovedMachines; machines > 0 {
		waiting = text.Count(machines, "machine") + text.Agree(machines, " waits", " wait")
	}
	return waiting + " for approval: " + suggestion(c.Namespace, "approve", c.argument(), c.Plan.ID)
}
