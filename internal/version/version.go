// Package version tells which release of Drover is running.
package version

import "runtime/debug"

// stamp is set by the linker; see the Makefile.
var stamp string

// String returns the release: the Makefile's, or else the one that "go install" fetched, or else "devel".
func String() string {
	if stamp != "" {
		return stamp
	}
	// A build from a checkout has no checksum.
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Sum != "" {
		return build.Main.Version
	}
	return "devel"
}
