package memo

import (
	"slices"
	"testing"
)

func TestOnlyWhatIsNotRecentIsComputed(t *testing.T) {
	var computed []int
	double := Recent(2, func(n int) int {
		computed = append(computed, n)
		return 2 * n
	})
	for _, n := range []int{1, 2, 1, 3, 1, 2} {
		if got := double(n); got != 2*n {
			t.Errorf("double(%d) is %d", n, got)
		}
	}
	if want := []int{1, 2, 3, 2}; !slices.Equal(computed, want) {
		t.Errorf("computed %v, want %v", computed, want)
	}
}
