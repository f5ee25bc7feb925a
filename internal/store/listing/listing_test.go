package listing

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic/fake"
	clienttesting "k8s.io/client-go/testing"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/store"
)

var listedThings = schema.GroupVersionResource{Group: "example.com", Version: "v1", Resource: "things"}

func colouredThing(name, colour string) jsontree.Object {
	return jsontree.Object{
		"apiVersion": "example.com/v1", "kind": "Thing",
		"metadata": jsontree.Object{"namespace": "ns", "name": name, "labels": jsontree.Object{"colour": colour}},
	}
}

// listingOf returns a listing of that many red things, and a kind that counts how many views it makes.
func listingOf(count int, reads *int) (*Listing, *fake.FakeDynamicClient, store.Kind[string]) {
	var stored []runtime.Object
	for i := range count {
		stored = append(stored, &unstructured.Unstructured{Object: colouredThing(fmt.Sprint(i), "red")})
	}
	client := fake.NewSimpleDynamicClient(runtime.NewScheme(), stored...)
	return New(client), client, store.Kind[string]{
		Selection: store.Selection{Resource: listedThings, InWorkspaces: true},
		Read: func(raw jsontree.Object) *string {
			*reads++
			return new(jsontree.Get[string](raw, "/metadata/name"))
		},
	}
}

func wantThings(t *testing.T, r *store.Reader, want string, found ...*string) {
	t.Helper()
	var names []string
	for _, name := range found {
		names = append(names, *name)
	}
	if got := strings.Join(names, " "); got != want || r.Err() != nil {
		t.Errorf("found %q, want %q; error: %v", got, want, r.Err())
	}
}

func TestOverlayReachesWhatHasBeenRead(t *testing.T) {
	listing, _, all := listingOf(3, new(0))
	red, r := all, listing.Reader(t.Context())
	red.LabelSelector = "colour=red"
	wantThings(t, r, "0 1 2", red.All(r)...)
	wantThings(t, r, "0 1 2", all.All(r)...)

	listing.Put(listedThings.GroupResource(), colouredThing("0", "blue"))
	listing.Remove(listedThings.GroupResource(), "ns", "1")
	listing.Put(listedThings.GroupResource(), colouredThing("3", "red"))
	wantThings(t, r, "2 3", red.FetchAll(r)...)
	wantThings(t, r, "0 2 3", all.All(r)...)
	if all.Fetch(r, "ns", "1") != nil {
		t.Error("a removed object was fetched")
	}
}

func TestListingReadsEachObjectOnce(t *testing.T) {
	var reads int
	listing, _, kind := listingOf(5, &reads)
	r := listing.Reader(t.Context())
	for i := range 5 {
		wantThings(t, r, "0 1 2 3 4", kind.FetchAll(r)...)
		listing.Put(listedThings.GroupResource(), colouredThing(fmt.Sprint(i), "blue"))
	}
	if reads != 10 {
		t.Errorf("%d views were made, want one for each object as listed and one as laid over", reads)
	}
}

func TestWholeListAnswersNarrowerQuestions(t *testing.T) {
	listing, client, kind := listingOf(2, new(0))
	r := listing.Reader(t.Context())
	wantThings(t, r, "0 1", kind.All(r)...)
	wantThings(t, r, "1", kind.Fetch(r, "ns", "1"))
	for selector, want := range map[string]string{"colour=red": "0 1", "colour=blue": ""} {
		kind.Namespace, kind.LabelSelector = "ns", selector
		wantThings(t, r, want, kind.FetchAll(r)...)
	}
	if requests := client.Actions(); len(requests) != 1 {
		t.Errorf("the requests were %v, want one", requests)
	}
}

// byColour finds things by their colour, which the API server can do too.
func byColour(kind store.Kind[string]) store.Kind[string] {
	kind.Read = func(raw jsontree.Object) *string {
		return new(jsontree.Get[string](raw, "/metadata/name") + ":" +
			jsontree.Get[string](raw, "/metadata/labels/colour"))
	}
	kind.Terms = func(_ string, view *string) []string {
		_, colour, _ := strings.Cut(*view, ":")
		return []string{store.Term("colour", colour)}
	}
	kind.Narrow = func(term string) []store.Query {
		if colour, found := strings.CutPrefix(term, "colour "); found {
			return []store.Query{{Namespace: "ns", LabelSelector: "colour=" + colour}}
		}
		return nil
	}
	return kind
}

func selectorsAsked(client *fake.FakeDynamicClient) (asked []string) {
	for _, action := range client.Actions() {
		list, _ := action.(clienttesting.ListAction)
		asked = append(asked, list.GetListRestrictions().Labels.String()+list.GetListRestrictions().Fields.String())
	}
	return asked
}

func TestSparingListingAsksOnlyForWhatIsRead(t *testing.T) {
	for _, numerous := range []bool{false, true} {
		listing, client, plain := listingOf(3, new(0))
		listing.Sparing, plain.Numerous = true, numerous
		kind, r := byColour(plain), listing.Reader(t.Context())
		listing.Put(listedThings.GroupResource(), colouredThing("0", "blue"))
		listing.Remove(listedThings.GroupResource(), "ns", "1")
		for range 2 {
			wantThings(t, r, "2:red", kind.Find(r, "colour red")...)
			wantThings(t, r, "0:blue", kind.Find(r, "colour blue")...)
			wantThings(t, r, "2:red", kind.Get(r, "ns", "2"))
		}
		wantThings(t, r, "0:blue 2:red", kind.All(r)...)
		wantThings(t, r, "", kind.Find(r, "colour green")...)
		want := []string{"colour=red", "colour=blue", "metadata.name=2", ""}
		if asked := selectorsAsked(client); !slices.Equal(asked, want) {
			t.Errorf("asked for %q, want %q", asked, want)
		}
	}
}

func TestWholeListStandsInForASelectorThatIsRefused(t *testing.T) {
	listing, client, plain := listingOf(2, new(0))
	client.PrependReactor("list", "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
		list, _ := action.(clienttesting.ListAction)
		return !list.GetListRestrictions().Labels.Empty(), nil, apierrors.NewBadRequest("not supported")
	})
	listing.Sparing = true
	r := listing.Reader(t.Context())
	wantThings(t, r, "0:red 1:red", byColour(plain).Find(r, "colour red")...)
}

func TestManySmallListsGiveWayToAWholeOne(t *testing.T) {
	listing, client, kind := listingOf(1, new(0))
	listing.Sparing = true
	r := listing.Reader(t.Context())
	for i := range 2 * maxParts {
		kind.Get(r, "ns", fmt.Sprint(i))
	}
	if requests := len(client.Actions()); requests != maxParts+1 {
		t.Errorf("there were %d requests, want %d", requests, maxParts+1)
	}
}

func TestManagedFieldsAreNeverTakenFromAList(t *testing.T) {
	listing, client, kind := listingOf(1, new(0))
	r := listing.Reader(t.Context())
	wantThings(t, r, "0", kind.All(r)...)
	kind.ReadsManagedFields = true
	wantThings(t, r, "0", kind.Fetch(r, "ns", "0"))
	if requests := client.Actions(); len(requests) != 2 || requests[1].GetVerb() != "get" {
		t.Errorf("the requests were %v, want a list and a get", requests)
	}
}
