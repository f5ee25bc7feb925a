package simrancher

import (
	"context"
	"fmt"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	"github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1/snapshotutil"
	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// configRestore returns the cluster's restore request if that takes anything from the snapshot's metadata.
func configRestore(cluster *provv1.Cluster) *rkev1.ETCDSnapshotRestore {
	if cluster.Spec.RKEConfig == nil {
		return nil
	}
	request := cluster.Spec.RKEConfig.ETCDSnapshotRestore
	if request == nil || request.Name == "" || request.RestoreRKEConfig == "" ||
		request.RestoreRKEConfig == rkev1.RestoreRKEConfigNone {
		return nil
	}
	return request
}

// rewriteForRestore overwrites the Cluster from the snapshot, but only until the control plane echoes the request.
func (p *pass) rewriteForRestore(ctx context.Context) error {
	request := configRestore(p.cluster)
	if request == nil || p.controlPlane == nil ||
		equality.Semantic.DeepEqual(request, p.controlPlane.Status.ETCDSnapshotRestore) {
		return nil
	}
	snapshot := &rkev1.ETCDSnapshot{}
	if err := p.client.Get(ctx, client.ObjectKey{Namespace: p.key.Namespace, Name: request.Name}, snapshot); err != nil {
		return fmt.Errorf("error retrieving etcdsnapshot %s/%s: %w", p.key.Namespace, request.Name, err)
	}
	saved, err := snapshotutil.ParseSnapshotClusterSpecOrError(snapshot)
	if err != nil {
		return err
	}
	cluster := p.cluster.DeepCopy()
	switch request.RestoreRKEConfig {
	case rkev1.RestoreRKEConfigKubernetesVersion:
		cluster.Spec.KubernetesVersion = saved.KubernetesVersion
	case rkev1.RestoreRKEConfigAll:
		restoreAll(&cluster.Spec, saved)
	}
	if digest(&cluster.Spec) == digest(&p.cluster.Spec) {
		return nil
	}
	return p.updateCluster(ctx, cluster)
}

// restoreAll leaves pools, credentials, etcd, machineSelectorFiles and agentEnvVars as they are.
func restoreAll(spec, saved *provv1.ClusterSpec) {
	spec.KubernetesVersion = saved.KubernetesVersion
	spec.DefaultPodSecurityAdmissionConfigurationTemplateName = saved.DefaultPodSecurityAdmissionConfigurationTemplateName
	spec.ClusterAgentDeploymentCustomization = saved.ClusterAgentDeploymentCustomization
	spec.FleetAgentDeploymentCustomization = saved.FleetAgentDeploymentCustomization
	spec.WebhookDeploymentCustomization = saved.WebhookDeploymentCustomization
	if to, from := spec.RKEConfig, saved.RKEConfig; from != nil {
		to.MachineGlobalConfig, to.MachineSelectorConfig = from.MachineGlobalConfig, from.MachineSelectorConfig
		to.ChartValues, to.AdditionalManifest = from.ChartValues, from.AdditionalManifest
		to.Registries, to.UpgradeStrategy, to.Networking = from.Registries, from.UpgradeStrategy, from.Networking
	}
}

// validateRestore is the webhook's check from Rancher 2.14. It asks neither whether the snapshot
// succeeded nor whose it is.
func (r *Rancher) validateRestore(ctx context.Context, old, cluster *provv1.Cluster) error {
	request := configRestore(cluster)
	if r.v1beta1() || request == nil || equality.Semantic.DeepEqual(request, configRestore(old)) {
		return nil
	}
	snapshot := &rkev1.ETCDSnapshot{}
	key := client.ObjectKey{Namespace: cluster.Namespace, Name: request.Name}
	if err := r.live.Get(ctx, key, snapshot); apierrors.IsNotFound(err) {
		return apierrors.NewBadRequest(fmt.Sprintf("etcd restore references missing snapshot %s in namespace %s",
			key.Name, key.Namespace))
	} else if err != nil {
		return err
	}
	saved, err := snapshotutil.ParseSnapshotClusterSpecOrError(snapshot)
	switch mode := request.RestoreRKEConfig; {
	case err != nil:
		return apierrors.NewBadRequest(fmt.Sprintf("invalid ETCD snapshot metadata for %s: %v", key, err))
	case mode != rkev1.RestoreRKEConfigKubernetesVersion && mode != rkev1.RestoreRKEConfigAll:
		return apierrors.NewBadRequest("unsupported restore mode " + mode)
	case saved.KubernetesVersion == "", mode == rkev1.RestoreRKEConfigAll && saved.RKEConfig == nil:
		return apierrors.NewBadRequest("snapshot metadata lacks what a restore in mode " + mode + " needs")
	}
	return nil
}
