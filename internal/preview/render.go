package preview

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/drover-dev/drover/internal/text"
)

// Text renders the plan for a terminal or a log.
func (r *Result) Text(colour bool) string {
	var out strings.Builder
	paint := func(style style, words string) {
		if words = text.Escape(words); colour && style != plain {
			words = "\x1b[" + string(style) + "m" + words + "\x1b[0m"
		}
		out.WriteString(words)
	}
	closing := []line{{text: r.Summary(), style: bold}}
	if unchanged := r.unchanged(); unchanged != "" {
		closing = append([]line{{text: unchanged, style: faint}}, closing...)
	}
	for _, section := range append(r.sections(), r.unknownLines(), closing) {
		if len(section) > 0 && out.Len() > 0 {
			out.WriteString("\n")
		}
		for _, l := range section {
			out.WriteString(strings.Repeat("  ", l.depth))
			if l.mark != "" {
				l.text = l.mark + " " + l.text
			}
			if paint(l.style, l.text); l.effect != "" {
				out.WriteString("  ")
				paint(l.effectStyle, "["+l.effect+"]")
			}
			out.WriteString("\n")
		}
	}
	return out.String()
}

// JSON renders the plan for programs.
func (r *Result) JSON() (string, error) {
	var encoded, out strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(struct {
		FormatVersion int    `json:"formatVersion"`
		Summary       string `json:"summary"`
		Changes       bool   `json:"changes"`
		Refused       bool   `json:"refused"`
		Totals        Totals `json:"totals"`
		Result
	}{
		formatVersion, r.Summary(), r.HasChanges(), r.Refusals() > 0, r.Totals(),
		Result{orEmpty(r.Clusters), orEmpty(r.Credentials), orEmpty(r.Runs), orEmpty(r.Unknowns)},
	})
	// The encoder lets some control characters through.
	for _, r := range encoded.String() {
		if strconv.IsPrint(r) || r == '\n' {
			out.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&out, `\u%04x`, unit)
		}
	}
	return out.String(), err
}

func orEmpty[T any](list []T) []T { return append([]T{}, list...) }
