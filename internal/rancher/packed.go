package rancher

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

// maxUnpackedSize is several times the largest object that etcd stores.
const maxUnpackedSize = 8 << 20

// Unpack decodes Rancher's way of storing an object in a string: base64 of gzip of JSON.
// Its errors never quote the content, which may hold secrets.
func Unpack(packed string) (jsontree.Object, error) {
	compressed, err := base64.StdEncoding.DecodeString(packed)
	if err != nil {
		return nil, fmt.Errorf("not base64: %w", err)
	}
	reader, err := gzip.NewReader(bytes.NewReader(compressed))
	if err != nil {
		return nil, fmt.Errorf("not gzip: %w", err)
	}
	data, err := io.ReadAll(io.LimitReader(reader, maxUnpackedSize+1))
	if err != nil {
		return nil, fmt.Errorf("corrupt gzip: %w", err)
	}
	if len(data) > maxUnpackedSize {
		return nil, fmt.Errorf("larger than %d MiB when unpacked", maxUnpackedSize>>20)
	}
	object, err := jsontree.Parse(data)
	if err != nil {
		return nil, errors.New("not a JSON object when unpacked")
	}
	return object, nil
}
