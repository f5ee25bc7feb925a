package simrancher

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/util/rand"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// RKE1Cluster describes a cluster for AddRKE1Cluster.
type RKE1Cluster struct {
	// Workspace is the namespace, which must exist, that gets the provisioning Cluster.
	Workspace string
	// Version is such as v1.30.4-rancher1-1.
	Version string
	// S3 gives the backup configuration a bucket.
	S3 bool
	// NoBackupConfig leaves out services.etcd.backupConfig, so that backups are never taken.
	NoBackupConfig bool
}

// AddRKE1Cluster calls EnableRKE1 and adds a ready cluster: a management Cluster, its namespace, and its
// mirror, a provisioning Cluster without rkeConfig. It returns the mirror's key, which Log and SetEtcdFaults
// take. The key's Name (c-xxxxx) is also that of the management Cluster and of the backups' namespace.
//
// To upgrade, edit the management Cluster's spec.rancherKubernetesEngineConfig.kubernetesVersion. What it
// runs shows in status.appliedSpec, and in the log as Restarted.
func (r *Rancher) AddRKE1Cluster(ctx context.Context, cluster RKE1Cluster) (client.ObjectKey, error) {
	key := client.ObjectKey{Namespace: cluster.Workspace, Name: "c-" + rand.String(5)}
	if err := r.EnableRKE1(ctx); err != nil {
		return key, fmt.Errorf("enabling RKE1: %w", err)
	}
	return key, r.createRKE1(ctx, key, cluster)
}

// EnableRKE1 installs management.cattle.io's EtcdBackup CRD, which is absent at first, and returns once it is
// served. The change is server-wide, and may be repeated.
func (r *Rancher) EnableRKE1(ctx context.Context) error {
	r.rke1Once.Do(func() { r.rke1Err = r.installRKE1(ctx) })
	return r.rke1Err
}

// RestoreRKE1 plays the REST action restoreFromEtcdBackup, as Rancher's UI calls it, with mode "",
// "kubernetesVersion" or "all". Any mode but "" is refused for a backup without status.clusterObject. A version
// restore of a backup that lacks only status.kubernetesVersion blanks the cluster's version.
func (r *Rancher) RestoreRKE1(ctx context.Context, cluster client.ObjectKey, backup, mode string) error {
	return r.restoreAction(ctx, cluster.Name, backup, mode)
}
