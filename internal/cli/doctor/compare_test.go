package doctor

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli/export"
	"github.com/drover-dev/drover/internal/cli/export/exporttest"
	"github.com/drover-dev/drover/internal/cli/preview"
	"github.com/drover-dev/drover/internal/engine/record"
)

const secret = exporttest.SecretMark + "value"

var parse = exporttest.Parse

func brief(found []Disagreement) string {
	var texts []string
	for _, d := range found {
		texts = append(texts, string(d.Sort)+" "+d.text())
	}
	return strings.Join(texts, "; ")
}

func TestRanchersOwnOpinion(t *testing.T) {
	const done = `{type: Provisioned, status: "True"}, {type: Updated, status: "True"}`
	const ready = done + `, {type: Ready, status: "True"}`
	rke2, hosted := finishedConditions[provisioningClusters], finishedConditions[managementClusters]
	for name, test := range map[string]struct {
		awaited                []string
		conditions, unfinished string
	}{
		"RKE2, finished":        {rke2, ready + `, {type: RKECluster, status: "True"}`, ""},
		"RKE2, frozen":          {rke2, ready + `, {type: RKECluster, status: "False"}`, "RKECluster=False"},
		"hosted, finished":      {hosted, ready, ""},
		"hosted, never reached": {hosted, done, "Ready=Absent"},
		"an odd status":         {hosted, done + `, {type: Ready, status: ` + secret + `}`, "Ready=Unknown"},
	} {
		o := readOpinion(parse(`status: {conditions: [%s]}`, test.conditions), test.awaited)
		var got []string
		for _, path := range o.unfinished {
			got = append(got, path.Base()+"="+o.conditions[path.Base()])
		}
		if strings.Join(got, " ") != test.unfinished || o.finished() != (test.unfinished == "") {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestCompare(t *testing.T) {
	var (
		finished   = opinion{}
		unfinished = opinion{unfinished: []jsontree.Path{"/status/conditions/Ready"}}
		recorded   = &record.Record{Pools: map[string]record.Entry{"web": {Rolling: true}}}
		managed    = opinion{record: recorded}
		underWay   = opinion{record: recorded, unfinished: unfinished.unfinished}

		rolling = []preview.Unfinished{
			{Notice: preview.Notice{Reason: "RollingOut"}, Paths: []jsontree.Path{"/a", "/b"}},
		}
		failed  = []preview.Unfinished{{Pool: "web", Notice: preview.Notice{Reason: "MachineFailed", Message: secret}}}
		changed = []preview.Pool{{Name: "web", Outcome: preview.Outcome{Steps: []preview.Step{
			{Impact: v1alpha1.ImpactReplace, Differences: []preview.Difference{
				{Path: "/size", Old: secret, New: secret},
			}},
		}}}}
		refused = preview.Item{Outcome: preview.Outcome{
			Refusals: []preview.Notice{{Reason: "NotOwned", Message: "no"}},
		}}
		edited = preview.Item{Outcome: preview.Outcome{Steps: []preview.Step{
			{Impact: v1alpha1.ImpactRestart, Differences: []preview.Difference{{Path: "/podSecurityTemplate/a"}}},
		}}}
		inGKE = preview.Item{Owner: record.Owner{Kind: v1alpha1.KindGKECluster}}
	)
	const change = "AdoptionChanges pool web /size [Replace]"
	for name, test := range map[string]struct {
		ranchers opinion
		planned  preview.Cluster
		want     string
	}{
		"both have finished": {finished, preview.Cluster{}, ""},
		"neither has":        {unfinished, preview.Cluster{Unfinished: rolling}, ""},
		"only Rancher has": {finished, preview.Cluster{Unfinished: rolling},
			"OnlyRancherFinished cluster /a, /b [RollingOut]"},
		"only Drover has": {unfinished, preview.Cluster{}, "OnlyDroverFinished cluster /status/conditions/Ready"},
		"a driver's message": {finished, preview.Cluster{Unfinished: failed},
			"OnlyRancherFinished pool web [MachineFailed] see the message in Rancher"},
		"a change":                {finished, preview.Cluster{Pools: changed}, change},
		"a change in mid-rollout": {unfinished, preview.Cluster{Pools: changed, Unfinished: rolling}, change},
		"a refusal is no verdict": {unfinished, preview.Cluster{Item: refused},
			"AdoptionRefused cluster [NotOwned] no"},
		"a managed cluster is checked too": {managed, preview.Cluster{Pools: changed}, change},
		"Drover's change on its way":       {underWay, preview.Cluster{Pools: changed, Unfinished: rolling}, ""},
		"an edited template": {finished, preview.Cluster{Item: edited},
			"AdoptionChanges cluster /podSecurityTemplate/a [Restart]"},
		"the same, once managed":    {managed, preview.Cluster{Item: edited}, ""},
		"a GKE pool being replaced": {managed, preview.Cluster{Item: inGKE, Pools: changed, Unfinished: failed}, ""},
	} {
		if got := brief(compare(test.ranchers, test.planned)); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestAnExportThatCannotBeAppliedIsADisagreement(t *testing.T) {
	pool := func(spec string) []jsontree.Object {
		raw := parse(`apiVersion: drover.dev/v1alpha1, kind: MachinePool, metadata: {name: prod-web}, spec: {
			clusterRef: {name: prod}, poolName: web, workerRole: true, quantity: 1, machineConfig: {driver: %s}}`, spec)
		return []jsontree.Object{raw}
	}
	for name, test := range map[string]struct {
		exported  export.Cluster
		documents int
		want      string
	}{
		"a sound one":   {export.Cluster{Manifests: pool("amazonec2")}, 1, ""},
		"a skipped one": {export.Cluster{Skipped: "it is imported"}, 0, ""},
		"a failed one":  {export.Cluster{Skipped: secret, Failed: true}, 0, "AdoptionRefused cluster [ExportFailed]"},
		"an invalid one": {export.Cluster{Manifests: pool(secret + "/!")}, 0,
			"AdoptionRefused pool web /machineConfig/driver [InvalidSpec]"},
	} {
		documents, faults := documentsOf(&test.exported)
		got := brief(faults)
		if len(documents) != test.documents || !strings.HasPrefix(got, test.want) || (got == "") != (test.want == "") {
			t.Errorf("%s: got %d documents and %q", name, len(documents), got)
		}
		shown := result(&test.exported, opinion{}, preview.Cluster{}, faults)
		if strings.Contains(got+shown.Skipped, secret) {
			t.Errorf("%s: a value is quoted", name)
		}
	}
}

func TestMessagesStayOutOfTheJSONAndNamesStayText(t *testing.T) {
	report := &Report{ClustersChecked: true, Clusters: []Cluster{
		{Kind: v1alpha1.KindGKECluster, Name: "a\x1b[2J", Disagreements: []Disagreement{
			{
				Sort: AdoptionRefused, Pool: "b\nProblem", Message: secret,
				Paths: slices.Repeat([]jsontree.Path{"/p"}, 10),
			},
		}},
		{Name: "c\u202e", Skipped: "it is imported"},
	}}
	text := report.Text()
	for _, want := range []string{
		`a\x1b[2J`, `pool b\nProblem`, `c\u202e: it is imported`, "/p, and 2 more", "1 disagreement,",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("no %s in:\n%s", want, text)
		}
	}
	if encoded, err := json.Marshal(report); err != nil || strings.Contains(string(encoded), secret) {
		t.Errorf("got %s, %v", encoded, err)
	}
}
