package gate

import (
	"slices"
	"strconv"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
)

func TestChainOfCanariesIsFollowedOnce(t *testing.T) {
	const length = 1000
	lookups, cleared := 0, Cleared{}
	for i := range length {
		cycle := cleared.UpgradeCycle(strconv.Itoa(i), func(name string) []v1alpha1.LocalReference {
			lookups++
			if n, _ := strconv.Atoi(name); n < length {
				return []v1alpha1.LocalReference{{Name: strconv.Itoa(n + 1)}}
			}
			return nil
		})
		if cycle != nil {
			t.Fatal(cycle)
		}
	}
	if lookups > 2*length {
		t.Errorf("%d lookups for %d clusters", lookups, length)
	}
}

func TestClusterThatOnlyLeadsIntoACycleHidesItFromNobody(t *testing.T) {
	after := map[string][]v1alpha1.LocalReference{
		"in": {{Name: "a"}}, "a": {{Name: "end"}, {Name: "b"}}, "b": {{Name: "a"}},
	}
	cleared := Cleared{}
	for _, test := range [][]string{{"in"}, {"b", "b", "a", "b"}, {"a", "a", "b", "a"}, {"end"}} {
		got := cleared.UpgradeCycle(test[0], func(name string) []v1alpha1.LocalReference { return after[name] })
		if !slices.Equal(got, test[1:]) {
			t.Errorf("from %s: %v, want %v", test[0], got, test[1:])
		}
	}
}
