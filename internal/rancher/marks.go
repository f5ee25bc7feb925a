package rancher

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

// With these bounds the marks fit in a ConfigMap.
const (
	maxMarks    = 100
	maxMarkSize = 4096
)

// Marks are what a managed cluster itself remembers of its backups, restores and operations, oldest first. They
// outlive a restore of the management cluster from an older backup. Later releases must read all that this one writes.
type Marks struct {
	Backups    []Mark `json:"backups,omitempty"`
	Restores   []Mark `json:"restores,omitempty"`
	Operations []Mark `json:"operations,omitempty"`
}

// Mark is the part of a closed receipt that keeps its manifest from running again. The cluster's
// administrators can edit it, so it holds no message, and nothing that orders a deletion.
type Mark struct {
	Name              string    `json:"name"`
	Generation        int64     `json:"generation,omitempty"`
	KubernetesVersion string    `json:"kubernetesVersion,omitempty"`
	RequestedAt       time.Time `json:"requestedAt,omitzero"`
	CompletedAt       time.Time `json:"completedAt"`
	Failed            bool      `json:"failed,omitempty"`
	// Files and FromMetadata are a backup's.
	Files        []string `json:"files,omitempty"`
	FromMetadata bool     `json:"fromMetadata,omitempty"`
	// Spec is a restore's or an operation's, and Snapshot a restore's.
	Spec     string `json:"spec,omitempty"`
	Snapshot string `json:"snapshot,omitempty"`
}

// ReadMarks returns the marks in a text. What is damaged counts as absent, and so is written anew.
func ReadMarks(text string) Marks {
	var marks Marks
	if json.Unmarshal([]byte(text), &marks) != nil {
		return Marks{}
	}
	return Marks{}.With(marks)
}

// With returns the newest marks of both. Of two with one name, the other's stays.
func (m Marks) With(other Marks) Marks {
	return Marks{
		Backups:    mergeMarks(m.Backups, other.Backups),
		Restores:   mergeMarks(m.Restores, other.Restores),
		Operations: mergeMarks(m.Operations, other.Operations),
	}
}

// Cover reports whether adding the other marks would change nothing.
func (m Marks) Cover(other Marks) bool { return jsontree.Digest(m.With(other)) == jsontree.Digest(m) }

func mergeMarks(old, added []Mark) (merged []Mark) {
	byName := map[string]Mark{}
	for _, mark := range slices.Concat(old, added) {
		if mark.plausible() {
			byName[mark.Name] = mark
		}
	}
	for _, mark := range byName {
		merged = append(merged, mark)
	}
	slices.SortFunc(merged, func(a, b Mark) int {
		return cmp.Or(a.CompletedAt.Compare(b.CompletedAt), cmp.Compare(a.Name, b.Name))
	})
	return merged[max(0, len(merged)-maxMarks):]
}

// plausible reports whether a receipt and a stamp can be made of the mark.
func (m Mark) plausible() bool {
	encoded, err := json.Marshal(m)
	fitsALabel := len(validation.IsValidLabelValue(strings.ReplaceAll(m.KubernetesVersion, "+", "_"))) == 0
	return err == nil && len(encoded) <= maxMarkSize && fitsALabel &&
		!m.CompletedAt.IsZero() && m.Generation < math.MaxInt32
}
