package store

import (
	"errors"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

// eventFramer and eventSerializer take a watch's events apart in fewer passes than client-go's do.
type (
	eventFramer     struct{ runtime.Framer }
	eventSerializer struct{ runtime.Serializer }
)

// NewFrameReader implements runtime.Framer.
func (eventFramer) NewFrameReader(stream io.ReadCloser) io.ReadCloser {
	return &frameReader{Closer: stream, decoder: jsontext.NewDecoder(stream, jsontree.Trusting...)}
}

type frameReader struct {
	io.Closer
	decoder *jsontext.Decoder
	// unread is the rest of the current event.
	unread []byte
}

// Read gives one event, or with io.ErrShortBuffer as much of it as fits.
func (f *frameReader) Read(into []byte) (n int, err error) {
	if len(f.unread) == 0 {
		if f.unread, err = f.decoder.ReadValue(); err != nil {
			return 0, causeOf(err)
		}
	}
	n = copy(into, f.unread)
	if f.unread = f.unread[n:]; len(f.unread) > 0 {
		return n, io.ErrShortBuffer
	}
	return n, nil
}

// causeOf returns the stream's own error, which client-go compares with those that merely end a watch.
func causeOf(err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		return cause
	}
	return err
}

// Decode implements runtime.Decoder.
func (s eventSerializer) Decode(
	data []byte, defaults *schema.GroupVersionKind, into runtime.Object,
) (runtime.Object, *schema.GroupVersionKind, error) {
	var parts struct {
		Type   string         `json:"type"`
		Object jsontext.Value `json:"object"`
	}
	event, isEvent := into.(*metav1.WatchEvent)
	if !isEvent || json.Unmarshal(data, &parts, jsontree.Trusting...) != nil {
		return s.Serializer.Decode(data, defaults, into)
	}
	event.Type, event.Object.Raw = parts.Type, parts.Object
	return event, defaults, nil
}
