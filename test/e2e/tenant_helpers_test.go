package e2e

import (
	"strings"

	"github.com/stretchr/testify/require"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/test/harness"
)

// tenant is a user who may write every kind of manifest in one namespace, and has only the further rights granted.
type tenant struct {
	client.Client

	s    *harness.Scope
	name string
}

func newTenant(s *harness.Scope) *tenant {
	s.T.Helper()
	u := tenantWithoutRights(s)
	u.grant(s.Namespace, "create,patch,delete,deletecollection", "*.drover.dev")
	return u
}

func tenantWithoutRights(s *harness.Scope) *tenant {
	s.T.Helper()
	name := "tenant-" + rand.String(8)
	return &tenant{Client: impersonate(s, name), s: s, name: name}
}

func impersonate(s *harness.Scope, user string) client.Client {
	s.T.Helper()
	config := rest.CopyConfig(s.Env.Config)
	config.Impersonate.UserName = user
	c, err := client.New(config, client.Options{Scheme: s.Env.Client.Scheme(), Mapper: s.Env.Client.RESTMapper()})
	require.NoError(s.T, err)
	return c
}

// grant returns once a right is in force. With no namespace it holds across the cluster.
func (u *tenant) grant(namespace, verbs, groupResource string, names ...string) {
	u.s.T.Helper()
	resource, group, _ := strings.Cut(groupResource, ".")
	rule := rbacv1.PolicyRule{
		Verbs: strings.Split(verbs, ","), APIGroups: []string{group}, Resources: []string{resource},
		ResourceNames: names,
	}
	role := &rbacv1.ClusterRole{
		ObjectMeta: metav1.ObjectMeta{Name: u.name + "-" + rand.String(6)}, Rules: []rbacv1.PolicyRule{rule},
	}
	meta := metav1.ObjectMeta{Namespace: namespace, Name: role.Name}
	ref := rbacv1.RoleRef{Kind: "ClusterRole", Name: role.Name}
	subjects := []rbacv1.Subject{{Kind: "User", Name: u.name}}
	if namespace == "" {
		u.s.Create(role, &rbacv1.ClusterRoleBinding{ObjectMeta: meta, RoleRef: ref, Subjects: subjects})
	} else {
		u.s.Create(role, &rbacv1.RoleBinding{ObjectMeta: meta, RoleRef: ref, Subjects: subjects})
	}
	u.s.AwaitRight(u.name, namespace, rule.Verbs[0], groupResource, names...)
}

// try asks to create a manifest, and stores nothing.
func (u *tenant) try(manifest client.Object) error {
	return u.Create(u.s.T.Context(), copyOf(manifest), client.DryRunAll)
}

func copyOf(object client.Object) client.Object {
	copied, _ := object.DeepCopyObject().(client.Object)
	return copied
}

// denied fails the test unless a policy refused a request for want of that right.
func (u *tenant) denied(err error, right string) {
	u.s.T.Helper()
	require.ErrorContains(u.s.T, err, "you need "+right)
	require.True(u.s.T, apierrors.IsForbidden(err), err)
}

// stalls creates a manifest that the policies admit, and waits for the manager to refuse it.
func (u *tenant) stalls(manifest client.Object, reason string, phrases ...string) {
	u.s.T.Helper()
	require.NoError(u.s.T, u.Create(u.s.T.Context(), manifest))
	u.s.AwaitStalled(manifest, reason, phrases...)
}
