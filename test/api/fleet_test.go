package api_test

var fleetRules = []rule{
	{cluster, "required, unless templateRef names a ClusterTemplate", create("kubernetesVersion: null, %s"),
		[]string{"templateRef: {name: edge}"}, []string{"suspend: false"}},
	{pool, "set at least one of etcdRole", create("workerRole: null, quantity: null, machineConfig: {%s}"),
		[]string{"driver: null, values: {zone: b}"}, []string{"values: {zone: b}"}},

	{template, "a template cannot have rollout.upgradeAfter", create("cluster: {rollout: {%s}}"),
		[]string{"approval: All"}, []string{"upgradeAfter: [{name: staging}]"}},
	{template, "set cloudCredentialRef or cloudCredentialSecretName", create(""),
		[]string{"cluster: {cloudCredentialRef: {name: a}}, pools: [{poolName: a, cloudCredentialSecretName: b}]"},
		[]string{
			"cluster: {cloudCredentialRef: {name: a}, cloudCredentialSecretName: b}",
			"pools: [{poolName: a, cloudCredentialRef: {name: a}, cloudCredentialSecretName: b}]",
		}},
	{template, "set s3CredentialRef or", create("cluster: {s3CredentialRef: {name: a}, rkeConfig: {etcd: {s3: {%s}}}}"),
		[]string{"bucket: b"}, []string{"cloudCredentialName: b"}},
	{template, "set exactly one of machineConfig", create("pools: [{poolName: a, machineConfig: {driver: s3}, %s}]"),
		[]string{"quantity: 1"}, []string{"machineConfigRef: {kind: Amazonec2Config, name: b}"}},
	{template, "set both autoscalingMinSize", create("pools: [{poolName: a, autoscalingMinSize: 1, %s}]"),
		[]string{"autoscalingMaxSize: 1"}, []string{"quantity: 1"}},
	{template, "autoscalingMinSize must not exceed",
		create("pools: [{poolName: a, autoscalingMinSize: 2, autoscalingMaxSize: %s}]"), []string{"2"}, []string{"1"}},

	{policy, "must be a count of at least 1", create("maxConcurrent: %s"),
		[]string{"1", "1%", "100%"}, []string{"0", "101%", "'5'", "-5%", "some"}},
	{policy, "must be a count of at least 0", create("maxFailed: %s"), []string{"0", "0%"}, []string{"-1", "5 %"}},
	{policy, "must be a count of at least 0", create("maxSkipped: %s"), []string{"0", "5%"}, []string{"-1", "1.5%"}},
	{policy, "must be a duration such as 30m", create("progressDeadline: %s"), []string{"1s"}, []string{"0s", "1d"}},
	{policy, "must be a duration such as 30m", create("waves: [{name: a, selector: {}, soak: %s}]"),
		[]string{"0s", "24h"}, []string{"-1h", "1d"}},
	{policy, "rest is the name of the last wave", create("waves: [{selector: {}, name: %s}]"),
		[]string{"canary"}, []string{"rest"}},
}
