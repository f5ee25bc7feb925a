package rke2

import (
	"cmp"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/rancher"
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
	status.ClusterID = ""
	status.KubeconfigSecretName = ""
	status.CloudCredentialSecretName = ""
	status.KubernetesVersion = ""
	status.LastSnapshot = nil
	status.Upgrade = nil
	if !in.owned() {
		return
	}
	status.ClusterID = in.Live.ID
	status.KubeconfigSecretName = in.Live.KubeconfigSecret
	status.CloudCredentialSecretName = in.liveCredential()
	if in.LastSnapshot != nil {
		status.LastSnapshot = new(in.LastSnapshot.Summary())
	}
	if in.ControlPlane != nil {
		status.KubernetesVersion = in.ControlPlane.AppliedVersion
		status.Upgrade = in.upgradeOf(in.Machines)
	}
}

func (p *planner) describePool(status *v1alpha1.MachinePoolStatus, name string) {
	lastFailure := status.LastFailure
	*status = v1alpha1.MachinePoolStatus{Status: status.Status}
	live := p.Live.Pool(name)
	if live == nil || !p.owned() {
		return
	}
	status.MachineCounts = p.counts(live)
	status.MachineConfigName = live.Config.Name
	if live.Config.Driver() != "" {
		status.CloudCredentialSecretName = cmp.Or(live.Credential, p.liveCredential())
	}
	status.LastFailure = lastFailure
	// A driver's text may quote a secret, so a new failure is shown only if it can be masked.
	if p.knowsSecrets {
		status.LastFailure = p.failureForStatus(live, p.secrets)
	}
}

func machinesOf(cluster v1alpha1.Cluster) family.MachineQuery {
	return family.MachineQuery{
		Kind:      rancher.MachineKind,
		Namespace: cluster.GetNamespace(),
		Labels:    map[string]string{rancher.ClusterNameLabel: cluster.GetName()},
		Read: func(raw jsontree.Object) *family.Machine {
			return DescribeMachine(cluster.GetNamespace(), rancher.ReadMachine(raw))
		},
	}
}

// DescribeMachine returns a machine as `drover status` shows it.
func DescribeMachine(namespace string, machine *rancher.Machine) *family.Machine {
	shown := &family.Machine{
		Name: machine.Name, State: "Provisioning", KubernetesVersion: machine.KubeletVersion,
		Pool: machine.Pool,
	}
	if machine.Failure != "" {
		// A driver's text may quote secrets, which only the manager knows.
		shown.Failure = "for the driver's error: " +
			text.ShellWords("kubectl", "-n", namespace, "describe", "machines.cluster.x-k8s.io", machine.Name)
	}
	for _, role := range rancher.AllRoles {
		if machine.Roles.Has(role) {
			shown.Roles = append(shown.Roles, role.String())
		}
	}
	switch {
	case machine.Deleting:
		shown.State = "Deleting"
	case machine.Failure != "":
		shown.State = "Failed"
	case machine.Healthy:
		shown.State = "Ready"
	case machine.Unknown:
		shown.State = "Unknown"
	case !machine.Booting():
		shown.State = "NotReady"
	}
	return shown
}
