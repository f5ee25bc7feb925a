package main

import (
	"strings"
	"testing"
	"time"

	"github.com/go-logr/logr"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/yaml"

	"github.com/drover-dev/drover/test/simrancher"
	"github.com/drover-dev/drover/test/testenv"
)

var prod = []string{
	`{apiVersion: v1, kind: Secret, metadata: {name: aws}}`,
	`{apiVersion: rke-machine-config.cattle.io/v1, kind: Amazonec2Config, metadata: {name: workers}}`,
	`{apiVersion: provisioning.cattle.io/v1, kind: Cluster, metadata: {name: prod},
	  spec: {kubernetesVersion: v1.33.4+rke2r1, cloudCredentialSecretName: aws, rkeConfig: {machinePools: [
	    {name: workers, workerRole: true, quantity: 1, machineConfigRef: {kind: Amazonec2Config, name: workers}}]}}}`,
}

func TestControlsReachTheSimulator(t *testing.T) {
	log.SetLogger(logr.Discard())
	env, err := testenv.Start(testenv.Options{})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, env.Stop()) })
	listener, err := serveControls(env)
	require.NoError(t, err)
	defer listener.Close()
	t.Setenv("KUBECONFIG", env.Kubeconfig)
	for _, manifest := range prod {
		obj := &unstructured.Unstructured{}
		require.NoError(t, yaml.Unmarshal([]byte(manifest), obj))
		obj.SetNamespace(testenv.FleetDefault)
		require.NoError(t, env.Client.Create(t.Context(), obj))
	}
	key := client.ObjectKey{Namespace: testenv.FleetDefault, Name: "prod"}
	send := func(line string) string {
		answer, err := sendControl(strings.Fields(line))
		require.NoError(t, err, line)
		return answer
	}
	await := func(action simrancher.Action, count int) {
		happened := func() bool { return len(env.Rancher.Log(key, action)) >= count }
		require.Eventually(t, happened, time.Minute, 50*time.Millisecond, "%d machines %s", count, action)
	}

	custom := strings.Fields(send("host join prod etcd controlplane"))[0]
	await(simrancher.Ready, 2)

	worker := strings.Fields(send("host off prod workers"))[0]
	require.Equal(t, worker+" is on", send("host on fleet-default/prod workers"))
	require.Equal(t, custom+" is off", send("host off prod "+custom))
	require.Equal(t, custom+" is on", send("host on prod"))

	listNodes := func() error {
		var secret corev1.Secret
		name := client.ObjectKey{Namespace: key.Namespace, Name: "prod-kubeconfig"}
		if err := env.Client.Get(t.Context(), name, &secret); err != nil {
			return err
		}
		config, err := clientcmd.RESTConfigFromKubeConfig(secret.Data["value"])
		require.NoError(t, err)
		inside, err := client.New(config, client.Options{})
		require.NoError(t, err)
		return inside.List(t.Context(), &corev1.NodeList{})
	}
	send("connection cut prod")
	require.Error(t, listNodes())
	send("connection restore prod")
	require.Eventually(t, func() bool { return listNodes() == nil }, time.Minute, 50*time.Millisecond)

	send("pool fail prod workers")
	machine := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "cluster.x-k8s.io/" + string(env.Loaded.ClusterAPI), "kind": "Machine",
		"metadata": map[string]any{"namespace": key.Namespace, "name": worker},
	}}
	require.NoError(t, env.Client.Delete(t.Context(), machine))
	await(simrancher.Failed, 1)
	send("pool recover prod")
	await(simrancher.Ready, 3)

	for line, complaint := range map[string]string{
		"host":                  "use one of",
		"host off prod":         "use one of",
		"host off test workers": `"test" not found`,
		"host off prod typo":    "its pools are [workers]",
		"host on prod":          "no such host is off",
		"host join prod master": "unknown role",
	} {
		_, err := sendControl(strings.Fields(line))
		require.ErrorContains(t, err, complaint, line)
	}
}

func TestControlWithoutASandboxSaysWhatToDo(t *testing.T) {
	t.Setenv("KUBECONFIG", t.TempDir())
	_, err := sendControl([]string{"host", "on", "prod"})
	require.ErrorContains(t, err, "names no running sandbox")
}
