package gate

import (
	"testing"

	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
)

func TestWhatWaitsForANotice(t *testing.T) {
	unsent, sent := &plan.Notice{Writes: []plan.Write{{}}}, &plan.Notice{}
	growEtcd := func(steps []*plan.Step) { steps[2].Pool = "etcd" }
	follow := func(steps []*plan.Step) { steps[1].After = []plan.Address{steps[0].Address} }
	for name, test := range map[string]struct {
		// The first step has the notice.
		notice      *plan.Notice
		gates       Gates
		change      func([]*plan.Step)
		steps, want string
		sends       bool
	}{
		"it is sent by itself": {notice: unsent, steps: "shrink chart etcd!", want: "Machines Machines Machines", sends: true},
		"but not while held":   {notice: unsent, gates: Gates{Windows: atNight}, steps: "shrink chart", want: "Window go"},
		"nor by a preview": {
			notice: unsent, gates: Gates{Moment: decision.Moment{NoticesSeen: true}}, steps: "shrink chart", want: "go go",
		},
		"a harmless change":     {notice: sent, steps: "shrink chart", want: "Machines go"},
		"one that follows it":   {notice: sent, change: follow, steps: "shrink chart", want: "Machines Machines"},
		"disruption":            {notice: sent, steps: "shrink etcd restart", want: "Machines Machines Machines"},
		"a repair elsewhere":    {notice: sent, steps: "shrink etcd!", want: "Machines go"},
		"a repair of that pool": {notice: sent, steps: "shrink apps!", want: "Machines Machines"},
		"growth on a new image": {
			notice: sent, change: growEtcd, steps: "shrink etcd grow", want: "Machines Machines Machines",
		},
		"an upgrade's snapshot": {
			notice: sent, gates: Gates{Snapshot: awaited}, steps: "shrink upgrade", want: "Machines Snapshot",
		},
	} {
		steps := namedSteps(test.steps)
		steps[0].Notice = test.notice
		if test.change != nil {
			test.change(steps)
		}
		test.gates.Now = noon
		verdict := test.gates.Apply(steps)
		if got, sends := holds(verdict), len(verdict.Notices()) > 0; got != test.want || sends != test.sends {
			t.Errorf("%s: %q and sends %t, want %q and %t", name, got, sends, test.want, test.sends)
		}
		if verdict.NeedsSnapshot {
			t.Errorf("%s: a snapshot would be taken while a machine goes", name)
		}
	}
}
