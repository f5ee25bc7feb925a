package rancher

import (
	"cmp"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store"
)

// Scope is where a role holds: in a cluster or, with Project, in one of its projects.
type Scope struct{ Cluster, Project string }

// String returns the scope as Rancher names it, such as c-m-abcd1234:payments.
func (s Scope) String() string { return strings.TrimSuffix(s.Cluster+":"+s.Project, ":") }

// In is the term for the bindings of a scope.
func In(scope Scope) string { return store.Term("scope", scope.String()) }

// Binding is a ClusterRoleTemplateBinding or a ProjectRoleTemplateBinding.
type Binding struct {
	Namespace, Name string
	Scope
	// Subject has both of a user's fields once Rancher has filled in the other.
	v1alpha1.Subject
	Role string
	// Owner is zero unless Drover made or adopted the binding. Unreadable is set if its record is damaged.
	Owner      record.Owner
	Unreadable bool
	// Inherited is set if a GlobalRole gives it, so that Rancher would put it back.
	Inherited bool
	// Pending is set until Rancher has carried a cluster's binding out, and Failure is its word on why it cannot.
	// A project's binding has no status.
	Pending bool
	Failure string

	CreatedAt, DeletedAt time.Time
	// A Rancher has tens of thousands of bindings, so the view keeps no stub.
	UID, resourceVersion string
}

// Deleting reports whether the binding is on its way out.
func (b *Binding) Deleting() bool { return !b.DeletedAt.IsZero() }

// ReadBinding returns the view of a binding of either kind.
func ReadBinding(raw jsontree.Object) *Binding {
	object := record.ReadObject(raw)
	field := func(key string) string { return jsontree.Get[string](raw, jsontree.Path("").Child(key)) }
	binding := &Binding{
		Namespace: object.GetNamespace(), Name: object.GetName(), Role: field("roleTemplateName"),
		Subject: v1alpha1.Subject{
			GroupPrincipalName: cmp.Or(field("groupPrincipalName"), field("groupName")),
			UserPrincipalName:  field("userPrincipalName"), UserName: field("userName"),
			ServiceAccount: field("serviceAccount"),
		},
		Unreadable: object.RecordError != nil,
		Inherited:  jsontree.Get[string](raw, record.Labels.Child("authz.management.cattle.io/grb-owner")) != "",
		CreatedAt:  createdAt(raw), UID: string(object.GetUID()), resourceVersion: object.GetResourceVersion(),
	}
	if object.Record != nil {
		binding.Owner = object.Record.Owner
	}
	if deleted := object.GetDeletionTimestamp(); deleted != nil {
		binding.DeletedAt = deleted.Time
	}
	if project := field("projectName"); project != "" {
		binding.Cluster, binding.Project, _ = strings.Cut(project, ":")
		return binding
	}
	binding.Cluster = field("clusterName")
	binding.Pending = jsontree.Get[string](raw, "/status/summary") != "Completed"
	for _, side := range []jsontree.Path{"/status/localConditions", "/status/remoteConditions"} {
		failed := jsontree.Entry(raw, side, "status", "False")
		binding.Failure = cmp.Or(binding.Failure, jsontree.Get[string](failed, "/message"))
	}
	return binding
}

func bindingKind(scope Scope) string {
	if scope.Project == "" {
		return "ClusterRoleTemplateBinding"
	}
	return "ProjectRoleTemplateBinding"
}

// Stub returns enough of the binding to patch its metadata, or to delete it.
func (b *Binding) Stub() jsontree.Object {
	return jsontree.Object{
		"apiVersion": managementVersion.String(), "kind": bindingKind(b.Scope),
		"metadata": jsontree.Object{
			"namespace": b.Namespace, "name": b.Name, "uid": b.UID, "resourceVersion": b.resourceVersion,
			"annotations": jsontree.Object{}, "labels": jsontree.Object{},
		},
	}
}

// NewBinding returns one to create. Its fields are at the top, with no spec.
func NewBinding(scope Scope, namespace, name string, subject v1alpha1.Subject, role string) jsontree.Object {
	binding := unstructured.Unstructured{Object: jsontree.From(subject)}
	binding.SetGroupVersionKind(managementVersion.WithKind(bindingKind(scope)))
	binding.SetNamespace(namespace)
	binding.SetName(name)
	binding.Object["roleTemplateName"] = role
	if scope.Project == "" {
		binding.Object["clusterName"] = scope.Cluster
	} else {
		binding.Object["projectName"] = scope.String()
	}
	return binding.Object
}

func bindings(resource string) store.Kind[Binding] {
	return store.Kind[Binding]{
		Selection: Global(ManagementGroup, resource),
		Read:      ReadBinding,
		Terms: func(_ string, binding *Binding) []string {
			if binding.Owner == (record.Owner{}) {
				return []string{In(binding.Scope)}
			}
			return []string{In(binding.Scope), OwnedBy(binding.Owner)}
		},
	}
}

// ClusterBindings and ProjectBindings are found by In and OwnedBy.
var (
	ClusterBindings = bindings("clusterroletemplatebindings")
	ProjectBindings = bindings("projectroletemplatebindings")
)
