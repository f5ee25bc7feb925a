package api_test

var accessRules = []rule{
	{access, "set exactly one of clusterRef and clusterSelector", create(""),
		[]string{"", "clusterSelector: null, clusterRef: {name: prod}"},
		[]string{"clusterSelector: null", "clusterRef: {name: prod}"}},
	{project, "set exactly one of clusterRef and clusterSelector", create(""),
		[]string{"", "clusterSelector: null, clusterRef: {name: prod}"},
		[]string{"clusterSelector: null", "clusterRef: {name: prod}"}},
	{access, "only a Project can have a serviceAccount", create("members: [{roleTemplateNames: [a], %s}]"),
		[]string{"userName: u-a"}, []string{"serviceAccount: 'ci:deploy'"}},
	oneSubject(access),
	oneSubject(project),
	{project, "should match", create("members: [{roleTemplateNames: [a], %s}]"),
		[]string{
			"groupPrincipalName: 'activedirectory_group://CN=Site Reliability,DC=example'",
			"serviceAccount: 'ci:deploy'",
			"groupPrincipalName: 'github_team://1'", "userPrincipalName: 'local://u-a'",
		},
		[]string{
			"groupPrincipalName: sre", "groupPrincipalName: 'okta_user://a'", "groupPrincipalName: 'okta_group://sre '",
			"userPrincipalName: 'okta_group://a'", "userPrincipalName: 'system://a'", "userName: 'a@example.com'",
		}},
	{access, "should match", create("actAs: '%s'"),
		[]string{"u-abc12", "system:serviceaccount:fleet-default:access"},
		[]string{"", "system:admin", "system:serviceaccount:a", "system:kube-controller-manager"}},
	{project, "a built-in project only takes members", create("builtin: System, %s"),
		[]string{"adopt: true"},
		[]string{"projectName: a", "displayName: A", "resourceQuota: {}", "deletionPolicy: Delete"}},
	{project, "projectName and builtin cannot change", update(""),
		[]string{"displayName: A"}, []string{"projectName: other", "builtin: Default"}},
	{project, "should match", create("resourceQuota: {limit: {pods: %s}}"),
		[]string{"10", "'10'", "8589934592", "2000m", "1.5Gi"}, []string{"10GB", "'1e999999999'", "'-1'"}},
}

func oneSubject(kind string) rule {
	return rule{kind, "set exactly one of groupPrincipalName", create("members: [{roleTemplateNames: [a], %s}]"),
		[]string{"userName: u-a"}, []string{"", "userName: u-a, userPrincipalName: 'okta_user://a'"}}
}
