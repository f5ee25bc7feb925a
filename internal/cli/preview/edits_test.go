package preview

import (
	"maps"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store/listing"
)

// parse reads the inside of a YAML flow mapping.
func parse(t *testing.T, fields string) (object jsontree.Object) {
	t.Helper()
	if err := yaml.Unmarshal([]byte("{"+fields+"}"), &object); err != nil {
		t.Fatal(err)
	}
	return object
}

func TestChangesToAManifest(t *testing.T) {
	const weakens = "  [weakens"
	for _, c := range []struct{ before, after, want string }{
		{`spec: {rollout: {approval: Disruptive}}`, `spec: {}`, "~ rollout.approval: Disruptive → None" + weakens},
		{
			`spec: {rollout: {approval: All}}`, `spec: {rollout: {approval: Disruptive}}`,
			"~ rollout.approval: All → Disruptive" + weakens,
		},
		{`spec: {}`, `spec: {rollout: {approval: All}}`, "~ rollout.approval: None → All"},
		{`spec: {}`, `spec: {rollout: {approval: None}, suspend: false}`, ""},
		{`spec: {}`, `spec: {deletionPolicy: Delete}`, "~ deletionPolicy: Orphan → Delete" + weakens},
		{`spec: {deletionPolicy: Delete}`, `spec: {}`, "~ deletionPolicy: Delete → Orphan"},
		{`spec: {}`, `spec: {suspend: true}`, "~ suspend: false → true"},
		{`spec: {suspend: true}`, `spec: {}`, "~ suspend: true → false" + weakens},
		{`spec: {}`, `spec: {adopt: true}`, "~ adopt: false → true" + weakens},
		{`spec: {}`, `spec: {ignore: [/a]}`, `+ ignore: ["/a"]` + weakens},
		{
			`spec: {}`, `spec: {rollout: {snapshotBeforeUpgrade: false}}`,
			"~ rollout.snapshotBeforeUpgrade: true → false" + weakens,
		},
		{`spec: {}`, `spec: {rollout: {windows: [a]}}`, `+ rollout.windows: ["a"]`},
		{`spec: {rollout: {windows: [a]}}`, `spec: {}`, `- rollout.windows: ["a"]` + weakens},
		{
			`spec: {rollout: {windows: [a, b]}}`, `spec: {rollout: {windows: [a]}}`,
			`~ rollout.windows: ["a","b"] → ["a"]`,
		},
		{`spec: {rollout: {upgradeAfter: [a]}}`, `spec: {}`, `- rollout.upgradeAfter: ["a"]` + weakens},
		{`spec: {rollout: {policyRef: {name: a}}}`, `spec: {}`, `- rollout.policyRef.name: a` + weakens},
		{`spec: {}`, `spec: {maxConcurrent: 10%}`, `+ maxConcurrent: "10%"` + weakens},
		{`spec: {maxConcurrent: 5}`, `spec: {maxConcurrent: 2}`, `~ maxConcurrent: 5 → 2`},
		{`spec: {}`, `spec: {maxFailed: 1}`, `+ maxFailed: 1` + weakens},
		{`spec: {waves: [a]}`, `spec: {waves: [a, b]}`, `~ waves: ["a"] → ["a","b"]`},
		{`spec: {waves: [a, b]}`, `spec: {waves: [b]}`, `~ waves: ["a","b"] → ["b"]` + weakens},
		{
			`spec: {cluster: {rollout: {approval: All}}}`, `kind: ClusterTemplate, spec: {cluster: {}}`,
			"~ cluster.rollout.approval: All → None" + weakens,
		},
		{
			`spec: {pools: [{poolName: a, machineConfig: {values: {userdata: old}}}]}`,
			`kind: ClusterTemplate, spec: {pools: [{poolName: a, machineConfig: {valuesFrom: [{path: /userdata}]}}]}`,
			`- pools.a.machineConfig.values.userdata: (redacted); ` +
				`+ pools.a.machineConfig.valuesFrom: [{"path":"/userdata"}]`,
		},
		{`spec: {timeout: 30m}`, `spec: {timeout: 1h}`, "~ timeout: 30m → 1h"},
		{
			``, `metadata: {annotations: {drover.dev/expedite: abc}}`,
			`+ metadata.annotations["drover.dev/expedite"]: abc` + weakens,
		},
		{`metadata: {annotations: {drover.dev/approve: abc}}`, ``, `- metadata.annotations["drover.dev/approve"]: abc`},
		{
			`metadata: {annotations: {helm.sh/resource-policy: keep}}`,
			``, `- metadata.annotations["helm.sh/resource-policy"]: keep` + weakens,
		},
		{`metadata: {labels: {kustomize.toolkit.fluxcd.io/name: a}}`, ``, ""},
		{`spec: {quantity: 1}`, `spec: {quantity: shown by a step}`, ""},
		{
			`spec: {values: {password: old}}`, `spec: {values: {password: new}}`,
			"~ values.password: (redacted) → (redacted)",
		},
		{
			`spec: {extra: {a: old}, valuesFrom: [{path: /a}]}`, `spec: {extra: {}, valuesFrom: [{path: /a}]}`,
			"- extra.a: (redacted)",
		},
		{
			`spec: {machineConfig: {values: {userdata: old}}}`,
			`spec: {machineConfig: {valuesFrom: [{path: /userdata}]}}`,
			`- machineConfig.values.userdata: (redacted); + machineConfig.valuesFrom: [{"path":"/userdata"}]`,
		},
	} {
		steps := []Step{{Differences: []Difference{{Path: "/quantity", New: "shown by a step"}}}}
		edit := Edit{Changes: changesBetween(parse(t, c.before), parse(t, c.after), redact.Secrets{}, steps)}
		var got []string
		for _, l := range edit.lines()[1:] {
			if l.effect != "" {
				l.text += weakens
			}
			got = append(got, l.mark+" "+l.text)
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("{%s} to {%s}: got %q, want %q", c.before, c.after, got, c.want)
		}
	}
}

func TestNewRenamedAndPrunedManifests(t *testing.T) {
	named := func(kind, name, spec string) map[record.Owner]jsontree.Object {
		object := parse(t, "kind: "+kind+", metadata: {name: "+name+"}, spec: {clusterRef: {name: prod}, "+spec+"}")
		return map[record.Owner]jsontree.Object{ownerOf(object): object}
	}
	pool := named("MachinePool", "new", "poolName: a")
	for name, c := range map[string]struct {
		applied, pruned map[record.Owner]jsontree.Object
		cluster, want   Action
	}{
		"reattached": {applied: pool, cluster: None, want: Create},
		"exported":   {applied: pool, cluster: Adopt},
		"deletable":  {applied: named("MachinePool", "a", "deletionPolicy: Delete"), cluster: Adopt, want: Create},
		"renamed":    {applied: pool, pruned: named("MachinePool", "old", "poolName: a"), cluster: None, want: Rename},
		"old backup": {pruned: named("EtcdBackup", "monday", ""), cluster: None, want: Prune},
		"destroyed":  {pruned: pool, cluster: Destroy},
	} {
		p := newPreviewer(Options{})
		p.listing = listing.New(nil)
		p.listing.HiddenGroup = v1alpha1.GroupVersion.Group
		p.reader = p.listing.Reader(t.Context())
		p.applied, p.pruned = c.applied, c.pruned
		maps.Copy(p.stored, c.pruned)
		p.result.Clusters = []Cluster{
			{Item: Item{record.Owner{Kind: "ClusterV2", Name: "prod"}, Outcome{Action: c.cluster}}},
		}
		p.previewEdits()
		var got Action
		for _, edit := range p.result.Manifests {
			got += edit.Action
		}
		if got != c.want || !p.result.HasChanges() {
			t.Errorf("%s: got %q, want %q:\n%s", name, got, c.want, p.result.Text(false))
		}
	}
}

func TestAnApplyRemovesOnlyItsOwnFields(t *testing.T) {
	const (
		version  = `"f:version": {}`
		approval = `"f:metadata": {"f:annotations": {"f:approve": {}}}`
		stored   = `spec: {version: a, suspend: true, selector: {a: b}}, metadata: {annotations: {approve: abc%}, ` +
			`managedFields: [@]}`
	)
	entry := func(manager, operation, spec, rest string) string {
		return `{manager: ` + manager + `, operation: ` + operation + `, fieldsV1: {"f:spec": {` + spec + `}, ` + rest +
			`}},`
	}
	all := version + `, "f:suspend": {}, "f:selector": {}`
	for name, c := range map[string]struct{ managers, lastApplied, want string }{
		"set by the CLI": {managers: entry("helm", "Apply", version, ""), want: "approve suspend selector"},
		"set from Git":   {managers: entry("helm", "Apply", all, approval)},
		"set by Helm 3":  {managers: entry("helm", "Update", all, approval)},
		"no record":      {want: "approve suspend"},
		"also set by other": {
			managers: entry("helm", "Apply", all, approval) + entry("x", "Apply", `"f:suspend": {}`, ""),
			want:     "suspend",
		},
		"kubectl, and Helm": {
			managers: entry("helm", "Apply", version, "") + entry("kubectl-edit", "Update", `"f:selector": {}`,
				approval),
			want: "approve suspend selector",
		},
		"kubectl, and Flux": {
			managers: entry(fluxManager, "Apply", version, "") + entry("kubectl-edit", "Update", `"f:selector": {}`,
				approval),
			want: "suspend",
		},
		"client-side": {
			managers: entry("argocd", "Update", version, ""),
			lastApplied: `, kubectl.kubernetes.io/last-applied-configuration: '{"spec": {"suspend": false, ` +
				`"selector": {"a": "b"}}}'`,
			want: "approve",
		},
	} {
		object := parse(t, `spec: {version: b}`)
		keepUnapplied(object, parse(t, strings.NewReplacer("%", c.lastApplied, "@", c.managers).Replace(stored)))
		var kept []string
		for _, path := range []jsontree.Path{"/metadata/annotations/approve", "/spec/suspend", "/spec/selector"} {
			if _, found := jsontree.Lookup(object, path); found {
				kept = append(kept, path.Base())
			}
		}
		if strings.Join(kept, " ") != c.want || jsontree.Get[string](object, "/spec/version") != "b" {
			t.Errorf("%s: got %v, want it to keep %q", name, object, c.want)
		}
	}
}

func TestWhatPruningKeeps(t *testing.T) {
	for metadata, want := range map[string]bool{
		`annotations: {helm.sh/resource-policy: keep}`:                                                true,
		`annotations: {helm.sh/resource-policy: keep, meta.helm.sh/release-name: a}`:                  true,
		`annotations: {helm.sh/resource-policy: keep}, labels: {kustomize.toolkit.fluxcd.io/name: a}`: false,
		`annotations: {kustomize.toolkit.fluxcd.io/prune: disabled}`:                                  true,
		`labels: {kustomize.toolkit.fluxcd.io/prune: disabled}`:                                       true,
		`annotations: {kustomize.toolkit.fluxcd.io/prune: enabled}`:                                   false,
		`annotations: {argocd.argoproj.io/sync-options: "Delete=false, Prune=false"}`:                 true,
		`annotations: {argocd.argoproj.io/sync-options: Prune=confirm}`:                               false,
	} {
		if _, kept := keeperOf(parse(t, "metadata: {"+metadata+"}")); kept != want {
			t.Errorf("%s: kept is %t", metadata, kept)
		}
	}
}
