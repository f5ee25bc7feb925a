package text

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrTooLarge is wrapped by Read's error for a stream past its limit.
var ErrTooLarge = errors.New("larger than the limit")

// Read returns a stream of at most limit bytes as UTF-8, without its byte-order mark.
func Read(stream io.Reader, limit int) ([]byte, error) {
	raw, err := io.ReadAll(io.LimitReader(stream, int64(limit)+1))
	if err != nil {
		return nil, err
	}
	if len(raw) > limit {
		return nil, fmt.Errorf("%w of %d MiB", ErrTooLarge, limit>>20)
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	if err != nil || bytes.IndexByte(decoded, 0) >= 0 {
		return nil, errors.New("neither UTF-8 nor UTF-16 with a byte-order mark; save it as UTF-8")
	}
	return decoded, nil
}
