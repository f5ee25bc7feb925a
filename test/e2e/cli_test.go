package e2e

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/cli"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

// shell runs drover in a scope's namespace, with no terminal.
type shell struct{ *harness.Scope }

func (s shell) run(line string, more ...string) (stdout, all string, err error) {
	s.T.Helper()
	var out, log strings.Builder
	cmd := cli.New()
	cmd.SetArgs(slices.Concat([]string{"--kubeconfig", s.Env.Kubeconfig, "-n", s.Namespace}, strings.Fields(line),
		more))
	cmd.SetIn(strings.NewReader("prod\n"))
	cmd.SetOut(&out)
	cmd.SetErr(&log)
	err = cmd.ExecuteContext(s.T.Context())
	all = out.String() + log.String()
	if err != nil {
		all += err.Error()
	}
	s.T.Logf("$ drover %s\n%s", line, all)
	require.NotContains(s.T, all, harness.Confidential)
	require.NotContains(s.T, all, "\x1b")
	return out.String(), all, err
}

func (s shell) expect(success bool, line string, phrases []string) string {
	s.T.Helper()
	stdout, all, err := s.run(line)
	require.Equal(s.T, success, err == nil, "drover %s: %v", line, err)
	for _, phrase := range phrases {
		require.Contains(s.T, all, phrase)
	}
	return stdout
}

func (s shell) succeeds(line string, phrases ...string) string {
	s.T.Helper()
	return s.expect(true, line, phrases)
}

// completes tries more than once, as completion offers nothing if the server is slow.
func (s shell) completes(line, offered string) {
	s.T.Helper()
	s.Until(fmt.Sprintf("%q to be completed with %q", line, offered), func() bool {
		return strings.Contains(s.succeeds("__complete "+line), offered)
	})
}

func (s shell) fails(line string, phrases ...string) {
	s.T.Helper()
	s.expect(false, line, phrases)
}

func TestCLIApprovesSuspendsAndWaits(t *testing.T) {
	s := shell{begin(t)}
	s.Create(s.Secret("chart", map[string]string{"password": harness.Confidential + "chart"}))
	prod, nodes := s.SingleNode()
	s.succeeds("status", "prod", "ClusterV2", harness.Version, "1/1", "Ready")
	s.succeeds("status prod", "└─ pool/nodes", "   └─ prod-nodes-", "etcd, control-plane, worker")
	s.fails("approve prod", "no plan")
	s.fails("status prodd", `did you mean "prod"?`)
	s.fails("join prod --worker", "not a custom cluster")

	s.Patch(prod, `rollout: {approval: All}, rkeConfig: {chartValues: {app: {banner: "\e[2J"}}},
		valuesFrom: [{path: /rkeConfig/chartValues/app/password, secretKeyRef: {name: chart, key: password}}]`)
	s.AwaitReconciling(prod, v1alpha1.ReasonAwaitingApproval)
	id := prod.Status.Plan.ID
	s.succeeds("status cv2/prod", "Plan "+id, "(redacted)", "approve clusterv2/prod "+id)
	var shown struct {
		State string
		Plan  v1alpha1.Plan
	}
	require.NoError(t, json.Unmarshal([]byte(s.succeeds("status prod -o json")), &shown))
	require.Equal(t, "Reconciling", shown.State)
	require.Equal(t, *prod.Status.Plan, shown.Plan)
	s.fails("status prod --wait --timeout 2s", "--timeout of 2s passed")
	s.fails("approve prod 0123", "not \"0123\"", id)
	s.Refresh(prod)
	require.NotContains(t, prod.Annotations, v1alpha1.ApproveAnnotation)
	s.succeeds("approve prod --wait --timeout 2m "+id, "Plan "+id, "Approved plan "+id, "has rolled out")
	require.NotNil(t, s.RancherField(prod, "rkeConfig", "chartValues", "app", "banner"))

	s.succeeds("suspend prod --wait --timeout 2m", "stopped writing")
	s.Patch(prod, `rollout: null`)
	s.Patch(nodes, `labels: {tier: web}`)
	s.AwaitReconciling(nodes, v1alpha1.ReasonSuspended)
	s.succeeds("suspend prod", "already suspended")
	s.succeeds("resume prod --wait --timeout 2m")
	require.Equal(t, "web", s.Entry(nodes).Labels["tier"])

	s.Patch(prod, `kubernetesVersion: v1.30.1+rke2r1`)
	s.fails("status prod --wait --timeout 2m", "is stalled (UnsafeVersion)")
	s.fails("status --wait --timeout 2m", "is stalled (UnsafeVersion)")
}

func TestCLIJoinsBacksUpAndRestoresACustomCluster(t *testing.T) {
	s := shell{begin(t)}
	prod := s.Cluster("prod")
	s.Create(prod)
	s.Until("a cluster ID", func() bool { s.Refresh(prod); return prod.Status.ClusterID != "" })
	secret := &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: prod.Status.ClusterID, Name: "crt-token-default-token"},
	}
	s.Refresh(secret)
	s.fails("join prod", "at least one role")
	command, _, err := s.run("join prod --etcd --worker --label", "note=it's $(id)")
	require.NoError(t, err)
	require.Contains(t, command,
		fmt.Sprintf(`--token %s --etcd --worker --label 'note=it'\''s $(id)'`, secret.Data["token"]))

	env.Rancher.RegisterNode(harness.Key(prod), simrancher.Roles{Etcd: true, ControlPlane: true, Worker: true})
	s.succeeds("status prod --wait --timeout 2m", "└─ ", "etcd, control-plane, worker")
	s.succeeds("snapshots prod", "has no snapshots")
	s.succeeds("backup prod --name nightly --wait --timeout 2m", "Created etcdbackup/nightly", harness.Version)
	nightly := s.Backup(prod, "nightly")
	s.Refresh(nightly)
	name := s.Copy(nightly, "local")
	s.succeeds("snapshots prod", name, "Successful")
	s.completes("restore prod --snapshot=", name)
	s.fails("backup prod --name nightly", "already ran")

	s.fails("restore prod --backup nightly --yes", "--mode must be")
	s.fails("restore prod --mode none --yes --snapshot "+name+"x", "did you mean")
	s.fails("restore prod --mode none --backup nightly", "is lost", "no terminal")
	require.Empty(t, s.List("drover.dev", "EtcdRestore"))

	failed := s.Object("rke.cattle.io/v1", "ETCDSnapshot", "broken",
		`spec: {clusterName: prod}, snapshotFile: {name: broken, status: failed, message: "disk\e[2J full"}`)
	failed.SetLabels(map[string]string{"rke.cattle.io/cluster-name": "prod"})
	s.Create(failed)
	s.fails("restore prod --mode none --yes --snapshot broken --timeout 2m", "SnapshotUnusable", `disk\x1b[2J full`,
		"was deleted")
	require.Empty(t, s.List("drover.dev", "EtcdRestore"))
	require.Empty(t, restored(prod))

	results := s.succeeds("restore prod --mode kubernetesVersion --backup nightly --yes --wait --timeout 2m", "is lost",
		"was restored from "+name)
	require.NotContains(t, results, "is lost", "the warning must go where the question goes")
	require.Equal(t, []string{name}, restored(prod))
	s.AwaitReady(prod)
}

func TestCLIJoinsWithTheTokenOfAnOlderRancher(t *testing.T) {
	s := shell{begin(t)}
	edge := s.Cluster("edge")
	s.Create(edge)
	s.Until("a cluster ID", func() bool { s.Refresh(edge); return edge.Status.ClusterID != "" })
	token := s.Object("management.cattle.io/v3", "ClusterRegistrationToken", "default-token", `spec: {}`)
	token.SetNamespace(edge.Status.ClusterID)
	require.NoError(t, env.Client.Patch(t.Context(), token, client.RawPatch(types.MergePatchType,
		[]byte(`{"status": {"tokenSecretName": null, "token": "abc", "nodeCommand": " curl -fL x | sudo sh -s - --token abc"}}`))))
	require.Equal(t, "curl -fL x | sudo sh -s - --token abc --controlplane\n", s.succeeds("join edge --controlplane"))

	t.Log("a restore that waits for machines says that it is armed")
	snapshot := s.Object("rke.cattle.io/v1", "ETCDSnapshot", "old",
		`spec: {clusterName: edge}, snapshotFile: {name: old, status: successful, s3: {bucket: b}}`)
	snapshot.SetLabels(map[string]string{"rke.cattle.io/cluster-name": "edge"})
	s.Patch(edge, harness.WithS3)
	s.AwaitSynced(edge)
	s.Create(snapshot)
	s.fails("restore edge --snapshot old --mode none --yes --name waiting --timeout 3s", "still armed",
		"delete drestore waiting")
}

func TestCLITellsKindsApart(t *testing.T) {
	s := shell{begin(t)}
	analytics := s.ReadyGKE().Cluster
	name := analytics.Name
	s.succeeds("status "+name, "gkecluster/"+name, "└─ pool/default", "\n   └─ ")
	s.fails("backup "+name, "is hosted")
	s.fails("join "+name, "is hosted")
	s.completes("status a", name+"\n")

	s.Create(s.Cluster(name, `suspend: true`))
	s.fails("suspend "+name, "clusterv2/"+name, "gkecluster/"+name)
	s.completes("status a", "gkecluster/"+name+"\n")
	s.succeeds("suspend --wait --timeout 2m gkecluster/" + name)
	s.Refresh(analytics)
	require.True(t, analytics.Spec.Suspend)
	s.succeeds("resume --wait --timeout 2m dgke/" + name)
}
