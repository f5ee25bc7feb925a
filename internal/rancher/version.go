package rancher

import "strings"

// The distributions, as Rancher spells them.
const (
	RKE2 = "rke2"
	K3s  = "k3s"
)

// Distribution returns that of a Kubernetes version. Like Rancher, it takes any other for RKE2.
func Distribution(version string) string {
	if strings.Contains(version, K3s) {
		return K3s
	}
	return RKE2
}

// SameDistribution reports whether both versions are of K3s, or neither is.
func SameDistribution(a, b string) bool { return Distribution(a) == Distribution(b) }
