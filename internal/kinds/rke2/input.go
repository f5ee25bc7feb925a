// Package rke2 decides what to write for an RKE2 or K3s cluster, and how far Rancher has rolled it out.
package rke2

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/kinds/template"
	"github.com/drover-dev/drover/internal/rancher"
)

// Input is what is observed for one cluster. Everything in it may be absent.
type Input struct {
	Namespace, Name string
	Manifest        *v1alpha1.ClusterV2
	Pools           []*v1alpha1.MachinePool
	Deletions       []*v1alpha1.Deletion
	Backups         []*v1alpha1.EtcdBackup
	Operations      []*v1alpha1.ClusterOperation
	// Restores are observed only if there are operations, which they go before.
	Restores    []*v1alpha1.EtcdRestore
	Canaries    gate.Canaries
	Sources     diff.Sources
	ConfigMaps  diff.ConfigMaps
	Credentials credential.Catalog
	// Expansion is set if the cluster has a template. Manifest and Pools are then merged with it.
	Expansion *template.Expansion
	Fleet     gate.Fleet

	Live         *rancher.Cluster
	ControlPlane *rancher.ControlPlane
	Deployments  []*rancher.Deployment
	MachineSets  []*rancher.MachineSet
	Machines     []*rancher.Machine
	Snapshots    []*rancher.Snapshot
	LastSnapshot *rancher.Snapshot
	Beacon       *rancher.Beacon
	// Servers holds the drivers' machines, by the template that they were made from.
	Servers map[string][]*rancher.Server
	// Templates holds the deployments' machine templates, by name.
	Templates map[string]*rancher.Template
	// Drivers holds the node drivers that the pools use, by name.
	Drivers map[string]rancher.Driver
	// Configs holds the machine configs that are referred to, and those that Drover made for this cluster.
	Configs map[rancher.ConfigReference]*record.Object

	// Referents holds the objects that References and podSecuritySecret name.
	// An entry is nil if its object does not exist, and absent if that is not known.
	Referents map[Reference]*rancher.Referent
	// PodSecurity is the template that Rancher's cluster uses.
	PodSecurity *rancher.PodSecurity
	// WhyNoAutoscaler is set if Rancher is known to run none.
	WhyNoAutoscaler string
	// Supported is observed only if asksForNewMinor.
	Supported *rancher.SupportedVersions

	// Nodes is keyed by the name in the managed cluster. It is observed only if hasNodeChanges,
	// WholeNodes only for nodesToTaint, and Managed only if hasStaleLabels.
	Nodes      map[string]*rancher.Node
	WholeNodes map[string]*record.Object
	Managed    NodeLabeler

	// IDTaken is set if another cluster has, or was first to ask for, the manifest's clusterID.
	IDTaken bool
	// NameHolders names, by pool, another cluster whose pool would get the same MachineDeployment.
	NameHolders map[string]string
}

// foreignConfig returns the object that a pool's machineConfigRef names, or the zero value.
func foreignConfig(manifest *v1alpha1.MachinePool) rancher.ConfigReference {
	if ref := manifest.Spec.MachineConfigRef; ref != nil {
		return rancher.NewConfigReference(ref.APIVersion, ref.Kind, ref.Name)
	}
	return rancher.ConfigReference{}
}

// driverOf returns a pool's node driver, or "" if an external provider makes its machines.
func driverOf(manifest *v1alpha1.MachinePool) string {
	if config := manifest.Spec.MachineConfig; config != nil {
		return string(config.Driver)
	}
	return foreignConfig(manifest).Driver()
}

// The fields that name Secrets and ConfigMaps for Drover to read.
const (
	clusterValuesFrom = "spec.valuesFrom"
	configValuesFrom  = "spec.machineConfig.valuesFrom"
)

func valuesFromOf(pool *v1alpha1.MachinePool) []v1alpha1.ValueFrom {
	if pool.Spec.MachineConfig == nil {
		return nil
	}
	return pool.Spec.MachineConfig.ValuesFrom
}

// sourcesRead returns the Secrets and ConfigMaps that the manifests take values from.
func (in Input) sourcesRead() []family.Reference {
	references := family.SourcesIn(clusterValuesFrom, in.Manifest.Spec.ValuesFrom)
	for _, pool := range in.Pools {
		references = append(references, family.SourcesIn(configValuesFrom, valuesFromOf(pool))...)
	}
	return references
}

// credentialChoices returns how the manifests name their credentials.
func (in Input) credentialChoices() []credential.Choice {
	choices := []credential.Choice{clusterCredential(in.Manifest), S3Credential(in.Manifest)}
	for _, pool := range in.Pools {
		choices = append(choices, poolCredential(pool))
	}
	return choices
}
