package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	kubeyaml "sigs.k8s.io/yaml"
)

// file gathers what one file holds.
type file struct {
	name      string
	documents []Document
	errs      []error
	// foreign has an error for each document that is no Kubernetes object.
	foreign []error

	index      int // of the document being read
	aliasBytes int // what aliases have added so far
}

func (f *file) failf(line int, field, format string, args ...any) {
	at := Document{File: f.name, Index: f.index}
	f.errs = append(f.errs, at.errorAt(line, field, fmt.Sprintf(format, args...)))
}

// parse cuts text at --- as kubectl does, so that one broken document does not hide the others.
func (f *file) parse(text []byte) {
	var chunk []byte
	number, first := 0, 1
	for line := range bytes.Lines(text) {
		number++
		if !utf8.Valid(line) {
			f.errs = append(f.errs, fmt.Errorf("%s:%d: not valid UTF-8; save the file as UTF-8", printable(f.name), number))
			return
		}
		// Files joined with cat keep their byte-order marks.
		line = bytes.TrimPrefix(line, []byte("\ufeff"))
		rest, isSeparator := bytes.CutPrefix(line, []byte("---"))
		if !isSeparator {
			chunk = append(append(chunk, bytes.TrimSuffix(line, []byte("\n"))...), '\n')
			continue
		}
		f.parseChunk(chunk, first)
		chunk, first = nil, number+1
		if rest = bytes.TrimSpace(rest); len(rest) > 0 && rest[0] != '#' {
			f.errs = append(f.errs, fmt.Errorf("%s:%d: only a comment may follow ---; move the rest to the next line",
				printable(f.name), number))
		}
	}
	f.parseChunk(chunk, first)
}

// blank matches a chunk of comments, directives and end marks.
// YAML also ends a comment at the Unicode line breaks.
var blank = regexp.MustCompile(`\A(?:(?:%(?:YAML|TAG) .*|(?:\.\.\.)?[ \t]*(?:#[^\n\r\x{85}\x{2028}\x{2029}]*)?)\r*\n)*\z`)

func (f *file) parseChunk(chunk []byte, firstLine int) {
	if blank.Match(chunk) || f.parseJSON(chunk, firstLine) {
		return
	}
	f.index++
	var root yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(chunk))
	if err := decoder.Decode(&root); err != nil {
		f.failSyntax(err, chunk, firstLine)
		return
	}
	if err := decoder.Decode(new(yaml.Node)); !errors.Is(err, io.EOF) {
		f.failf(firstLine, "", "text follows the end of the document; check the indentation, or separate documents with ---")
		return
	}
	// The nodes give positions. Values come from kubectl's own YAML 1.1 reader.
	f.accept(root.Content[0], firstLine, func() ([]byte, error) { return kubeyaml.YAMLToJSON(chunk) })
}

// accept takes in one parsed document, whose lines count from firstLine.
func (f *file) accept(root *yaml.Node, firstLine int, toJSON func() ([]byte, error)) {
	if !f.inspect(root, firstLine-1) {
		return
	}
	var value any
	data, err := toJSON()
	if err == nil {
		err = utiljson.Unmarshal(data, &value)
	}
	// The libraries' messages quote values, which may be secret.
	switch {
	case err != nil && strings.Contains(err.Error(), "excessive aliasing"):
		f.failf(root.Line, "", "aliases make up more of this document than kubectl accepts; write the values out")
	case err != nil:
		f.failf(root.Line, "", "a value has no JSON form, such as .inf, .nan, a null key, a << that is given no mapping "+
			"or a value that does not fit its !!tag; put it in quotes")
	case value != nil:
		f.collect(value, root)
	}
}

var (
	syntaxError  = regexp.MustCompile(`(?s)^yaml: (?:line (\d+): )?(.*)`)
	noBreakSpace = regexp.MustCompile(`(?m)(?:^[ -]*|:)\x{a0}`)
	slashComment = regexp.MustCompile(`(?m)^[ \t]*//`)
	tabIndent    = regexp.MustCompile(`^[ -]*\t`)
)

// failSyntax reports a parser's error, naming the causes that the parser's words hide.
func (f *file) failSyntax(err error, chunk []byte, firstLine int) {
	line, problem := 1, "not valid YAML"
	if match := syntaxError.FindStringSubmatch(err.Error()); match != nil {
		number, _ := strconv.Atoi(match[1])
		line, problem = max(1, number), match[2]
	}
	lines := strings.Split(string(chunk), "\n")
	// The parser may point at the start of the value before the fault, so look on from there.
	moveTo := func(matches func(string) bool) bool {
		for i := line - 1; i < len(lines); i++ {
			if matches(lines[i]) {
				line = i + 1
				return true
			}
		}
		return false
	}
	switch {
	case strings.HasPrefix(problem, "unknown anchor"):
		// The name may be a password that starts with a star.
		_, name, _ := strings.Cut(strings.TrimSuffix(problem, "' referenced"), "'")
		moveTo(func(text string) bool { return strings.Contains(text, "*"+name) })
		problem = "an alias names no anchor of this document; if the value starts with *, put it in quotes"
	case strings.Contains(problem, "max depth"):
		problem = tooDeep
	case (strings.Contains(problem, "tab") || strings.Contains(problem, "any token")) && moveTo(tabIndent.MatchString):
		problem = "a tab is used for indentation; YAML needs spaces"
	case moveTo(func(text string) bool { return strings.HasPrefix(text, "```") }):
		problem = "a Markdown code fence is not YAML; remove the line"
	case noBreakSpace.Match(chunk):
		line = 1
		moveTo(noBreakSpace.MatchString)
		problem = "a no-break space stands where YAML needs a plain one; type it again"
	case slashComment.Match(chunk):
		line = 1
		moveTo(slashComment.MatchString)
		problem = "// starts no comment in JSON or YAML; remove the line"
	case bytes.Contains(chunk, []byte("{{")):
		problem = "not valid YAML: " + problem + "; " + renderFirst
	default:
		problem = "not valid YAML: " + problem + "; check the indentation and quotes here and just below"
	}
	f.failf(firstLine+line-1, "", "%s", problem)
}
