package compat

import "github.com/drover-dev/drover/test/harness"

// One cluster has a project with quotas, members in its Default project, and an owner from the UI beside Drover's.
func settledAccess(scope *harness.Scope) {
	s := scope.Site()
	s.Bind(s.BareCluster("eu", "env: prod"), `groupPrincipalName: "okta_group://founders"`, "cluster-owner")
	s.Apply(
		s.ClusterAccess("sre", "clusterRef: {name: eu}, keepMembers: true",
			harness.Members(harness.Group("sre", "cluster-owner"),
				harness.As("userName: "+s.User(), "cluster-member"))),
		s.Project("default", harness.InProd, "builtin: Default", harness.Members(harness.Group("all", "read-only"))),
		s.Project("payments", harness.InProd, harness.Deletable, `displayName: Payments, description: Cards,
			resourceQuota: {limit: {pods: 20}}, namespaceDefaultResourceQuota: {limit: {pods: "10"}},
			containerDefaultResourceLimit: {requestsCpu: 100m}`,
			harness.Members(harness.As(`userPrincipalName: "okta_user://ada"`, "project-owner"),
				harness.As(`serviceAccount: "ci:deployer"`, "project-member"))),
	)
}
