package rancher

import (
	"encoding/json"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/memo"
)

// PinnedFields maps each config field that Rancher honours for a pool to its type.
// It is nil until Rancher has pinned the driver's schema. It is shared: never edit it.
type PinnedFields map[string]struct {
	Type string `json:"type"`
}

// PinnedFields reads the pool's pinned schema. A nil pool has none.
func (p *Pool) PinnedFields() PinnedFields {
	if p == nil {
		return nil
	}
	return readPinnedSchema(jsontree.Get[string](p.Entry, PinnedSchema)).Fields
}

// Honours reports whether the field reaches the pool's machines.
func (f PinnedFields) Honours(field string) bool {
	_, pinned := f[field]
	return pinned || f == nil
}

type pinnedSchema struct {
	text   string
	Fields PinnedFields `json:"resourceFields"`
}

// readPinnedSchema lets pools share a schema: each repeats some 8 kB, and a fleet has only a few that differ.
var readPinnedSchema = memo.Recent(64, func(text string) pinnedSchema {
	schema := pinnedSchema{text: text}
	if json.Unmarshal([]byte(text), &schema) != nil {
		schema.Fields = nil // Rancher pins an invalid schema afresh, so that is the same as none.
	}
	return schema
})
