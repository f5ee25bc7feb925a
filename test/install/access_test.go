package install

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/stretchr/testify/require"

	"github.com/drover-dev/drover/test/simrancher"
	"github.com/drover-dev/drover/test/testenv"
)

// requireAccessOnlyThroughActAs runs on a chart that lists u-platform. The e2e suite has the further ways in,
// on the same roles and policies.
func (c cluster) requireAccessOnlyThroughActAs() {
	rancher := c.env.Rancher
	require.NoError(c, rancher.EnableAccess(c.Context(), testenv.FleetDefault))
	for _, owner := range []string{"u-platform", "u-unlisted"} {
		require.NoError(c, rancher.AddUser(c.Context(), owner, nil, nil))
		rancher.InheritRole(testenv.FleetDefault, owner, "cluster-owner")
	}
	for _, resource := range []string{"projects", "clusterroletemplatebindings", "projectroletemplatebindings"} {
		for _, verb := range []string{"create", "update", "patch", "delete"} {
			require.False(c, c.may(managerUser, verb, "management.cattle.io", resource, ""), "%s %s", verb, resource)
		}
	}
	actingAs := func(identity string) (flag string) {
		path := filepath.Join(c.dir, identity+".yaml")
		require.NoError(c, os.WriteFile(path, fmt.Appendf(nil, `{apiVersion: drover.dev/v1alpha1, kind: ClusterAccess,
			metadata: {name: %s}, spec: {actAs: %[1]s, clusterSelector: {}, keepMembers: true,
			members: [{groupPrincipalName: "okta_group://%[1]s", roleTemplateNames: [cluster-owner]}]}}`, identity),
			0o600))
		return "--filename=" + path
	}
	require.Contains(c, c.refused(c.kubectl, "create", inWorkspace, actingAs("u-platform"), "--as=editor"),
		"you must be u-platform")

	c.run(c.kubectl, "create", inWorkspace, actingAs("u-unlisted"))
	c.run(c.kubectl, "wait", inWorkspace, actingAs("u-unlisted"), "--for=condition=Stalled", "--timeout=2m")
	require.Contains(c, c.run(c.kubectl, "get", inWorkspace, actingAs("u-unlisted"), "--output=wide"),
		"Add it to the chart's actAs")
	c.run(c.kubectl, "delete", inWorkspace, actingAs("u-unlisted"))

	c.run(c.kubectl, "create", inWorkspace, actingAs("u-platform"))
	c.awaitReady()
	isBound := func(group string) bool {
		return slices.ContainsFunc(rancher.AccessLog(testenv.FleetDefault), func(event simrancher.AccessEvent) bool {
			return event.Subject == "okta_group://"+group
		})
	}
	require.True(c, isBound("u-platform"))
	require.False(c, isBound("u-unlisted"))
	c.run(c.kubectl, "delete", inWorkspace, actingAs("u-platform"))
}
