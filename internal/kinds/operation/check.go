package operation

import (
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds/template"
	"github.com/drover-dev/drover/internal/rancher"
)

const backupRefField = "spec.backupRef.name"

// clusterByID returns the cluster of the files that a run means, if that is no ClusterV2.
func clusterByID(files family.Files, name string) v1alpha1.Cluster {
	if files.Manifest(v1alpha1.KindClusterV2, name) != nil {
		return nil
	}
	return files.ClusterWithID(name)
}

func checkEtcdIsManaged(files family.Files, name string) *problem.Problem {
	cluster := clusterByID(files, name)
	if _, isRKE1 := cluster.(*v1alpha1.RKE1Cluster); cluster == nil || isRKE1 {
		return nil
	}
	return etcdNotManaged(name)
}

func etcdNotManaged(cluster string) *problem.Problem {
	return problem.At("spec.clusterRef").Invalid(
		"cluster %s is imported or hosted, so Rancher does not manage its etcd; use its own tools", cluster)
}

func noOperationsOnRKE1(cluster string) *problem.Problem {
	return problem.At("spec.clusterRef").Stall(v1alpha1.ReasonUnsupported,
		"cluster %s is an RKE1 cluster, and operations serve only RKE2 and K3s; use Rancher's UI", cluster)
}

func noKeysToRotate(cluster string) *problem.Problem {
	return problem.Stall(v1alpha1.ReasonUnsupported,
		"cluster %s does not encrypt its Secrets, so it has no keys to rotate; "+
			"K3s needs secrets-encryption: true in rkeConfig.machineGlobalConfig", cluster)
}

func checkBackupManifest(backup *v1alpha1.EtcdBackup, files family.Files) (findings family.Findings) {
	findings.Refuse(checkEtcdIsManaged(files, backup.Spec.ClusterRef.Name))
	return findings
}

// checkOperationManifest refuses what a cluster in the same files cannot do.
func checkOperationManifest(operation *v1alpha1.ClusterOperation, files family.Files) (findings family.Findings) {
	name := operation.Spec.ClusterRef.Name
	findings.Refuse(checkEtcdIsManaged(files, name))
	if _, isRKE1 := clusterByID(files, name).(*v1alpha1.RKE1Cluster); isRKE1 {
		findings.Refuse(noOperationsOnRKE1(name))
	}
	cluster, lacksTemplate := wholeCluster(files, name)
	if cluster == nil {
		return findings
	}
	if rotation := operation.Spec.RotateCertificates; rotation != nil {
		findings.Refuse(checkServices(rotation.Services, cluster.Spec.KubernetesVersion))
	}
	if operation.Spec.RotateEncryptionKeys != nil && !lacksTemplate && leavesSecretsPlain(cluster) {
		findings.Warn("spec.rotateEncryptionKeys",
			"%s. Drover refuses this, unless the cluster has that option already",
			noKeysToRotate(name).Detail)
	}
	return findings
}

// wholeCluster returns a ClusterV2 with its template merged in, or nil if the files do not tell its version.
// If they lack the template, it returns the cluster as written.
func wholeCluster(files family.Files, name string) (_ *v1alpha1.ClusterV2, lacksTemplate bool) {
	cluster, _ := files.Manifest(v1alpha1.KindClusterV2, name).(*v1alpha1.ClusterV2)
	if cluster == nil {
		return nil, false
	}
	expansion := template.ExpandIn(files, cluster)
	if expansion != nil {
		cluster = expansion.Cluster
	}
	if cluster.Spec.KubernetesVersion == "" {
		return nil, false
	}
	return cluster, expansion == nil && cluster.TemplateName() != ""
}

// leavesSecretsPlain is false for a manifest that may get the option from elsewhere.
func leavesSecretsPlain(cluster *v1alpha1.ClusterV2) bool {
	spec := cluster.Spec
	hasOtherSources := spec.Extra != nil || len(spec.ValuesFrom) > 0
	return !hasOtherSources && !rancher.EncryptsSecrets(jsontree.From(spec.RancherClusterSpec))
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
	findings.Refuse(checkEtcdIsManaged(files, restore.Spec.ClusterRef.Name))
	if restore.Spec.BackupRef == nil {
		return findings
	}
	backup, _ := files.Manifest(v1alpha1.KindEtcdBackup, restore.Spec.BackupRef.Name).(*v1alpha1.EtcdBackup)
	if backup != nil && backup.Spec.ClusterRef != restore.Spec.ClusterRef {
		findings.Fail(backupRefField, "EtcdBackup %s is of cluster %s, not %s; name a backup of this cluster",
			backup.Name, backup.Spec.ClusterRef.Name, restore.Spec.ClusterRef.Name)
	}
	return findings
}
