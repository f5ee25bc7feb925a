// Package version tells which release of Drover is running.
package version

import "cmp"

// stamp is set by the linker; see the Makefile.
var stamp string

// String returns the release, or "devel" for a binary that was built without the Makefile.
func String() string { return cmp.Or(stamp, "devel") }
