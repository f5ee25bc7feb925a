package store

import (
	"errors"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/client-go/dynamic/fake"
	clienttesting "k8s.io/client-go/testing"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

type nobody struct{}

func (nobody) Wake(types.NamespacedName) {}

func TestConfinedCacheServesEachNamespaceByItself(t *testing.T) {
	resource := schema.GroupVersionResource{Group: "example.com", Version: "v1", Resource: "things"}
	things := Kind[string]{
		Selection: Selection{Resource: resource, InWorkspaces: true},
		Read:      func(raw jsontree.Object) *string { return new(jsontree.Get[string](raw, "/metadata/namespace")) },
	}
	var objects []runtime.Object
	for _, namespace := range []string{"kept", "lost", "outside"} {
		objects = append(objects, &unstructured.Unstructured{Object: jsontree.Object{
			"apiVersion": "example.com/v1",
			"kind":       "Thing",
			"metadata":   jsontree.Object{"namespace": namespace, "name": "a"},
		}})
	}
	client := fake.NewSimpleDynamicClient(runtime.NewScheme(), objects...)
	client.PrependReactor("list", "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
		return action.GetNamespace() == "lost", nil, apierrors.NewForbidden(resource.GroupResource(), "",
			errors.New("no binding"))
	})
	cache := NewCache(client, "kept", "lost")
	go func() { _ = cache.Start(t.Context()) }()

	for _, test := range []struct {
		namespace        string
		found, forbidden bool
	}{{"kept", true, false}, {"lost", false, true}, {"outside", false, false}} {
		var found *string
		err := cache.Observe(t.Context(), Dependent{nobody{}, types.NamespacedName{Namespace: test.namespace}},
			func(r *Reader) {
				found = things.Get(r, test.namespace, "a")
			})
		if (found != nil) != test.found || apierrors.IsForbidden(err) != test.forbidden ||
			err != nil && !test.forbidden {
			t.Errorf("%+v: found %v, error %v", test, found != nil, err)
		}
	}
}

func TestFollowFindsTheVersionOfAKindThatNothingHasRead(t *testing.T) {
	things := Kind[string]{
		Selection: Selection{Resource: schema.GroupVersionResource{Group: "example.com", Resource: "things"}},
		Read:      func(raw jsontree.Object) *string { return new(jsontree.Get[string](raw, "/metadata/name")) },
	}
	var objects []runtime.Object
	for _, text := range []string{
		`{apiVersion: example.com/v2, kind: Thing, metadata: {name: a}}`,
		`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: things.example.com},
			spec: {versions: [{name: v2, served: true}]}, status: {conditions: [{type: Established, status: "True"}]}}`,
	} {
		object := &unstructured.Unstructured{}
		if err := yaml.Unmarshal([]byte(text), &object.Object); err != nil {
			t.Fatal(err)
		}
		objects = append(objects, object)
	}
	cache := NewCache(fake.NewSimpleDynamicClient(runtime.NewScheme(), objects...))
	go func() { _ = cache.Start(t.Context()) }()

	found := make(chan string, 2)
	if err := Follow(t.Context(), cache, things, func(name *string) { found <- *name }); err != nil {
		t.Fatal(err)
	}
	if name := <-found; name != "a" {
		t.Errorf("found %q", name)
	}
}
