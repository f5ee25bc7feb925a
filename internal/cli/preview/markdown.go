package preview

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/drover-dev/drover/internal/base/text"
)

// GitHub takes 65,536 characters in a comment. These limits, in bytes, leave room for a bot's own words.
const (
	maxMarkdown = 60000
	maxWarnings = 12000
	maxTable    = 16000
	maxLine     = 1000
	// minSection is the least that is worth showing of one cluster, and has room for a fence and a note.
	minSection = 3 * maxLine
)

const seeTheRest = "`drover plan` shows all of it"

// Markdown renders the plan as a pull-request comment. Users' text appears only in fences and code elements.
func (r *Result) Markdown() string {
	out := "### Drover plan: " + r.Summary() + "\n"
	if warnings := r.warnings(); len(warnings) > 0 {
		out += "\n> [!CAUTION]\n> Read this before merging.\n" + fence(warnings, maxWarnings)
	}
	out += r.waveTable() + r.table() + fence(r.remarks(), minSection)
	if unchanged := r.unchanged(); unchanged != "" {
		out += "\n" + unchanged + ".\n"
	}
	sections := r.sections()
	for i, section := range sections {
		left := maxMarkdown - len(out)
		if left < minSection+maxLine {
			return out + fmt.Sprintf("\n%s left out; %s.\n", text.Count(len(sections)-i, "more object"), seeTheRest)
		}
		// A long diff leaves room for those after it.
		out += fence(section, max(minSection, (left-maxLine)/min(len(sections)-i, 4)))
	}
	return out
}

// warnings come first, so that no limit cuts them off.
func (r *Result) warnings() []line {
	var losses, refusals []line
	add := func(subject string, outcome Outcome) {
		if outcome.Action == Restore || outcome.Action == Destroy {
			losses = append(losses, line{
				mark: "-", text: subject + ": " + cmp.Or(outcome.Detail, "is destroyed with its machines"),
			})
		}
		for _, refusal := range outcome.Refusals {
			refusals = append(refusals, line{mark: "!", text: subject + ": refused: " + refusal.Message})
		}
	}
	for _, item := range r.items() {
		add(item.String(), item.Outcome)
	}
	for _, cluster := range r.Clusters {
		add(cluster.String(), cluster.Outcome)
		for _, pool := range cluster.Pools {
			add(cluster.String()+", pool "+pool.Name, pool.Outcome)
		}
	}
	var weakenings []line
	for _, sentence := range r.weakenings() {
		weakenings = append(weakenings, line{mark: "!", text: sentence})
	}
	return slices.Concat(losses, refusals, weakenings)
}

func (r *Result) waveTable() string {
	var rows strings.Builder
	for _, fleet := range r.Fleets {
		if fleet.ChangedClusters == 0 || rows.Len() > maxTable {
			continue
		}
		name := code(fleet.Namespace + "/" + cmp.Or(fleet.Template, fleet.Policy))
		waves := fleet.Waves
		if len(waves) == 0 {
			waves = []Wave{{Clusters: fleet.Clusters, ChangedClusters: fleet.ChangedClusters, Totals: fleet.Totals}}
		}
		for _, wave := range waves {
			var waits []string
			if wave.Approval != "" {
				waits = append(waits, "needs approval")
			}
			if wave.SoakSeconds > 0 {
				waits = append(waits, "soaks "+humanSeconds(wave.SoakSeconds))
			}
			fmt.Fprintf(&rows, "| %s | %s | %s | %s | %s |\n",
				name, cmp.Or(code(wave.Name), "all at once"), wave.size(),
				cmp.Or(wave.Totals.String(), "none touched"), strings.Join(waits, ", "))
		}
	}
	if rows.Len() == 0 {
		return ""
	}
	return "\n| Fleet | Wave | Clusters | Machines | Gates |\n|---|---|---|---|---|\n" + rows.String()
}

func (r *Result) table() string {
	var rows strings.Builder
	changed := r.shownAlone()
	for i, cluster := range changed {
		if rows.Len() > maxTable {
			fmt.Fprintf(&rows, "| and %d more | | | |\n", len(changed)-i)
			break
		}
		state := "goes ahead"
		switch outcomes := cluster.outcomes(); {
		case countRefusals(outcomes) > 0:
			state = "**refused**"
		case cluster.Approve != "":
			state = "needs approval"
		case slices.ContainsFunc(outcomes, Outcome.waits):
			state = "waits"
		case cluster.Action == Orphan:
			state = "orphaned"
		}
		fmt.Fprintf(&rows, "| %s | %s | %s | %s |\n",
			code(cluster.Namespace+"/"+cluster.Name), cmp.Or(cluster.Totals.String(), "none touched"), state,
			code(cluster.PlanID))
	}
	if len(changed) == 0 {
		return ""
	}
	return "\n| Cluster | Machines | State | Plan ID |\n|---|---|---|---|\n" + rows.String()
}

func (o Outcome) waits() bool {
	return len(o.Waits) > 0 || slices.ContainsFunc(o.Steps, func(step Step) bool { return len(step.Waits) > 0 })
}

var markup = regexp.MustCompile(`[^A-Za-z0-9./-]`)

// code returns text for a table cell, with nothing left in it that Markdown or HTML would act on.
func code(words string) string {
	if words == "" {
		return ""
	}
	entity := func(char string) string { return fmt.Sprintf("&#%d;", []rune(char)[0]) }
	return "<code>" + markup.ReplaceAllStringFunc(text.Shorten(text.Escape(words), 320), entity) + "</code>"
}

var backticks = regexp.MustCompile("`{3,}")

// fence returns lines as a diff block of at most limit bytes.
func fence(lines []line, limit int) string {
	if len(lines) == 0 {
		return ""
	}
	var body strings.Builder
	ticks := "```"
	note := ""
	for i, l := range lines {
		// A diff is coloured by its first column, where a change is "!".
		mark := strings.Replace(cmp.Or(l.mark, " "), "~", "!", 1)
		row := text.Shorten(mark+" "+strings.Repeat("  ", l.depth)+text.Escape(l.text), maxLine)
		if l.effect != "" {
			row += "  [" + text.Shorten(text.Escape(l.effect), maxLine) + "]"
		}
		needed := ticks
		for _, run := range backticks.FindAllString(row, -1) {
			needed = max(needed, run+"`")
		}
		if body.Len()+len(row)+2*len(needed)+len(seeTheRest)+64 > limit {
			note = fmt.Sprintf("\n%s left out; %s.\n", text.Count(len(lines)-i, "more line"), seeTheRest)
			break
		}
		ticks = needed
		body.WriteString(strings.TrimRight(row, " ") + "\n")
	}
	return "\n" + ticks + "diff\n" + body.String() + ticks + "\n" + note
}
