package rancher

import "strings"

// SameDistribution reports whether both versions are of K3s, or neither is.
func SameDistribution(a, b string) bool {
	return strings.Contains(a, "k3s") == strings.Contains(b, "k3s")
}
