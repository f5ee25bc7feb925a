package jsontree

import (
	"bytes"
	"errors"
	"hash/maphash"
	"io"
	"strconv"
	"sync"
	"sync/atomic"

	"github.com/go-json-experiment/json/jsontext"
)

// Trusting spares two checks of JSON that a program has made from its own values.
var Trusting = []jsontext.Options{jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)}

// parser turns JSON into a tree, with whole numbers as int64. That is most of what a start or a plan costs, so it
// shares strings, and can pass over managedFields, which are a third of a Kubernetes object.
type parser struct {
	jsontext.Decoder
	// skipAt is the depth of the managedFields to leave out. It is 0 for text of which nothing may outlive its tree.
	skipAt   int
	unquoted []byte
}

// The depths at which Kubernetes objects have their managedFields.
const (
	managedFieldsOfObject = 2
	managedFieldsOfItems  = 4
)

var parsers = sync.Pool{New: func() any { return &parser{} }}

// Parse reads a JSON object that a program has written. It shares no string, and so keeps no secret.
func Parse(data []byte) (Object, error) { return parse(data, 0) }

// ParseBare reads a Kubernetes object that is to be cached. It shares its strings, and leaves out its managedFields.
func ParseBare(data []byte) (Object, error) { return parse(data, managedFieldsOfObject) }

// ParseBareList is ParseBare for the items of a list.
func ParseBareList(data []byte) (Object, error) { return parse(data, managedFieldsOfItems) }

func parse(data []byte, skipAt int) (Object, error) {
	p, _ := parsers.Get().(*parser)
	p.Reset(bytes.NewBuffer(data), Trusting...)
	p.skipAt = skipAt
	defer func() {
		p.Reset(&bytes.Buffer{}) // The pool must not keep the data.
		parsers.Put(p)
	}()
	if p.PeekKind() != '{' {
		return nil, errors.New("not a JSON object")
	}
	object, err := p.object("")
	if err != nil {
		return nil, err
	}
	if _, err := p.ReadToken(); !errors.Is(err, io.EOF) {
		return nil, errors.New("text after the JSON object")
	}
	return object, nil
}

// value reads the next one. Key is what it is filed under, if anything.
func (p *parser) value(key string) (any, error) {
	switch p.PeekKind() {
	case '{':
		return p.object(key)
	case '[':
		return p.list()
	case '"':
		return p.text()
	case '0':
		return p.number()
	}
	token, err := p.ReadToken()
	if err != nil || token.Kind() == 'n' {
		return nil, err
	}
	return token.Bool(), nil
}

func (p *parser) object(ownKey string) (Object, error) {
	object := Object{}
	_, err := p.ReadToken()
	isMetadata := ownKey == "metadata" && p.StackDepth() == p.skipAt
	for err == nil && p.PeekKind() != '}' {
		var name any
		if name, err = p.text(); err != nil {
			return nil, err
		}
		if key, _ := name.(string); isMetadata && key == "managedFields" {
			_, err = p.ReadValue()
		} else {
			object[key], err = p.value(key)
		}
	}
	return object, p.end(err)
}

func (p *parser) list() ([]any, error) {
	list := []any{}
	_, err := p.ReadToken()
	for err == nil && p.PeekKind() != ']' {
		var entry any
		entry, err = p.value("")
		list = append(list, entry)
	}
	return list, p.end(err)
}

// end reads the closing bracket, unless there has been an error.
func (p *parser) end(err error) error {
	if err == nil {
		_, err = p.ReadToken()
	}
	return err
}

func (p *parser) number() (any, error) {
	digits, err := p.ReadValue()
	if err != nil {
		return nil, err
	}
	if whole, err := strconv.ParseInt(string(digits), 10, 64); err == nil {
		return whole, nil
	}
	return strconv.ParseFloat(string(digits), 64)
}

func (p *parser) text() (any, error) {
	quoted, err := p.ReadValue()
	if err != nil {
		return nil, err
	}
	text := quoted[1 : len(quoted)-1]
	if bytes.IndexByte(text, '\\') >= 0 {
		p.unquoted, err = jsontext.AppendUnquote(p.unquoted[:0], quoted)
		text = p.unquoted
		defer clear(text)
	}
	if p.skipAt == 0 {
		return string(text), err
	}
	return shared(text), err
}

// maxSharedLength bounds, with their number, the memory of the strings that no object needs any more.
const maxSharedLength = 2 << 10

var (
	// recentStrings holds strings by their hash. The latest takes the place.
	recentStrings [1 << 13]atomic.Value
	hashSeed      = maphash.MakeSeed()
)

// shared returns text as a string, most likely one that other objects already hold.
// The objects of a fleet have nearly all their keys and values in common.
func shared(text []byte) any {
	if len(text) > maxSharedLength {
		return string(text)
	}
	place := &recentStrings[maphash.Bytes(hashSeed, text)%uint64(len(recentStrings))]
	recent := place.Load()
	if known, isSet := recent.(string); !isSet || known != string(text) {
		recent = string(text)
		place.Store(recent)
	}
	return recent
}
