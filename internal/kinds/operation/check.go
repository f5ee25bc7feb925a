package operation

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/family"
)

const backupRefField = "spec.backupRef.name"

// checkRestoreManifest refuses a backup that the manager would not find, as it looks only among the cluster's own.
func checkRestoreManifest(restore *v1alpha1.EtcdRestore, files family.Files) (findings family.Findings) {
	if restore.Spec.BackupRef == nil {
		return nil
	}
	backup, _ := files.Manifest(v1alpha1.KindEtcdBackup, restore.Spec.BackupRef.Name).(*v1alpha1.EtcdBackup)
	if backup != nil && backup.Spec.ClusterRef != restore.Spec.ClusterRef {
		findings.Fail(backupRefField, "EtcdBackup %s is of cluster %s, not %s; name a backup of this cluster",
			backup.Name, backup.Spec.ClusterRef.Name, restore.Spec.ClusterRef.Name)
	}
	return findings
}
