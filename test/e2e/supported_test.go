package e2e

import (
	"context"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/simrancher"
)

// It changes a setting of the whole server, and so runs before the parallel tests.
func TestUnsupportedMinorWaitsForRanchersMetadata(t *testing.T) {
	s := env.Scope(t)
	t.Cleanup(func() {
		require.NoError(t, env.Rancher.SetSupportedVersions(context.Background(), simrancher.SupportedVersions))
	})
	prod := s.Cluster("prod", `kubernetesVersion: v1.36.1+rke2r1`)
	tenant := tenantWithoutRights(s)
	tenant.bindShipped(s.Namespace, "drover-planner")
	tenant.grant("", "get", "customresourcedefinitions.apiextensions.k8s.io")
	_, kubeconfig, err := env.AddUser(tenant.name)
	require.NoError(t, err)
	user := planUserWith(s, kubeconfig)
	_, text := user.plan(2, asInGit(s, prod))
	require.Contains(t, text, "You may not list Rancher's settings")

	tenant.bindShipped("", "drover-catalog-reader")
	tenant.grant("", "list", "settings.management.cattle.io") // It returns once the API server knows.
	text, exitCode := user.run(asInGit(s, prod))
	require.Equal(t, 1, exitCode)
	require.Contains(t, text, "supports only Kubernetes v1.33 to v1.35")

	s.Create(prod)
	s.AwaitStalled(prod, v1alpha1.ReasonUnsupportedVersion, "v1.33 to v1.35")
	require.NoError(t, env.Rancher.SetSupportedVersions(t.Context(), ">=v1.34.x <=v1.36.x"))
	s.AwaitReconciling(prod, v1alpha1.ReasonRollingOut)
}
