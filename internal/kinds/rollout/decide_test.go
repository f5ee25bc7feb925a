package rollout

import (
	"fmt"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/kinds/template"
)

var (
	noon     = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	edge     = &v1alpha1.ClusterTemplate{Written: []byte(`{"cluster":{}}`)}
	revision = template.Revision(edge)
)

const canaryWave = `{name: canary, selector: {matchLabels: {ring: canary}}`

func ago(d time.Duration) metav1.Time { return metav1.NewTime(noon.Add(-d)) }

// traits each alter a healthy cluster that has yet to take the revision, which is what a word must say to change.
var traits = map[string]func(*v1alpha1.ClusterV2, *v1alpha1.MemberStatus){
	"canary": func(c *v1alpha1.ClusterV2, _ *v1alpha1.MemberStatus) { c.Labels = map[string]string{"ring": "canary"} },
	"behind": func(*v1alpha1.ClusterV2, *v1alpha1.MemberStatus) {},
	"stale": func(_ *v1alpha1.ClusterV2, m *v1alpha1.MemberStatus) {
		m.Revision = v1alpha1.Attainment{Reached: "older", ChangedAt: ago(time.Hour)}
	},
	"changed": func(_ *v1alpha1.ClusterV2, m *v1alpha1.MemberStatus) {
		m.Revision = v1alpha1.Attainment{Reached: revision, ChangedAt: ago(time.Hour)}
	},
	"unchanged": func(_ *v1alpha1.ClusterV2, m *v1alpha1.MemberStatus) {
		m.Revision = v1alpha1.Attainment{Reached: revision}
	},
	"edited":    func(c *v1alpha1.ClusterV2, _ *v1alpha1.MemberStatus) { c.Generation++ },
	"suspended": func(c *v1alpha1.ClusterV2, _ *v1alpha1.MemberStatus) { c.Spec.Suspend = true },
	"new":       func(_ *v1alpha1.ClusterV2, m *v1alpha1.MemberStatus) { m.Health = v1alpha1.HealthNew },
	"stalled":   func(_ *v1alpha1.ClusterV2, m *v1alpha1.MemberStatus) { m.Health = v1alpha1.HealthStalled },
	"down": func(_ *v1alpha1.ClusterV2, m *v1alpha1.MemberStatus) {
		m.Health = v1alpha1.HealthUnhealthy
		m.UnhealthySince = ago(20 * time.Minute)
	},
	"briefly": func(_ *v1alpha1.ClusterV2, m *v1alpha1.MemberStatus) { m.UnhealthySince = ago(time.Minute) },
	"running": func(_ *v1alpha1.ClusterV2, m *v1alpha1.MemberStatus) {
		m.Health = v1alpha1.HealthUnhealthy
		m.Turn = v1alpha1.TurnRunning
		m.StepStartedAt = ago(time.Hour)
		m.StepRevision = revision
	},
	"relapsed":   func(_ *v1alpha1.ClusterV2, m *v1alpha1.MemberStatus) { m.UnhealthyAfter = "older" },
	"superseded": func(_ *v1alpha1.ClusterV2, m *v1alpha1.MemberStatus) { m.StepRevision = "older" },
	"asking":     func(_ *v1alpha1.ClusterV2, m *v1alpha1.MemberStatus) { m.Turn = v1alpha1.TurnWanted },
	"again":      func(_ *v1alpha1.ClusterV2, m *v1alpha1.MemberStatus) { m.Ticket = "second" },
}

// fleet returns a policy with clusters a, b and so on, whose traits are separated by commas.
func fleet(t *testing.T, spec, clusters string) Input {
	t.Helper()
	in := Input{Templates: map[string]*v1alpha1.ClusterTemplate{"edge": edge}}
	if err := yaml.Unmarshal([]byte("{spec: {"+spec+"}}"), &in.Policy); err != nil {
		t.Fatal(err)
	}
	for i, words := range strings.Split(clusters, ",") {
		cluster := &v1alpha1.ClusterV2{TypeMeta: metav1.TypeMeta{Kind: v1alpha1.KindClusterV2}}
		cluster.Name = string(rune('a' + i))
		cluster.Spec.TemplateRef = &v1alpha1.LocalReference{Name: "edge"}
		cluster.Status.Rollout = &v1alpha1.MemberStatus{
			Health: v1alpha1.HealthHealthy, Revision: v1alpha1.Attainment{Wanted: revision}, Ticket: "first",
		}
		for word := range strings.FieldsSeq(words) {
			traits[word](cluster, cluster.Status.Rollout)
		}
		in.Clusters = append(in.Clusters, cluster)
	}
	return in
}

// decide returns the policy's status, and the reason for which it is not Ready, if any.
func decide(in Input) (status v1alpha1.RolloutPolicyStatus, reason string) {
	report := in.Decide(decision.Moment{Now: noon}).Reports[0]
	if report.Problem != nil {
		reason = report.Problem.Reason
	}
	updated, _ := report.Updated.(*v1alpha1.RolloutPolicy)
	return updated.Status, reason
}

func TestWhichWavesAreOpen(t *testing.T) {
	const (
		plain    = "waves: [" + canaryWave + "}]"
		skipping = plain + ", maxSkipped: 50%"
		rolling  = v1alpha1.ReasonRollingOut
		asks     = v1alpha1.ReasonAwaitingApproval
		halted   = v1alpha1.ReasonHalted
	)
	for name, test := range map[string]struct {
		spec, clusters, approved string
		open                     int32
		reason                   string
	}{
		"the canary first":     {plain, "canary, behind", "", 1, rolling},
		"then the rest":        {plain, "canary changed, behind", "", 2, rolling},
		"all done":             {plain, "canary changed, changed", "", 2, ""},
		"nothing to do":        {plain, "canary unchanged, unchanged", "", 2, ""},
		"every canary":         {plain, "canary changed, canary running, behind", "", 1, rolling},
		"a stale canary":       {plain, "canary stale, behind", "", 1, rolling},
		"even if approved":     {plain, "canary stale, behind", revision + "/rest", 1, rolling},
		"an outdated status":   {plain, "canary changed edited, behind", "", 1, rolling},
		"an unchanged canary":  {plain, "canary unchanged, behind", "", 1, asks},
		"a canary that is new": {plain, "canary changed new, behind", "", 1, asks},
		"no canary":            {plain, "behind", "", 1, asks},
		"approved":             {plain, "behind", "x/y, " + revision + "/rest", 2, rolling},
		"for another revision": {plain, "behind", "older/rest", 1, asks},
		"for no wave":          {plain, "behind", revision, 1, asks},
		"a wave that asks":     {"waves: [" + canaryWave + ", approval: true}]", "canary, behind", "", 0, asks},
		"soaking": {
			"waves: [" + canaryWave + ", soak: 61m}]", "canary changed, behind", "", 1, v1alpha1.ReasonSoaking,
		},
		"soaked":                {"waves: [" + canaryWave + ", soak: 60m}]", "canary changed, behind", "", 2, rolling},
		"no soak before nobody": {"waves: [" + canaryWave + ", soak: 61m}]", "canary changed, unchanged", "", 1, ""},

		"down already": {plain, "canary changed, canary down, behind", "", 1, rolling},
		"and skipped":  {skipping, "canary changed, canary down, behind", "", 2, rolling},
		"suspended, skipped": {
			skipping, "canary changed, canary running stalled suspended, behind", "", 2, rolling,
		},
		"not for a blip":           {skipping, "canary changed, canary down briefly, behind", "", 1, rolling},
		"nor with a slot":          {skipping, "canary changed, canary down asking, behind", "", 1, rolling},
		"nor if the last broke it": {skipping, "canary changed, canary down relapsed, behind", "", 1, rolling},
		"down in the last wave":    {plain, "canary changed, down", "", 2, rolling},
		"with nothing to take":     {plain, "canary changed, unchanged down", "", 2, ""},
		"too many to skip":         {skipping, "canary changed, canary down, canary down, behind", "", 1, rolling},
		"all skipped":              {plain + ", maxSkipped: 1", "canary down, behind", "", 1, asks},

		"stalled by its step":   {plain, "canary running stalled, behind", "", 1, halted},
		"past the deadline":     {plain + ", progressDeadline: 59m", "canary running, behind", "", 1, halted},
		"a failure is not done": {plain + ", maxFailed: 1", "canary running stalled, behind", "", 1, rolling},
		"a new revision":        {plain, "canary running stalled superseded, behind", "", 1, rolling},
		"broken afterwards":     {skipping, "canary changed, canary changed down, behind", "", 1, halted},
		"a blip":                {plain, "canary changed down briefly, behind", "", 1, rolling},
		"after the rollout":     {plain, "canary changed down, changed", "", 1, ""},
	} {
		in := fleet(t, test.spec, test.clusters)
		in.Policy.Annotations = map[string]string{v1alpha1.ApproveAnnotation: test.approved}
		status, reason := decide(in)
		if status.Rollouts[0].OpenWaves != test.open || reason != test.reason || status.Halted != (reason == halted) {
			t.Errorf("%s: %q with %s", name, reason, text.JSON(status))
		}
	}
}

func TestPolicyWakesWhenASoakOrADeadlineEnds(t *testing.T) {
	for spec, clusters := range map[string]string{
		"waves: [" + canaryWave + ", soak: 90m}]": "canary changed, behind",
		"progressDeadline: 90m":                   "running",
	} {
		if at := fleet(t, spec, clusters).Decide(decision.Moment{Now: noon}).WakeAt; at.Sub(noon) != 30*time.Minute {
			t.Errorf("%s: wakes at %s", spec, at)
		}
	}
}

func TestSlots(t *testing.T) {
	for name, test := range map[string]struct {
		spec, clusters, granted, want string
		leavers                       int
	}{
		"one by default": {clusters: "asking, asking", want: "a"},
		"by wave, then by name": {
			spec: "maxConcurrent: 2, waves: [" + canaryWave + "}]", clusters: "asking, asking, canary asking",
			want: "ac",
		},
		"only for those that ask":       {clusters: "behind, asking", want: "b"},
		"a step under way counts first": {clusters: "asking, running", want: "b"},
		"even beyond the budget":        {clusters: "running, running, asking", want: "ab"},
		"unless it is given up":         {clusters: "running suspended, asking", granted: "a", want: "b"},
		"a grant may be in use":         {clusters: "asking, asking", granted: "b", want: "b"},
		"also in a pause":               {spec: "suspend: true", clusters: "asking, asking", granted: "b", want: "b"},
		"it is free once it is unused":  {clusters: "changed, asking", granted: "a", want: "b"},
		"it serves one request":         {clusters: "asking, asking again", granted: "b", want: "a"},
		"none in a pause":               {spec: "suspend: true", clusters: "asking"},
		"none in a halt":                {spec: "maxConcurrent: 2", clusters: "running stalled, asking", want: "a"},
		"a leaver keeps its slot":       {clusters: "running, asking", granted: "a", leavers: 1, want: "a"},
		"and gets no other":             {clusters: "asking again, asking", granted: "a", leavers: 1, want: "b"},
	} {
		in := fleet(t, test.spec, test.clusters)
		in.Leavers, in.Clusters = in.Clusters[:test.leavers], in.Clusters[test.leavers:]
		for _, name := range test.granted {
			in.Policy.Status.Running = []v1alpha1.Slot{{Cluster: "ClusterV2/" + string(name), Ticket: "first"}}
		}
		status, _ := decide(in)
		var names []string
		for _, slot := range status.Running {
			names = append(names, strings.TrimPrefix(slot.Cluster, "ClusterV2/"))
		}
		if got := strings.Join(names, ""); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestUpgradeNeedsACanaryThatHasUpgraded(t *testing.T) {
	const target = "v1.34.3+rke2r2"
	for _, test := range []struct {
		canaryRuns string
		upgraded   bool
		want       string
	}{
		{"v1.34.3+rke2r2", true, "open"},
		{"v1.35.0+rke2r1", true, "open"},
		{"1.34.1-gke.100", true, "open"},
		{"v1.34.3+rke2r2", false, v1alpha1.ReasonAwaitingApproval},
		{"v1.34.3+rke2r1", true, v1alpha1.ReasonRollingOut},
		{"1.33.9-gke.100", true, v1alpha1.ReasonRollingOut},
		{"latest", true, v1alpha1.ReasonRollingOut},
	} {
		in := fleet(t, "waves: ["+canaryWave+"}]", "canary, behind")
		in.Templates = nil
		canary := in.Clusters[0].CommonClusterStatus()
		canary.KubernetesVersion = test.canaryRuns
		if test.upgraded {
			canary.Rollout.Version = v1alpha1.Attainment{Reached: test.canaryRuns, ChangedAt: ago(time.Hour)}
		}
		in.Clusters[1].CommonClusterStatus().Rollout.Version.Wanted = target
		status, got := decide(in)
		if status.Rollouts[0].OpenWaves == 2 {
			got = "open"
		}
		if got != test.want {
			t.Errorf("%+v: got %s", test, got)
		}
	}
}

func TestBadSelectorOpensNothingAndKeepsTheSlots(t *testing.T) {
	in := fleet(t, "waves: [{name: a, selector: {matchExpressions: [{key: a, operator: Near}]}}]", "running")
	in.Policy.Status.Running = []v1alpha1.Slot{{Cluster: "ClusterV2/a"}}
	in.Policy.Status.Rollouts = []v1alpha1.FleetRollout{{OpenWaves: 2}}
	status, reason := decide(in)
	if reason != v1alpha1.ReasonInvalidSpec || len(status.Rollouts) > 0 || len(status.Running) != 1 {
		t.Errorf("%s with %s", reason, text.JSON(status))
	}
}

func TestFinishedRolloutsMakeRoom(t *testing.T) {
	in := fleet(t, "", "behind")
	for i := range maxRollouts {
		in.Templates[fmt.Sprint("a", i)] = edge
	}
	if status, _ := decide(in); len(status.Rollouts) != 1 || status.Rollouts[0].Template != "edge" {
		t.Errorf("got %s", text.JSON(status.Rollouts))
	}
}

func TestLargestStatusIsSmall(t *testing.T) {
	waves := make([]string, 15)
	for i := range waves {
		waves[i] = fmt.Sprintf("{name: w%039d, selector: {matchLabels: {ring: r%[1]d}}}", i)
	}
	in := fleet(t, "maxConcurrent: 100%, maxFailed: 100%, waves: ["+strings.Join(waves, ",")+"]",
		strings.Repeat("asking, asking, down, ", 1000)+strings.Repeat("running stalled, ", 50))
	for i, cluster := range in.Clusters {
		cluster.SetName(fmt.Sprintf("c%062d", i))
		cluster.SetLabels(map[string]string{"ring": fmt.Sprint("r", i%16)})
		member := cluster.CommonClusterStatus().Rollout
		member.Ticket = revision
		member.Version.Wanted = fmt.Sprintf("v1.34.%d+rke2r1", i%101)
	}
	status, _ := decide(in)
	if size := len(text.JSON(status)); size > 100_000 || len(status.Running) != int(status.Budget) {
		t.Errorf("%d bytes, with %d slots", size, len(status.Running))
	}
}

func TestPolicyRestsInProportionToItsFleet(t *testing.T) {
	for clusters, want := range map[int]time.Duration{4: time.Millisecond, 1000: 250 * time.Millisecond} {
		in := fleet(t, "", strings.Repeat("behind,", clusters-1)+"behind")
		if got := in.Decide(decision.Moment{Now: noon}).Rest; got != want {
			t.Errorf("with %d clusters it rests for %s, want %s", clusters, got, want)
		}
	}
}
