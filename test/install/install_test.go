package install

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-logr/logr"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/drover-dev/drover/test/testenv"
)

const (
	// Not the usual namespace, so that nothing in the chart can depend on that.
	releaseNamespace = "platform"
	managerUser      = "system:serviceaccount:" + releaseNamespace + ":drover"
	inRelease        = "--namespace=" + releaseNamespace
	inWorkspace      = "--namespace=" + testenv.FleetDefault
	patience         = 2 * time.Minute
)

// cluster is a shell on a simulated Rancher.
type cluster struct {
	*shell
	env *testenv.Env
	// namespace is that of the release.
	namespace string
}

// Each stage builds on the last, on one API server.
func TestInstallUpgradeAndUninstall(t *testing.T) {
	c := startBareRancher(t)
	c.run("go", "-C", c.root, "build", "-ldflags=-s", "-o", filepath.Join(c.dir, "manager"), "./cmd/manager")

	t.Log("The packaged chart installs")
	c.run(c.helm, "install", "drover", c.pack("1.0.0"), inRelease, "--create-namespace", "--set=actAs={u-platform}")
	c.requireRestrictedPod()
	c.requireUserRoles()
	require.True(t, c.may(managerUser, "list", "", "secrets", "default"))

	t.Log("Its manager takes the samples to Ready")
	stop := c.startManager("drover")
	c.applySamples("ec2", "gke", "vsphere", "hardened")
	require.NotContains(t, stop(), "forbidden")

	t.Log("It grants roles as the identity listed, and as no other")
	stop = c.startManager("drover")
	c.requireAccessOnlyThroughActAs()
	stop()

	t.Log("Its policies hold the namespace of those clusters, and not its own")
	require.Contains(t, c.refused(c.kubectl, "delete", "namespace", testenv.FleetDefault, "--dry-run=server"),
		"would destroy the cluster")
	c.run(c.kubectl, "delete", "namespace", releaseNamespace, "--dry-run=server")

	t.Log("Switching the CRDs off deletes none")
	c.run(c.helm, "upgrade", "drover", "drover-1.0.0.tgz", inRelease, withoutCRDs)
	crds, err := filepath.Glob(c.path("config/crd/bases/*.yaml"))
	require.NoError(t, err)
	kept := c.run(c.kubectl, "get", "crds", "--selector=app.kubernetes.io/name=drover",
		"--output=jsonpath={range .items[*]}kept{.metadata.deletionTimestamp} {end}")
	require.Equal(t, slices.Repeat([]string{"kept"}, len(crds)), strings.Fields(kept))

	t.Log("An upgrade renews the CRDs, confines the manager to one namespace, and adds a shard")
	c.run(c.helm, "upgrade", "drover", c.pack("1.1.0"), inRelease, "--set=namespaces={fleet-default},shards={blue}",
		"--set=networkPolicy.enabled=true,monitoring.dashboard.enabled=true")
	renewed := c.run(c.kubectl, "get", "crds", "--selector=app.kubernetes.io/version=v1.1.0", "--output=name")
	require.Len(t, strings.Fields(renewed), len(crds))
	require.Equal(t, "drover:v1.1.0", c.podSpec("drover").Containers[0].Image)
	require.False(t, c.may(managerUser, "list", "", "secrets", "default"))
	require.False(t, c.may(managerUser, "create", "provisioning.cattle.io", "clusters", "default"))
	stop = c.startManager("drover")
	c.requireShardsDivideTheWork(stop)

	t.Log("Uninstalling, under a running manager, keeps the CRDs, the manifests and Rancher's objects")
	stop = c.startManager("drover")
	before := c.survivors()
	c.run(c.helm, "uninstall", "drover", inRelease)
	stop()
	require.Equal(t, before, c.survivors())
	require.Empty(t, c.run(c.kubectl, "get", "deployments,clusterroles,roles,validatingadmissionpolicies",
		"--all-namespaces", "--selector=app.kubernetes.io/instance=drover", "--output=name"))

	t.Log("The kustomization installs with client-side apply")
	c.run(c.kubectl, "apply", "--kustomize", c.path("config/default"))
}

// startBareRancher starts the test environment, and takes out what that installs of Drover.
func startBareRancher(t *testing.T) cluster {
	log.SetLogger(logr.Discard())
	env, err := testenv.Start(testenv.Options{})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, env.Stop()) })
	c := cluster{newShell(t), env, releaseNamespace}
	c.kubeconfig = env.Kubeconfig
	c.run(c.kubectl, "delete", "--ignore-not-found", "--kustomize", c.path("config/default"))
	c.run(c.kubectl, "create", "secret", "generic", "gcp-key", inWorkspace,
		"--from-literal=authEncodedJson="+env.GKE.Key())
	c.run(c.kubectl, "label", "secret", "gcp-key", inWorkspace, "drover.dev/source=true")
	return c
}

func (c cluster) pack(version string) (archive string) {
	c.run(c.helm, "package", c.path("charts/drover"), "--version="+version, "--app-version=v"+version)
	archive = "drover-" + version + ".tgz"
	c.run(c.helm, "lint", "--strict", archive)
	return archive
}

func (c cluster) applySamples(names ...string) {
	c.Helper()
	c.run(c.kubectl, "wait", "crds", "--selector=app.kubernetes.io/name=drover", "--for=condition=Established")
	args := []string{"apply"}
	for _, name := range names {
		args = append(args, "--filename="+c.path("config/samples/"+name+".yaml"))
	}
	c.run(c.kubectl, args...)
	c.awaitReady()
}

// awaitReady relies on kubectl wait, which ignores a condition from an earlier generation.
func (c cluster) awaitReady() {
	c.Helper()
	out, err := c.command(
		c.kubectl, "wait", "drover", "--all", inWorkspace, "--for=condition=Ready", "--timeout="+patience.String(),
	).CombinedOutput()
	if err != nil {
		c.Fatalf("%v: %s\n%s", err, out, c.run(c.kubectl, "get", "drover", inWorkspace, "--output=wide"))
	}
}

// survivors returns all that an uninstall must keep, less the statuses, which Rancher goes on writing.
func (c cluster) survivors() map[string]any {
	kinds := "drover,secrets,clusters.provisioning.cattle.io,clusters.management.cattle.io,machines.cluster.x-k8s.io," +
		"etcdsnapshots.rke.cattle.io,amazonec2configs,vmwarevsphereconfigs,harvesterconfigs"
	var list unstructured.UnstructuredList
	require.NoError(c, list.UnmarshalJSON([]byte(c.run(c.kubectl, "get", kinds, "--all-namespaces", "--output=json"))))
	result := map[string]any{}
	for _, object := range list.Items {
		if object.GetNamespace() != releaseNamespace {
			object.SetResourceVersion("")
			delete(object.Object, "status")
			result[string(object.GetUID())] = object.Object
		}
	}
	require.NotEmpty(c, result)
	return result
}

func (c cluster) requireRestrictedPod() {
	c.run(c.kubectl, "label", "namespace", releaseNamespace, "pod-security.kubernetes.io/enforce=restricted")
	admit := func(spec corev1.PodSpec) error {
		pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: releaseNamespace, Name: "drover"}, Spec: spec}
		return c.env.Client.Create(c.Context(), pod, client.DryRunAll)
	}
	lax := c.podSpec("drover")
	lax.SecurityContext = nil
	require.EventuallyWithT(c, func(t *assert.CollectT) { assert.ErrorContains(t, admit(lax), "violates PodSecurity") },
		patience, 100*time.Millisecond)
	require.NoError(c, admit(c.podSpec("drover")))
}

func (c cluster) requireUserRoles() {
	for _, role := range []string{"viewer", "editor", "restorer"} {
		c.run(c.kubectl, "create", "rolebinding", role, inWorkspace, "--clusterrole=drover-"+role, "--user="+role)
	}
	may := func(user, verb, resource string) bool {
		return c.may(user, verb, "drover.dev", resource, testenv.FleetDefault)
	}
	require.Eventually(c, func() bool { return may("restorer", "get", "etcdrestores") }, patience, 100*time.Millisecond)
	for name := range strings.FieldsSeq(c.run(c.kubectl, "api-resources", "--api-group=drover.dev", "--output=name")) {
		resource := strings.TrimSuffix(name, ".drover.dev")
		writer := "editor"
		if resource == "etcdrestores" {
			writer = "restorer"
		}
		require.True(c, may("viewer", "list", resource), resource)
		for _, user := range []string{"viewer", "editor", "restorer"} {
			for _, verb := range []string{"create", "update", "patch"} {
				onlyManager := resource == "deletions" && verb == "create"
				require.Equal(c, user == writer && !onlyManager, may(user, verb, resource), "%s: %s %s", user, verb,
					resource)
				require.False(c, may(user, verb, resource+"/status"), "%s: %s %s/status", user, verb, resource)
			}
		}
	}
}

func (c cluster) may(user, verb, group, resource, namespace string) bool {
	resource, subresource, _ := strings.Cut(resource, "/")
	review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User: user,
		ResourceAttributes: &authorizationv1.ResourceAttributes{
			Namespace: namespace, Verb: verb, Group: group, Resource: resource, Subresource: subresource,
		},
	}}
	require.NoError(c, c.env.Client.Create(c.Context(), review))
	return review.Status.Allowed
}
