package doctor

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

const managerSelector = "app.kubernetes.io/name=drover"

var (
	deployments = schema.GroupVersionResource{Group: "apps", Version: "v1", Resource: "deployments"}

	admission       = schema.GroupVersion{Group: "admissionregistration.k8s.io", Version: "v1"}
	policyResources = []struct {
		kind     string
		resource schema.GroupVersionResource
	}{
		{"ValidatingAdmissionPolicy", admission.WithResource("validatingadmissionpolicies")},
		{"ValidatingAdmissionPolicyBinding", admission.WithResource("validatingadmissionpolicybindings")},
	}
)

// manager says where the manager runs, which decides the rights that it needs.
type manager struct {
	namespace, serviceAccount string
	// confinedTo is empty if it serves all namespaces.
	confinedTo []string
}

// checkInstallation checks Drover's own CRDs, policies and rights, if it is installed at all.
func (c *checkup) checkInstallation(ctx context.Context) error {
	crds, err := c.readCRDs(ctx, c.shipped.crds)
	if crds == nil {
		return err
	}
	absent := absentAmong(crds)
	installed := len(absent) < len(crds)
	if c.report.Drover.Installed = &installed; !installed {
		return nil
	}
	c.report.addProblem(DroverCRDsMissing, absent,
		"These CRDs of Drover's are missing; upgrade the chart, or apply config/crd")
	if err := c.checkPolicies(ctx); err != nil {
		return err
	}
	found, allowed, err := c.list(ctx, deployments, managerSelector)
	if !allowed {
		return err
	}
	m := c.shipped.defaultManager()
	if len(found) > 0 {
		m = managerIn(found[0]) // All shards share one ServiceAccount.
	} else {
		c.report.Notes = append(c.report.Notes, fmt.Sprintf(
			"No Deployment has the label %s, so the manager is taken to run as %s/%s.",
			managerSelector, m.namespace, m.serviceAccount))
	}
	return c.checkManagerRights(ctx, m)
}

func (c *checkup) checkPolicies(ctx context.Context) error {
	var missing []string
	for _, each := range policyResources {
		live, allowed, err := c.list(ctx, each.resource, "")
		if err != nil {
			return err
		}
		for _, wanted := range c.shipped.ofKind(each.kind) {
			isIt := func(object unstructured.Unstructured) bool { return object.GetName() == wanted.Metadata.Name }
			if allowed && !slices.ContainsFunc(live, isIt) {
				missing = append(missing, each.kind+" "+wanted.Metadata.Name)
			}
		}
	}
	c.report.addProblem(PoliciesMissing, missing,
		"Without these, whoever may write a manifest acts with Drover's rights, "+
			"or deleting a workspace destroys its clusters; "+
			"set policies.enabled, or apply config/policy")
	return nil
}

func managerIn(deployment unstructured.Unstructured) manager {
	pod := jsontree.Get[jsontree.Object](deployment.Object, "/spec/template/spec")
	m := manager{
		namespace:      deployment.GetNamespace(),
		serviceAccount: cmp.Or(jsontree.Get[string](pod, "/serviceAccountName"), "default"),
	}
	container := jsontree.Entry(pod, "/containers", "name", "manager")
	args, _, _ := unstructured.NestedStringSlice(container, "args") // The API server has checked their type.
	for i, arg := range args {
		value, found := strings.CutPrefix(arg, "--namespaces=")
		if arg == "--namespaces" && i+1 < len(args) {
			value = args[i+1]
			found = true
		}
		if found && value != "" {
			m.confinedTo = append(m.confinedTo, strings.Split(value, ",")...)
		}
	}
	return m
}
