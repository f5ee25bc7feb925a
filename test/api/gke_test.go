package api_test

const wholeVersion = "1.33.4-gke.1000"

var gkeRules = []rule{
	{gkeCluster, "GKE needs a name of up to 40", createNamed(""),
		[]string{"a", "a-1", letters(40)}, []string{"1a", "a.b", letters(41)}},
	{
		gkeCluster, "GKE needs a name of up to 40", createNamed("clusterName: analytics"),
		[]string{"1.a", letters(253)}, nil,
	},
	{gkeCluster, "set exactly one of cloudCredentialRef and googleCredentialSecret", create(""),
		[]string{"", "cloudCredentialRef: null, googleCredentialSecret: 'cattle-global-data:cc-abcde'"},
		[]string{"cloudCredentialRef: null", "googleCredentialSecret: 'cattle-global-data:cc-abcde'"}},
	{gkeCluster, "set exactly one of region and zone", create(""),
		[]string{"", "zone: null, region: europe-west1"}, []string{"zone: null", "region: europe-west1"}},
	{gkeCluster, "kubernetesVersion is required to create", create("kubernetesVersion: null, %s"),
		[]string{"imported: true", "adopt: true"}, []string{"", "imported: false, adopt: false"}},
	{gkeCluster, "Rancher never deletes an imported cluster", create(""),
		[]string{"imported: true", "imported: false, deletionPolicy: Delete"},
		[]string{"imported: true, deletionPolicy: Delete"}},
	gkeVersion(gkeCluster, "kubernetesVersion"),
	cronSchedule(gkeCluster),
	windowDuration(gkeCluster),

	{
		gkePool, "GKE needs a poolName of up to 40", createNamed(""), []string{"a", letters(40)},
		[]string{"1a", "a.b", letters(41)},
	},
	{
		gkePool, "GKE needs a poolName of up to 40", create("poolName: %s"), []string{"a-1", letters(40)},
		[]string{"Pool", "a.b", letters(41)},
	},
	{gkePool, "poolName cannot change", update(""), []string{"poolName: " + storedName}, []string{"poolName: other"}},
	{gkePool, "poolName cannot change", update("poolName: default"),
		[]string{"initialNodeCount: 2"}, []string{"poolName: other", "poolName: null"}},
	{
		gkePool, "a pool cannot move to another cluster", update(""), []string{"initialNodeCount: 2"},
		[]string{"clusterRef: {name: other}"},
	},
	{gkePool, "initialNodeCount is required unless", create("initialNodeCount: %s"),
		[]string{"0", "null, autoscaling: {enabled: true, maxNodeCount: 3}"},
		[]string{"null", "null, autoscaling: {maxNodeCount: 3}"}},
	{gkePool, "needs a maxNodeCount of at least 1", create("autoscaling: {enabled: true, %s}"),
		[]string{"maxNodeCount: 1", "minNodeCount: 3, maxNodeCount: 3", "maxNodeCount: 100000"},
		[]string{
			"", "maxNodeCount: 0", "minNodeCount: 4, maxNodeCount: 3", "minNodeCount: -1, maxNodeCount: 3",
			"maxNodeCount: 100001",
		}},
	gkeVersion(gkePool, "version"),
}

var gkeBounds = []rule{
	required(gkeCluster, "projectID: null"),
	pattern(gkeCluster, "projectID: '%s'", []string{"acme-prod", "example.com:acme"}, "", "Acme", "acme/locations"),
	pattern(gkeCluster, "zone: '%s'", []string{"europe-west1-b"}, "", "-", "a/b"),
	pattern(gkeCluster, "zone: null, region: '%s'", []string{"europe-west1"}, "", "-", "a/b"),
	pattern(gkeCluster, "clusterName: '%s'", []string{"a", letters(40)}, "", "1a", "a-", letters(41)),
	pattern(gkeCluster, "clusterID: '%s'", []string{"c-abc12"}, "", "c-abcd", "c-m-abc12", "local"),
	pattern(gkeCluster, "cloudCredentialRef: null, googleCredentialSecret: '%s'", []string{"cattle-global-data:a"}, "",
		"a", "fleet-default:a"),
	pattern(gkeCluster, "maintenanceWindow: '%s'", []string{"", "00:00", "23:59"}, "24:00", "3:00", "03:60"),
	unique(gkeCluster, "locations: [%s]", "europe-west1-b"),
	required(gkePool, "clusterRef: null"),
	minimum(gkePool, "initialNodeCount: %s", 0),
	minimum(gkePool, "maxPodsConstraint: %s", 8),
}

func gkeVersion(kind, field string) rule {
	return rule{kind, "must be a whole GKE version", create(field + ": '%s'"),
		[]string{wholeVersion, "1.34.0-gke.0"},
		[]string{"", "latest", "1.33", "1.33.4", "v" + wholeVersion, "1.33.04-gke.1", wholeVersion + " "}}
}
