package plan

import (
	"strings"
	"testing"
)

func TestCompareVersions(t *testing.T) {
	for _, test := range []struct {
		a, b string
		want int
	}{
		{"v1.33.4+rke2r1", "v1.33.4+rke2r2", -1},
		{"v1.33.10+k3s1", "v1.33.9+k3s2", 1},
		{"1.33.4-gke.999", "1.33.4-gke.1000", -1},
		{"1.9", "1.33", -1},
		{"1.33", "1.33", 0},
		{"1.33", "1.33.4", 0},
		{"1.33", "1.34.0-gke.1", -1},
		{"latest", "1.33", 0},
		{"1.32.x", "1.33", 0},
	} {
		got, reverse := CompareVersions(test.a, test.b), CompareVersions(test.b, test.a)
		if got != test.want || reverse != -test.want {
			t.Errorf("%+v: got %d, and %d in reverse", test, got, reverse)
		}
	}
}

func TestCheckMinorSkip(t *testing.T) {
	for _, test := range []struct{ running, target, advice string }{
		{"v1.33.4+rke2r1", "v1.34.9+rke2r1", ""},
		{"v1.33.4+rke2r1", "v1.35.0+rke2r1", "upgrade to v1.34 first"},
		{"v1.33.4+k3s1", "v2.0.0+k3s1", "upgrade to v1.34 first"},
		{"1.33.4-gke.1000", "1.34.1-gke.5", ""},
		{"1.33.4-gke.1000", "1.35.0-gke.5", "upgrade to 1.34 first"},
		{"", "1.35.0-gke.5", ""},
		{"1.33", "1.34", ""},
		{"1.33", "1.35", "upgrade to 1.34 first"},
		{"latest", "1.34", `cannot compare version "1.34" with "latest"`},
		{"1.33", "latest", `cannot compare version "latest" with "1.33"`},
	} {
		var got string
		if trouble := CheckMinorSkip(test.running, test.target); trouble.IsStalled() {
			got = trouble.Message()
		}
		if (got == "") != (test.advice == "") || !strings.Contains(got, test.advice) {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}
