package plan

import (
	"strings"
	"testing"
)

func TestCheckMinorSkip(t *testing.T) {
	for _, test := range []struct{ running, target, advice string }{
		{"v1.33.4+rke2r1", "v1.34.9+rke2r1", ""},
		{"v1.33.4+rke2r1", "v1.35.0+rke2r1", "upgrade to v1.34 first"},
		{"v1.33.4+k3s1", "v2.0.0+k3s1", "upgrade to v1.34 first"},
		{"1.33.4-gke.1000", "1.34.1-gke.5", ""},
		{"1.33.4-gke.1000", "1.35.0-gke.5", "upgrade to 1.34 first"},
		{"", "1.35.0-gke.5", ""},
	} {
		got := CheckMinorSkip(test.running, test.target)
		if got.IsStalled() != (test.advice != "") || got != nil && !strings.HasSuffix(got.Message(), test.advice) {
			t.Errorf("%+v: got %+v", test, got)
		}
	}
}
