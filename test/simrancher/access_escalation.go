package simrancher

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// checkEscalation demands that the writer hold all that a binding grants, in its cluster or else in its project.
// Rules from the two do not add up.
func (v *accessReview) checkEscalation(ctx context.Context, b binding) error {
	wanted, err := templateRules(ctx, v.reader, b.role())
	if err != nil {
		return err
	}
	crtbs, err := listKind(ctx, v.reader, crtbKind, client.InNamespace(b.clusterID()), client.UnsafeDisableDeepCopy)
	if err != nil {
		return err
	}
	var inScope []binding
	for _, crtb := range crtbs {
		inScope = append(inScope, binding{crtb})
	}
	refusal := v.checkHeld(ctx, wanted, b.clusterID(), inScope)
	if refusal == nil || b.isCRTB() {
		return refusal
	}
	prtbs, err := listKind(ctx, v.reader, prtbKind, client.UnsafeDisableDeepCopy)
	if err != nil {
		return err
	}
	inScope = nil
	for _, prtb := range prtbs {
		// The webhook goes by the project's name alone, so its namesakes in other clusters count.
		if other := (binding{prtb}); other.project() == b.project() {
			inScope = append(inScope, other)
		}
	}
	return v.checkHeld(ctx, wanted, b.project(), inScope)
}

func (v *accessReview) checkHeld(
	ctx context.Context, wanted []rbacv1.PolicyRule, namespace string, bindings []binding,
) error {
	held, err := v.rbacRules(ctx, namespace)
	if err != nil {
		return err
	}
	for _, b := range bindings {
		// One that is being deleted still counts, and one whose template is missing gives nothing.
		if v.isWriter(b.holder(), "") {
			rules, err := templateRules(ctx, v.reader, b.role())
			if client.IgnoreNotFound(err) != nil {
				return err
			}
			held = append(held, rules...)
		}
	}
	missing := uncovered(held, wanted)
	if len(missing) == 0 {
		return nil
	}
	return webhookRefusal(http.StatusUnprocessableEntity, metav1.StatusReasonInvalid, fmt.Sprintf(
		"user %q (groups=%q) is attempting to grant RBAC permissions not currently held:\n%s",
		v.request.UserInfo.Username, v.request.UserInfo.Groups, strings.Join(missing, "\n")))
}

// rbacRules returns what the management cluster's RBAC gives the writer, everywhere or in a namespace.
func (v *accessReview) rbacRules(ctx context.Context, namespace string) ([]rbacv1.PolicyRule, error) {
	var everywhere rbacv1.ClusterRoleBindingList
	var here rbacv1.RoleBindingList
	errs := []error{
		v.reader.List(ctx, &everywhere, client.UnsafeDisableDeepCopy),
		v.reader.List(ctx, &here, client.InNamespace(namespace), client.UnsafeDisableDeepCopy),
	}
	var rules []rbacv1.PolicyRule
	follow := func(role rbacv1.RoleRef, subjects []rbacv1.Subject, in string) {
		if !slices.ContainsFunc(subjects, func(s rbacv1.Subject) bool { return v.isWriter(s, in) }) {
			return
		}
		var local rbacv1.Role
		var global rbacv1.ClusterRole
		var err error
		if role.Kind == "Role" {
			err = v.reader.Get(ctx, client.ObjectKey{Namespace: in, Name: role.Name}, &local)
		} else {
			err = v.reader.Get(ctx, client.ObjectKey{Name: role.Name}, &global)
		}
		rules, errs = slices.Concat(rules, local.Rules, global.Rules), append(errs, client.IgnoreNotFound(err))
	}
	for _, b := range everywhere.Items {
		follow(b.RoleRef, b.Subjects, "")
	}
	for _, b := range here.Items {
		follow(b.RoleRef, b.Subjects, namespace)
	}
	return rules, errors.Join(errs...)
}

func (v *accessReview) isWriter(subject rbacv1.Subject, namespace string) bool {
	writer := v.request.UserInfo
	switch subject.Kind {
	case rbacv1.GroupKind:
		return slices.Contains(writer.Groups, subject.Name)
	case rbacv1.ServiceAccountKind:
		if subject.Namespace != "" {
			namespace = subject.Namespace
		}
		return writer.Username == "system:serviceaccount:"+namespace+":"+subject.Name
	}
	return writer.Username == subject.Name
}

// uncovered describes each single right in wanted that no held rule gives. A wildcard is covered only by a wildcard.
func uncovered(held, wanted []rbacv1.PolicyRule) (missing []string) {
	for _, rule := range wanted {
		for _, verb := range rule.Verbs {
			withVerb := slices.DeleteFunc(slices.Clone(held), func(h rbacv1.PolicyRule) bool {
				return !includes(h.Verbs, verb)
			})
			for _, url := range rule.NonResourceURLs {
				if !slices.ContainsFunc(withVerb, func(h rbacv1.PolicyRule) bool { return coversURL(h, url) }) {
					missing = append(missing, fmt.Sprintf("{NonResourceURLs:[%q], Verbs:[%q]}", url, verb))
				}
			}
			for _, group := range rule.APIGroups {
				for _, kind := range rule.Resources {
					if !coverResource(withVerb, group, kind, rule.ResourceNames) {
						missing = append(missing,
							fmt.Sprintf("{APIGroups:[%q], Resources:[%q], Verbs:[%q]}", group, kind, verb))
					}
				}
			}
		}
	}
	return missing
}

func coversURL(held rbacv1.PolicyRule, url string) bool {
	return slices.ContainsFunc(held.NonResourceURLs, func(pattern string) bool {
		prefix, wild := strings.CutSuffix(pattern, "*")
		return pattern == url || wild && strings.HasPrefix(url, prefix)
	})
}

// coverResource reports whether rules reach the named objects, or without names, all of them.
func coverResource(held []rbacv1.PolicyRule, group, kind string, names []string) bool {
	_, subresource, isSubresource := strings.Cut(kind, "/")
	var named []string
	for _, rule := range held {
		reaches := includes(rule.Resources, kind) || isSubresource && slices.Contains(rule.Resources, "*/"+subresource)
		if !reaches || !includes(rule.APIGroups, group) {
			continue
		}
		if len(rule.ResourceNames) == 0 {
			return true
		}
		named = append(named, rule.ResourceNames...)
	}
	unreached := func(name string) bool { return !slices.Contains(named, name) }
	return len(names) > 0 && !slices.ContainsFunc(names, unreached)
}

func includes(list []string, item string) bool {
	return slices.Contains(list, item) || slices.Contains(list, "*")
}
