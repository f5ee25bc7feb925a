package files

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	kubeyaml "sigs.k8s.io/yaml"

	"github.com/drover-dev/drover/internal/base/text"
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

// failLine is for a fault that belongs to no document.
func (f *file) failLine(line int, message string) {
	f.errs = append(f.errs, fmt.Errorf("%s:%d: %s", text.Escape(f.name), line, message))
}

// parse cuts a file at --- as kubectl does, so that one broken document does not hide the others.
func (f *file) parse(content []byte) {
	var chunk []byte
	number := 0
	first := 1
	for line := range bytes.Lines(content) {
		number++
		if !utf8.Valid(line) {
			f.failLine(number, "not valid UTF-8; save the file as UTF-8")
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
		chunk = nil
		first = number + 1
		rest = bytes.TrimSpace(rest)
		if len(rest) > 0 && rest[0] != '#' {
			f.failLine(number, "only a comment may follow ---; move the rest to the next line")
		}
	}
	f.parseChunk(chunk, first)
}

// blank matches a chunk of comments, directives and end marks.
// YAML also ends a comment at the Unicode line breaks.
var blank = regexp.MustCompile(
	`\A(?:(?:%(?:YAML|TAG) .*|(?:\.\.\.)?[ \t]*(?:#[^\n\r\x{85}\x{2028}\x{2029}]*)?)\r*\n)*\z`)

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
		f.failf(firstLine, "",
			"text follows the end of the document; check the indentation, or separate documents with ---")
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
		f.failf(root.Line, "",
			"a value has no JSON form, such as .inf, .nan, a null key, a << that is given no mapping "+
				"or a value that does not fit its !!tag; put it in quotes")
	case value != nil:
		f.collect(value, root)
	}
}
