package files

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

const (
	cluster = "apiVersion: drover.dev/v1alpha1\nkind: ClusterV2\nmetadata:\n  name: prod\nspec:\n" +
		"  kubernetesVersion: v1.33.4+rke2r1\n"
	secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: keys}\nstringData:\n"
	asJSON = `{"apiVersion": "drover.dev\/v1alpha1", "kind": "ClusterV2",` + "\n\t" +
		`"metadata": {"name": "prod"}, "spec": {"kubernetesVersion": "v1.33.4+rke2r1"}}`
)

func admitAll(text string) ([]Document, error) {
	documents, err := Read([]string{"-"}, strings.NewReader(text))
	for i := range documents {
		err = errors.Join(err, errors.Join(documents[i].Admit(nil)...))
	}
	return documents, err
}

func only(t *testing.T, text string) *Document {
	t.Helper()
	documents, err := admitAll(text)
	if err != nil || len(documents) != 1 {
		t.Fatalf("got %d documents, error %v", len(documents), err)
	}
	return &documents[0]
}

func edit(from, to string) string { return strings.Replace(cluster, from, to, 1) }

func TestSavedFormsReadAlike(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(cluster)
	want := only(t, cluster).Object
	for name, text := range map[string]string{
		"CRLF":            strings.ReplaceAll(cluster, "\n", "\r\n"),
		"CR":              strings.ReplaceAll("# one\n"+cluster, "\n", "\r"),
		"BOM":             "\ufeff" + cluster,
		"UTF-16":          utf16,
		"empty documents": "%YAML 1.1\n---\n# none\n--- # one\n" + cluster + "...\n---\nnull\n---",
		"JSON":            asJSON,
		"List":            `{"apiVersion": "v1", "kind": "List", "items": [` + asJSON + `]}`,
		"merge":           edit("  name: prod", "  <<: {name: other}\n  name: prod"),
		"null and status": cluster + "  rkeConfig:\nstatus: {x: 1}\n",
	} {
		t.Run(name, func(t *testing.T) {
			if got := only(t, text).Object; !reflect.DeepEqual(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
}

func TestValuesAreKubectls(t *testing.T) {
	for text, want := range map[string]any{
		"yes": true, "off": false, `"no"`: "no", "0644": int64(420), "1_000": int64(1000), "3.0": int64(3), "1.5": 1.5,
		"9007199254740993": int64(9007199254740993), "2024-01-02": "2024-01-02", "|\n    last": "last\n",
	} {
		if got := jsontree.Get[any](only(t, secret+"  v: "+text).Object, "/stringData/v"); got != want {
			t.Errorf("%s: got %#v, want %#v", text, got, want)
		}
	}
}

func aliasBomb() string {
	var text strings.Builder
	text.WriteString("a0: &a0 [x, x]\n")
	for i := range 40 {
		fmt.Fprintf(&text, "a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	return text.String()
}

var refusals = []struct{ text, want string }{
	{
		secret + "  a: b\n---\n" + cluster + "  adopt: true\n  adopt: false\n",
		":14 (document 2): spec.adopt: duplicate key, first set on line 13",
	},
	{`{"kind": "A",` + "\n" + `"kind": "B"}`, ":2 (document 1): kind: duplicate key"},
	{secret + "  on: CANARY\n  yes: CANARY\n", "stringData.true: duplicate key"},
	{edit("  name: prod", "  name: prod\n  <<: {name: other}"), "move << to the top"},
	{edit("  name", "\tname"), ":4 (document 1): a tab"},
	{
		edit("kubernetesVersion", "KubernetesVersion"),
		`:6 (document 1): ClusterV2 prod: spec.KubernetesVersion: unknown field; did you mean "kubernetesVersion"?`,
	},
	{edit("  name: prod", "  name: prod\n  label: {}"), `did you mean "labels"?`},
	{
		edit("  name: prod", "  name: prod\n  labels: {a.b/c: yes}"),
		"metadata.labels.a.b/c: must be a string, but unquoted yes",
	},
	{edit("name: prod", "name: prod\n  namespace: A_1"), "metadata.namespace: a lowercase RFC 1123"},
	{edit("kind:", "Kind:"), `Kind: unknown field; did you mean "kind"?`},
	{edit("apiVersion", "apiversion"), `did you mean "apiVersion"?`},
	{edit("ClusterV2", "Clusterv2"), `did you mean "ClusterV2"?`},
	{edit("drover.dev", "drover.io"), `did you mean "drover.dev/v1alpha1"?`},
	{edit("drover.dev/v1alpha1", "provisioning.cattle.io/v1"), `did you mean "drover.dev/v1alpha1"?`},
	{
		"apiVersion: cluster.x-k8s.io/v1beta1\nkind: MachinePool\nspec: {clusterRef: {name: a}}\n",
		`did you mean "drover.dev/v1alpha1"?`,
	},
	{edit("v1alpha1", "v1"), `did you mean "drover.dev/v1alpha1"?`},
	{strings.Replace(secret, "Secret", "secret", 1), `did you mean "Secret"?`},
	{"apiVersion: v1\nkind: List\nItems: []\n", `did you mean "items"?`},
	{edit("v1.33.4+rke2r1", "1.30"), `unquoted 1.30 is read as the number 1.3; write "1.30"`},
	{cluster + "  rkeConfig: {chartValues: {a: {tag: 1.10}}}\n", "unquoted 1.10"},
	{edit("  kubernetesVersion: v1.33.4+rke2r1", "  adopt: true"), "spec.kubernetesVersion: required"},
	{cluster + "---\n" + cluster, ":8 (document 2): ClusterV2 prod: the same object is declared at <stdin>:1"},
	{cluster + "---\nspec: {}\n", "not a Kubernetes object"},
	{cluster + "...\n" + secret, "text follows the end"},
	{"[" + asJSON + "]", "a bare list"},
	{secret + "  a: *CANARY\n", ":5 (document 1): an alias names no anchor"},
	{secret + "  a: !!int CANARY\n", "no JSON form"},
	{secret + "  a: {{ CANARY }}\n", "render it first"},
	{secret + "  a: \xe9\n", ":5: not valid UTF-8"},
	{"a\x00:\x00", "save it as UTF-8"},
	{strings.ReplaceAll("# two\n"+cluster+"---\n"+secret, "\n", "\r"), "carriage return alone"},
	{"```yaml\n" + cluster + "```\n", ":1 (document 1): a Markdown code fence"},
	{edit("kind: ", "kind:\u00a0"), ":2 (document 1): a no-break space"},
	{strings.Replace(asJSON, "\n", "\n// note\n", 1), ":2 (document 1): // starts no comment"},
	{strings.Replace(secret, "Secret", "Ｓｅｃｒｅｔ", 1), "must be ASCII"},
	{"a: &a [*a]", "inside its own anchor"},
	{aliasBomb(), "aliases expand"},
	{strings.Repeat("[", MaxDepth+2) + strings.Repeat("]", MaxDepth+2), "nested deeper"},
}

func TestRefusalsNameTheCause(t *testing.T) {
	for _, test := range refusals {
		_, err := admitAll(test.text)
		got := fmt.Sprint(err)
		if !strings.Contains(got, test.want) || strings.Contains(got, "CANARY") || strings.Contains(got, "\n") {
			t.Errorf("got %s\nwant one error with %s", got, test.want)
		}
	}
}

func TestOversizedFileIsRefused(t *testing.T) {
	if _, err := admitAll(strings.Repeat("#", MaxFileSize+1)); !strings.Contains(fmt.Sprint(err), "limit of 32 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestEveryErrorIsReported(t *testing.T) {
	_, err := admitAll("a: [\n---\n" + cluster + "  adpot: true\n  suspnd: true\n")
	if got := strings.Count(fmt.Sprint(err), "<stdin>"); got != 3 {
		t.Errorf("got %d errors, want 3: %v", got, err)
	}
}

func TestFolder(t *testing.T) {
	root := t.TempDir()
	for name, text := range map[string]string{
		"b.yml": edit("prod", "b"), "a/c.json": asJSON, ".git/d.yaml": cluster, "notes.txt": cluster,
		"fleet.yaml":         "defaultNamespace: x\n",
		"Chart.yaml":         "apiVersion: v2\nname: x\n",
		"kustomization.yaml": "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n",
		"values.yaml":        "kind: DaemonSet\n",
		"z.yaml": "apiVersion: cluster.x-k8s.io/v1beta1\nkind: MachinePool\nmetadata: {name: z}\n" +
			"spec: {clusterName: a}\n",
	} {
		path := filepath.Join(root, name)
		err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600))
		if err != nil {
			t.Fatal(err)
		}
	}
	documents, err := Read([]string{root, filepath.Join(root, "b.yml")}, nil)
	var names []string
	for _, d := range documents {
		names = append(names, d.unstructured().GetName())
	}
	if got := strings.Join(names, " "); err != nil || got != "prod b z" {
		t.Errorf("got %q, error %v", got, err)
	}
}

func TestSamplesAreAdmittedAndCoverEveryKind(t *testing.T) {
	files, _ := filepath.Glob("../../../config/samples/*.yaml")
	seen := map[string]bool{}
	for _, file := range files {
		documents, err := Read([]string{file}, nil)
		for _, d := range documents {
			seen[d.unstructured().GetKind()] = true
			err = errors.Join(err, errors.Join(d.Admit(nil)...), errors.Join(d.Admit(jsontree.Copy(d.Object))...))
		}
		if err != nil {
			t.Error(err)
		}
	}
	for _, kind := range droverKinds() {
		if !seen[kind] {
			t.Errorf("no sample of %s", kind)
		}
	}
}

func TestDefaultsAndTransitionRules(t *testing.T) {
	const pool = "apiVersion: drover.dev/v1alpha1\nkind: MachinePool\nmetadata: {name: p}\n" +
		"spec:\n  workerRole: true\n  quantity: 1\n  machineConfig: {driver: amazonec2}\n  clusterRef: {name: %s}\n"
	old, moved := only(t, fmt.Sprintf(pool, "a")), only(t, fmt.Sprintf(pool, "b"))
	if errs := moved.Admit(old.Object); len(errs) != 1 || !strings.Contains(errs[0].Error(), "clusterRef") {
		t.Errorf("moving a pool to another cluster: got %v", errs)
	}
	if got := jsontree.Get[string](only(t, cluster).Object, "/spec/deletionPolicy"); got != "Orphan" {
		t.Errorf("deletionPolicy defaults to %q", got)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(cluster)
	f.Add(asJSON)
	for _, test := range refusals {
		f.Add(test.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		documents, err := admitAll(text)
		if strings.ContainsAny(fmt.Sprint(err), "\x1b\r") {
			t.Errorf("control character in %q", err)
		}
		for _, d := range documents {
			if d.Line < 1 || d.Index < 1 || d.unstructured().GetKind() == "" {
				t.Errorf("incomplete document %+v", d)
			}
		}
	})
}

func BenchmarkThousandClusters(b *testing.B) {
	var text strings.Builder
	for i := range 1000 {
		text.WriteString(edit("prod", fmt.Sprint("c", i)) + "---\n")
	}
	for b.Loop() {
		if _, err := admitAll(text.String()); err != nil {
			b.Fatal(err)
		}
	}
}
