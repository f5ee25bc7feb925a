package testenv

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Right is one verb on a resource, such as projects.management.cattle.io. Namespace and Name may be empty.
type Right struct{ Namespace, Verb, GroupResource, Name string }

// CheckRight returns nil if the API server gives a user a right.
func (e *Env) CheckRight(ctx context.Context, user string, right Right) error {
	resource, group, _ := strings.Cut(right.GroupResource, ".")
	review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User: user, ResourceAttributes: &authorizationv1.ResourceAttributes{
			Namespace: right.Namespace, Verb: right.Verb, Group: group, Resource: resource, Name: right.Name,
		},
	}}
	if err := e.Client.Create(ctx, review); err != nil || review.Status.Allowed {
		return err
	}
	return fmt.Errorf("%s lacks the right %v", user, right)
}

// LetManagerActAs gives ServiceAccount what the chart's value actAs would, and returns once that is in force.
func (e *Env) LetManagerActAs(ctx context.Context, user string) error {
	meta := metav1.ObjectMeta{Name: "drover-act-as-" + user}
	role := &rbacv1.ClusterRole{ObjectMeta: meta, Rules: []rbacv1.PolicyRule{{
		APIGroups: []string{""}, Resources: []string{"users"}, Verbs: []string{"impersonate"},
		ResourceNames: []string{user},
	}}}
	binding := &rbacv1.ClusterRoleBinding{
		ObjectMeta: meta, RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: role.Name},
		Subjects: []rbacv1.Subject{{Kind: rbacv1.UserKind, Name: ServiceAccount}},
	}
	err := errors.Join(
		client.IgnoreAlreadyExists(e.Client.Create(ctx, role)),
		client.IgnoreAlreadyExists(e.Client.Create(ctx, binding)))
	if err != nil {
		return err
	}
	return wait.PollUntilContextTimeout(ctx, 20*time.Millisecond, time.Minute, true,
		func(ctx context.Context) (bool, error) {
			right := Right{Verb: "impersonate", GroupResource: "users", Name: user}
			return e.CheckRight(ctx, ServiceAccount, right) == nil, nil
		})
}
