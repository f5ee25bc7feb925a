package rancher

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/drover-dev/drover/internal/jsontree"
)

func object(fields string) (parsed jsontree.Object) {
	if err := yaml.Unmarshal([]byte("{"+fields+"}"), &parsed); err != nil {
		panic(err)
	}
	return parsed
}

func TestRecords(t *testing.T) {
	const stored = `{"version":1,"object":"prod","owner":{"kind":"ClusterV2","namespace":"ns","name":"prod"}}`
	owner, written := Owner{Kind: "ClusterV2", Namespace: "ns", Name: "prod"}, jsontree.Object{}
	NewRecord("prod", owner).WriteTo(written)
	if got := ReadObject(written).Annotation("drover.dev/record"); got != stored {
		t.Errorf("wrote %s", got)
	}
	for _, test := range []struct {
		name, annotation, err string
		owned                 bool
	}{
		{"prod", stored, "", true},
		{"prod", "", "", false},
		{"copy", stored, "", false},
		{"prod", stored[:20], "damaged", false},
		{"prod", `{"version":2,"object":"prod"}`, "upgrade Drover", false},
		{"prod", `{"version":2,"object":"prod","owner":"ns/prod"}`, "upgrade Drover", false},
	} {
		got := ReadObject(object("metadata: {name: " + test.name + ", annotations: {drover.dev/record: '" + test.annotation + "'}}"))
		if err := got.RecordError; got.OwnedBy(owner) != test.owned || (err == nil) != (test.err == "") || err != nil && !strings.Contains(err.Error(), test.err) {
			t.Errorf("%+v: got %+v, %v", test, got.Record, err)
		}
	}
}

func TestDeploymentOfBothVersions(t *testing.T) {
	want := Deployment{Name: "d", Cluster: "c", Template: "t", Driver: "amazonec2", Observed: true, Wanted: 3, Total: 4, Ready: 2, UpToDate: 1}
	for group, count := range map[string]string{"apiVersion: rke-machine.cattle.io/v1": "updatedReplicas", "apiGroup: rke-machine.cattle.io": "upToDateReplicas"} {
		got := ReadDeployment(object("metadata: {name: d, generation: 2}, status: {observedGeneration: 2, replicas: 4, readyReplicas: 2, " + count + ": 1}, " +
			"spec: {clusterName: c, replicas: 3, template: {spec: {infrastructureRef: {kind: Amazonec2MachineTemplate, name: t, " + group + "}}}}"))
		if *got != want {
			t.Errorf("with %s: got %+v", count, got)
		}
	}
}

func TestMachineOfBothVersions(t *testing.T) {
	for status, want := range map[string]Machine{
		"conditions: [{type: Ready, status: 'True'}, {type: NodeHealthy, status: 'True'}], nodeRef: {name: a}": {Healthy: true, Node: "a"},
		"conditions: [{type: Ready, status: 'True'}, {type: NodeHealthy, status: 'False'}]":                    {},
		"failureMessage: quota":                          {Failure: "quota"},
		"deprecated: {v1beta1: {failureMessage: quota}}": {Failure: "quota"},
		"conditions: [{type: InfrastructureReady, status: 'False', reason: CreateError, message: quota}]": {Failure: "quota"},
	} {
		want.Pool, want.Roles = "p", Etcd|ControlPlaneRole
		got := ReadMachine(object("metadata: {labels: {rke.cattle.io/rke-machine-pool-name: p, rke.cattle.io/etcd-role: 'true', " +
			"rke.cattle.io/control-plane-role: 'true'}}, status: {" + status + "}"))
		if *got != want {
			t.Errorf("%s: got %+v", status, got)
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
		"!": "not base64", "": "not gzip", pack(`{"a":1}`)[:20]: "corrupt", pack("null"): "not a JSON object", pack("hunter2"): "not a JSON object",
		pack(strings.Repeat(" ", 9<<20)): "larger than",
	} {
		if _, err := Unpack(packed); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
