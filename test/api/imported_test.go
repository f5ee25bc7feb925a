package api_test

var importedRules = []rule{
	{importedCluster, "adopt needs clusterID", create(""),
		[]string{"adopt: false", "adopt: true, clusterID: c-m-abcd1234"}, []string{"adopt: true"}},
	{importedCluster, "Rancher runs on the cluster local", create("deletionPolicy: %s"),
		[]string{"Delete", "Orphan, clusterID: local"}, []string{"Delete, clusterID: local"}},
	{importedCluster, "must be a whole release name", create("kubernetesVersion: '%s'"),
		[]string{"v1.33.4+rke2r1", "v1.33.4+k3s1"}, []string{"", "v1.33.4", "v1.33.5-eks-113cf36"}},
	{importedCluster, "should be greater than or equal to 1", create("upgradeStrategy: {%s}"),
		[]string{"serverConcurrency: 1"}, []string{"serverConcurrency: 0", "workerConcurrency: 0"}},
	cronSchedule(importedCluster),
	windowDuration(importedCluster),
}
