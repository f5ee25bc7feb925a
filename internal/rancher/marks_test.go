package rancher

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestAMarkThatNoReceiptCanBeMadeOfIsIgnored(t *testing.T) {
	const ended = `"completedAt": "2027-01-01T00:00:00Z"`
	for fields, want := range map[string]int{
		ended + `, "kubernetesVersion": "v1.33.4+rke2r1"`: 1,
		`"failed": true`: 0,
		ended + `, "kubernetesVersion": "not a label"`:                     0,
		ended + `, "generation": 9223372036854775807`:                      0,
		ended + `, "snapshot": "` + strings.Repeat("s", maxMarkSize) + `"`: 0,
	} {
		if got := ReadMarks(`{"backups": [{"name": "b", ` + fields + `}]}`).Backups; len(got) != want {
			t.Errorf("%.80s: got %d marks", fields, len(got))
		}
	}
}

func TestOnlyTheNewestMarksAreKept(t *testing.T) {
	var all Marks
	for i := range maxMarks + 1 {
		all.Backups = append(all.Backups, Mark{Name: fmt.Sprint(i), CompletedAt: time.Unix(int64(i), 0)})
	}
	if kept := (Marks{}).With(all); len(kept.Backups) != maxMarks || kept.Backups[0].Name != "1" || !kept.Cover(all) {
		t.Errorf("kept %d, from %s", len(kept.Backups), kept.Backups[0].Name)
	}
}
