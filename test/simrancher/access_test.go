package simrancher_test

import (
	"fmt"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/drover-dev/drover/test/simrancher"
)

// accessFixture is a workspace with one bare management Cluster.
type accessFixture struct {
	fixture
	id string
}

func newAccessFixture(t *testing.T) accessFixture {
	t.Helper()
	f := accessFixture{fixture: newFixture(t)}
	f.id = "c-m-" + f.key.Namespace
	f.ok(f.env.Rancher.EnableAccess(t.Context(), f.key.Namespace))
	f.ok(f.env.Client.Create(t.Context(),
		f.managed("Cluster", "", f.id, "spec: {fleetWorkspaceName: "+f.key.Namespace+"}")))
	f.await("the system user's binding", func() bool { return len(f.subjects(simrancher.Granted)) > 0 })
	return f
}

func (f accessFixture) managed(kind, namespace, name, fields string) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	f.ok(yaml.Unmarshal(fmt.Appendf(nil, "{apiVersion: management.cattle.io/v3, kind: %s, %s}", kind, fields), obj))
	obj.SetNamespace(namespace)
	obj.SetName(name)
	return obj
}

func (f accessFixture) crtb(name, subject, role string) *unstructured.Unstructured {
	return f.managed("ClusterRoleTemplateBinding", f.id, name,
		fmt.Sprintf("clusterName: %s, roleTemplateName: %s, %s", f.id, role, subject))
}

func (f accessFixture) project(name string) *unstructured.Unstructured {
	return f.managed("Project", f.id, name, fmt.Sprintf("spec: {clusterName: %s, displayName: %s}", f.id, name))
}

func (f accessFixture) as(user string) client.Client {
	config := rest.CopyConfig(f.env.Config)
	config.Impersonate.UserName = user
	c, err := client.New(config, client.Options{Mapper: f.env.Client.RESTMapper()})
	f.ok(err)
	return c
}

func (f accessFixture) found(obj client.Object) bool {
	err := f.env.Client.Get(f.Context(), client.ObjectKeyFromObject(obj), obj)
	f.ok(client.IgnoreNotFound(err))
	return err == nil
}

func (f accessFixture) hasNamespace(name string) bool {
	namespace := &corev1.Namespace{}
	namespace.Name = name
	return f.found(namespace)
}

func (f accessFixture) subjects(action simrancher.Action) (subjects []string) {
	for _, e := range f.env.Rancher.AccessLog(f.key.Namespace) {
		if e.Action == action {
			subjects = append(subjects, e.Subject)
		}
	}
	return subjects
}

func (f accessFixture) bind(crtb *unstructured.Unstructured) {
	f.Helper()
	f.ok(f.env.Client.Create(f.Context(), crtb))
	f.await(crtb.GetName()+" to be completed", func() bool {
		if !f.found(crtb) {
			return false
		}
		summary, _, _ := unstructured.NestedString(crtb.Object, "status", "summary")
		return summary == "Completed"
	})
}

func TestWriterGrantsOnlyWhatItHolds(t *testing.T) {
	f := newAccessFixture(t)
	ctx, user := t.Context(), "u-"+f.id
	f.ok(f.env.Rancher.AddUser(ctx, user, nil, []string{"okta_group://sre"}))
	f.ok(f.env.Client.Create(ctx, f.managed("RoleTemplate", "", f.id, `context: cluster,
  roleTemplateNames: [cluster-member],
  rules: [{apiGroups: [management.cattle.io], resources: [clusterroletemplatebindings], verbs: [create]}]`)))
	own := f.crtb("own", "userName: "+user, f.id)
	f.bind(own)

	writer, sre := f.as(user), `groupPrincipalName: "okta_group://sre"`
	f.await("an inherited role to be granted", func() bool {
		return writer.Create(ctx, f.crtb("member", sre, "cluster-member")) == nil
	})
	f.equal("escalation is refused", apierrors.IsInvalid(writer.Create(ctx, f.crtb("up", sre, "cluster-owner"))), true)
	f.equal("a duplicate is refused",
		apierrors.IsConflict(writer.Create(ctx, f.crtb("twice", sre, "cluster-member"))), true)

	f.ok(f.env.Client.Delete(ctx, own))
	f.await("the rights to go", func() bool {
		return apierrors.IsForbidden(writer.Create(ctx, f.project("late"), client.DryRunAll))
	})
}

func TestBothFormsOfBackingNamespace(t *testing.T) {
	f := newAccessFixture(t)
	ctx, rancher, project := t.Context(), f.env.Rancher, f.project("pay")
	f.ok(f.env.Client.Create(ctx, project))
	f.await("the backing namespace", func() bool { return f.hasNamespace(f.id + "-pay") })
	rancher.AddProjectNamespace(f.id, "pay", "from-v3", true)
	rancher.AddProjectNamespace(f.id, "pay", "from-git", false)
	f.ok(f.env.Client.Delete(ctx, project))
	f.await("the backing namespace to go", func() bool { return !f.hasNamespace(f.id + "-pay") })
	namespaces := rancher.ProjectNamespaces(f.id)
	f.equal("which namespaces went", []bool{namespaces[0].Deleted, namespaces[1].Deleted}, []bool{true, false})

	rancher.SetAccessOptions(f.key.Namespace, simrancher.AccessOptions{OldBackingNamespaces: true})
	f.ok(f.env.Client.Create(ctx, f.project("p-"+f.id)))
	f.await("a namespace of the project's name", func() bool { return f.hasNamespace("p-" + f.id) })
}

func TestBindingByPrincipalBringsADeletedUserBack(t *testing.T) {
	f := newAccessFixture(t)
	principal := "okta_user://" + f.id
	subject := fmt.Sprintf("userPrincipalName: %q", principal)
	first := f.crtb("first", subject, "cluster-member")
	f.bind(first)
	name, _, _ := unstructured.NestedString(first.Object, "userName")
	user := f.managed("User", "", name, `description: ""`)
	f.ok(f.env.Client.Delete(t.Context(), user))
	f.await("the user and their binding to go", func() bool {
		return !f.found(user) && !f.found(first) && slices.Contains(f.subjects(simrancher.Revoked), principal)
	})

	f.bind(f.crtb("second", subject, "cluster-member"))
	f.equal("the user is back", f.found(user), true)
	f.equal("who was created", f.subjects(simrancher.UserCreated), []string{"system://" + f.id, principal, principal})
}
