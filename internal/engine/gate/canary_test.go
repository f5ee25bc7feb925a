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

func TestOnlyACanaryKnownToHaveTheVersionReleasesAnUpgrade(t *testing.T) {
	for _, test := range []struct {
		canary, target string
		held           bool
	}{
		{"v1.34.1+rke2r1", "v1.34.1+rke2r1", false},
		{"v1.34.1+rke2r1", "v1.34.1+rke2r2", true},
		{"1.34", "1.34", false},
		{"1.33", "1.34", true},
		{"", "1.34", true},
		{"latest", "1.34", true},
		{"1.34", "latest", true},
	} {
		canaries := Canaries{Clusters: []Canary{{Name: "canary", Found: true, Ready: true, Version: test.canary}}}
		if hold := canaries.hold(test.target); (hold != nil) != test.held {
			t.Errorf("%+v: got %v", test, hold)
		}
	}
}
