package jsontree

import (
	"reflect"
	"testing"
	"unsafe"

	utiljson "k8s.io/apimachinery/pkg/util/json"
)

func FuzzParseAgreesWithKubernetes(f *testing.F) {
	for _, seed := range []string{
		`{}`, `{"":""}`, `{"a":[],"b":{},"c":null,"d":[true,false,[null]]} `, `{"a":1,"a":2}`,
		`{"n":[0,-0,-7,1.0,1e3,0.5,9007199254740993,9223372036854775808]}`, `{"n":1e999}`,
		`{"k\n\u00e9":"\"\\\/\t\ud83d\ude00 é"}`, `{"metadata":{"managedFields":[{}]}}`,
		``, `[]`, `{"a"`, `{"a":`, `{"a":1`, `{"a":[1,}`, `{"a":[1}`, `{"a":tru}`, `{1:2}`, `{}{}`, `{}x`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		// A program writes only valid UTF-8.
		data := []byte(string([]rune(text)))
		var want Object
		isObject := utiljson.Unmarshal(data, &want) == nil && want != nil
		got, err := Parse(data)
		if (err == nil) != isObject || isObject && !reflect.DeepEqual(got, want) {
			t.Errorf("got %#v, %v; want %#v", got, err, want)
		}
	})
}

func TestOnlyAnObjectsOwnManagedFieldsAreLeftOut(t *testing.T) {
	const (
		others = `"spec":{"managedFields":1,"template":{"metadata":{"managedFields":2}}}}`
		whole  = `{"metadata":{"managedFields":[{"a":{}}],"labels":{"managedFields":"3"}},` + others
		bare   = `{"metadata":{"labels":{"managedFields":"3"}},` + others
	)
	for _, test := range []struct {
		parse      func([]byte) (Object, error)
		text, want string
	}{
		{ParseBare, whole, bare},
		{ParseBareList, `{"items":[` + whole + `]}`, `{"items":[` + bare + `]}`},
	} {
		got, err := test.parse([]byte(test.text))
		if want, _ := Parse([]byte(test.want)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, %v; want %v", got, err, want)
		}
	}
}

func TestOnlyCachedObjectsShareTheirStrings(t *testing.T) {
	address := func(parse func([]byte) (Object, error)) *byte {
		object, err := parse([]byte(`{"region": "region"}`))
		if err != nil {
			t.Fatal(err)
		}
		return unsafe.StringData(Get[string](object, "/region")) //nolint:gosec // Only compared.
	}
	cached := address(ParseBare)
	if second := address(ParseBare); second != cached {
		t.Errorf("the value is at %v in one object, and at %v in the other", cached, second)
	}
	if address(Parse) == cached {
		t.Error("Parse went through the shared strings, where a Secret's value would stay")
	}
}
