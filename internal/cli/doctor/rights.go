package doctor

import (
	"context"
	"strings"

	"golang.org/x/sync/errgroup"
	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

const (
	// workspaceRole is the one that a confined manager has only in its own namespaces.
	workspaceRole = "drover-workspace"
	// reviewsAtOnce keeps some hundred reviews quick from far away.
	reviewsAtOnce = 8
)

var accessReviews = authorizationv1.SchemeGroupVersion.WithResource("subjectaccessreviews")

// Right is one verb on one resource.
type Right struct {
	Verb  string `json:"verb"`
	Group string `json:"group"`
	// Resource may end in a subresource, as in a role.
	Resource string `json:"resource"`
	// Name and Namespace are empty for all.
	Name      string `json:"name,omitempty"`
	Namespace string `json:"namespace,omitempty"`
}

func (r Right) String() string {
	words := []string{r.Verb, schema.GroupResource{Group: r.Group, Resource: r.Resource}.String()}
	if r.Name != "" {
		words = append(words, r.Name)
	}
	if r.Namespace != "" {
		words = append(words, "in", r.Namespace)
	}
	return strings.Join(words, " ")
}

// rightsOf returns every right that the shipped bindings would give a manager.
func (s shipped) rightsOf(m manager) (rights []Right) {
	for _, binding := range s.ofKind("ClusterRoleBinding", "RoleBinding") {
		namespaces := []string{binding.Metadata.Namespace}
		switch {
		case binding.Metadata.Namespace == s.defaultManager().namespace:
			namespaces = []string{m.namespace}
		case binding.RoleRef.Name == workspaceRole && len(m.confinedTo) > 0:
			namespaces = m.confinedTo
		}
		for _, role := range s.ofKind(binding.RoleRef.Kind) {
			if role.Metadata.Name != binding.RoleRef.Name {
				continue
			}
			for _, namespace := range namespaces {
				for _, rule := range role.Rules {
					rights = append(rights, spellOut(rule, namespace)...)
				}
			}
		}
	}
	return rights
}

func spellOut(rule rbacv1.PolicyRule, namespace string) (rights []Right) {
	names := rule.ResourceNames
	if len(names) == 0 {
		names = []string{""}
	}
	for _, group := range rule.APIGroups {
		for _, resource := range rule.Resources {
			for _, name := range names {
				for _, verb := range rule.Verbs {
					rights = append(rights, Right{
						Verb: verb, Group: group, Resource: resource, Name: name, Namespace: namespace,
					})
				}
			}
		}
	}
	return rights
}

// checkManagerRights asks the API server about each right. A review is a question: nothing is stored.
func (c *checkup) checkManagerRights(ctx context.Context, m manager) error {
	rights := c.shipped.rightsOf(m)
	granted := make([]bool, len(rights))
	reviews, ctx := errgroup.WithContext(ctx)
	reviews.SetLimit(reviewsAtOnce)
	for i, right := range rights {
		reviews.Go(func() error {
			answer, err := c.client.Resource(accessReviews).Create(ctx, reviewOf(m, right), metav1.CreateOptions{})
			granted[i] = err == nil && jsontree.Get[bool](answer.Object, "/status/allowed")
			return err
		})
	}
	if allowed, err := c.answered("create", accessReviews, reviews.Wait()); !allowed {
		return err
	}
	var missing []string
	for i, right := range rights {
		if !granted[i] {
			missing = append(missing, right.String())
		}
	}
	c.report.Drover.ServiceAccount = m.namespace + "/" + m.serviceAccount
	c.report.addProblem(ManagerRightsMissing, missing,
		"ServiceAccount "+c.report.Drover.ServiceAccount+" lacks these rights; upgrade the chart, or apply config/rbac")
	return nil
}

func reviewOf(m manager, right Right) *unstructured.Unstructured {
	resource, subresource, _ := strings.Cut(right.Resource, "/")
	return &unstructured.Unstructured{Object: jsontree.From(authorizationv1.SubjectAccessReview{
		TypeMeta: metav1.TypeMeta{APIVersion: accessReviews.GroupVersion().String(), Kind: "SubjectAccessReview"},
		Spec: authorizationv1.SubjectAccessReviewSpec{
			User:   "system:serviceaccount:" + m.namespace + ":" + m.serviceAccount,
			Groups: []string{"system:serviceaccounts", "system:serviceaccounts:" + m.namespace, "system:authenticated"},
			ResourceAttributes: &authorizationv1.ResourceAttributes{
				Verb: right.Verb, Group: right.Group, Resource: resource, Subresource: subresource,
				Name: right.Name, Namespace: right.Namespace,
			},
		},
	})}
}
