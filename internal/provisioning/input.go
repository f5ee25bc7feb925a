// Package provisioning decides what to write for an RKE2 or K3s cluster, and how far Rancher has rolled it out.
package provisioning

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/credential"
	"github.com/drover-dev/drover/internal/desire"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// Input is what is observed for one cluster. Everything in it may be absent.
type Input struct {
	Namespace, Name string
	Manifest        *v1alpha1.ClusterV2
	Pools           []*v1alpha1.MachinePool
	Backups         []*v1alpha1.EtcdBackup
	Canaries        plan.Canaries
	Sources         desire.Sources
	Credentials     credential.Catalog

	Live         *rancher.Cluster
	ControlPlane *rancher.ControlPlane
	Deployments  []*rancher.Deployment
	Machines     []*rancher.Machine
	LastSnapshot *rancher.Snapshot
	// Templates holds the deployments' machine templates, by name.
	Templates map[string]*rancher.Template
	// Drivers holds the node drivers that the pools use, by name.
	Drivers map[string]rancher.Driver
	// Configs holds the machine configs that are referred to, and those that Drover made for this cluster.
	Configs map[rancher.ConfigReference]*rancher.Object

	// IDTaken is set if another cluster has, or was first to ask for, the manifest's clusterID.
	IDTaken bool
	// NameHolders names, by pool, another cluster whose pool would get the same MachineDeployment.
	NameHolders map[string]string
}

// ForeignConfig returns the object that a pool's machineConfigRef names, or the zero value.
func ForeignConfig(manifest *v1alpha1.MachinePool) rancher.ConfigReference {
	if ref := manifest.Spec.MachineConfigRef; ref != nil {
		return rancher.NewConfigReference(ref.APIVersion, ref.Kind, ref.Name)
	}
	return rancher.ConfigReference{}
}

// DriverOf returns a pool's node driver, or "" if an external provider makes its machines.
func DriverOf(manifest *v1alpha1.MachinePool) string {
	if config := manifest.Spec.MachineConfig; config != nil {
		return string(config.Driver)
	}
	return ForeignConfig(manifest).Driver()
}
