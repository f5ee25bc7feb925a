package preview

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/drover-dev/drover/internal/base/text"
)

// maxNamed is how many clusters a line names. The JSON form has them all.
const maxNamed = 5

func named(clusters []string, which string) string {
	return text.Count(len(clusters), "cluster") + " " + which + ": " + text.FirstOf(clusters, maxNamed)
}

func (f Fleet) title() string {
	ofTemplate := "Clusters of ClusterTemplate " + f.Namespace + "/" + f.Template + "  "
	switch {
	case f.Template == "":
		return "Clusters of RolloutPolicy " + f.Namespace + "/" + f.Policy
	case f.isRevised():
		return ofTemplate + f.OldRevision + " → " + f.Revision
	default:
		return ofTemplate + f.Revision
	}
}

func (f Fleet) lines() []line {
	lines := []line{{text: f.title(), style: bold}}
	note := func(mark, words string) {
		lines = append(lines, line{depth: 1, mark: mark, text: words, style: yellow})
	}
	for _, group := range f.Groups {
		lines = append(lines, group.lines()...)
	}
	if len(f.Exceptions) > 0 {
		note("?", named(f.Exceptions, "to which something else happens, shown below"))
	}
	if f.isRevised() && len(f.Unchanged) > 0 {
		note("?", named(f.Unchanged, "overriding the change, or with it already"))
	}
	for _, move := range f.Moves {
		note("~", named(move.Clusters, "moving from wave "+move.From+" to wave "+move.To))
	}
	if f.ChangedClusters == 0 {
		return lines
	}
	if f.Standstill != "" {
		note("!", "RolloutPolicy "+f.Policy+" is "+f.Standstill+" at present")
	}
	if f.Policy == "" {
		note("!", "no RolloutPolicy orders these clusters, so they all change at once")
	}
	lines = append(lines, f.waveLines()...)
	return append(lines, line{depth: 1, text: f.summary(), style: bold})
}

func (f Fleet) waveLines() (lines []line) {
	var width int
	for _, wave := range f.Waves {
		width = max(width, len(wave.Name))
	}
	for _, wave := range f.Waves {
		words := fmt.Sprintf("wave %-*s  %s", width, wave.Name, wave.size())
		lines = append(lines, line{depth: 1, text: words, effect: wave.Totals.String(), effectStyle: yellow})
		if waits := wave.waits(); waits != "" {
			lines = append(lines, line{depth: 2, text: "↳ " + waits, style: cyan})
		}
	}
	return lines
}

func (w Wave) size() string {
	switch w.Clusters {
	case 0:
		return "no cluster"
	case w.ChangedClusters:
		return text.Count(w.Clusters, "cluster")
	default:
		return fmt.Sprintf("%d of %s", w.ChangedClusters, text.Count(w.Clusters, "cluster"))
	}
}

func (w Wave) waits() string {
	var phrases []string
	if w.Approval != "" {
		phrases = append(phrases, "waits for approval, because "+w.Approval)
	}
	if w.SoakSeconds > 0 {
		phrases = append(phrases, "then soaks "+humanSeconds(w.SoakSeconds))
	}
	return strings.Join(phrases, "; ")
}

func humanSeconds(seconds int64) string {
	return duration.HumanDuration(time.Duration(seconds) * time.Second)
}

func (f Fleet) summary() string {
	phrases := []string{fmt.Sprintf("%s in %d of %s",
		cmp.Or(f.Totals.String(), "Changes"), f.ChangedClusters, text.Count(f.Clusters, "cluster"))}
	if f.MaxConcurrent > 0 {
		phrases = append(phrases, "at most "+text.Count(f.MaxConcurrent, "cluster")+" disrupted at once")
	}
	if f.SoakSeconds > 0 {
		phrases = append(phrases, "at least "+humanSeconds(f.SoakSeconds))
	}
	return strings.Join(phrases, "; ")
}

func (g Group) lines() []line {
	lines := []line{{depth: 1, text: named(g.Clusters, "alike"), style: bold}}
	for _, l := range (Cluster{Item: Item{Outcome: g.Outcome}, Pools: g.Pools, Warnings: g.Warnings}).changeLines() {
		l.depth++
		lines = append(lines, l)
	}
	for _, held := range g.Held {
		words := "↳ " + held.Clusters[0] + " " + held.Message
		if others := len(held.Clusters) - 1; others > 0 {
			words += fmt.Sprintf("; %d more %s %s too", others, text.Agree(others, "is", "are"), held.Reason)
		}
		lines = append(lines, line{depth: 2, text: words, style: cyan})
	}
	return lines
}

// editSections tells once of an edit that is made to many manifests of a plan with fleets.
func (r *Result) editSections() (sections [][]line) {
	likeness := func(edit Edit) string {
		if len(r.Fleets) > 0 {
			edit.Name = ""
		}
		return text.JSON(edit)
	}
	for _, alike := range partition(r.Manifests, likeness) {
		section := alike[0].lines()
		if len(alike) > 1 {
			var names []string
			for _, edit := range alike {
				names = append(names, edit.Name)
			}
			section[0].text = fmt.Sprintf("%d manifests of %s in %s: %s",
				len(alike), alike[0].Kind, alike[0].Namespace, text.FirstOf(names, maxNamed))
		}
		sections = append(sections, section)
	}
	return sections
}
