package yamltext

import (
	"strings"
	"testing"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/cli/export/exporttest"
)

func TestEveryTextSurvivesAsYAML(t *testing.T) {
	for _, first := range exporttest.AwkwardTexts {
		for _, second := range append([]string{""}, exporttest.AwkwardTexts...) {
			text := first + second
			if _, err := Encode(jsontree.Object{"a": []any{text, jsontree.Object{text: text}}, "z": text}); err != nil {
				t.Errorf("%q: %v", text, err)
			}
		}
	}
}

func TestAnnotatedTextKeepsItsCommentAndStaysText(t *testing.T) {
	more := []string{"a\u202eb", "a\n\u202e\n", "\U000e0001", "\x7f", "\u009b2J", "\\\u200b", strings.Repeat("k ", 99)}
	for _, awkward := range append(more, exporttest.AwkwardTexts...) {
		for _, value := range []any{awkward, []any{awkward}, []any{}, jsontree.Object{}, nil} {
			object := jsontree.Object{"a": value, "b": jsontree.Object{awkward: value}}
			written, err := Annotate(object, map[jsontree.Path]string{
				"/a": "first", jsontree.Path("/b").Child(awkward): "second",
			})
			oneLine := strings.ReplaceAll(written, "\n", "")
			commented := strings.Contains(written, " # first\n") && strings.Contains(written, "# second\n")
			if err != nil || !commented || text.Escape(oneLine) != oneLine {
				t.Errorf("%q: got error %v, and %q", awkward, err, written)
			}
		}
	}
}
