package compat

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
)

// One cluster has been imported and upgraded, and another runs what Rancher cannot upgrade.
func settledImport(s *harness.Scope) {
	store := s.Import(s.ImportedCluster("store", `kubernetesVersion: `+harness.Version, `description: tills`,
		`upgradeStrategy: {workerConcurrency: 2}, agentEnvVars: [{name: NO_PROXY, value: .example}]`,
		`clusterMetadata: {labels: {region: north}}`))
	s.Patch(store, `kubernetesVersion: `+harness.NextVersion)
	s.AwaitReady(store)

	other := s.ImportedCluster("other")
	s.Register(other)
	s.Env.Rancher.InstallAgent(other.Status.ClusterID, harness.ImportedNodes("v1.33.5-eks-113cf36")...)
	s.AwaitReady(other)
	s.Until("the kubeconfigs", func() bool {
		s.Refresh(store, other)
		return store.Status.KubeconfigSecretName != "" && other.Status.KubeconfigSecretName != ""
	})
}

// A cluster was imported with a version that it does not have, and that upgrade waits for approval.
func importBehindItsVersion(s *harness.Scope) {
	store := s.ImportedCluster("store", `kubernetesVersion: `+harness.NextVersion)
	s.Register(store)
	s.Env.Rancher.InstallAgent(store.Status.ClusterID, harness.ImportedNodes(harness.Version, harness.Version)...)
	s.AwaitReconciling(store, v1alpha1.ReasonAwaitingApproval)
}
