package rke2

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/rancher"
)

// having makes every object that the spec names look like the given one, or be missing.
func having(object string) func(*Input) {
	return func(in *Input) {
		in.Referents = map[Reference]*rancher.Referent{}
		for _, reference := range in.References() {
			in.Referents[reference] = nil
			if object != "" {
				in.Referents[reference] = rancher.ReadReferent(
					parse[jsontree.Object]("kind: " + reference.Kind + ", " + object))
			}
		}
	}
}

func TestWhatWouldStopThePlannerIsRefused(t *testing.T) {
	const (
		login      = "registries: {configs: {r.example: {authConfigSecretName: a}}}"
		tls        = "registries: {configs: {r.example: {tlsSecretName: a}}}"
		file       = "machineSelectorFiles: [{fileSources: [{configMap: {name: a, items: [{key: k, path: /f}]}}]}]"
		cloud      = "machineGlobalConfig: {cloud-provider-config: 'secret://fleet-default:a'}"
		forFiles   = "metadata: {annotations: {rke.cattle.io/object-authorized-for-clusters: 'dev,prod'}}"
		forCloud   = "metadata: {annotations: {v2prov-secret-authorized-for-cluster: prod}}"
		hashedFile = "machineSelectorFiles: [{fileSources: [{configMap: {name: a, items: [{key: k, path: /f, " +
			"hash: 'ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0='}]}}]}]" // of "abc"
	)
	docker := func(host string) string {
		return "type: kubernetes.io/dockerconfigjson, data: {.dockerconfigjson: " +
			base64.StdEncoding.EncodeToString([]byte(`{"auths": {"`+host+`": {"username": "u"}}}`)) + "}"
	}
	for _, test := range []struct{ config, object, want string }{
		{login, "", "there is no Secret a"},
		{login, "type: Opaque, data: {username: dQ==}", "must have type rke.cattle.io/auth-config"},
		{login, "type: kubernetes.io/basic-auth", "is empty"},
		{login, "type: kubernetes.io/basic-auth, data: {username: dQ==}", ""},
		{login, docker("other.example"), "no login for r.example"},
		{login, docker("r.example"), ""},
		{tls, "type: Opaque", "must have type kubernetes.io/tls"},
		{tls, "type: kubernetes.io/tls", ""},
		{file, "", "there is no ConfigMap a"},
		{file, "metadata: {annotations: {rke.cattle.io/object-authorized-for-clusters: 'dev, prod'}}", "no spaces"},
		{file, forFiles, ""},
		{hashedFile, forFiles + ", data: {k: abd}", "does not match its hash"},
		{hashedFile, forFiles + ", data: {k: abc}", ""},
		{
			"machineSelectorFiles: [{fileSources: [{configMap: {name: a}, secret: {name: b}}]}]", forFiles,
			"a source of its own",
		},
		{cloud, forFiles, "v2prov-secret-authorized-for-cluster"},
		{cloud, forCloud, "has no key credential"},
		{cloud, forCloud + ", data: {credential: dQ==}", ""},
		{"machineGlobalConfig: {cloud-provider-config: 'secret://fleet-default:a:b'}", forCloud, "must have the form"},
		{
			"machineSelectorConfig: [{machineLabelSelector: {matchExpressions: [{key: a, operator: Is}]}}]", "",
			"correct a machineLabelSelector",
		},
		{"upgradeStrategy: {workerConcurrency: two}", "", "neither a number nor a percentage"},
		{"upgradeStrategy: {workerConcurrency: 10%, controlPlaneConcurrency: '1'}", "", ""},
		{"machineGlobalConfig: {etcd-snapshot-retention: 5}", "", "put the number in quotes"},
		{"machineSelectorConfig: [{config: {kubelet-arg: {v: 2}}}]", "", "write it as a list"},
	} {
		w := running(t)
		w.setCluster(usualSetup + ", rkeConfig: {" + test.config + "}")
		w.disturb = having(test.object)
		result := w.decide()
		trouble := result.Reports[0].Problem
		refused := trouble.IsStalled() && len(result.Writes) == 0
		if refused != (test.want != "") || !strings.Contains(trouble.Message(), test.want) {
			t.Errorf("%s with {%s}: got %+v, want %q", test.config, test.object, trouble, test.want)
		}
	}
}

func TestWhatRancherAlreadyHasBlocksNoWrite(t *testing.T) {
	const files = "machineSelectorFiles: [{fileSources: [{secret: {name: a}}], " +
		"machineLabelSelector: {matchLabels: {%s: 'true'}}}]"
	for config, want := range map[string]string{
		"machineGlobalConfig: {etcd-snapshot-retention: 5}":          "",
		strings.Replace(files, "%s", "rke.cattle.io/worker-role", 1): v1alpha1.ReasonSecretNotFound,
		strings.Replace(files, "%s", "no-machine-has-this", 1):       "",
	} {
		w := running(t)
		jsontree.Merge(w.cluster, parse[jsontree.Object]("spec: {rkeConfig: {"+config+"}}"))
		w.setCluster(usualSetup + ", rkeConfig: {additionalManifest: more, " + config + "}")
		w.disturb = having("")
		got := reasonOf(w.converge(), "prod")
		written := jsontree.Get[string](w.cluster, "/spec/rkeConfig/additionalManifest")
		if written != "more" || got != want {
			t.Errorf("%s: wrote %q, and the reason is %q", config, written, got)
		}
	}
}

func TestPoolNamesAndLabelsThatRancherCannotTake(t *testing.T) {
	for fields, want := range map[string]string{
		"poolName: controlPlanePool":                 v1alpha1.ReasonInvalidSpec,
		"poolName: a..b":                             v1alpha1.ReasonInvalidSpec,
		"poolName: a.b":                              "",
		"labels: {rke.cattle.io/etcd-role: 'true'}":  v1alpha1.ReasonInvalidSpec,
		"labels: {cluster.x-k8s.io/cluster-name: a}": v1alpha1.ReasonInvalidSpec,
		"labels: {cattle.io/os: windows}":            v1alpha1.ReasonInvalidSpec,
		"labels: {cattle.io/os: linux}":              "",
		"labels: {mycattle.io/a: b, cattle.io: c}":   "",
	} {
		w := running(t)
		w.setPool("more", "workerRole: true, quantity: 1, "+fields+ec2)
		if got := reasonOf(w.converge(), "more"); got != want {
			t.Errorf("%s: got %q", fields, got)
		}
	}
}
