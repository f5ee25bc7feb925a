package fakegke

import (
	"cmp"
	"regexp"

	"k8s.io/apimachinery/pkg/util/version"
)

// DefaultVersion is what a cluster gets when it names none. Every 1.MINOR.PATCH-gke.N from 1.28 to 1.36
// is on offer. A control plane moves one minor version at a time, and no pool may be newer than it.
const DefaultVersion = "1.33.5-gke.1000"

var offered = regexp.MustCompile(`^(1\.(?:2[89]|3[0-6]))(?:(\.(?:0|[1-9]\d{0,2}))(-gke\.[1-9]\d{0,8})?)?$`)

// resolveVersion completes an alias such as 1.33.
func resolveVersion(alias string) (string, error) {
	if alias == "" || alias == "-" || alias == "latest" {
		return DefaultVersion, nil
	}
	parts := offered.FindStringSubmatch(alias)
	if parts == nil {
		return "", badRequest("Version %q is unsupported.", alias)
	}
	return parts[1] + cmp.Or(parts[2], ".5") + cmp.Or(parts[3], "-gke.1000"), nil
}

func (cl *cluster) nextMasterVersion(alias string) (string, error) {
	resolved, err := resolveVersion(alias)
	if err != nil {
		return "", err
	}
	from, to := version.MustParseSemantic(cl.CurrentMasterVersion).Minor(), version.MustParseSemantic(resolved).Minor()
	if to != from && to != from+1 {
		return "", badRequest("Master cannot be upgraded to %q from %q: it moves one minor version at a time.",
			resolved, cl.CurrentMasterVersion)
	}
	return resolved, nil
}

func (cl *cluster) poolVersion(alias string) (string, error) {
	if alias == "" || alias == "-" {
		return cl.CurrentMasterVersion, nil
	}
	resolved, err := resolveVersion(alias)
	if err != nil {
		return "", err
	}
	if version.MustParseSemantic(resolved).GreaterThan(version.MustParseSemantic(cl.CurrentMasterVersion)) {
		return "", badRequest("Node version %q must not be greater than master version %q.", resolved,
			cl.CurrentMasterVersion)
	}
	return resolved, nil
}
