package rke2

import (
	"cmp"

	"github.com/drover-dev/drover/api/v1alpha1"
)

// Describe implements cluster.Provider.
func (p *planner) Describe(manifest v1alpha1.Manifest) {
	switch typed := manifest.(type) {
	case *v1alpha1.ClusterV2:
		p.describeCluster(&typed.Status)
	case *v1alpha1.MachinePool:
		p.describePool(&typed.Status, typed.PoolName())
	}
}

func (in Input) describeCluster(status *v1alpha1.ClusterV2Status) {
	status.ClusterID, status.KubeconfigSecretName, status.CloudCredentialSecretName, status.KubernetesVersion = "", "", "", ""
	status.LastSnapshot, status.Upgrade = nil, nil
	if !in.owned() {
		return
	}
	status.ClusterID, status.KubeconfigSecretName = in.Live.ID, in.Live.KubeconfigSecret
	status.CloudCredentialSecretName = in.liveCredential()
	if in.LastSnapshot != nil {
		status.LastSnapshot = new(in.LastSnapshot.Summary())
	}
	if in.ControlPlane != nil {
		status.KubernetesVersion, status.Upgrade = in.ControlPlane.AppliedVersion, in.upgradeOf(in.Machines)
	}
}

func (p *planner) describePool(status *v1alpha1.MachinePoolStatus, name string) {
	lastFailure := status.LastFailure
	*status = v1alpha1.MachinePoolStatus{Status: status.Status}
	live := p.Live.Pool(name)
	if live == nil || !p.owned() {
		return
	}
	status.MachineCounts, status.MachineConfigName = p.counts(live), live.Config.Name
	if live.Config.Driver() != "" {
		status.CloudCredentialSecretName = cmp.Or(live.Credential, p.liveCredential())
	}
	// A driver's text may quote a secret, so none is taken up that could not be masked.
	if status.LastFailure = lastFailure; p.knowsSecrets {
		status.LastFailure = p.failureForStatus(live, p.secrets)
	}
}
