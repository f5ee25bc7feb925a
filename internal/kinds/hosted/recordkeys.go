package hosted

import (
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
)

// Most keys of the record are paths in a manifest. These are not, and must never change either.
const (
	// matchedKey is in a cluster's record once an imported cluster has agreed with its manifest.
	matchedKey jsontree.Path = "/matched"
	// nodesKey holds the fields whose change replaces a pool, as in /nodes/config/machineType, and the two keys below.
	nodesKey jsontree.Path = "/nodes"
	// incumbentKey names the incarnation that serves a pool, as in /nodes/name/web-c26fcc.
	incumbentKey = nodesKey + "/name"
	// createdKey names the incarnation that Drover itself asked the cloud for. The label of a pool proves nothing,
	// as adopted pools get it too. A record without this key says nothing about who made the pool.
	createdKey = nodesKey + "/created"
)

// recordKey returns where a field of a pool stands in the record.
func (f Field) recordKey() jsontree.Path {
	if f.updated() {
		return f.Path
	}
	return nodesKey + f.Path
}

func hasMatched(cluster record.Fields) bool { return hasKey(cluster, matchedKey) }
func markMatched(cluster record.Fields)     { cluster[matchedKey] = record.Field{} }

func isServing(pool record.Fields, name string) bool { return hasKey(pool, incumbentKey.Child(name)) }
func markServing(pool record.Fields, name string)    { pool[incumbentKey.Child(name)] = record.Field{} }

func wasCreated(pool record.Fields, name string) bool { return hasKey(pool, createdKey.Child(name)) }
func markCreated(pool record.Fields, name string)     { pool[createdKey.Child(name)] = record.Field{} }

func hasKey(fields record.Fields, key jsontree.Path) bool {
	_, found := fields[key]
	return found
}
