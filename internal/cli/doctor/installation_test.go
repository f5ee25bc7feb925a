package doctor

import (
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

func TestSupportedRanchers(t *testing.T) {
	for release, supported := range map[string]bool{
		"v2.11.0": true, "v2.15.3": true, "v2.15.0-rc1": true, "v2.14-0a1b2c3-head": true,
		"v2.10.9": false, "v2.16.0": false, "v3.12.0": false, "dev": false, "": false,
	} {
		if trouble := checkRancherVersion(release); (trouble == nil) != supported {
			t.Errorf("%q: got %v", release, trouble)
		}
	}
}

func TestFeatures(t *testing.T) {
	for name, test := range map[string]struct {
		feature   string
		prime, on bool
	}{
		"the default":         {`spec: {value: null}, status: {default: true, lockedValue: null}`, false, true},
		"switched off":        {`spec: {value: false}, status: {default: true}`, false, false},
		"locked":              {`spec: {value: false}, status: {lockedValue: true}`, false, true},
		"only in Prime":       {`status: {default: true, prime: true}`, false, false},
		"only in Prime, here": {`status: {default: true, prime: true}`, true, true},
	} {
		if got := isOn(parse("%s", test.feature), test.prime); got != test.on {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func mustReadShipped(t *testing.T) shipped {
	t.Helper()
	s, err := readShipped()
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestTheManagersRightsFollowItsDeployment(t *testing.T) {
	s := mustReadShipped(t)
	confined := []string{"list secrets in a", "list secrets in b", "list nodes.management.cattle.io"}
	for args, test := range map[string]struct{ needs, spared []string }{
		`--leader-elect`: {
			needs: []string{
				"list secrets", "create secrets in cattle-global-data",
				"update leases.coordination.k8s.io drover in ops",
			},
			spared: []string{"create leases.coordination.k8s.io in drover-system", "create clusterv2s.drover.dev"},
		},
		`"--namespaces=a,b"`:  {confined, []string{"list secrets"}},
		`--namespaces, "a,b"`: {confined, []string{"list secrets"}},
	} {
		m := managerIn(unstructured.Unstructured{Object: parse(`metadata: {namespace: ops},
			spec: {template: {spec: {serviceAccountName: drover, containers: [{name: manager, args: [%s]}]}}}`, args)})
		rights := stringsOf(s.rightsOf(m))
		for _, right := range slices.Concat(test.needs, test.spared) {
			if got := slices.Contains(rights, right); got != slices.Contains(test.needs, right) {
				t.Errorf("%s: needs %q: %v", args, right, got)
			}
		}
	}
}

// Only the CRDs that a role names are looked for, so one that no role names could never be reported.
func TestRequiredCRDsAreLookedFor(t *testing.T) {
	lookedFor := mustReadShipped(t).rancherCRDs()
	for _, name := range requiredCRDs {
		if !slices.Contains(lookedFor, name) {
			t.Errorf("%s is not among %v", name, lookedFor)
		}
	}
}
