//go:build clouds

package clouds

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/rand"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/test/fakeaws"
	"github.com/drover-dev/drover/test/fakeazure"
	"github.com/drover-dev/drover/test/fakecloud"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/testenv"
)

// The tests of this file write Rancher's objects without Drover. They show that the harm against which the others guard
// does happen here.

// handMade is a management Cluster as Rancher's UI writes it. Its ID is also its name in the cloud.
type handMade struct {
	*harness.Scope
	id, cloud string
	object    *unstructured.Unstructured
}

func newID() string { return "c-" + rand.String(5) }

// makeInRancher waits until the operator is done with the new cluster.
func makeInRancher(s *harness.Scope, id, cloud, config string) handMade {
	s.T.Helper()
	h := handMade{s, id, cloud, s.Object(harness.ManagementAPI, "Cluster", id, fmt.Sprintf(
		`metadata: {namespace: null}, spec: {displayName: %s, fleetWorkspaceName: %s, %sConfig: {%s}}`,
		id, s.Namespace, cloud, config))}
	s.Create(h.object)
	h.awaitApplied()
	return h
}

func (h handMade) awaitApplied() {
	h.T.Helper()
	h.Await("Rancher to apply the config", func() error {
		h.Refresh(h.object)
		config := jsontree.Path(h.cloud + "Config")
		told := jsontree.Get[any](h.object.Object, "/spec/"+config)
		applied := jsontree.Get[any](h.object.Object, "/status/appliedSpec/"+config)
		if !rancher.ReadCondition(h.object.Object, "Updated").IsTrue() || !jsontree.Equal(told, applied) {
			return fmt.Errorf("%v", jsontree.Get[any](h.object.Object, "/status/conditions"))
		}
		return nil
	})
}

func (h handMade) edit(fields string) {
	h.T.Helper()
	h.Patch(h.object, h.cloud+"Config: {"+fields+"}")
}

func (h handMade) refresh() {
	h.T.Helper()
	require.NoError(h.T, env.Rancher.RefreshHosted(h.T.Context(), h.id))
	h.Refresh(h.object)
}

// ranchersCredential stores keys as Rancher's UI would, and returns their name in Rancher's form.
func ranchersCredential(s *harness.Scope, driver string, keys map[string]string) string {
	s.T.Helper()
	secret := &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: testenv.GlobalData, GenerateName: "cc-"},
		StringData: map[string]string{},
	}
	for key, value := range keys {
		secret.StringData[driver+"credentialConfig-"+key] = value
	}
	s.Create(secret)
	return testenv.GlobalData + ":" + secret.Name
}

// eksConfig has what eks-operator insists on, and those groups.
func eksConfig(name, credential string, groups ...string) string {
	return fmt.Sprintf(`displayName: %s, amazonCredentialSecret: %q, region: %s, kubernetesVersion: %q, %s,
		publicAccess: true, privateAccess: false, publicAccessSources: [%s], secretsEncryption: false, tags: {},
		securityGroups: [], loggingTypes: [], nodeGroups: [%s]`,
		name, credential, fakeaws.Region, harness.EKSVersion, harness.OwnNetwork, harness.Office,
		strings.Join(groups, ", "))
}

func eksGroup(name string) string {
	return fmt.Sprintf(`{nodegroupName: %s, version: %q, minSize: 1, maxSize: 3, desiredSize: 1, gpu: false,
		subnets: [], tags: {}, labels: {}, resourceTags: {}, requestSpotInstances: false, ec2SshKey: ops, diskSize: 50,
		instanceType: %s, nodeRole: %q, userData: %q}`,
		name, harness.EKSVersion, harness.InstanceType, harness.NodeRole, userData("a"))
}

// userData is a secret.
func userData(text string) string {
	return "Content-Type: multipart/mixed\n\n" + harness.Confidential + text
}

// aksConfig has what aks-operator insists on, and those pools.
func aksConfig(name, credential string, pools ...string) string {
	return fmt.Sprintf(`clusterName: %s, azureCredentialSecret: %q, resourceGroup: %[1]s, resourceLocation: %[3]s,
		dnsPrefix: %[1]s, kubernetesVersion: %[4]s, authorizedIpRanges: [%[5]s], tags: {team: data},
		httpApplicationRouting: true, nodePools: [%[6]s]`,
		name, credential, fakeazure.Location, harness.AKSVersion, harness.Office, strings.Join(pools, ", "))
}

func aksPool(name, fields string) string {
	return fmt.Sprintf(`{name: %s, count: 1, maxPods: 110, vmSize: %s, osDiskSizeGB: 128, osDiskType: Managed,
		osType: Linux, %s}`, name, harness.VMSize, fields)
}

const autoscaledAndTainted = `mode: User, enableAutoScaling: true, minCount: 1, maxCount: 3,
	nodeTaints: ["a=b:NoSchedule"]`

func TestWithoutDroverEKSComesToHarm(t *testing.T) {
	s, id := begin(t), newID()
	h := makeInRancher(s, id, "eks", eksConfig(id, "", eksGroup("a"), eksGroup("b")))
	inEKS := func() *fakeaws.Cluster { return env.AWS.Cluster(id) }
	s.Until("both groups", func() bool { return len(env.AWS.Nodes(id)) == 2 })
	h.awaitApplied()

	t.Log("An empty credential is Rancher's own identity")
	require.Equal(t, fakecloud.RanchersOwnKey, env.AWS.Calls(id)[0].Caller)

	t.Log("Rancher shows userData, and a group's bad health")
	require.NoError(t, env.AWS.EditGroup(id, "a", func(g *fakeaws.Group) {
		g.Health.Issues = []fakeaws.Issue{{Code: "AccessDenied", Message: "no role"}}
	}))
	h.refresh()
	require.Contains(t, fmt.Sprint(jsontree.Get[any](h.object.Object, "/status/eksStatus/upstreamSpec")), userData("a"))
	require.Contains(t, rancher.ReadCondition(h.object.Object, "Updated").Message, "health error for node group [a]")
	require.NoError(t, env.AWS.EditGroup(id, "a", func(g *fakeaws.Group) { g.Health.Issues = nil }))
	h.refresh()

	t.Log("An empty list opens the API server, and groups whose fields are omitted roll, all at once")
	h.edit(`publicAccessSources: [], nodeGroups: [{nodegroupName: a, instanceType: m6i.large},
		{nodegroupName: b, instanceType: m6i.large}]`)
	s.Until("both to roll", func() bool { return inEKS().Group("b").Machine.KeyName == "" })
	require.Equal(t, []string{"0.0.0.0/0"}, inEKS().ResourcesVpcConfig.PublicAccessCidrs)
	require.True(t, slices.ContainsFunc(env.AWS.Calls(id), func(call fakecloud.Call) bool {
		return call.Method == fakeaws.UpdateNodegroupVersion && len(call.Busy) > 0
	}))

	t.Log("A list deletes what it omits")
	require.NoError(t, env.AWS.AddGroup(id, fakeaws.Group{Name: "console"}))
	h.edit(`nodeGroups: [{nodegroupName: a, instanceType: m6i.large}]`)
	s.Until("two groups to go", func() bool { return len(inEKS().Groups) == 1 })

	t.Log("Without a list, a deletion leaves Rancher's object and the cluster for ever")
	h.edit(`nodeGroups: null`)
	h.awaitApplied()
	s.Delete(h.object)
	s.Until("AWS to refuse", func() bool {
		calls := env.AWS.Calls(id)
		return calls[len(calls)-1].Error == "Cluster has nodegroups attached"
	})
	require.NoError(t, env.AWS.RemoveGroup(id, "a"))
}

func TestWithoutDroverAKSComesToHarm(t *testing.T) {
	s, id := begin(t), newID()
	keys, system := harness.AzureKeys(env.Azure), aksPool("system", `mode: System`)
	delete(keys, "tenantId") // The operator looks it up.
	h := makeInRancher(s, id, "aks",
		aksConfig(id, ranchersCredential(s, "azure", keys), system, aksPool("work", autoscaledAndTainted)))
	require.NoError(t, env.Azure.AddPool(id, fakeazure.Pool{Name: "portal", VMSize: harness.VMSize}))

	t.Log("An upgrade removes each thing that is omitted")
	h.edit(`kubernetesVersion: ` + harness.NextAKSVersion + `, authorizedIpRanges: null, tags: null,
		httpApplicationRouting: null, nodePools: [` + system + `, ` + aksPool("work", `mode: User`) + `]`)
	s.Until("the portal's pool to go", func() bool { return env.Azure.Cluster(id).Pool("portal") == nil })
	h.awaitApplied() // A late pass of the operator's can delete that pool ahead of the edit.
	s.RequireFields(env.Azure.Cluster(id), `tags: null, properties: {apiServerAccessProfile: null,
		addonProfiles: {httpApplicationRouting: {enabled: false}}}`)
	s.RequireFields(env.Azure.Cluster(id).Pool("work"), `enableAutoScaling: false, nodeTaints: null`)

	t.Log("With an expired secret, a deletion succeeds and leaves the cluster running")
	env.Azure.SetSecret(keys["clientId"], "")
	config := s.OperatorConfig("AKS", id)
	s.Delete(h.object)
	s.AwaitGone(h.object, config)
	require.NotNil(t, env.Azure.Cluster(id))
}
