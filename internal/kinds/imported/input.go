package imported

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// Input is what is observed for one cluster. Everything in it may be absent.
type Input struct {
	Namespace, Name string
	Manifest        *v1alpha1.ImportedCluster
	Deletions       []*v1alpha1.Deletion
	Canaries        gate.Canaries
	Fleet           gate.Fleet

	// Live is the management cluster that the manifest owns or would adopt.
	Live *rancher.ManagementCluster
	// ID is the name to create the cluster under, if there is no Live.
	ID string
	// Conflict is why the manifest may neither take Live nor create a cluster.
	Conflict *problem.Problem
	// Namesake is another cluster that has the name which the manifest asks for, in any case.
	Namesake *rancher.ManagementCluster
	// Heir names a manifest of another name that declares Live.
	Heir string
	// Provisioning is Live's provisioning Cluster: its source, or its mirror.
	Provisioning *rancher.Cluster

	Nodes []*rancher.Node
	// NodesHidden is set in a preview for a user who may not list them.
	NodesHidden bool
	// VersionManagement is Rancher's default for that switch.
	VersionManagement *rancher.Setting
	Supported         *rancher.SupportedVersions
}

func (in Input) owner() record.Owner {
	return record.Owner{Kind: v1alpha1.KindImportedCluster, Namespace: in.Namespace, Name: in.Name}
}

// cluster returns the manifest as an interface, which is nil if there is none.
func (in Input) cluster() v1alpha1.Cluster {
	if in.Manifest == nil {
		return nil
	}
	return in.Manifest
}

func (in Input) isLocal() bool { return in.Live != nil && in.Live.GetName() == rancher.LocalCluster }
