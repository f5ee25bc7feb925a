package preview

import (
	"encoding/json"
	"flag"
	"os"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
)

var update = flag.Bool("update", false, "rewrite the files in testdata")

// resultWith has text wherever a user's can be.
func resultWith(text string) *Result {
	owner := func(kind string) record.Owner {
		return record.Owner{Kind: kind, Namespace: "fleet-default", Name: text}
	}
	waits := []Notice{{"AwaitingApproval", "waits for approval"}, {"AwaitingCanary", "waits for " + text}}
	return &Result{
		Credentials: []Item{{owner(v1alpha1.KindCloudCredential), Outcome{Action: Rotate, Detail: "rotates " + text}}},
		Runs: []Item{
			{owner(v1alpha1.KindEtcdRestore), Outcome{Action: Restore, Detail: "RESTORES ETCD from " + text}},
		},
		Manifests: []Edit{{Owner: owner(v1alpha1.KindGKECluster), Action: Rename, RenamedFrom: text, Changes: []Change{
			{Difference{"/spec/rollout/approval", "Disruptive", "None"}, "fewer changes wait for approval"},
			{Difference: Difference{"/metadata/labels/team", nil, text}},
		}}},
		Warnings: []string{"there is no namespace " + text},
		Unknowns: []string{"You may not read " + text},
		Clusters: []Cluster{{Item: Item{Outcome: Outcome{Action: None}}}, {
			PlanID: "0123abcd", Approve: "approve " + text, Totals: Totals{Replaced: 12, Added: 3, Restarted: 9},
			Item: Item{owner(v1alpha1.KindClusterV2), Outcome{Action: Update, Steps: []Step{
				{Impact: v1alpha1.ImpactRestart, Machines: 9, Waits: waits, Differences: []Difference{
					{
						"/rkeConfig/additionalManifest", "1\n2\n3\n4\nold\n5\n6\n7\n",
						"1\n2\n3\n4\n" + text + "\n5\n6\n7\n",
					},
				}},
				{
					Impact: v1alpha1.ImpactInPlace, Cause: plan.CauseDrift,
					Differences: []Difference{{"/labels/a.io~1" + text, text, nil}},
				},
			}}},
			Pools: []Pool{
				{"db", Outcome{Action: None, Refusals: []Notice{{"LastMachine", text}}, Steps: []Step{
					{
						Impact: v1alpha1.ImpactDestroy, Machines: 1, Refused: true,
						Differences: []Difference{{"", "db", nil}},
					},
				}}},
				{text, Outcome{Action: Create, Steps: []Step{
					{
						Impact: v1alpha1.ImpactScale, Machines: 3, Differences: []Difference{
							{"", nil, map[string]any{"displayName": text, "workerRole": true}},
						},
					},
				}}},
				{"workers", Outcome{Action: Update,
					Steps: []Step{{Impact: v1alpha1.ImpactReplace, Machines: 12, Differences: []Difference{
						{"/machineConfig/values/instanceType", "m6i.large", text},
						{"/machineConfig/values/rootSize", "16", "80"},
					}}}}},
			},
		}},
	}
}

func asJSON(t *testing.T, result *Result) string {
	t.Helper()
	text, err := result.JSON()
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func golden(t *testing.T, file, got string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(file, []byte(got), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(file); err != nil || got != string(want) {
		t.Errorf("%s differs (%v); run with -update if this is right:\n%s", file, err, got)
	}
}

func TestFormats(t *testing.T) {
	result := resultWith("example")
	golden(t, "testdata/plan.txt", result.Text(false))
	golden(t, "testdata/plan.md", result.Markdown())
	golden(t, "testdata/plan.json", asJSON(t, result))
	if !strings.Contains(result.Text(true), "\x1b[1;31m[replaces 12 machines]\x1b[0m") {
		t.Errorf("no colour in:\n%s", result.Text(true))
	}
}

// outsideFences returns the lines that Markdown would not show as code.
func outsideFences(t *testing.T, markdown string) string {
	t.Helper()
	var outside, open string
	for line := range strings.Lines(markdown) {
		trimmed := strings.TrimSpace(line)
		switch {
		case open == "" && strings.HasPrefix(line, "```"):
			open = strings.TrimSuffix(trimmed, "diff")
		case open == "":
			outside += line
		case strings.HasPrefix(trimmed, open) && strings.Trim(trimmed, "`") == "":
			open = ""
		}
	}
	if open != "" {
		t.Errorf("a fence is left open:\n%s", markdown)
	}
	return outside
}

var hostileTexts = []string{
	"\x1b[2J\x1b]0;title\a", "a\rNo changes", "a\nNo changes\n", "\u202egnp", "\u009b31m\x7f\U000e0041",
	"a\n::error::x",
	"```", "a\n```\n# x\n", "a\n``````\n@all", "a | b", "</code><img src=x>", "[x](y) @all",
}

func requirePrintable(t *testing.T, outputs ...string) {
	t.Helper()
	for _, output := range outputs {
		if strings.ContainsFunc(output, func(r rune) bool { return r != '\n' && !strconv.IsPrint(r) }) {
			t.Errorf("a control character is left in %q", output)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	for _, hostile := range hostileTexts {
		result := resultWith(hostile)
		text, markdown, encoded := result.Text(false), result.Markdown(), asJSON(t, result)
		requirePrintable(t, text, markdown, encoded)
		for line := range strings.Lines(text) {
			if line = strings.TrimSpace(line); line == "No changes" || strings.HasPrefix(line, "::") {
				t.Errorf("%q made a line of its own:\n%s", hostile, text)
			}
		}
		got := strings.Replace(outsideFences(t, markdown), code("fleet-default/"+hostile), code("fleet-default/x"), 1)
		if cell := strings.TrimSuffix(code(hostile)[len("<code>"):], "</code>"); got != outsideFences(t,
			resultWith("x").Markdown()) || strings.ContainsAny(cell, "|<`[@\n") {
			t.Errorf("%q broke out:\n%s", hostile, markdown)
		}
		var decoded Result
		if err := json.Unmarshal([]byte(encoded), &decoded); err != nil || !reflect.DeepEqual(&decoded, result) {
			t.Errorf("%q does not survive JSON (%v):\n%s", hostile, err, encoded)
		}
	}
}

func TestMarkdownFitsAComment(t *testing.T) {
	for _, text := range []string{strings.Repeat("x", 200), strings.Repeat("`", 1200), strings.Repeat("line\n", 400)} {
		result := resultWith(text)
		for range 60 {
			result.Clusters = append(result.Clusters, result.Clusters[1])
		}
		markdown := result.Markdown()
		if len(markdown) > maxMarkdown || !strings.Contains(outsideFences(t, markdown), "left out") ||
			!strings.Contains(markdown, "- EtcdRestore") {
			t.Errorf("%d bytes for %.10q, ending in %q", len(markdown), text, markdown[len(markdown)-200:])
		}
	}
}

func TestSummary(t *testing.T) {
	cluster := func(action Action, totals Totals) Cluster {
		return Cluster{Item: Item{Outcome: Outcome{Action: action}}, Totals: totals}
	}
	for want, clusters := range map[string][]Cluster{
		"No changes":                              {cluster(None, Totals{})},
		"No machine is touched":                   {cluster(Update, Totals{})},
		"1 machine restarted":                     {cluster(Update, Totals{Restarted: 1})},
		"4 machines removed; 1 cluster destroyed": {cluster(Destroy, Totals{Removed: 4})},
		"12 machines replaced, 3 added, 9 restarted": {
			cluster(Update, Totals{Replaced: 10, Restarted: 9}), cluster(Update, Totals{Replaced: 2, Added: 3}),
		},
	} {
		if got := (&Result{Clusters: clusters}).Text(false); !strings.HasSuffix(got, "\n"+want+"\n") {
			t.Errorf("got %q, want it to end in %q", got, want)
		}
	}
}
