// Package config holds the generated manifests that the binary needs at run time.
package config

import "embed"

// CRDs holds the definition of every Drover kind, under crd/bases.
//
//go:embed crd/bases/*.yaml
var CRDs embed.FS

// Access holds the roles and their bindings under rbac, and the admission policies under policy.
//
//go:embed rbac/*.yaml policy/*.yaml
var Access embed.FS
