package provisioning

import (
	"cmp"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/plan"
)

func (in Input) describeCluster(status *v1alpha1.ClusterV2Status) {
	status.ClusterID, status.KubeconfigSecretName, status.CloudCredentialSecretName, status.KubernetesVersion = "", "", "", ""
	status.LastSnapshot = nil
	if !in.owned() {
		return
	}
	status.ClusterID, status.KubeconfigSecretName = in.Live.ID, in.Live.KubeconfigSecret
	status.CloudCredentialSecretName = in.liveCredential()
	if in.LastSnapshot != nil {
		status.LastSnapshot = new(in.LastSnapshot.Summary())
	}
	if in.ControlPlane != nil {
		status.KubernetesVersion = in.ControlPlane.AppliedVersion
	}
}

func (in Input) describePool(status *v1alpha1.MachinePoolStatus, name string, secrets plan.Secrets) {
	*status = v1alpha1.MachinePoolStatus{Status: status.Status}
	if live := in.Live.Pool(name); live != nil && in.owned() {
		status.MachineCounts, status.MachineConfigName = in.counts(live), live.Config.Name
		status.LastFailure = in.failureForStatus(live, secrets)
		if live.Config.Driver() != "" {
			status.CloudCredentialSecretName = cmp.Or(live.Credential, in.liveCredential())
		}
	}
}
