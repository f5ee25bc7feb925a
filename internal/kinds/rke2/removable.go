package rke2

import _ "embed"

// These list the fields that the first release knew, and never change. In any other field a running
// cluster may have a value that its manifest could not express, so its omission says nothing.
var (
	//go:embed removable/cluster.txt
	removableClusterFields string
	//go:embed removable/pool.txt
	removablePoolFields string
)
