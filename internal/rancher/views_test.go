package rancher

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
)

func object(fields string) (parsed jsontree.Object) {
	if err := yaml.Unmarshal([]byte("{"+fields+"}"), &parsed); err != nil {
		panic(err)
	}
	return parsed
}

func TestRecords(t *testing.T) {
	const stored = `{"version":2,"object":"prod","owner":{"kind":"ClusterV2","namespace":"ns","name":"prod"}}`
	owner, written := record.Owner{Kind: "ClusterV2", Namespace: "ns", Name: "prod"}, jsontree.Object{}
	record.New("prod", owner).WriteTo(written)
	if got := record.ReadObject(written).Annotation("drover.dev/record"); got != stored {
		t.Errorf("wrote %s", got)
	}
	for _, test := range []struct {
		name, annotation, err string
		owned                 bool
	}{
		{"prod", stored, "", true},
		{"prod", strings.Replace(stored, "2", "1", 1), "", true},
		{"prod", "", "", false},
		{"copy", stored, "", false},
		{"prod", stored[:20], "damaged", false},
		{"prod", `{"version":3,"object":"prod"}`, "upgrade Drover", false},
		{"prod", `{"version":3,"object":"prod","owner":"ns/prod"}`, "upgrade Drover", false},
	} {
		got := record.ReadObject(object(
			"metadata: {name: " + test.name + ", annotations: {drover.dev/record: '" + test.annotation + "'}}"))
		err := got.RecordError
		if got.OwnedBy(owner) != test.owned || (err == nil) != (test.err == "") ||
			err != nil && !strings.Contains(err.Error(), test.err) {
			t.Errorf("%+v: got %+v, %v", test, got.Record, err)
		}
	}
}

func TestDeploymentOfBothVersions(t *testing.T) {
	want := Deployment{
		Name:     "d",
		Cluster:  "c",
		Template: "t",
		Driver:   "amazonec2",
		Observed: true,
		Wanted:   3,
		Total:    4,
		Ready:    2,
		UpToDate: 1,
	}
	for group, count := range map[string]string{
		"apiVersion: rke-machine.cattle.io/v1": "updatedReplicas",
		"apiGroup: rke-machine.cattle.io":      "upToDateReplicas",
	} {
		got := ReadDeployment(object("metadata: {name: d, generation: 2}, status: {observedGeneration: 2, " +
			"replicas: 4, readyReplicas: 2, " + count + ": 1}, " +
			"spec: {clusterName: c, replicas: 3, template: {spec: {infrastructureRef: {kind: " +
			"Amazonec2MachineTemplate, name: t, " + group + "}}}}"))
		if !reflect.DeepEqual(*got, want) {
			t.Errorf("with %s: got %+v", count, got)
		}
	}
}

func TestMachineOfBothVersions(t *testing.T) {
	joined := func(conditions string) string { return "nodeRef: {name: a}, conditions: [" + conditions + "]" }
	const (
		ready  = "{type: Ready, status: 'True'}, "
		well   = "{type: NodeHealthy, status: 'True'}"
		cutOff = "{type: NodeHealthy, status: Unknown, reason: ConnectionDown}"
		silent = "{type: NodeHealthy, status: Unknown, reason: NodeHealthyUnknown}, {type: NodeReady, " +
			"status: Unknown}"
		pressure = "{type: NodeHealthy, status: 'False', reason: NodeNotHealthy}, {type: NodeReady, status: 'True'}"
	)
	for _, test := range []struct {
		status string
		want   Machine
	}{
		{joined(ready + well), Machine{Node: "a", Healthy: true}},
		{joined(silent), Machine{Node: "a", Unreachable: true}},
		{joined("{type: NodeHealthy, status: 'False', reason: NodeDeleted}"), Machine{Node: "a", Unreachable: true}},
		{
			joined(ready + "{type: NodeHealthy, status: Unknown, reason: NodeConditionsFailed}"),
			Machine{Node: "a", Unreachable: true},
		},
		{joined(cutOff), Machine{Node: "a", Unknown: true}},
		{joined(ready+well) + ", v1beta2: {conditions: [" + cutOff + "]}", Machine{Node: "a", Unknown: true}},
		{joined(pressure), Machine{Node: "a"}},
		{"conditions: [" + cutOff + "]", Machine{}},
		{"conditions: [" + ready + "{type: NodeHealthy, status: 'False'}]", Machine{}},
		{"failureMessage: quota", Machine{Failure: "quota"}},
		{"deprecated: {v1beta1: {failureMessage: quota}}", Machine{Failure: "quota"}},
		{
			"conditions: [{type: InfrastructureReady, status: 'False', reason: CreateError, message: quota}]",
			Machine{Failure: "quota"},
		},
	} {
		test.want.Pool, test.want.Roles = "p", Etcd|ControlPlaneRole
		got := ReadMachine(object("metadata: {labels: {rke.cattle.io/rke-machine-pool-name: p, " +
			"rke.cattle.io/etcd-role: 'true', " +
			"rke.cattle.io/control-plane-role: 'true'}}, status: {" + test.status + "}"))
		if got.Stub = nil; *got != test.want {
			t.Errorf("%s: got %+v", test.status, got)
		}
	}
}

func TestClusterIDInAppliedChartValuesIsNoDifference(t *testing.T) {
	const id = "global: {cattle: {clusterId: c-m-1}}"
	for _, test := range []struct{ spec, applied, want string }{
		{"a: {}", "a: {" + id + "}", "[]"},
		{"a: null, b: 1", "a: null, b: 1", "[]"},
		{"a: {global: {}}", "a: {" + id + "}", "[]"},
		{"a: {global: {cattle: {clusterId: mine}}}", "a: {" + id + "}", "[]"},
		{"a: {global: {x: 1}}", "a: {global: {x: 1, cattle: {clusterId: c-m-1}}}", "[]"},
		{"a: {global: text}", "a: {global: text}", "[]"},
		{"a: {global: text}", "a: {global: other}", "[/chartValues/a/global]"},
		{"a: {mtu: 1}", "a: {mtu: 2, " + id + "}", "[/chartValues/a/mtu]"},
		{"a: {}, b: {}", "a: {" + id + "}", "[/chartValues/b]"},
	} {
		got := ReadControlPlane(object(
			"spec: {chartValues: {" + test.spec + "}}, status: {appliedSpec: {chartValues: {" + test.applied + "}}}"))
		if fmt.Sprint(got.Unapplied) != test.want || got.Applied != (test.want == "[]") {
			t.Errorf("%+v: got %v, applied: %t", test, got.Unapplied, got.Applied)
		}
	}
}

func pack(text string) string {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write([]byte(text))
	_ = writer.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

func TestUnpack(t *testing.T) {
	if got, err := Unpack(pack(`{"a":1}`)); err != nil || got["a"] != int64(1) {
		t.Errorf("got %v, %v", got, err)
	}
	for packed, want := range map[string]string{
		"!":                              "not base64",
		"":                               "not gzip",
		pack(`{"a":1}`)[:20]:             "corrupt",
		pack("null"):                     "not a JSON object",
		pack("hunter2"):                  "not a JSON object",
		pack(strings.Repeat(" ", 9<<20)): "larger than",
	} {
		_, err := Unpack(packed)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestWhyNoAutoscaler(t *testing.T) {
	for _, test := range []struct{ feature, chart, edition, want string }{
		{"status: {default: true, prime: true}", "value: oci://charts", "default: prime", ""},
		{"status: {default: true, prime: true}", "value: oci://charts", "default: rancher", "Prime"},
		{"spec: {value: true}, status: {default: false}", "default: oci://charts", "default: rancher", ""},
		{"spec: {value: true}, status: {lockedValue: false}", "value: oci://charts", "default: prime", "is off"},
		{"spec: {value: null}, status: {default: true}", "value: ''", "default: prime", "is empty"},
	} {
		got := WhyNoAutoscaler(ReadFeature(object(test.feature)), ReadSetting(object(test.chart)),
			ReadSetting(object(test.edition)))
		if (got == "") != (test.want == "") || !strings.Contains(got, test.want) {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}
