// Package hosted decides what to write for a GKE cluster, and how far GKE has followed.
//
// gke-operator enforces all of gkeConfig whenever any of it changes, deletes pools that it does not list,
// and ignores most fields; Rancher overwrites it from GKE every few minutes. So the truth is
// upstreamSpec, and every write starts from a fresh one, and pools are listed only while they are being changed.
package hosted

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/credential"
)

// Paths in a management cluster.
const (
	ConfigPath   jsontree.Path = "/spec/gkeConfig"
	appliedPath  jsontree.Path = "/status/appliedSpec/gkeConfig"
	UpstreamPath jsontree.Path = "/status/gkeStatus/upstreamSpec"
)

// Input is what is observed for one GKE cluster. Everything in it may be absent.
type Input struct {
	Namespace, Name string
	Manifest        *v1alpha1.GKECluster
	Pools           []*v1alpha1.GKENodePool
	Deletions       []*v1alpha1.Deletion
	Canaries        gate.Canaries
	Credentials     credential.Catalog

	// Live is the management cluster that the manifest owns or would adopt. Without one, ID is the name to create it under.
	Live *record.Object
	ID   string
	// Conflict is why the manifest may neither take Live nor create a cluster.
	Conflict *problem.Problem
	// Heir names a manifest of another name that declares Live.
	Heir  string
	Nodes []*Node
}

// Credential returns how a cluster's manifest names its credential.
func Credential(manifest *v1alpha1.GKECluster) credential.Choice {
	return credential.Choice{
		Ref: manifest.Spec.CloudCredentialRef, SecretName: manifest.Spec.GoogleCredentialSecret,
		RefField: "spec.cloudCredentialRef", NameField: "spec.googleCredentialSecret",
	}
}

const configKey = "gkeConfig"
