package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
)

func testMachineConfigFollowsItsConfigMap(t *testing.T) {
	s := begin(t)
	outputs := func(data map[string]string) *corev1.ConfigMap {
		configMap := &corev1.ConfigMap{ObjectMeta: s.Meta("outputs"), Data: data}
		configMap.Labels = map[string]string{v1alpha1.SourceLabel: "true"}
		return configMap
	}
	stored := outputs(map[string]string{"image": "ami-old", "script": "true"})
	stored.Labels = nil
	cluster := s.Cluster("prod", harness.Using(s.ReadyCredential("aws")))
	nodes := s.Pool(cluster, "nodes", harness.AllRoles, `machineConfig: {valuesFrom: [
		{path: /ami, configMapKeyRef: {name: outputs, key: image}},
		{path: /userdata, configMapKeyRef: {name: outputs, key: script}}]}`)
	files := asInGit(s, nodes)
	s.Create(stored, nodes, cluster)
	s.AwaitStalled(nodes, v1alpha1.ReasonSecretNotFound, `ConfigMap "outputs"`, "lacks the label")
	s.Edit(stored, func() { stored.Labels = outputs(nil).Labels })
	s.AwaitReady(nodes, cluster)

	t.Log("Whoever may not list ConfigMaps is told what the plan assumes")
	_, text := readOnlyUser(s, "blind", true).plan(0, files)
	require.Contains(t, text, "You may not list ConfigMaps")

	t.Log("A file with one key is enough to work out the ID, which then releases the change")
	admin, _ := watchedUser(s)
	result, text := admin.plan(2, asInGit(s, outputs(map[string]string{"image": "ami-new"})))
	require.Contains(t, text, "replaces 1 machine, for a changed ConfigMap")
	require.Regexp(t, "ami-old.*ami-new", text)
	s.Edit(stored, func() { stored.Data["image"] = "ami-new" })
	s.AwaitReconciling(nodes, v1alpha1.ReasonAwaitingApproval, "for a changed ConfigMap")
	s.RequireNoMachineRemoved(cluster)
	s.Annotate(cluster, v1alpha1.ApproveAnnotation, result.Clusters[0].PlanID)
	s.Until("the pool has the new image", func() bool { return s.MachineConfig(nodes).Object["ami"] == "ami-new" })
	s.AwaitReady(nodes, cluster)
}

// Eight of each kind is the most that the policy asks the authorizer about, and must fit its budget.
func TestTenantWhoNamesManyConfigMaps(t *testing.T) {
	s := begin(t)
	u, eight := clusterOwner(s), strings.Fields("a b c d e f g h")
	u.grant(s.Namespace, "get", "secrets", append(eight, "theirs")...)
	u.grant(s.Namespace, "get", "configmaps", eight...)
	naming := func(configMaps ...string) error {
		const entry = `{path: /rkeConfig/chartValues/app/%s%d, %[1]sKeyRef: {name: %[3]s, key: k}}`
		var entries []string
		for i := range 64 {
			entries = append(entries, fmt.Sprintf(entry, "secret", i, eight[i%len(eight)]),
				fmt.Sprintf(entry, "configMap", i, configMaps[i%len(configMaps)]))
		}
		return u.try(s.Cluster("prod", "valuesFrom: ["+strings.Join(entries, ", ")+"]"))
	}
	require.NoError(t, naming(eight...))
	for i := range eight {
		u.denied(naming(append(eight[:i:i], "theirs")...), "get on ConfigMap "+s.Namespace+"/theirs")
	}
	u.denied(naming(append(eight, "ninth")...), "get on all ConfigMaps")
}
