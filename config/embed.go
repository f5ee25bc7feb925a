// Package config holds the generated manifests that the binary needs at run time.
package config

import "embed"

// CRDs holds the definition of every Drover kind, under crd/bases.
//
//go:embed crd/bases/*.yaml
var CRDs embed.FS
