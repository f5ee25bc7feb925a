package preview

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pmezard/go-difflib/difflib"
	"sigs.k8s.io/yaml"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
)

const (
	// maxInline is the longest list or object that stays on its field's line.
	maxInline    = 60
	contextLines = 2
	// gutter sets a value's lines apart from the plan's own.
	gutter = "│ "
)

func (d Difference) lines(depth int, noun string) []line {
	head := line{depth: depth, mark: "~", text: fieldName(d.Path), style: yellow}
	if d.Old == nil {
		head.mark = "+"
		head.style = green
	} else if d.New == nil {
		head.mark = "-"
		head.style = red
	}
	switch {
	case d.Path == "" && d.New == nil:
		head.text = "the whole " + noun
		return []line{head}
	case d.Path == "":
		head.text = "new " + noun
	case fitsInline(d.Old) && fitsInline(d.New):
		values := slices.DeleteFunc([]string{inline(d.Old), inline(d.New)}, func(text string) bool {
			return text == ""
		})
		head.text += ": " + strings.Join(values, " → ")
		return []line{head}
	default:
		head.text += ":"
	}
	return append([]line{head}, diffLines(depth+1, block(d.Old), block(d.New))...)
}

var plainKey = regexp.MustCompile(`^[\w-]+$`)

// fieldName writes a JSON pointer as people write a field.
func fieldName(path string) string {
	var name strings.Builder
	for _, key := range jsontree.Path(path).Keys() {
		if plainKey.MatchString(key) {
			name.WriteString("." + key)
		} else {
			name.WriteString("[" + strconv.Quote(key) + "]")
		}
	}
	return strings.TrimPrefix(name.String(), ".")
}

func fitsInline(value any) bool {
	if text, isText := value.(string); isText {
		return !strings.Contains(strings.TrimSuffix(text, "\n"), "\n")
	}
	return len(text.JSON(value)) <= maxInline
}

var plainText = regexp.MustCompile(`^[\w(/][\w.:/+@=,()-]*$`)

// inline quotes any text that could be taken for something else, such as a number or the plan's own words.
func inline(value any) string {
	written, isText := value.(string)
	if !isText {
		return text.JSON(value)
	}
	_, err := strconv.ParseFloat(written, 64)
	looksLikeOtherType := err == nil || slices.Contains([]string{"true", "false", "null"}, written)
	if looksLikeOtherType || !plainText.MatchString(written) {
		return strconv.Quote(written)
	}
	return written
}

// block returns the lines of a text, or of any other value as YAML.
func block(value any) []string {
	written, isText := value.(string)
	if value == nil {
		return nil
	} else if !isText {
		data, err := yaml.Marshal(value)
		written = string(data)
		if err != nil {
			written = text.JSON(value)
		}
	}
	return strings.Split(strings.TrimSuffix(written, "\n"), "\n")
}

func diffLines(depth int, before, after []string) (lines []line) {
	add := func(mark string, style style, texts ...string) {
		for _, text := range texts {
			lines = append(lines, line{depth: depth, mark: mark, text: gutter + text, style: style})
		}
	}
	if slices.Equal(before, after) {
		add(" ", faint, "(only a redacted value or the final line break differs)")
		return lines
	}
	shown := 0
	for _, hunk := range difflib.NewMatcher(before, after).GetGroupedOpCodes(contextLines) {
		if hunk[0].I1 > shown {
			add(" ", faint, "…")
		}
		for _, op := range hunk {
			shown = op.I2
			if op.Tag == 'e' {
				add(" ", faint, before[op.I1:op.I2]...)
				continue
			}
			add("-", red, before[op.I1:op.I2]...)
			add("+", green, after[op.J1:op.J2]...)
		}
	}
	if shown < len(before) {
		add(" ", faint, "…")
	}
	return lines
}
