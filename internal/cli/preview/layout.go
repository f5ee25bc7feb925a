package preview

import (
	"fmt"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
)

// style is an ANSI graphic rendition.
type style string

const (
	plain  style = ""
	bold   style = "1"
	faint  style = "2"
	red    style = "31"
	green  style = "32"
	yellow style = "33"
	cyan   style = "36"
	alarm  style = "1;31"
)

// line is one line of a plan, in any format. Its text is not escaped yet.
type line struct {
	depth int
	// mark is "+", "-", "~", "!" or nothing.
	mark, text string
	style      style
	// effect, if set, follows the text.
	effect      string
	effectStyle style
}

// sections lays out a plan, with what is most dangerous last, where a terminal leaves it in view.
func (r *Result) sections() (sections [][]line) {
	sections = r.editSections()
	for _, item := range slices.Concat(r.Credentials, r.Others) {
		if !item.quiet() {
			sections = append(sections, item.lines())
		}
	}
	for _, fleet := range r.Fleets {
		sections = append(sections, fleet.lines())
	}
	for _, cluster := range r.shownAlone() {
		sections = append(sections, cluster.lines())
	}
	for _, access := range r.Access {
		if !access.quiet() {
			sections = append(sections, access.lines())
		}
	}
	for _, restores := range []bool{false, true} {
		for _, run := range r.Runs {
			if (run.Action == Restore) == restores {
				sections = append(sections, run.lines())
			}
		}
	}
	return sections
}

// shownAlone returns the clusters to which something happens that no group tells of.
func (r *Result) shownAlone() []Cluster {
	grouped := r.grouped()
	return slices.DeleteFunc(slices.Clone(r.Clusters), func(c Cluster) bool {
		return c.quiet() || grouped.Has(c.Owner)
	})
}

// remarks are the warnings and the unknowns of the plan as a whole.
func (r *Result) remarks() (lines []line) {
	for _, warning := range r.Warnings {
		lines = append(lines, line{mark: "!", text: "warning: " + warning, style: yellow})
	}
	for _, unknown := range r.Unknowns {
		lines = append(lines, line{mark: "?", text: unknown, style: yellow})
	}
	return lines
}

// unchanged says how many clusters need nothing, if any.
func (r *Result) unchanged() string {
	edited := map[record.Owner]bool{}
	for _, edit := range r.Manifests {
		edited[edit.Owner] = true
	}
	changed := func(c Cluster) bool { return !c.quiet() || edited[c.Owner] }
	if count := len(slices.DeleteFunc(slices.Clone(r.Clusters), changed)); count > 0 {
		return text.Count(count, "cluster") + " unchanged"
	}
	return ""
}

func (e Edit) lines() []line {
	lines := []line{{text: "Manifest of " + e.String(), style: bold}}
	switch e.Action {
	case Create:
		lines = append(lines, line{depth: 1, mark: "+", text: "new manifest", style: green})
	case Rename:
		lines = append(lines, line{depth: 1, mark: "~", text: "renamed from " + e.RenamedFrom, style: yellow})
	case Prune:
		lines = append(lines, line{depth: 1, mark: "-", text: "the manifest is pruned", style: red})
	}
	for _, change := range e.Changes {
		shown := change.inSpec().lines(1, "manifest")
		if change.Weakens != "" {
			shown[0].effect = "weakens a safeguard: " + change.Weakens
			shown[0].effectStyle = alarm
		}
		lines = append(lines, shown...)
	}
	return lines
}

func (i Item) lines() []line {
	return append([]line{{text: i.String(), style: bold}}, i.Outcome.lines(1, "cluster")...)
}

func (c Cluster) changeLines() []line {
	lines := c.Outcome.lines(1, "cluster")
	for _, warning := range c.Warnings {
		lines = append(lines, line{depth: 1, mark: "!", text: "warning: " + warning, style: yellow})
	}
	for _, pool := range c.Pools {
		lines = append(lines, line{depth: 1, text: "pool " + pool.Name, style: bold})
		lines = append(lines, pool.lines(2, "pool")...)
	}
	return lines
}

func (c Cluster) lines() []line {
	lines := append([]line{{text: c.String(), style: bold}}, c.changeLines()...)
	if !slices.ContainsFunc(c.outcomes(), Outcome.mayGoAhead) {
		return lines
	}
	lines = append(lines, line{}, line{depth: 1, text: "Plan ID: " + c.PlanID, style: bold})
	offer := func(purpose, command string) {
		if command != "" {
			lines = append(lines, line{depth: 1, text: purpose}, line{depth: 2, text: command, style: cyan})
		}
	}
	offer("Once applied, approve it with:", c.Approve)
	offer("To approve it and skip the window, canary, snapshot and grace period:", c.Expedite)
	return lines
}

func (o Outcome) mayGoAhead() bool {
	return slices.ContainsFunc(o.Steps, func(step Step) bool { return !step.Refused })
}

var actionMarks = map[Action]line{
	Create:  {mark: "+", style: green},
	Backup:  {mark: "+", style: green},
	Adopt:   {mark: "~", style: yellow},
	Rotate:  {mark: "~", style: yellow},
	Update:  {mark: "~", style: yellow},
	Orphan:  {mark: "~", style: yellow},
	Destroy: {mark: "-", style: red},
	Grant:   {mark: "+", style: green},
	Revoke:  {mark: "-", style: red},
	Operate: {mark: "~", style: yellow},
	Restore: {mark: "!", style: alarm},
}

// lines lays out an outcome; noun is what its steps belong to.
func (o Outcome) lines(depth int, noun string) (lines []line) {
	for i, step := range o.Steps {
		lines = append(lines, step.lines(depth, noun)...)
		// Steps in a row that wait alike say so once.
		if i+1 == len(o.Steps) || !slices.Equal(step.Waits, o.Steps[i+1].Waits) {
			shared := i > 0 && slices.Equal(step.Waits, o.Steps[i-1].Waits)
			lines = append(lines, waitLines(depth+1, step.Waits, shared)...)
		}
	}
	if o.Detail != "" {
		detail := actionMarks[o.Action]
		detail.depth = depth
		detail.text = o.Detail
		if o.Action == Orphan {
			detail.text = "orphaned: " + o.Detail
		}
		lines = append(lines, detail)
	}
	for _, refusal := range o.Refusals {
		lines = append(lines, line{
			depth: depth, mark: "!", text: "refused (" + refusal.Reason + "): " + refusal.Message, style: alarm,
		})
	}
	return append(lines, waitLines(depth+1, o.Waits, false)...)
}

func waitLines(depth int, waits []Notice, shared bool) (lines []line) {
	for i, wait := range waits {
		text := wait.Message
		if i > 0 {
			text = "then " + text
		} else if shared && strings.HasPrefix(text, "waits") {
			text = "each " + text
		}
		lines = append(lines, line{depth: depth, text: "↳ " + text, style: cyan})
	}
	return lines
}

func (s Step) lines(depth int, noun string) (lines []line) {
	for i, difference := range s.Differences {
		shown := difference.lines(depth, noun)
		shown[0].effect, shown[0].effectStyle = s.effect()
		if i > 0 && s.Machines > 0 && !s.Refused {
			shown[0].effect = "with the above"
			shown[0].effectStyle = faint
		}
		lines = append(lines, shown...)
	}
	return lines
}

var causes = map[plan.Cause]string{
	plan.CauseDrift: ", undoing an outside edit", plan.CauseSecret: ", for a changed Secret",
	plan.CauseAdoption: ", on adoption", plan.CauseRestore: ", undoing what a restore rewrote",
	plan.CauseTemplate: ", for an edited template", plan.CauseConfig: ", for an edited machine config",
	plan.CauseUpkeep: ", for Drover's upkeep", plan.CauseConfigMap: ", for a changed ConfigMap",
}

// effect says what a step does to machines.
func (s Step) effect() (string, style) {
	machines := text.Count(s.Machines, "machine") + plan.DescribeLeaving(s.Leaving) + causes[s.Cause]
	if s.MayRestart > 0 {
		machines += fmt.Sprintf("; up to %d more restart", s.MayRestart)
	}
	machines += plan.DescribeLostSnapshots(s.LostSnapshots)
	switch {
	case s.Refused:
		return "refused", alarm
	case s.Impact == v1alpha1.ImpactDestroy:
		return "destroys " + machines, alarm
	case s.Impact == v1alpha1.ImpactReplace:
		return "replaces " + machines, alarm
	case s.Impact == v1alpha1.ImpactRestart:
		return "restarts " + machines, yellow
	case len(s.Charts) > 0:
		return plan.DescribeCharts(s.Charts) + causes[s.Cause], yellow
	case s.Shrinks:
		return "removes " + machines, alarm
	case s.Machines > 0:
		return "adds " + machines, green
	case s.Impact == v1alpha1.ImpactScale:
		return "adds no machine now" + causes[s.Cause], faint
	case len(s.Differences) == 1 && s.Differences[0].Path == "":
		return "", plain
	default:
		return "in place" + causes[s.Cause], faint
	}
}
