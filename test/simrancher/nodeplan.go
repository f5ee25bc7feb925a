package simrancher

import (
	"maps"
	"slices"

	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
)

// agentArgs stands in for the release metadata by which Rancher filters a worker's configuration.
var agentArgs = []string{
	"cloud-provider-config", "cloud-provider-name", "debug", "kube-proxy-arg", "kubelet-arg", "node-label", "node-taint",
	"profile", "protect-kernel-defaults", "resolv-conf", "selinux", "snapshotter", "system-default-registry",
}

// nodePlan is a digest of everything whose change restarts the machine: the installer's image and
// environment, and the files that are not dynamic. Charts and manifests are dynamic, and probes restart nothing.
func (p *pass) nodePlan(m *machine) string {
	spec := &p.controlPlane.Spec
	config := object{}
	maps.Copy(config, spec.MachineGlobalConfig.Data)
	for _, entry := range spec.MachineSelectorConfig {
		if p.selects(entry.MachineLabelSelector, m) {
			maps.Copy(config, entry.Config.Data)
		}
	}
	var files []any
	for _, entry := range spec.MachineSelectorFiles {
		if p.selects(entry.MachineLabelSelector, m) {
			files = append(files, entry.FileSources)
		}
	}
	if m.roles.Etcd {
		files = append(files, spec.ETCD)
	}
	if server := m.roles.Etcd || m.roles.ControlPlane; !server {
		maps.DeleteFunc(config, func(key string, _ any) bool { return !slices.Contains(agentArgs, key) })
	} else if spec.LocalClusterAuthEndpoint.Enabled {
		files = append(files, "authentication webhook at "+loopback(spec.Networking))
	}
	return digest(config, files, spec.Registries, spec.DataDirectories, spec.ProvisionGeneration, spec.KubernetesVersion, spec.AgentEnvVars,
		m.roles, m.annotations[labelsAnnotation], m.annotations[taintsAnnotation])
}

func (p *pass) selects(selector *metav1.LabelSelector, m *machine) bool {
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	return selector == nil || err == nil && parsed.Matches(labels.Set(p.machineLabels(m.blueprint)))
}

func loopback(networking *rkev1.Networking) string {
	if networking == nil || networking.StackPreference == "" {
		return rkev1.DefaultStackPreference
	}
	return networking.StackPreference
}
