package diff

import (
	"testing"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
)

var clusterShape = jsontree.ShapeOf[provv1.ClusterSpec]()

func extra(patch string) Declaration {
	return Declaration{Extra: &apiextensionsv1.JSON{Raw: []byte(patch)}}
}

func TestReach(t *testing.T) {
	schema := Schema{
		Shape: clusterShape, Pools: "/rkeConfig/machinePools",
		Foreign: []jsontree.Path{"/rkeConfig/machinePools"}, Protected: []jsontree.Path{"/kubernetesVersion"},
	}
	secret := func(path jsontree.Path) Declaration {
		return Declaration{FromSecrets: SecretValues{path: {Text: "x"}}}
	}
	ignore := func(path v1alpha1.JSONPointer) Declaration { return Declaration{Ignore: []v1alpha1.JSONPointer{path}} }
	for reason, declarations := range map[string][]Declaration{
		v1alpha1.ReasonForbidden: {
			extra(`{"KubernetesVersion":"v1"}`), extra(`{"rkeConfig":null}`),
			extra(`{"rkeConfig":{"machinePools":[]}}`), secret("/kubernetesVersion"),
		},
		v1alpha1.ReasonInvalidSpec: {
			extra(`{"enableNetworkPolicy":"yes"}`), secret("/enableNetworkPolicy"), ignore("/rkeConfig"),
			ignore("/agentEnvVars/0"), ignore("/rkeConfig/chartValue"),
		},
	} {
		for i, declared := range declarations {
			if _, trouble := schema.Compare(declared, nil, record.Entry{}); trouble == nil || trouble.Reason != reason {
				t.Errorf("%s %d: got %+v", reason, i, trouble)
			}
		}
	}
}

func TestWithdrawnExtraIsRemovedAndUnknownFieldsStay(t *testing.T) {
	schema, live := Schema{Shape: clusterShape, Removable: clusterShape}, jsontree.Object{"ours": "a", "theirs": "b"}
	before, _ := schema.Compare(extra(`{"ours":"a"}`), live, record.Entry{})
	if after, _ := schema.Compare(Declaration{},
		live, record.Entry{Fields: before.Declared}); !jsontree.Equal(after.Target, jsontree.Object{"theirs": "b"}) {
		t.Errorf("got %v", after.Target)
	}
}

func TestFieldThatIsLearntLaterStaysUntilAManifestHasDeclaredIt(t *testing.T) {
	type entry struct {
		Old string `json:"old"`
		New string `json:"new"`
	}
	type spec struct {
		entry
		Nested entry   `json:"nested"`
		List   []entry `json:"list"`
	}
	shape := jsontree.ShapeOf[spec]()
	schema := Schema{Shape: shape, Removable: shape.Only([]jsontree.Path{"/old", "/nested/old", "/list/*/old"})}
	everywhere := func(value entry) jsontree.Object {
		return shape.Canonical(jsontree.From(spec{value, value, []entry{value}}))
	}
	live, last := everywhere(entry{Old: "a", New: "theirs"}), record.Entry{}
	for _, step := range []struct {
		name           string
		declared, want entry
	}{
		{"omitted", entry{Old: "a"}, entry{Old: "a", New: "theirs"}},
		{"declared", entry{Old: "a", New: "ours"}, entry{Old: "a", New: "ours"}},
		{"withdrawn", entry{Old: "a"}, entry{Old: "a"}},
	} {
		comparison, _ := schema.Compare(Declaration{Values: everywhere(step.declared)}, live, last)
		if !jsontree.Equal(comparison.Target, everywhere(step.want)) {
			t.Fatalf("%s: got %v", step.name, comparison.Target)
		}
		live, last.Fields = comparison.Target, comparison.Declared
	}
}

func TestStructThatIsLearntLaterKeepsWhatNoManifestHasDeclared(t *testing.T) {
	shape := jsontree.ShapeOf[struct {
		New struct {
			Ours string `json:"ours"`
		} `json:"new"`
	}]()
	schema := Schema{Shape: shape, Removable: shape.Only(nil)}
	live := jsontree.Object{"new": jsontree.Object{"theirs": "a"}}
	declared, _ := schema.Compare(Declaration{Values: jsontree.Object{"new": jsontree.Object{"ours": "b"}}}, live,
		record.Entry{})
	withdrawn, _ := schema.Compare(Declaration{}, declared.Target, record.Entry{Fields: declared.Declared})
	if !jsontree.Equal(declared.Target["new"], jsontree.Object{"theirs": "a", "ours": "b"}) ||
		!jsontree.Equal(withdrawn.Target, live) {
		t.Errorf("got %v, and then %v", declared.Target, withdrawn.Target)
	}
}

func TestMayPassOn(t *testing.T) {
	for key, want := range map[string]bool{
		"team": true, "field.cattle.io/description": true, "field.cattle.io/creatorId": false,
		"drover.dev/record": false,
		"provisioning.cattle.io/management-cluster-name": false, "app.kubernetes.io/instance": false,
		"argocd.argoproj.io/tracking-id": false,
	} {
		if MayPassOn(key) != want {
			t.Errorf("%s: want %t", key, want)
		}
	}
}
