package jsontree_test

import (
	"fmt"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

func object(fields string) (parsed jsontree.Object) {
	if err := yaml.Unmarshal([]byte("{"+fields+"}"), &parsed); err != nil {
		panic(err)
	}
	return parsed
}

func TestPaths(t *testing.T) {
	path := jsontree.Path("/a").Child("b/~1")
	if got := fmt.Sprintln(path, path.Keys(), path.Parent(), path.Base()); got != "/a/b~1~01 [a b/~1] /a b/~1\n" {
		t.Errorf("got %s", got)
	}
	for root, want := range map[jsontree.Path]bool{
		"": true, "/ab": true, "/ab/c": true, "/a": false, "/ab/c/d": false,
	} {
		if jsontree.Path("/ab/c").Within(root) != want {
			t.Errorf("/ab/c within %q: want %t", root, want)
		}
	}
	for path, safe := range map[jsontree.Path]bool{
		"/new/a": true, "/list/0/a": true, "/list/1": false, "/list/-1": false, "/text/a/b": false,
	} {
		if err := jsontree.CheckSet(object("list: [{}], text: x"), path); (err == nil) != safe {
			t.Errorf("CheckSet(%s) = %v", path, err)
		}
	}
}

func TestEdits(t *testing.T) {
	type tree = jsontree.Object
	for name, test := range map[string]struct {
		edit         func(tree)
		before, want string
	}{
		"set in a list":    {func(o tree) { jsontree.Set(o, "/a/1/b/c", "x") }, "a: [1, {}]", "a: [1, {b: {c: x}}]"},
		"remove nothing":   {func(o tree) { jsontree.Remove(o, "/x/z") }, "a: 1", "a: 1"},
		"prune":            {func(o tree) { jsontree.Prune(o, "/a/b/c") }, "a: {b: {c: 1}, d: {}}", "a: {d: {}}"},
		"prune nothing":    {func(o tree) { jsontree.Prune(o, "/a/b") }, "a: {}", "a: {}"},
		"transfer absence": {func(o tree) { jsontree.Transfer(o, nil, "/a") }, "a: 1, b: 2", "b: 2"},
		"merge": {
			func(o tree) { jsontree.Merge(o, object("a: {b: null, d: 0}, l: [3], s: {x: null}")) },
			"a: {b: 1, c: 2}, l: [1, 2], s: text", "a: {c: 2, d: 0}, l: [3], s: {}",
		},
	} {
		got := object(test.before)
		if test.edit(got); !jsontree.Equal(got, object(test.want)) {
			t.Errorf("%s: got %v, want %s", name, got, test.want)
		}
	}
}

func TestDiff(t *testing.T) {
	for _, test := range [][3]string{
		{"a: {b: 1}", "a: {b: 1}", "[]"},
		{"a: {b: 1, c: 1}", "a: {b: 2}, d: {e: 0}", "[{/a/b 1 2} {/a/c 1 <nil>} {/d/e <nil> 0}]"},
		{"a: [1, 2]", "a: [1, 3]", "[{/a [1 2] [1 3]}]"},
		{"", "a: {}", "[{/a <nil> map[]}]"},
	} {
		if got := fmt.Sprint(jsontree.Diff("", object(test[0]), object(test[1]))); got != test[2] {
			t.Errorf("%q: got %s", test, got)
		}
	}
}

// The value is the SHA-256 of ["a",1,{"x":true,"y":["z"]}] and a newline.
func TestDigestNeverChanges(t *testing.T) {
	if got := jsontree.Digest("a", 1, jsontree.Object{"y": []any{"z"}, "x": true}); got != "888283e79e88" {
		t.Errorf("got %s", got)
	}
}

type part struct {
	Name string `json:"name"`
}

type whole struct {
	On       bool              `json:"on"`
	Count    *int              `json:"count"`
	Timeout  *metav1.Duration  `json:"timeout"`
	Labels   map[string]string `json:"labels"`
	Part     *part             `json:"part"`
	Selector *part             `json:"selector"`
	Parts    []part            `json:"parts"`
}

func TestShape(t *testing.T) {
	shape := jsontree.ShapeOf[whole]("selector")
	for written, want := range map[string]string{
		"'on': false, count: null, labels: {}, part: {name: ''}, parts: []": "",
		"count: 0, selector: {}, labels: {a: ''}":                           "count: 0, selector: {}, labels: {a: ''}",
		"timeout: 5m, newer: false, parts: [{name: '', newer: 0}]": "timeout: 5m0s, newer: false, parts: " +
			"[{newer: 0}]",
	} {
		if got := shape.Canonical(object(written)); !jsontree.Equal(got, object(want)) {
			t.Errorf("Canonical(%s) = %v", written, got)
		}
	}
	live := object("count: 1, newer: 1, labels: {a: b}, part: {name: a, newer: 2}, parts: [{name: a, newer: 3}, " +
		"{name: b, newer: 4}]")
	if got := shape.Known(live); !jsontree.Equal(got,
		object("count: 1, labels: {a: b}, part: {name: a}, parts: [{name: a}, {name: b}]")) {
		t.Errorf("Known = %v", got)
	}
	target := object("parts: [{name: b}]")
	shape.KeepUnknown(target, live)
	if !jsontree.Equal(target, object("newer: 1, part: {newer: 2}, parts: [{name: b, newer: 4}]")) {
		t.Errorf("KeepUnknown = %v", target)
	}
}
