package preview

import (
	"strings"

	"github.com/drover-dev/drover/internal/base/text"
)

// Text renders the plan for a terminal or a log.
func (r *Result) Text(colour bool) string {
	var out strings.Builder
	paint := func(style style, words string) {
		words = text.Escape(words)
		if colour && style != plain {
			words = "\x1b[" + string(style) + "m" + words + "\x1b[0m"
		}
		out.WriteString(words)
	}
	closing := []line{{text: r.Summary(), style: bold}}
	if unchanged := r.unchanged(); unchanged != "" {
		closing = append([]line{{text: unchanged, style: faint}}, closing...)
	}
	for _, section := range append(r.sections(), r.remarks(), closing) {
		if len(section) > 0 && out.Len() > 0 {
			out.WriteString("\n")
		}
		for _, l := range section {
			out.WriteString(strings.Repeat("  ", l.depth))
			if l.mark != "" {
				l.text = l.mark + " " + l.text
			}
			paint(l.style, l.text)
			if l.effect != "" {
				out.WriteString("  ")
				paint(l.effectStyle, "["+l.effect+"]")
			}
			out.WriteString("\n")
		}
	}
	return out.String()
}
