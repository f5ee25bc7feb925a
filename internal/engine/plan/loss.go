package plan

import (
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
)

// Loss is what may go with the etcd machines that a step takes away.
type Loss struct {
	// Snapshots is the most local snapshots that those machines hold.
	Snapshots int32
	// Backups names the EtcdBackups that may be left without a copy. The step then waits for approval.
	Backups []string
}

// Any reports whether there is anything to lose.
func (l Loss) Any() bool { return l.Snapshots > 0 || len(l.Backups) > 0 }

// DescribeLostSnapshots returns a clause to follow what a change does to machines, or "".
func DescribeLostSnapshots(count int32) string {
	if count == 0 {
		return ""
	}
	return "; destroys up to " + text.Count(count, "local etcd snapshot")
}

// Consents returns all that an approval must list to cover the step. Each backup counts by itself,
// so that an approval outlasts the loss of one, and covers none that it did not show.
func (s *Step) Consents() []string {
	keys := []string{s.Key()}
	for _, backup := range s.Loss.Backups {
		keys = append(keys, jsontree.Digest(s.Key(), backup))
	}
	return keys
}
