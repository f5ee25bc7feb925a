package rke2

import (
	"slices"

	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/kinds/operation"
	"github.com/drover-dev/drover/internal/kinds/rollout"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// +kubebuilder:rbac:roleName=drover-workspace,groups=drover.dev,resources=clusterv2s;machinepools,verbs=get;list;watch;patch
// +kubebuilder:rbac:roleName=drover-workspace,groups=drover.dev,resources=clusterv2s/status;machinepools/status,verbs=patch

// Clusters is the kind ClusterV2.
var Clusters = family.Define(family.Definition[*v1alpha1.ClusterV2]{
	Name: v1alpha1.KindClusterV2, Resource: "clusterv2s", ShortName: "cv2",
	References: referencesOfCluster,
	Check:      checkClusterManifest,
	Terms:      func(cluster *v1alpha1.ClusterV2) []string { return []string{rancher.WithID(cluster.Spec.ClusterID)} },
})

// Pools is the kind MachinePool.
var Pools = family.Define(family.Definition[*v1alpha1.MachinePool]{
	Name: v1alpha1.KindMachinePool, Resource: "machinepools", ShortName: "dmp",
	MemberOf:   v1alpha1.KindClusterV2,
	HeadName:   func(pool *v1alpha1.MachinePool) string { return pool.Spec.ClusterRef.Name },
	References: referencesOfPool,
	Claims:     claimsOfPool,
	Check:      checkPoolManifest,
	Terms: func(pool *v1alpha1.MachinePool) []string {
		return []string{rancher.DeployedAs(pool.Namespace, pool.Spec.ClusterRef.Name, pool.PoolName())}
	},
})

// +kubebuilder:rbac:roleName=drover-workspace,groups=drover.dev,resources=clustertemplates,verbs=get;list;watch;patch
// +kubebuilder:rbac:roleName=drover-workspace,groups=drover.dev,resources=clustertemplates/status,verbs=patch

// Templates is the kind ClusterTemplate.
var Templates = family.Define(family.Definition[*v1alpha1.ClusterTemplate]{
	Name: v1alpha1.KindClusterTemplate, Resource: "clustertemplates", ShortName: "dtemplate",
	References: referencesOfTemplate,
	Check:      checkTemplateManifest,
	Aspects: func(from *v1alpha1.ClusterTemplate) map[string]string {
		return map[string]string{allButStatus: jsontree.Digest(from.UID, from.Generation, rollout.Approvals(from))}
	},
})

// allButStatus is the aspect of a template that its clusters depend on.
const allButStatus = "spec"

// TemplateFamily is one ClusterTemplate.
func TemplateFamily() family.Family {
	return family.Family{
		Name: v1alpha1.KindClusterTemplate, Head: Templates.Any,
		Observe: observeTemplate,
		Foresee: func(p family.Preview, key types.NamespacedName) (family.Outlook, error) {
			p.Revise(record.Owner{Kind: v1alpha1.KindClusterTemplate, Namespace: key.Namespace, Name: key.Name})
			return family.Outlook{Observation: observeTemplate(p.Reader(), key)}, nil
		},
	}
}

// OperationHead tells backups, restores and operations of their clusters.
func OperationHead() operation.Head {
	return operation.Head{Kind: Clusters, Rollout: rolloutOf,
		S3Credential: func(r *store.Reader, cluster *v1alpha1.ClusterV2) credential.Choice {
			return S3Credential(Input{Manifest: cluster}.inherit(templateOf(r, cluster)).Manifest)
		}}
}

// Family is a ClusterV2 with its MachinePools.
func Family(options family.Options) family.Family {
	o := observer{options: options, canaries: family.NewCanaryFinder(Clusters.Any, options)}
	return family.Family{
		Name: v1alpha1.KindClusterV2, Head: Clusters.Any, Members: []family.Kind{Pools.Any},
		Observe: func(r *store.Reader, key types.NamespacedName) family.Observation { return o.observe(r, key) },
		Foresee: func(p family.Preview, key types.NamespacedName) (family.Outlook, error) {
			return o.observe(p.Reader(), key).foresee(p), nil
		},
		Inherit:  inheritedSpec,
		Machines: machinesOf,
	}
}

func referencesOfCluster(cluster *v1alpha1.ClusterV2) []family.Reference {
	return slices.Concat(
		clusterCredential(cluster).References(),
		S3Credential(cluster).References(),
		family.SourcesIn(clusterValuesFrom, cluster.Spec.ValuesFrom),
		fileSourcesOf(cluster))
}

func referencesOfPool(pool *v1alpha1.MachinePool) []family.Reference {
	return append(family.SourcesIn(configValuesFrom, valuesFromOf(pool)), poolCredential(pool).References()...)
}

// fileSourcesOf returns the Secrets and ConfigMaps from which Rancher delivers files to the machines.
func fileSourcesOf(cluster *v1alpha1.ClusterV2) (references []family.Reference) {
	entries := cluster.Spec.RKEConfig.MachineSelectorFiles
	if cluster.Spec.Extra != nil {
		var extra []rkev1.RKEProvisioningFiles
		// A wrong type is refused, and then names nothing.
		_ = jsontree.Into(jsontree.Get[any](jsontree.From(cluster.Spec.Extra), selectorFiles), &extra)
		entries = slices.Concat(entries, extra)
	}
	for _, entry := range entries {
		for _, source := range entry.FileSources {
			references = append(references,
				family.Reference{Kind: rancher.KindSecret, Name: source.Secret.Name, ForRancher: true},
				family.Reference{Kind: rancher.KindConfigMap, Name: source.ConfigMap.Name, ForRancher: true})
		}
	}
	return slices.DeleteFunc(references, func(to family.Reference) bool { return to.Name == "" })
}

func claimsOfPool(pool *v1alpha1.MachinePool) []family.Claim {
	deployment := family.InNamespace(pool, rancher.DeploymentName(pool.Spec.ClusterRef.Name, pool.PoolName()))
	return []family.Claim{family.PoolNameClaim("the name of Rancher's MachineDeployment " + deployment)}
}
