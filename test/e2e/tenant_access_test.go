package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

// author is a Rancher user who owns the cluster "mine", is a member of "theirs", and may write every manifest.
// The manager may act as them.
type author struct {
	*tenant
	site         *harness.Site
	mine, theirs string
}

func newAuthor(t *testing.T) author {
	s := begin(t).Site()
	name := s.Actor()
	a := author{
		tenant: &tenant{Client: impersonate(s.Scope, name), s: s.Scope, name: name}, site: s,
		mine: s.BareCluster("mine", "env: dev"), theirs: s.BareCluster("theirs", "env: prod"),
	}
	a.grant(s.Namespace, "create,get,update,patch,delete", "*.drover.dev")
	s.Bind(a.mine, "userName: "+name, "cluster-owner")
	s.Bind(a.theirs, "userName: "+name, "cluster-member")
	for _, id := range []string{a.mine, a.theirs} {
		s.AwaitRight(name, id, "create", "projects.management.cattle.io")
	}
	return a
}

// gains returns what the author's group has been granted, as cluster IDs.
func (a author) gains() (clusters []string) {
	for _, event := range a.site.AccessLog(simrancher.Granted) {
		if event.Subject == "okta_group://friends" {
			clusters = append(clusters, event.ClusterID)
		}
	}
	return clusters
}

func (a author) edit(manifest client.Object, patch string) error {
	return a.Patch(a.s.T.Context(), manifest, client.RawPatch(types.MergePatchType, []byte(patch)))
}

func (a author) mustBePlatform(err error) {
	a.s.T.Helper()
	require.ErrorContains(a.s.T, err, "you must be "+a.site.Platform)
}

var friendsOwn = harness.Members(harness.Group("friends", "cluster-owner"))

func TestAuthorGainsNothingThroughActAs(t *testing.T) {
	a := newAuthor(t)
	s := a.site
	a.mustBePlatform(a.try(s.ClusterAccess("grab", harness.InProd, friendsOwn)))
	a.mustBePlatform(a.try(s.Project("grab", harness.InProd)))

	t.Log("Nor by editing someone else's manifest, or handing one's own over")
	theirs := s.ClusterAccess("sre", harness.InProd, sreOwners)
	own := s.ClusterAccess("own", "actAs: "+a.name, "clusterRef: {name: mine}", friendsOwn)
	require.NoError(t, a.Create(t.Context(), own))
	s.Apply(theirs)
	s.AwaitReady(own)
	a.mustBePlatform(a.edit(own, `{"spec": {"actAs": "`+s.Platform+`"}}`))
	for _, patch := range []string{
		`{"spec": {"clusterSelector": {"matchLabels": null}}}`, `{"spec": {"actAs": "` + a.name + `"}}`,
		`{"metadata": {"annotations": {"drover.dev/approve": "abc"}}}`,
		`{"metadata": {"labels": {"drover.dev/shard": "nowhere"}}}`, `{"metadata": {"finalizers": null}}`,
	} {
		a.mustBePlatform(a.edit(theirs, patch))
	}

	t.Log("Nor through a creator annotation, or a ServiceAccount of another namespace")
	created := s.Project("grab", "actAs: "+a.name, harness.InProd)
	created.Annotations = map[string]string{"field.cattle.io/creatorId": a.name}
	require.ErrorContains(t, a.try(created), "creator annotation")
	borrowed := s.Project("grab", `actAs: "system:serviceaccount:drover-system:drover"`, harness.InProd)
	require.ErrorContains(t, s.Env.Client.Create(t.Context(), borrowed), "must be of the namespace")

	t.Log("Nor as an identity that the installation does not list")
	unlisted := s.User()
	s.Bind(a.theirs, "userName: "+unlisted, "cluster-owner")
	a.grant("", "impersonate", "users", unlisted)
	a.stalls(s.ClusterAccess("unlisted", "actAs: "+unlisted, harness.InProd, friendsOwn),
		v1alpha1.ReasonRejected, "cannot impersonate")
	require.Equal(t, []string{a.mine}, a.gains())
	s.SkipClosingChecks() // A refused write is tried again.
}

func TestAuthorGainsNothingThroughASelectorOrAdoption(t *testing.T) {
	a := newAuthor(t)
	s := a.site
	elsewhere := s.Env.Scope(t).Site()
	far := elsewhere.BareCluster("elsewhere", "env: prod")
	elsewhere.Bind(far, "userName: "+a.name, "cluster-owner")
	// The author may add members to "theirs", so that only the webhook stands in the way.
	a.grant(a.theirs, "create,patch", "clusterroletemplatebindings.management.cattle.io")
	s.Create(s.RancherProject(a.theirs, "vault"))
	founders := s.Bind(a.theirs, `groupPrincipalName: "okta_group://founders"`, "cluster-owner")
	s.Bind(a.mine, `groupPrincipalName: "okta_group://staff"`, "cluster-owner") // So that friends are not the last.
	actAs := "actAs: " + a.name

	refused := map[client.Object]string{
		s.ClusterAccess("all", actAs, "clusterSelector: {}", friendsOwn): "not currently held",
		s.ClusterAccess("adopt", actAs, harness.InProd, "adopt: true",
			harness.Members(harness.Group("founders", "cluster-owner"))): "not currently held",
		s.Project("vault", actAs, harness.InProd, "adopt: true", harness.Deletable,
			harness.Members(harness.Group("friends", "project-owner"))): "forbidden",
		s.Project("system", actAs, harness.InProd, "builtin: System",
			harness.Members(harness.Group("friends", "project-owner"))): "forbidden",
	}
	for manifest := range refused {
		require.NoError(t, a.Create(t.Context(), manifest))
	}
	a.stalls(s.ClusterAccess("far", actAs, "clusterRef: {name: elsewhere}", friendsOwn), v1alpha1.ReasonClusterNotFound)
	a.stalls(s.ClusterAccess("local", actAs, "clusterRef: {name: local}", friendsOwn), v1alpha1.ReasonForbidden)
	for manifest, why := range refused {
		s.AwaitStalled(manifest, v1alpha1.ReasonRejected, why)
	}
	require.Equal(t, []string{a.mine}, a.gains())
	require.Equal(t, []string{a.name + " cluster-owner"}, elsewhere.Roles(far))

	t.Log("Deleting what was refused takes nothing from others")
	for manifest := range refused {
		require.NoError(t, a.Delete(t.Context(), manifest))
	}
	for manifest := range refused {
		s.AwaitGone(manifest)
	}
	require.True(t, s.Exists(founders))
	require.True(t, s.Exists(s.RancherProject(a.theirs, "vault")))
}

func TestAuthorGainsNothingThroughAClustersLabels(t *testing.T) {
	a := newAuthor(t)
	s := a.site
	cluster, _ := s.SingleNode(`clusterMetadata: {labels: {env: prod}}`)
	s.Apply(s.ClusterAccess("devs", "clusterSelector: {matchLabels: {env: dev}}", friendsOwn))

	require.ErrorContains(t, a.edit(harness.ManagementRef(a.theirs), `{"metadata": {"labels": {"env": "dev"}}}`),
		"forbidden")
	a.denied(a.edit(cluster, `{"spec": {"clusterMetadata": {"labels": {"env": "dev"}}}}`), "update on")
	// This one takes no right on the cluster, and so must select nothing.
	require.NoError(t, a.edit(cluster, `{"metadata": {"labels": {"env": "dev"}}}`))
	s.AwaitQuiet()
	require.Equal(t, []string{a.mine}, a.gains())
}

func TestAuthorKeepsNothingThroughDeletion(t *testing.T) {
	a := newAuthor(t)
	s := a.site
	access := s.ClusterAccess("friends", harness.InProd, friendsOwn)
	s.Apply(access)
	a.mustBePlatform(a.Delete(t.Context(), access))

	t.Log("Its owner prunes it. The author can neither end the Deletion, nor approve it, nor call it off")
	s.Delete(access)
	deletion := s.AwaitDeletion(access, v1alpha1.ReasonAwaitingApproval)
	a.mustBePlatform(a.Delete(t.Context(), deletion))
	a.mustBePlatform(a.Patch(t.Context(), deletion, harness.Annotation(v1alpha1.ApproveAnnotation, "abc")))
	namesake := s.ClusterAccess("friends", "actAs: "+a.name, harness.InProd, friendsOwn)
	namesake.Labels = map[string]string{v1alpha1.ShardLabel: "nowhere"}
	require.NoError(t, a.Create(t.Context(), namesake))
	s.AwaitReconciling(namesake, v1alpha1.ReasonDeleting, "another actAs")

	s.Refresh(deletion)
	s.Annotate(deletion, v1alpha1.ApproveAnnotation, deletion.Status.Plan.ID)
	s.AwaitRoles(a.theirs, a.name+" cluster-member")
	s.AwaitGone(deletion)
	require.NoError(t, a.edit(namesake, `{"metadata": {"labels": null}}`))
	s.AwaitStalled(namesake, v1alpha1.ReasonRejected, "forbidden")
	s.SkipClosingChecks() // A refused write is tried again.
}
