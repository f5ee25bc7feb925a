package simrancher

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	readVerbs  = "get list watch"
	writeVerbs = readVerbs + " create update patch delete deletecollection"
)

// roleTemplate is the part of a RoleTemplate that is simulated.
type roleTemplate struct {
	DisplayName           string              `json:"displayName"`
	Context               string              `json:"context"`
	Builtin               bool                `json:"builtin"`
	External              bool                `json:"external"`
	Hidden                bool                `json:"hidden"`
	Locked                bool                `json:"locked,omitempty"`
	ClusterCreatorDefault bool                `json:"clusterCreatorDefault,omitempty"`
	ProjectCreatorDefault bool                `json:"projectCreatorDefault,omitempty"`
	Rules                 []rbacv1.PolicyRule `json:"rules,omitempty"`
	ExternalRules         []rbacv1.PolicyRule `json:"externalRules,omitempty"`
	RoleTemplateNames     []string            `json:"roleTemplateNames,omitempty"`
}

// newRule takes lists that are separated by spaces.
func newRule(group, resources, verbs string) rbacv1.PolicyRule {
	return rbacv1.PolicyRule{
		APIGroups: []string{group}, Resources: strings.Fields(resources), Verbs: strings.Fields(verbs),
	}
}

// builtinTemplates has a sample of each template's real rules.
func builtinTemplates() map[string]roleTemplate {
	type rules = []rbacv1.PolicyRule
	group := managementVersion.Group
	volumes := newRule("", "persistentvolumes", readVerbs)
	classes := newRule("storage.k8s.io", "storageclasses", readVerbs)
	nodes, members := newRule("", "nodes", readVerbs), newRule(group, "projectroletemplatebindings", readVerbs)
	namespaces, claims := newRule("", "namespaces", "create"), newRule("", "persistentvolumeclaims", "*")
	view := rules{newRule("", "pods services configmaps", readVerbs), newRule("apps", "deployments", readVerbs)}
	edit := rules{
		newRule("", "pods services configmaps secrets", writeVerbs), newRule("apps", "deployments", writeVerbs),
	}
	admin := slices.Concat(edit, rules{newRule(rbacv1.GroupName, "roles rolebindings", writeVerbs)})
	// These stand for Kubernetes' ClusterRoles, which stay empty without the controller that aggregates them.
	external := func(name string, granted rules) roleTemplate {
		return roleTemplate{
			DisplayName: "Kubernetes " + name, Context: "project", External: true, Hidden: true, ExternalRules: granted,
		}
	}
	return map[string]roleTemplate{
		"admin": external("admin", admin), "edit": external("edit", edit), "view": external("view", view),
		"cluster-owner": {DisplayName: "Cluster Owner", Context: "cluster", ClusterCreatorDefault: true, Rules: rules{
			newRule("*", "*", "*"), newRule(group, "clusters", "own"), newRule(group, "projects", "updatepsa"),
			{NonResourceURLs: []string{"*"}, Verbs: []string{"*"}},
		}},
		"cluster-member": {DisplayName: "Cluster Member", Context: "cluster", Rules: rules{
			newRule(group, "clusterroletemplatebindings nodes", readVerbs), newRule(group, "projects", "create"),
			nodes, volumes, classes,
		}},
		"project-owner": {
			DisplayName: "Project Owner", Context: "project", ProjectCreatorDefault: true,
			RoleTemplateNames: []string{"admin"}, Rules: rules{
				newRule(group, "projectroletemplatebindings", "*"), newRule(group, "projects", "own"),
				nodes, namespaces, claims, volumes, classes,
			},
		},
		"project-member": {
			DisplayName: "Project Member", Context: "project", RoleTemplateNames: []string{"edit"},
			Rules: rules{members, namespaces, claims, volumes, classes},
		},
		"read-only": {
			DisplayName: "Read-only", Context: "project", RoleTemplateNames: []string{"view"},
			Rules: rules{members, newRule("", "persistentvolumeclaims", readVerbs), volumes, classes},
		},
	}
}

func (a *accessControl) seedAccess(ctx context.Context) error {
	var errs []error
	for name, template := range builtinTemplates() {
		template.Builtin = true
		obj := newObject(roleTemplateKind, "", name)
		convert(template, &obj.Object) // Decoding into a map keeps what that has.
		errs = append(errs, a.put(ctx, obj))
	}
	for name, kind := range map[string]string{
		"local": "localConfig", "okta": "oktaConfig", "activedirectory": "activeDirectoryConfig",
		"github": "githubConfig",
	} {
		provider := newObject(authConfigKind, "", name)
		provider.Object["type"] = kind
		if name == "local" || name == "okta" {
			provider.Object["enabled"] = true
		}
		errs = append(errs, a.put(ctx, provider))
	}
	return errors.Join(errs...)
}

func getTemplate(ctx context.Context, reader client.Reader, name string) (roleTemplate, error) {
	var template roleTemplate
	obj, err := getKind(ctx, reader, roleTemplateKind, "", name)
	if err != nil {
		return template, fmt.Errorf("failed to get roletemplate '%s': %w", name, err)
	}
	convert(obj.Object, &template)
	return template, nil
}

// templateRules returns the rules of a template and of all that it inherits.
func templateRules(ctx context.Context, reader client.Reader, name string) ([]rbacv1.PolicyRule, error) {
	var rules []rbacv1.PolicyRule
	names := []string{name}
	for i := 0; i < len(names); i++ {
		template, err := getTemplate(ctx, reader, names[i])
		if err != nil {
			return nil, err
		}
		if template.External && template.ExternalRules == nil {
			var role rbacv1.ClusterRole
			if err := reader.Get(ctx, client.ObjectKey{Name: names[i]}, &role); err != nil {
				return nil, fmt.Errorf("roletemplate '%s' needs externalRules or a ClusterRole: %w", names[i], err)
			}
			template.ExternalRules = role.Rules
		}
		if template.External {
			rules = append(rules, template.ExternalRules...)
		}
		rules = append(rules, template.Rules...)
		for _, inherited := range template.RoleTemplateNames {
			if !slices.Contains(names, inherited) {
				names = append(names, inherited)
			}
		}
	}
	return rules, nil
}
