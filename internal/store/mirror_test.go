package store

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	apiwatch "k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

var colours = Kind[string]{
	Selection: Selection{
		Resource: schema.GroupVersionResource{Group: "example.com", Version: "v1", Resource: "things"},
	},
	Read:  func(raw jsontree.Object) *string { return new(jsontree.Get[string](raw, "/colour")) },
	Terms: func(_ string, colour *string) []string { return []string{*colour} },
}

func thing(name, colour, version string) *unstructured.Unstructured {
	return &unstructured.Unstructured{
		Object: jsontree.Object{
			"metadata": jsontree.Object{"name": name, "resourceVersion": version}, "colour": colour,
		},
	}
}

// script is a client that lists one thing a page, and whose watch the test feeds.
type script struct {
	dynamic.NamespaceableResourceInterface
	t      *testing.T
	things []*unstructured.Unstructured
	events *apiwatch.FakeWatcher
}

func (s *script) Resource(schema.GroupVersionResource) dynamic.NamespaceableResourceInterface {
	return s
}

func (s *script) Namespace(string) dynamic.ResourceInterface { return s }

func (s *script) List(_ context.Context, options metav1.ListOptions) (*unstructured.UnstructuredList, error) {
	if options.ResourceVersion != "" {
		s.t.Errorf("a list at resourceVersion %q may be answered from the past", options.ResourceVersion)
	}
	page := &unstructured.UnstructuredList{
		Items: []unstructured.Unstructured{*s.things[len(options.Continue)].DeepCopy()},
	}
	page.SetResourceVersion("5")
	if next := options.Continue + "."; len(next) < len(s.things) {
		page.SetContinue(next)
	}
	return page, nil
}

func (s *script) Watch(context.Context, metav1.ListOptions) (apiwatch.Interface, error) {
	s.events = apiwatch.NewFake()
	return s.events, nil
}

// watchers notes which keys are woken. Each key's name is the term that it reads.
type watchers struct {
	t     *testing.T
	cache *Cache
	woken []string
}

func (w *watchers) Wake(key types.NamespacedName) { w.woken = append(w.woken, key.Name) }

func (w *watchers) read(key, term string) (found []*string) {
	w.t.Helper()
	err := w.cache.Observe(w.t.Context(), Dependent{w, types.NamespacedName{Name: key}}, func(r *Reader) {
		found = colours.Find(r, term)
	})
	if err != nil {
		w.t.Fatal(err)
	}
	return found
}

func (w *watchers) expect(after string, want ...string) {
	w.t.Helper()
	synctest.Wait()
	if got := slices.Compact(slices.Sorted(slices.Values(w.woken))); !slices.Equal(got, want) {
		w.t.Errorf("%s woke %q, want %q", after, got, want)
	}
	w.woken = nil
}

func watching(t *testing.T, things ...*unstructured.Unstructured) (*script, *watchers) {
	server := &script{t: t, things: things}
	w := &watchers{t: t, cache: NewCache(server)}
	go func() { _ = w.cache.Start(t.Context()) }()
	for _, term := range []string{"red", "green", "blue"} {
		w.read(term, term)
	}
	synctest.Wait()
	w.woken = nil
	return server, w
}

func TestAChangeWakesExactlyThoseWhoReadIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server, w := watching(t, thing("a", "red", "1"), thing("b", "blue", "2"))
		server.events.Modify(thing("a", "red", "6"))
		w.expect("a change outside the view")
		server.events.Modify(thing("a", "green", "7"))
		w.expect("a move between terms", "green", "red")
		w.read("green", "yellow")
		server.events.Delete(thing("a", "green", "8"))
		w.expect("a change to what is no longer read")
		w.cache.Forget(Dependent{w, types.NamespacedName{Name: "red"}})
		server.events.Add(thing("c", "red", "9"))
		w.expect("a change for a forgotten key")
	})
}

func TestANewListTellsWhatTheWatchMissed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server, w := watching(t, thing("a", "red", "1"), thing("b", "blue", "2"))
		server.things = []*unstructured.Unstructured{thing("b", "blue", "2"), thing("c", "green", "3")}
		server.events.Error(&metav1.Status{Reason: metav1.StatusReasonExpired})
		time.Sleep(time.Minute)
		w.expect("the list", "green", "red")
		if red, all := w.read("red", "red"), w.read("all", Everything); len(red) != 0 || len(all) != 2 {
			t.Errorf("%d things are red and %d exist, want 0 and 2", len(red), len(all))
		}
	})
}

func TestCatchUpWaitsForTheWrite(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server, w := watching(t, thing("a", "red", "1"))
		caughtUp := make(chan struct{}, 1)
		go func() {
			w.cache.CatchUp(t.Context(), Written{Resource: colours.Resource.GroupResource(), ResourceVersion: "10"})
			caughtUp <- struct{}{}
		}()
		for arrived, version := range []string{"9", "10"} {
			server.events.Modify(thing("a", version, version))
			if synctest.Wait(); len(caughtUp) != arrived {
				t.Errorf("at version %s, caught up %d times", version, len(caughtUp))
			}
		}
	})
}
