package simrancher

import (
	"maps"
	"slices"
	"strings"

	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
)

// agentArgs stands in for the release metadata by which Rancher filters a worker's configuration.
var agentArgs = []string{
	"cloud-provider-config", "cloud-provider-name", "debug", "kube-proxy-arg", "kubelet-arg", "node-label",
	"node-taint",
	"profile", "protect-kernel-defaults", "resolv-conf", "selinux", "snapshotter", "system-default-registry",
}

// nodePlan is a digest of what restarts the machine when it changes, but for its join server: the installer's image
// and environment, and the files that are not dynamic. Charts and manifests are dynamic, and probes restart nothing.
func (p *pass) nodePlan(m *machine) string {
	spec := &p.controlPlane.Spec
	var files []any
	if m.roles.Etcd && spec.ETCD != nil {
		etcd := spec.ETCD.DeepCopy()
		if etcd.S3 != nil {
			etcd.S3.CloudCredentialName = "" // Only its content reaches the node.
		}
		files = append(files, etcd)
	}
	server := m.roles.Etcd || m.roles.ControlPlane
	if server && spec.LocalClusterAuthEndpoint.Enabled {
		files = append(files, "authentication webhook at "+loopback(spec.Networking))
	}
	prime := server && distributionOf(spec.KubernetesVersion) == "rke2" &&
		strings.EqualFold(p.cluster.Annotations["provisioning.cattle.io/rke2-prime-enabled"], "true")
	return digest(p.userConfig(m), prime, files, p.inputs[m.name], spec.Registries, spec.DataDirectories,
		spec.ProvisionGeneration,
		spec.KubernetesVersion, spec.AgentEnvVars, m.roles, m.annotations[labelsAnnotation],
		m.annotations[taintsAnnotation])
}

// userConfig returns the options that reach a machine. Numbers and maps never do.
func (p *pass) userConfig(m *machine) object {
	config := object{}
	maps.Copy(config, p.controlPlane.Spec.MachineGlobalConfig.Data)
	for _, entry := range p.controlPlane.Spec.MachineSelectorConfig {
		if p.selects(entry.MachineLabelSelector, m) {
			maps.Copy(config, entry.Config.Data)
		}
	}
	maps.DeleteFunc(config, func(key string, value any) bool {
		switch value.(type) {
		case string, bool, []any:
			return !m.roles.Etcd && !m.roles.ControlPlane && !slices.Contains(agentArgs, key)
		default:
			return true
		}
	})
	return config
}

// specAsRendered returns the control plane's spec as the planner leaves it: rendering a server's plan puts
// the cluster's ID into the values of every chart that has a map.
func (p *pass) specAsRendered() *rkev1.RKEControlPlaneSpec {
	spec := &rkev1.RKEControlPlaneSpec{}
	convert(&p.controlPlane.Spec, spec)
	for _, chart := range spec.ChartValues.Data {
		if values, isMap := chart.(object); isMap {
			// It fails, and changes nothing, where something other than a map is in the way.
			_ = unstructured.SetNestedField(values, spec.ManagementClusterName, "global", "cattle", "clusterId")
		}
	}
	return spec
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
