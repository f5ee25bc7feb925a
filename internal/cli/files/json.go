package files

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"go.yaml.in/yaml/v3"
	utiljson "k8s.io/apimachinery/pkg/util/json"
)

// parseJSON reads chunk if it is a series of JSON objects or arrays, and reports whether it was.
// A YAML parser refuses such a series, and some of JSON's escapes.
func (f *file) parseJSON(chunk []byte, firstLine int) bool {
	if start := bytes.TrimSpace(chunk); !bytes.HasPrefix(start, []byte("{")) && !bytes.HasPrefix(start, []byte("[")) {
		return false
	}
	var values []json.RawMessage
	for decoder := json.NewDecoder(bytes.NewReader(chunk)); ; {
		var raw json.RawMessage
		err := decoder.Decode(&raw)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return false
		}
		values = append(values, raw)
	}
	tokens := jsonTokens{Decoder: json.NewDecoder(bytes.NewReader(chunk)), text: chunk, line: 1}
	tokens.UseNumber()
	for _, raw := range values {
		f.index++
		f.accept(tokens.node(), firstLine, func() ([]byte, error) { return asSent(raw) })
	}
	return true
}

// asSent returns JSON as kubectl sends it on, which turns 3.0 into the integer 3.
func asSent(raw json.RawMessage) ([]byte, error) {
	var value any
	if err := utiljson.Unmarshal(raw, &value); err != nil {
		return nil, err
	}
	return json.Marshal(value)
}

// jsonTokens turns valid JSON into nodes that know their lines.
type jsonTokens struct {
	*json.Decoder
	text   []byte
	offset int64
	line   int
}

func (t *jsonTokens) node() *yaml.Node {
	token, _ := t.Token() // the text has been decoded once already
	t.line += bytes.Count(t.text[t.offset:t.InputOffset()], []byte("\n"))
	t.offset = t.InputOffset()
	node := &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Line: t.line}
	switch token {
	case json.Delim('{'):
		node.Kind = yaml.MappingNode
	case json.Delim('['):
		node.Kind = yaml.SequenceNode
	default:
		node.Value = fmt.Sprint(token)
		return node
	}
	for t.More() {
		node.Content = append(node.Content, t.node())
	}
	_, _ = t.Token() // the closing bracket
	return node
}
