package gke

import (
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/rule"
)

func parse(t *testing.T, text string) (object jsontree.Object) {
	t.Helper()
	if err := yaml.Unmarshal([]byte(text), &object); err != nil {
		t.Fatal(err)
	}
	return jsontree.From(object)
}

func TestValuesThatGKERejects(t *testing.T) {
	for _, test := range []struct {
		table       rule.Table
		input, want string
	}{
		{clusterValues, "labels: {Team: a}", "spec.labels.Team: Google Cloud rejects this key"},
		{clusterValues, "labels: {version: v1.2}", "rejects this value"},
		{clusterValues, "labels: {team: " + strings.Repeat("é", 64) + "}", "rejects this value"},
		{clusterValues, "labels: {team: " + strings.Repeat("é", 63) + "}", ""},
		{clusterValues, "labels: {équipe_1: '', a-b: 1_c}, loggingService: '', monitoringService: none", ""},
		{clusterValues, "loggingService: stackdriver", "GKE takes only"},
		{clusterValues, "clusterIpv4Cidr: 10.96.0.0", "no address range"},
		{clusterValues, "ipAllocationPolicy: {clusterIpv4CidrBlock: /14, servicesIpv4CidrBlock: 10.0.0.0/20}", ""},
		{clusterValues, "masterAuthorizedNetworks: {cidrBlocks: [{cidrBlock: 192.0.2.1}]}", "cidrBlocks[0].cidrBlock"},
		{poolValues, "config: {labels: {node-role.kubernetes.io/worker: ''}}", "the kubelet does not start"},
		{poolValues, "config: {taints: [{key: a b}]}", "spec.config.taints[0].key"},
		{poolValues, "config: {tags: [Web]}", "network tag"},
		{poolValues, "config: {diskSizeGb: 9}", "below 10 GB"},
		{poolValues, "config: {diskSizeGb: 100, tags: [web-1], labels: {Team: A.b}}", ""},
	} {
		values := parse(t, "{"+test.input+"}")
		got := ""
		if trouble := test.table.Check("spec", nil, values); trouble != nil {
			got = trouble.Message()
		}
		if (got == "") != (test.want == "") || !strings.Contains(got, test.want) {
			t.Errorf("%s: got %q, want %q", test.input, got, test.want)
		}
		edited := parse(t, "{other: edit, "+test.input+"}")
		if trouble := test.table.Check("spec", values, edited); trouble != nil {
			t.Errorf("%s is refused though it is live: %s", test.input, trouble.Message())
		}
	}
}
