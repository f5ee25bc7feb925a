package files

import (
	"fmt"
	"strings"
	"testing"

	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
)

func TestSchemaErrorsAreInWords(t *testing.T) {
	pool := func(spec string) string {
		return "{apiVersion: drover.dev/v1alpha1, kind: MachinePool, metadata: {name: a}, spec: " +
			"{clusterRef: {name: prod}, workerRole: true, " + spec + "}}"
	}
	const sized, sound = "quantity: 1, ", "quantity: 1, machineConfig: {driver: amazonec2}, "
	for _, test := range []struct{ text, want string }{
		{pool(sized + "machineConfig: {driver: AmazonEC2}"), `did you mean "amazonec2"?`},
		{pool(sized + "machineConfig: {driver: vmware-vsphere}"), `did you mean "vmwarevsphere"?`},
		{pool(sized + "machineConfig: {driver: CANARY}"), "such as amazonec2"},
		{
			pool(sound + "unhealthyNodeTimeout: 600"),
			"spec.unhealthyNodeTimeout: must be a duration with a unit; for seconds, write 600s",
		},
		{
			pool(sound + `unhealthyNodeTimeout: "600"`),
			"spec.unhealthyNodeTimeout: must be a duration such as 90s or 10m",
		},
		{
			pool(sound + "poolName: a_b"),
			"spec.poolName: must be a name of letters, digits, hyphens and dots, with a letter or digit at each end",
		},
		{pool(sound + `paused: "true"`), "spec.paused: must be true or false, without quotes"},
		{pool(sound + "taints: {key: a}"), "spec.taints: must be a list; start each entry with -, or put them in [ ]"},
		{pool(sound + "deletionPolicy: delete"), `did you mean "Delete"?`},
		{
			pool(`quantity: "3", machineConfig: {driver: amazonec2}`),
			"spec.quantity: must be a whole number, without quotes",
		},
		{
			cluster + "  rkeConfig: {registries: {configs: {a: {caBundle: '-----BEGIN CANARY'}}}}\n",
			"caBundle: " + types["byte"],
		},
	} {
		_, err := admitAll(test.text)
		got := fmt.Sprint(err)
		if !strings.HasSuffix(got, test.want) || strings.Contains(got, "CANARY") || strings.Contains(got, "\n") {
			t.Errorf("got %s\nwant one error that ends in %s", got, test.want)
		}
	}
}

func TestEveryPatternHasWords(t *testing.T) {
	for kind, load := range schemas() {
		loaded, err := load()
		if err != nil {
			t.Fatal(err)
		}
		visitor := schema.Visitor{Structural: func(s *schema.Structural) bool {
			if rules := s.ValueValidation; rules != nil && rules.Pattern != "" && patterns[rules.Pattern] == "" {
				t.Errorf("%s: add %s to patterns", kind, rules.Pattern)
			}
			return false
		}}
		spec := loaded.structural.Properties["spec"]
		visitor.Visit(&spec)
	}
}
