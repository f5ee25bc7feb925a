package rollout

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// tally is how far one change has come in one wave.
type tally struct {
	v1alpha1.WaveStatus
	// lastChangedAt is when the last cluster finished that the change really altered.
	lastChangedAt time.Time
	// awaited keep the wave from being done. Excused may be passed over, with the reason.
	awaited []string
	excused map[string]string
	// ailing have taken the change, and are unhealthy since.
	ailing []member
	// behind counts the clusters that have yet to take the change, and excusedBehind those of them that are excused.
	behind, excusedBehind int
	// mayPassOver is how many may be skipped.
	mayPassOver int
}

func (t tally) isDone() bool { return t.Done+t.Skipped == t.Total }

func (t tally) skipsExcused() bool { return len(t.excused) <= t.mayPassOver }

// isFinished reports whether no cluster is left to take the change, but for those that are skipped.
func (t tally) isFinished() bool {
	if t.skipsExcused() {
		return t.behind == t.excusedBehind
	}
	return t.behind == 0
}

// follow works out which waves a change has reached. Nothing ever times out into success.
func (p *pass) follow(c change) v1alpha1.FleetRollout {
	rollout := v1alpha1.FleetRollout{Template: c.template, Target: c.target, Finished: true}
	tallies := p.count(c)
	for _, t := range tallies {
		rollout.Finished = rollout.Finished && t.isFinished()
	}
	var awaited *problem.Problem
	for i := range tallies {
		// An earlier wave that is not done keeps a later one closed, even one that was open before.
		if awaited = p.awaitOpening(c, tallies, i); awaited != nil {
			break
		}
		rollout.OpenWaves++
		if awaited = p.awaitWave(c, &tallies[i]); awaited != nil {
			break
		}
	}
	for _, t := range tallies {
		if rollout.Finished {
			t.SoakingUntil = metav1.Time{}
			t.AwaitsApproval = false
		} else {
			p.findBroken(c, t.ailing)
		}
		rollout.Waves = append(rollout.Waves, t.WaveStatus)
	}
	if !rollout.Finished {
		p.awaited = cmp.Or(p.awaited, awaited)
	}
	return rollout
}

func (p *pass) count(c change) []tally {
	tallies := make([]tally, len(p.Policy.Spec.Waves)+1)
	for i := range tallies {
		tallies[i] = tally{
			WaveStatus: v1alpha1.WaveStatus{Name: gate.WaveName(p.Policy, i)}, excused: map[string]string{},
		}
	}
	for _, m := range p.members {
		if c.concerns(m) {
			tallies[m.wave].add(c, m, p.wasDown(m))
		}
	}
	for i := range tallies {
		tallies[i].mayPassOver = gate.Share(p.Policy.Spec.MaxSkipped, int(tallies[i].Total))
	}
	return tallies
}

// wasDown reports whether a cluster has been unhealthy for more than a moment, and not for the policy's sake.
func (p *pass) wasDown(m member) bool {
	hasHadItsTurn := !m.StepStartedAt.IsZero() || m.Turn != "" || m.UnhealthyAfter != ""
	return m.unwell() && !hasHadItsTurn && p.isNoBlip(m)
}

func (p *pass) isNoBlip(m member) bool {
	return m.Health == v1alpha1.HealthStalled || p.hasPassed(m.UnhealthySince.Add(gate.LongestBlip(p.Policy)))
}

func (t *tally) add(c change, m member, wasDown bool) {
	t.Total++
	reached, changedAt := c.reachedBy(m)
	changed := !changedAt.IsZero()
	switch {
	case reached && m.Health == v1alpha1.HealthHealthy:
		t.Done++
		if changed {
			t.Changed++
		}
		if changedAt.After(t.lastChangedAt) {
			t.lastChangedAt = changedAt
		}
	case m.suspended():
		t.excused[m.name] = "it is suspended"
	case wasDown && !changed:
		t.excused[m.name] = "it was down before its turn"
	default:
		t.awaited = append(t.awaited, m.name)
		if changed && m.StepStartedAt.IsZero() {
			t.ailing = append(t.ailing, m)
		}
	}
	if reached {
		return
	}
	t.behind++
	if t.excused[m.name] != "" {
		t.excusedBehind++
	}
}

// awaitOpening returns what keeps a wave closed although all before it are done.
func (p *pass) awaitOpening(c change, tallies []tally, index int) *problem.Problem {
	waves := p.Policy.Spec.Waves
	t := &tallies[index]
	var why string
	if index > 0 {
		before := &tallies[index-1]
		if soak := waves[index-1].Soak; soak != nil && before.Changed > 0 {
			if end := before.lastChangedAt.Add(soak.Duration); !p.hasPassed(end) {
				before.SoakingUntil = metav1.NewTime(end)
				return problem.Wait(v1alpha1.ReasonSoaking, "%s soaks in wave %s until %s",
					c, before.Name, end.UTC().Format(time.RFC3339))
			}
		}
		if before.Changed == 0 {
			why = "it changed no cluster of wave " + before.Name + ", which so proves nothing"
		}
	}
	if index < len(waves) && waves[index].Approval {
		why = "the wave asks for it"
	}
	// A wave in which no cluster is left to take the change has nothing to release.
	if why == "" || t.behind == 0 || p.isApproved(c, t.Name) {
		return nil
	}
	t.AwaitsApproval = true
	return problem.Wait(v1alpha1.ReasonAwaitingApproval,
		"%s waits for approval before wave %s, because %s", c, t.Name, why).
		Offering("To release it", text.ShellWords("drover", "-n", p.Policy.Namespace,
			"rollout", "approve", p.Policy.Name, WaveApproval(c.target, t.Name)))
}

// awaitWave returns what an open wave waits for, and passes over the clusters that it may.
func (p *pass) awaitWave(c change, t *tally) *problem.Problem {
	if t.skipsExcused() {
		t.Skipped = int32(len(t.excused))
		maps.Copy(p.skipped, t.excused)
	}
	if t.isDone() {
		return nil
	}
	const maxNamed = 3
	if len(t.awaited) > 0 {
		return problem.RollingOut("%s is in wave %s, %d/%d done, and waits for %s",
			c, t.Name, t.Done, t.Total, text.FirstOf(t.awaited, maxNamed))
	}
	return problem.RollingOut("%s waits in wave %s for %s, down or suspended, as spec.maxSkipped passes over only %d; "+
		"mend or resume them, or raise that", c, t.Name, text.FirstOf(slices.Sorted(maps.Keys(t.excused)), maxNamed),
		t.mayPassOver)
}

// findBroken counts as failed the clusters that took a change, and have turned unhealthy before its rollout ended.
func (p *pass) findBroken(c change, ailing []member) {
	for _, m := range ailing {
		if p.isNoBlip(m) {
			p.failed[m.name] = "it has turned unhealthy since it took " + c.String()
		}
	}
}

// WaveApproval returns what releases one wave for one revision or version.
func WaveApproval(target, wave string) string { return target + "/" + wave }

// Approvals returns the entries, separated by commas, of a template's or a policy's approve annotation.
func Approvals(manifest v1alpha1.Manifest) []string {
	isSeparator := func(r rune) bool { return r == ',' || unicode.IsSpace(r) }
	return strings.FieldsFunc(manifest.GetAnnotations()[v1alpha1.ApproveAnnotation], isSeparator)
}

func (p *pass) isApproved(c change, wave string) bool {
	approvals := Approvals(p.Policy)
	if c.template != "" {
		approvals = append(approvals, Approvals(p.Templates[c.template])...)
	}
	return slices.Contains(approvals, WaveApproval(c.target, wave))
}
