package hosted

import (
	"strings"
	"testing"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/problem"
)

func TestValuesThatGKERejects(t *testing.T) {
	for _, test := range []struct {
		check       func(live, declared jsontree.Object) *problem.Problem
		input, want string
	}{
		{CheckClusterValues, "labels: {Team: a}", "spec.labels.Team: Google Cloud rejects this key"},
		{CheckClusterValues, "labels: {version: v1.2}", "rejects this value"},
		{CheckClusterValues, "labels: {équipe_1: '', a-b: 1_c}, loggingService: '', monitoringService: none", ""},
		{CheckClusterValues, "loggingService: stackdriver", "GKE takes only"},
		{CheckClusterValues, "clusterIpv4Cidr: 10.96.0.0", "no address range"},
		{CheckClusterValues, "ipAllocationPolicy: {clusterIpv4CidrBlock: /14, servicesIpv4CidrBlock: 10.0.0.0/20}", ""},
		{CheckClusterValues, "masterAuthorizedNetworks: {cidrBlocks: [{cidrBlock: 192.0.2.1}]}", "cidrBlocks[0].cidrBlock"},
		{CheckPoolValues, "config: {labels: {node-role.kubernetes.io/worker: ''}}", "the kubelet does not start"},
		{CheckPoolValues, "config: {taints: [{key: a b}]}", "spec.config.taints[0].key"},
		{CheckPoolValues, "config: {tags: [Web]}", "network tag"},
		{CheckPoolValues, "config: {diskSizeGb: 9}", "below 10 GB"},
		{CheckPoolValues, "config: {diskSizeGb: 100, tags: [web-1], labels: {Team: A.b}}", ""},
	} {
		got := ""
		if trouble := test.check(nil, parse(t, "{"+test.input+"}")); trouble != nil {
			got = trouble.Message()
		}
		if (got == "") != (test.want == "") || !strings.Contains(got, test.want) {
			t.Errorf("%s: got %q, want %q", test.input, got, test.want)
		}
		if trouble := test.check(parse(t, "{"+test.input+"}"), parse(t, "{other: edit, "+test.input+"}")); trouble != nil {
			t.Errorf("%s is refused though it is live: %s", test.input, trouble.Message())
		}
	}
}
