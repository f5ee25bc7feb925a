package store

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestTableAgreesWithAScan(t *testing.T) {
	// In this order, which is not that of the whole strings.
	names := []string{"a/x", "a/y", "a-b/x", "b/x"}
	terms := []string{"red", "green", "blue"}
	random := rand.New(rand.NewPCG(1, 2))
	filed, model := NewTable(), map[string]*Item{}
	for step := range 500 {
		name := names[random.IntN(len(names))]
		if random.IntN(3) == 0 {
			if removed := filed.Remove(name); removed != model[name] {
				t.Fatalf("step %d: removed %v, want %v", step, removed, model[name])
			}
			delete(model, name)
		} else {
			model[name] = &Item{name: name, terms: []string{terms[random.IntN(3)], terms[random.IntN(3)]}}
			filed.Put(model[name])
		}
		for _, term := range slices.Concat(names, terms, []string{Everything}) {
			var want []*Item
			for _, name := range names {
				stored := model[name]
				if stored != nil && (term == name || term == Everything || slices.Contains(stored.terms, term)) {
					want = append(want, stored)
				}
			}
			if got, _ := filed.Find(term); !slices.Equal(got, want) {
				t.Fatalf("step %d: %q finds %v, want %v", step, term, got, want)
			}
		}
	}
	for _, name := range names {
		filed.Remove(name)
	}
	if len(filed.byTerm) > 0 {
		t.Errorf("terms outlive their items: %v", filed.byTerm)
	}
}

func TestOnlyChangedAspectsWakeTheirReaders(t *testing.T) {
	before := &Item{name: "a/x", aspects: map[string]string{"same": "1", "edited": "1", "removed": "1"}}
	after := &Item{name: "a/x", aspects: map[string]string{"same": "1", "edited": "2", "added": "1"}}
	for aspect, want := range map[string]bool{"same": false, "edited": true, "removed": true, "added": true} {
		if got := slices.Contains(changedTerms(before, after), Term("a/x", aspect)); got != want {
			t.Errorf("%s wakes its reader: %t", aspect, got)
		}
	}
	for _, terms := range [][]string{changedTerms(nil, after), changedTerms(before, nil)} {
		if !slices.Contains(terms, Term("a/x", "same")) {
			t.Errorf("an object that comes or goes wakes only %v", terms)
		}
	}
}
