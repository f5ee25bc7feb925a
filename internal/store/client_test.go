package store

import (
	"io"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	apiwatch "k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"github.com/drover-dev/drover/api/v1alpha1"
)

func TestClientAnswersAsClientGosOwn(t *testing.T) {
	const (
		object = `{"apiVersion":"example.com/v1","kind":"Thing","metadata":{"name":"a"},"big":9007199254740993,` +
			`"half":0.5,"none":null,"list":[]}`
		gone = `{"apiVersion":"v1","kind":"Status","status":"Failure","reason":"Expired","code":410,` +
			`"message":"too old"}`
	)
	get := func(c dynamic.ResourceInterface) (any, error) { return c.Get(t.Context(), "a", metav1.GetOptions{}) }
	list := func(c dynamic.ResourceInterface) (any, error) { return c.List(t.Context(), metav1.ListOptions{}) }
	watch := func(c dynamic.ResourceInterface) (any, error) {
		stream, err := c.Watch(t.Context(), metav1.ListOptions{})
		if err != nil {
			return nil, err
		}
		var events []apiwatch.Event
		for event := range stream.ResultChan() {
			events = append(events, event)
		}
		return events, nil
	}
	for name, test := range map[string]struct {
		ask    func(dynamic.ResourceInterface) (any, error)
		code   int
		answer string
		fails  bool
	}{
		"an object":    {get, 200, object, false},
		"a refusal":    {get, 410, gone, true},
		"a cut answer": {get, 200, object[:40], true},
		"no kind":      {get, 200, `{"a":1}`, true},
		"a list": {
			list, 200,
			`{"apiVersion":"example.com/v1","kind":"ThingList","metadata":{"continue":"x"},"items":[` + object + `]}`,
			false,
		},
		"a built-in list": {
			list, 200, `{"apiVersion":"v1","kind":"SecretList","items":[{"metadata":{"name":"a"}}]}`, false,
		},
		"an empty list": {list, 200, `{"apiVersion":"v1","kind":"SecretList","items":[]}`, false},
		"an object with managedFields": {
			get, 200, `{"apiVersion":"v1","kind":"Secret","metadata":{"managedFields":[{}]}}`, false,
		},
		"a watch": {
			watch, 200, `{"type":"ADDED","object":` + object + `}{"type":"ERROR","object":` + gone + `}`, false,
		},
		"a large event": {
			watch, 200, strings.Repeat(`{"type":"ADDED","object":{"kind":"Thing","apiVersion":"v1","text":"`+
				strings.Repeat("a", 100_000)+"\"}}\n", 2), false,
		},
		"a cut watch": {watch, 200, `{"type":"ADDED","object":` + object + `}{"type":"ADD`, false},
	} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "application/json")
			w.WriteHeader(test.code)
			_, _ = io.WriteString(w, test.answer)
		}))
		t.Cleanup(server.Close)
		config := &rest.Config{Host: server.URL}
		ours, err := NewClient(config)
		if err != nil {
			t.Fatal(err)
		}
		got, gotErr := test.ask(ours.Resource(colours.Resource))
		want, wantErr := test.ask(dynamic.NewForConfigOrDie(config).Resource(colours.Resource))
		if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(gotErr, wantErr) || (gotErr != nil) != test.fails {
			t.Errorf("%s: got %v, %v; want %v, %v", name, got, gotErr, want, wantErr)
		}
	}
}

func TestOnlyListsOfManifestsHaveManagedFields(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"kind":"List","apiVersion":"v1","items":[{"metadata":{"managedFields":[{}]}}]}`)
	}))
	t.Cleanup(server.Close)
	client, err := NewClient(&rest.Config{Host: server.URL})
	if err != nil {
		t.Fatal(err)
	}
	for resource, want := range map[schema.GroupVersionResource]int{
		v1alpha1.GroupVersion.WithResource("projects"): 1, colours.Resource: 0,
	} {
		list, err := client.Resource(resource).List(t.Context(), metav1.ListOptions{})
		if err != nil || len(list.Items[0].GetManagedFields()) != want {
			t.Errorf("%s: got %v, %v; want %d managedFields", resource, list, err, want)
		}
	}
}
