package imported

import "github.com/drover-dev/drover/api/v1alpha1"

// Describe implements cluster.Provider.
func (p *planner) Describe(manifest v1alpha1.Manifest) {
	updated, _ := manifest.(*v1alpha1.ImportedCluster) // It has no pools.
	status := &updated.Status
	status.ClusterID = ""
	status.KubernetesVersion = ""
	status.Upgrade = nil
	status.KubeconfigSecretName = ""
	if p.Live == nil || !p.Live.OwnedBy(p.owner()) {
		return
	}
	status.ClusterID = p.Live.GetName()
	status.KubernetesVersion = p.server
	if p.upgradable() {
		status.KubernetesVersion = p.oldest()
	}
	status.Upgrade = p.unfinishedUpgrade()
	if p.Provisioning != nil {
		status.KubeconfigSecretName = p.Provisioning.KubeconfigSecret
	}
}
