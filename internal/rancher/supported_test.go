package rancher

import (
	"strings"
	"testing"
)

func TestSupportedVersions(t *testing.T) {
	const loaded, builtIn = ">=v1.33.x <=v1.35.x", ">= 1.11.0 <=1.14.x"
	for name, test := range map[string]struct{ setting, running, target, want string }{
		"the oldest":                  {loaded, "", "v1.33.0+rke2r1", ""},
		"any patch of the newest":     {loaded, "v1.34.1+k3s1", "v1.35.99+k3s1", ""},
		"a new cluster, too old":      {loaded, "", "v1.32.9+rke2r1", "v1.33 to v1.35; choose one of those"},
		"a new cluster, too new":      {loaded, "", "v1.36.0-rc1+rke2r1", "v1.33 to v1.35; choose one of those, or"},
		"minors are numbers":          {loaded, "", "v1.340.0+rke2r1", "upgrade Rancher first"},
		"an upgrade out of the range": {loaded, "v1.35.2+rke2r1", "v1.36.0+rke2r1", "upgrade Rancher first"},
		"a patch above the range":     {loaded, "v1.36.0+rke2r1", "v1.36.1+rke2r1", ""},
		"a patch below the range":     {loaded, "v1.30.0+rke2r1", "v1.30.1+rke2r1", ""},
		"some nodes have it already":  {loaded, "v1.35.2+rke2r1 v1.36.0+rke2r1", "v1.36.1+rke2r1", ""},
		"on the way to the range":     {loaded, "v1.30.0+rke2r1", "v1.31.1+rke2r1", ""},
		"nothing has loaded":          {builtIn, "", "v1.34.0+rke2r1", ""},
		"an empty setting":            {"", "", "v1.34.0+rke2r1", ""},
		"no version":                  {loaded, "", "latest", ""},
		"no running version":          {loaded, "unknown", "v1.36.0+rke2r1", "upgrade Rancher first"},
	} {
		refusal := ReadSupportedVersions(&Setting{Value: test.setting}).Check(test.target,
			strings.Fields(test.running)...)
		if refusal.IsStalled() != (test.want != "") || refusal != nil && !strings.Contains(refusal.Detail, test.want) {
			t.Errorf("%s: got %v, want %q", name, refusal, test.want)
		}
	}
}
