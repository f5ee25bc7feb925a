package operation

import (
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/rancher"
)

const backupRefField = "spec.backupRef.name"

// checkOperationManifest refuses what a cluster in the same files cannot do.
func checkOperationManifest(operation *v1alpha1.ClusterOperation, files family.Files) (findings family.Findings) {
	cluster, _ := files.Manifest(v1alpha1.KindClusterV2, operation.Spec.ClusterRef.Name).(*v1alpha1.ClusterV2)
	if cluster == nil || cluster.Spec.KubernetesVersion == "" || operation.Spec.RotateCertificates == nil {
		return nil
	}
	findings.Refuse(checkServices(operation.Spec.RotateCertificates.Services, cluster.Spec.KubernetesVersion))
	return findings
}

// checkServices refuses a service of the other distribution, for which Rancher would stop each server in vain.
// The CRD refuses all other names.
func checkServices(services []v1alpha1.CertificateService, version string) *problem.Problem {
	distribution := rancher.Distribution(version)
	for _, service := range services {
		prefix, part, _ := strings.Cut(string(service), "-")
		namesDistribution := prefix == rancher.RKE2 || prefix == rancher.K3s
		if namesDistribution && prefix != distribution {
			return problem.At("spec.rotateCertificates.services").Invalid(
				"a cluster on %s has no service %s; write %s-%s, under a new name", version, service, distribution,
				part)
		}
	}
	return nil
}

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
