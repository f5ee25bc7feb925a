package operation

import (
	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// +kubebuilder:rbac:roleName=drover-workspace,groups=drover.dev,resources=clusteroperations;etcdbackups;etcdrestores,verbs=get;list;watch;patch
// +kubebuilder:rbac:roleName=drover-workspace,groups=drover.dev,resources=clusteroperations/status;etcdbackups/status;etcdrestores/status,verbs=patch
// +kubebuilder:rbac:roleName=drover-workspace,groups=drover.dev,resources=etcdbackups,verbs=create;delete
// +kubebuilder:rbac:roleName=drover-workspace,groups=cluster.x-k8s.io,resources=clusters,verbs=get;patch
// +kubebuilder:rbac:roleName=drover-workspace,groups=cluster.x-k8s.io,resources=machines,verbs=delete

// Backups is the kind EtcdBackup.
var Backups = family.Define(family.Definition[*v1alpha1.EtcdBackup]{
	Name: v1alpha1.KindEtcdBackup, Resource: "etcdbackups", ShortName: "dbackup",
	MemberOf: v1alpha1.KindClusterV2,
	HeadName: func(backup *v1alpha1.EtcdBackup) string { return backup.Spec.ClusterRef.Name },
	Check:    checkBackupManifest,
})

// Restores is the kind EtcdRestore.
var Restores = family.Define(family.Definition[*v1alpha1.EtcdRestore]{
	Name: v1alpha1.KindEtcdRestore, Resource: "etcdrestores", ShortName: "drestore",
	MemberOf:   v1alpha1.KindClusterV2,
	HeadName:   func(restore *v1alpha1.EtcdRestore) string { return restore.Spec.ClusterRef.Name },
	References: referencesOfRestore,
	Check:      checkRestoreManifest,
})

// Operations is the kind ClusterOperation.
var Operations = family.Define(family.Definition[*v1alpha1.ClusterOperation]{
	Name: v1alpha1.KindClusterOperation, Resource: "clusteroperations", ShortName: "dop",
	MemberOf: v1alpha1.KindClusterV2,
	HeadName: func(operation *v1alpha1.ClusterOperation) string { return operation.Spec.ClusterRef.Name },
	Check:    checkOperationManifest,
})

// Head is the kind of cluster that operations borrow. Its package imports this one, so it is passed in.
type Head struct {
	Kind family.Typed[v1alpha1.ClusterV2]
	// S3Credential may read the cluster's template.
	S3Credential func(*store.Reader, *v1alpha1.ClusterV2) credential.Choice
	// Rollout reads how far Rancher has come with a cluster, whether or not that has a manifest.
	Rollout func(*store.Reader, *rancher.Cluster) Rollout
}

// Family is what runs once on one cluster, one at a time.
func Family(options family.Options, head Head) family.Family {
	o := observer{options: options, head: head}
	if !options.Preview {
		o.inquiries = &inquiries{}
	}
	return family.Family{
		Name: "Etcd", Head: head.Kind.Any, BorrowsHead: true,
		Members:    []family.Kind{Backups.Any, Restores.Any, Operations.Any},
		Unfinished: followOpenOperations,
		Observe:    func(r *store.Reader, key types.NamespacedName) family.Observation { return o.observe(r, key) },
		Foresee: func(p family.Preview, key types.NamespacedName) (family.Outlook, error) {
			return o.observe(p.Reader(), key).foresee(p), nil
		},
	}
}

func referencesOfRestore(restore *v1alpha1.EtcdRestore) []family.Reference {
	if restore.Spec.BackupRef == nil {
		return nil
	}
	return []family.Reference{{Field: backupRefField, Kind: v1alpha1.KindEtcdBackup, Name: restore.Spec.BackupRef.Name}}
}
