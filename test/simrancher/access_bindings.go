package simrancher

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
)

// binding is a ClusterRoleTemplateBinding (CRTB) or a ProjectRoleTemplateBinding (PRTB).
type binding struct{ *unstructured.Unstructured }

func asBinding(obj client.Object) binding {
	content, _ := obj.(*unstructured.Unstructured)
	return binding{content}
}

func newCRTB(clusterID, name string) binding {
	b := binding{newObject(crtbKind, clusterID, name)}
	b.Object["clusterName"] = clusterID
	return b
}

func (b binding) at(name string) string { return textAt(b.Object, name) }
func (b binding) role() string          { return b.at("roleTemplateName") }
func (b binding) isCRTB() bool          { return b.GetKind() == crtbKind.Kind }
func (b binding) scope() string         { return cmp.Or(b.at("clusterName"), b.at("projectName")) }

func (b binding) clusterID() string {
	id, _, _ := strings.Cut(b.scope(), ":")
	return id
}

func (b binding) project() string {
	_, project, _ := strings.Cut(b.at("projectName"), ":")
	return project
}

func (b binding) subject() string {
	return cmp.Or(b.at("userPrincipalName"), b.at("userName"), b.at("groupPrincipalName"), b.at("groupName"),
		b.at("serviceAccount"))
}

// holder is whom the binding empowers on the management cluster. Its name is empty if that is nobody.
func (b binding) holder() rbacv1.Subject {
	if user := b.at("userName"); user != "" {
		return rbacv1.Subject{APIGroup: rbacv1.GroupName, Kind: rbacv1.UserKind, Name: user}
	}
	group := cmp.Or(b.at("groupName"), b.at("groupPrincipalName"))
	return rbacv1.Subject{APIGroup: rbacv1.GroupName, Kind: rbacv1.GroupKind, Name: group}
}

// hasTwoGroups is admitted, and then binds nobody.
func (b binding) hasTwoGroups() bool {
	return b.at("groupName") != "" && b.at("groupPrincipalName") != ""
}

func (b binding) shortKind() string {
	if b.isCRTB() {
		return "crtb"
	}
	return "prtb"
}

func (b binding) finalizers() []string {
	kind := b.shortKind()
	return []string{
		"controller.cattle.io/mgmt-auth-" + kind + "-controller",
		"clusterscoped.controller.cattle.io/cluster-" + kind + "-sync_" + b.clusterID(),
	}
}

func bindingEvent(obj client.Object) AccessEvent {
	b := asBinding(obj)
	return AccessEvent{
		ClusterID: b.clusterID(), Project: b.project(), Subject: b.subject(), Role: b.role(), Name: b.GetName(),
	}
}

// syncBindings changes rights before it says so, by a status or by letting a binding go.
func (p *accessPass) syncBindings(ctx context.Context) error {
	var errs []error
	wanted, failed := conferred{}, map[binding]bool{}
	for _, obj := range p.bindings {
		b := binding{obj}
		if b.GetDeletionTimestamp() != nil || p.gone {
			continue
		}
		errs = append(errs, p.edit(ctx, obj, func() error {
			for _, finalizer := range b.finalizers() {
				controllerutil.AddFinalizer(obj, finalizer)
			}
			b.SetLabels(merged(b.GetLabels(),
				map[string]string{"auth.management.cattle.io/crb-rb-labels-updated": "true"}))
			err := p.completeSubject(ctx, b)
			failed[b] = err != nil || b.hasTwoGroups()
			if apierrors.IsNotFound(err) {
				p.retryIn(time.Second) // Rancher waits for the User for ever.
			}
			return client.IgnoreNotFound(err)
		}))
		if !b.hasTwoGroups() && (b.isCRTB() || !failed[b]) {
			errs = append(errs, p.confer(ctx, wanted, b))
		}
	}
	if err := p.writeRoleBindings(ctx, wanted); err != nil {
		return errors.Join(append(errs, err)...)
	}
	for _, obj := range p.bindings {
		if b := (binding{obj}); b.GetDeletionTimestamp() != nil {
			errs = append(errs, p.dropFinalizers(ctx, obj, b.finalizers()...))
		} else if b.isCRTB() && !p.gone {
			errs = append(errs, p.summarise(ctx, b, failed[b]))
		}
	}
	return errors.Join(errs...)
}

// completeSubject fills whichever of a user's two fields is missing.
func (p *accessPass) completeSubject(ctx context.Context, b binding) error {
	name, principal := b.at("userName"), b.at("userPrincipalName")
	switch {
	case name == "" && principal != "":
		user, err := p.ensureUser(ctx, principal, b.GetAnnotations()["auth.cattle.io/principal-display-name"])
		if err != nil {
			return err
		}
		b.Object["userName"] = user
	case name != "" && principal == "":
		user, err := getKind(ctx, p.client, userKind, "", name)
		if err != nil {
			return err
		}
		principals := principalsOf(user)
		if i := slices.IndexFunc(principals, func(id string) bool { return strings.HasSuffix(id, name) }); i >= 0 {
			b.Object["userPrincipalName"] = principals[i]
		} else if !hasLocalPrincipal(user) {
			p.retryIn(p.opts.BootTime) // The User's controller is about to add one.
		}
	}
	return nil
}

func (p *accessPass) summarise(ctx context.Context, b binding, failed bool) error {
	summary := "Completed"
	if failed {
		summary = "Error"
	}
	if textAt(b.Object, "status", "summary") == summary {
		return nil
	}
	b.Object["status"] = object{
		"summary": summary, "summaryLocal": summary, "summaryRemote": "Completed",
		"observedGenerationLocal": b.GetGeneration(), "observedGenerationRemote": b.GetGeneration(),
		"lastUpdateTime": time.Now().UTC().Format(time.RFC3339),
	}
	return unlessStale(p.live.Status().Update(ctx, b.Unstructured))
}

// conferred is the RBAC that a cluster's bindings give on the management cluster, by RoleBinding. Rancher writes a
// Role and a RoleBinding for each binding and namespace. Equal rules share them here, which takes far fewer writes.
type conferred map[client.ObjectKey]*sharedRole

type sharedRole struct {
	rules    []rbacv1.PolicyRule
	subjects map[string]rbacv1.Subject
}

func (p *accessPass) confer(ctx context.Context, wanted conferred, b binding) error {
	holder := b.holder()
	rules, err := templateRules(ctx, p.client, b.role())
	if err != nil || holder.Name == "" {
		return client.IgnoreNotFound(err)
	}
	grant := func(namespace string, rules []rbacv1.PolicyRule) {
		if namespace == "" || len(rules) == 0 {
			return
		}
		key := client.ObjectKey{Namespace: namespace, Name: "rtb-" + digest(p.id, rules)[:12]}
		if wanted[key] == nil {
			wanted[key] = &sharedRole{rules: rules, subjects: map[string]rbacv1.Subject{}}
		}
		wanted[key].subjects[holder.Kind+"/"+holder.Name] = holder
	}
	inProjects := slices.Concat(rulesOn(rules, managementVersion.Group, "projectroletemplatebindings"),
		rulesOn(rules, "", "secrets"))
	if b.isCRTB() {
		grant(p.id, rulesOn(rules, managementVersion.Group,
			"clusterroletemplatebindings", "projects", "nodes", "clusterregistrationtokens"))
		for _, namespace := range p.ready {
			grant(namespace, inProjects)
		}
		return nil
	}
	grant(p.ready[b.project()], inProjects)
	if slices.ContainsFunc(rules, func(rule rbacv1.PolicyRule) bool {
		return slices.Contains(rule.Resources, "projects") && slices.Contains(rule.Verbs, "own")
	}) {
		own := newRule(managementVersion.Group, "projects", writeVerbs)
		own.ResourceNames = []string{b.project()}
		grant(p.id, []rbacv1.PolicyRule{own})
	}
	return nil
}

// rulesOn narrows a template's rules to some resources. Those that name objects do not count.
func rulesOn(rules []rbacv1.PolicyRule, group string, resources ...string) (narrowed []rbacv1.PolicyRule) {
	for _, kind := range resources {
		var verbs []string
		for _, rule := range rules {
			if includes(rule.APIGroups, group) && includes(rule.Resources, kind) && len(rule.ResourceNames) == 0 {
				verbs = append(verbs, rule.Verbs...)
			}
		}
		if slices.Sort(verbs); len(verbs) > 0 {
			narrowed = append(narrowed, newRule(group, kind, strings.Join(slices.Compact(verbs), " ")))
		}
	}
	return narrowed
}

func (p *accessPass) writeRoleBindings(ctx context.Context, wanted conferred) error {
	for key, role := range wanted {
		if content := digest(role.subjects); p.state.roleBindings[key] != content {
			if err := p.writeRoleBinding(ctx, key, role); err != nil {
				return err
			}
			p.state.roleBindings[key] = content
		}
	}
	for key := range p.state.roleBindings {
		if wanted[key] != nil {
			continue
		}
		unwanted := &rbacv1.RoleBinding{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name}}
		if err := p.live.Delete(ctx, unwanted); client.IgnoreNotFound(err) != nil {
			return err
		}
		delete(p.state.roleBindings, key)
	}
	return nil
}

func (p *accessPass) writeRoleBinding(ctx context.Context, key client.ObjectKey, role *sharedRole) error {
	name := "rtb-" + digest(role.rules)[:12]
	if _, done := p.clusterRoles.Load(name); !done {
		err := p.live.Create(ctx, &rbacv1.ClusterRole{ObjectMeta: metav1.ObjectMeta{Name: name}, Rules: role.rules})
		if client.IgnoreAlreadyExists(err) != nil {
			return err
		}
		p.clusterRoles.Store(name, true)
	}
	// A RoleBinding may be created by an update, and updated without a resource version.
	return p.live.Update(ctx, &rbacv1.RoleBinding{
		ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name},
		RoleRef:    rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: name},
		Subjects:   slices.Collect(maps.Values(role.subjects)),
	})
}
