package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"
	clocktesting "k8s.io/utils/clock/testing"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

const authorizedFor = "rke.cattle.io/object-authorized-for-clusters"

// auditPolicy builds the ConfigMap "audit", which the cluster "prod" may put on its nodes.
func auditPolicy(s *harness.Scope) *corev1.ConfigMap {
	policy := &corev1.ConfigMap{ObjectMeta: s.Meta("audit"), Data: map[string]string{"policy": "rules: []"}}
	policy.Annotations = map[string]string{authorizedFor: "prod"}
	return policy
}

func readyMessage(manifest v1alpha1.Manifest) string {
	return meta.FindStatusCondition(manifest.CommonStatus().Conditions, v1alpha1.ConditionReady).Message
}

func testReferencesAreCheckedBeforeTheWriteAndAfter(t *testing.T) {
	s := begin(t)
	prod, _ := s.SingleNode()
	login := &corev1.Secret{
		ObjectMeta: s.Meta("login"), Type: corev1.SecretTypeBasicAuth,
		StringData: map[string]string{"username": "drover", "password": harness.Confidential + "registry"},
	}
	policy := auditPolicy(s)
	policy.Annotations[authorizedFor] = "staging"

	s.WritesNothing(func() {
		s.Patch(prod, `rkeConfig: {registries: {configs: {registry.example.com: {authConfigSecretName: login}}},
			machineSelectorFiles: [{fileSources: [{configMap: {name: audit, items: [{key: policy, path: /etc/audit.yaml}]}}]}]}`)
		s.AwaitStalled(prod, v1alpha1.ReasonSecretNotFound, "spec.rkeConfig.registries", "Secret login")
		s.Create(login, policy)
		s.AwaitStalled(prod, v1alpha1.ReasonInvalidSpec, "ConfigMap audit", authorizedFor)
	})

	t.Log("A plan assumes the best of what its user may not read, but checks a ConfigMap among its files")
	reader := readOnlyUser(s, "reader", false)
	reader.plan(2, asInGit(s, prod))
	_, shown := reader.plan(1, asInGit(s, prod, policy))
	require.Contains(t, shown, authorizedFor)

	s.Annotate(policy, authorizedFor, "staging,prod")
	s.AwaitReady(prod)

	s.Delete(login)
	s.Patch(prod, `rkeConfig: {additionalManifest: "# later"}`)
	s.AwaitStalled(prod, v1alpha1.ReasonSecretNotFound, "Rancher can configure no node", "Secret login")
	login.ResourceVersion = ""
	s.Create(login)
	s.AwaitReady(prod)
}

func outwaitPlanner(s *harness.Scope, clock *clocktesting.FakeClock) {
	prod := s.ReadyCluster()
	key := harness.Key(prod.Cluster)
	stallsAfter := func(limit time.Duration, phrases ...string) {
		s.AwaitQuiet()
		require.False(s.T, s.Is(prod.Cluster, v1alpha1.ConditionStalled))
		s.Until("the limit", func() bool {
			clock.Step(limit)
			return s.Is(prod.Cluster, v1alpha1.ConditionStalled)
		})
		s.AwaitStalled(prod.Cluster, v1alpha1.ReasonNoProgress, phrases...)
	}

	s.Env.Rancher.FailPlanner(key, true)
	s.Patch(prod.Cluster, `rkeConfig: {additionalManifest: "# never rolled out"}`)
	s.AwaitReconciling(prod.Cluster, v1alpha1.ReasonRollingOut, "/additionalManifest")
	stallsAfter(2*time.Minute, "planner is failing", "cattle-system logs")
	s.Env.Rancher.FailPlanner(key, false)
	s.AwaitReady(prod.Cluster)

	s.T.Log("In mid-rollout, the sign is a message that stops changing")
	dead := s.Env.Rancher.Kill(key, "workers", 1)
	s.AwaitReconciling(prod.Cluster, v1alpha1.ReasonRollingOut, dead[0])
	stallsAfter(30*time.Minute, "nothing has changed in 30 minutes", dead[0])
	s.Env.Rancher.Revive(key, "workers")
	s.AwaitReady(prod.Cluster)
}

func TestEditedPodSecurityTemplateIsARestartInTheNextPlan(t *testing.T) {
	s := begin(t)
	template := s.Object(harness.ManagementAPI, "PodSecurityAdmissionConfigurationTemplate", s.Namespace,
		`configuration: {defaults: {enforce: baseline, warn: ""}, exemptions: {namespaces: [kube-system], usernames: []}}`)
	template.SetNamespace("")
	s.Create(template)
	prod, _ := s.SingleNode(fmt.Sprintf(`%s: %s, rollout: {approval: Disruptive}`, podSecurity, template.GetName()))

	s.WritesNothing(func() {
		require.NoError(t, env.Client.Patch(t.Context(), template,
			client.RawPatch(types.MergePatchType,
				[]byte(`{"configuration": {"defaults": {"enforce": "restricted"}}}`))))
		s.Until("a warning", func() bool {
			s.Refresh(prod)
			return strings.Contains(readyMessage(prod), "has been edited, so the control plane restarts")
		})
		s.Patch(prod, `rkeConfig: {additionalManifest: "# harmless by itself"}`)
		require.Equal(t, v1alpha1.Change{
			Target: "cluster", Path: "/podSecurityTemplate/defaults/enforce", Old: "baseline", New: "restricted",
			Impact: v1alpha1.ImpactRestart, Machines: 1, HeldBy: v1alpha1.ReasonAwaitingApproval,
		}, s.AwaitPlan(prod, 2).Changes[0])
	})
	require.Zero(t, s.Count(prod, simrancher.Restarted))

	s.Approve(prod)
	s.AwaitCount(prod, simrancher.Restarted, 1)
	s.AwaitReady(prod)
	require.NotContains(t, readyMessage(prod), "has been edited")
}
