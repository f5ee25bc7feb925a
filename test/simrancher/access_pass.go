package simrancher

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	defaultProjectLabel = "authz.management.cattle.io/default-project"
	systemProjectLabel  = "authz.management.cattle.io/system-project"
	grbOwnerLabel       = "authz.management.cattle.io/grb-owner"
)

// accessCluster is what is remembered under one cluster ID. Only its pass touches it, except for workspace, which
// the mutex guards.
type accessCluster struct {
	workspace string

	uid          types.UID
	furnished    map[string]bool             // what Rancher creates only once
	waits        map[string]time.Time        // when each delayed step is due
	backing      map[string]bool             // the backing namespaces that may exist
	roleBindings map[client.ObjectKey]string // digests of their subjects
}

// accessPass is one look at a management Cluster's projects and bindings.
type accessPass struct {
	*accessControl
	state    *accessCluster
	id       string
	cluster  *unstructured.Unstructured
	gone     bool
	projects []*unstructured.Unstructured
	bindings []*unstructured.Unstructured
	ready    map[string]string // project name to backing namespace, if that is usable
	again    time.Duration
}

// newPass returns nil for a cluster that was never in an enabled workspace.
func (a *accessControl) newPass(ctx context.Context, id string) (*accessPass, error) {
	cluster, err := getKind(ctx, a.client, managementClusterKind, "", id)
	if client.IgnoreNotFound(err) != nil {
		return nil, err
	}
	gone := err != nil || cluster.GetDeletionTimestamp() != nil
	enabled := !gone && a.workspaceOf(cluster).enabled
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if enabled && a.clusters[id] == nil {
		a.clusters[id] = &accessCluster{
			waits: map[string]time.Time{}, backing: map[string]bool{}, roleBindings: map[client.ObjectKey]string{},
		}
	}
	state := a.clusters[id]
	if state == nil {
		return nil, nil
	}
	if enabled {
		state.workspace = textAt(cluster.Object, "spec", "fleetWorkspaceName")
	}
	if !gone && state.uid != cluster.GetUID() {
		state.uid, state.furnished = cluster.GetUID(), map[string]bool{}
	}
	return &accessPass{
		accessControl: a, state: state, id: id, cluster: cluster, gone: gone, ready: map[string]string{},
	}, nil
}

// run goes on after an error, as Rancher's separate controllers do.
func (p *accessPass) run(ctx context.Context) error {
	projects, projectsErr := listKind(ctx, p.client, projectKind, client.InNamespace(p.id))
	crtbs, crtbsErr := listKind(ctx, p.client, crtbKind, client.InNamespace(p.id))
	prtbs, prtbsErr := listKind(ctx, p.client, prtbKind, client.MatchingFields{clusterIndex: p.id})
	if err := errors.Join(projectsErr, crtbsErr, prtbsErr); err != nil {
		return err
	}
	p.projects, p.bindings = projects, slices.Concat(crtbs, prtbs)
	var errs []error
	if p.gone {
		errs = append(errs, p.dismantle(ctx))
	} else {
		errs = append(errs, p.furnish(ctx), p.bindSystemUser(ctx), p.bindInherited(ctx))
	}
	for _, project := range p.projects {
		errs = append(errs, p.syncProject(ctx, project))
	}
	return errors.Join(append(errs, p.syncBindings(ctx), p.emptyNamespaces(ctx))...)
}

func (p *accessPass) retryIn(delay time.Duration) {
	if p.again == 0 || delay < p.again {
		p.again = delay
	}
}

// waited reports whether a moment has passed since it was first asked about a step.
func (p *accessPass) waited(step string) bool {
	if p.state.waits[step].IsZero() {
		p.state.waits[step] = time.Now().Add(p.opts.BootTime / 3)
	}
	left := time.Until(p.state.waits[step])
	if left > 0 {
		p.retryIn(left)
	}
	return left <= 0
}

// furnish creates what a new cluster gets once. A deleted Default project does not come back.
func (p *accessPass) furnish(ctx context.Context) error {
	for _, step := range []struct {
		what   string
		create func() error
	}{
		{"namespace", func() error { return p.put(ctx, newObject(coreVersion.WithKind("Namespace"), "", p.id)) }},
		{"Default", func() error { return p.createBuiltinProject(ctx, "Default", defaultProjectLabel) }},
		{"System", func() error { return p.createBuiltinProject(ctx, "System", systemProjectLabel) }},
		{"creator", func() error {
			return p.bindCreator(ctx, p.cluster, "cluster-owner", newCRTB(p.id, "creator-cluster-owner"))
		}},
	} {
		if p.state.furnished[step.what] {
			continue
		}
		if err := step.create(); err != nil {
			return err
		}
		p.state.furnished[step.what] = true
	}
	return nil
}

func (p *accessPass) createBuiltinProject(ctx context.Context, displayName, label string) error {
	if slices.ContainsFunc(p.projects, func(project *unstructured.Unstructured) bool {
		return project.GetLabels()[label] == "true" && project.GetDeletionTimestamp() == nil
	}) {
		return nil
	}
	project := newObject(projectKind, p.id, "")
	project.SetGenerateName("p-")
	project.SetLabels(map[string]string{label: "true"})
	copied := []string{creatorAnnotation, creatorPrincipalAnnotation}
	if _, optedOut := p.cluster.GetAnnotations()[noCreatorAnnotation]; optedOut {
		copied = []string{noCreatorAnnotation}
	}
	for _, key := range copied {
		if value, ok := p.cluster.GetAnnotations()[key]; ok {
			project.SetAnnotations(merged(project.GetAnnotations(), map[string]string{key: value}))
		}
	}
	project.Object["spec"] = object{
		"clusterName": p.id, "displayName": displayName,
		"description": displayName + " project created for the cluster",
	}
	return p.live.Create(ctx, project)
}

// bindCreator completes and creates a binding for whoever a cluster or project names as its creator.
func (p *accessPass) bindCreator(ctx context.Context, made client.Object, role string, b binding) error {
	annotations := made.GetAnnotations()
	if _, optedOut := annotations[noCreatorAnnotation]; optedOut || annotations[creatorAnnotation] == "" {
		return nil
	}
	if principal := annotations[creatorPrincipalAnnotation]; principal != "" && !strings.HasPrefix(principal, "local") {
		return p.createBinding(ctx, b, role, "userPrincipalName", principal)
	}
	return p.createBinding(ctx, b, role, "userName", annotations[creatorAnnotation])
}

func (p *accessPass) createBinding(ctx context.Context, b binding, role, subjectField, subject string) error {
	b.Object["roleTemplateName"], b.Object[subjectField] = role, subject
	if err := p.live.Create(ctx, b.Unstructured); !apierrors.IsAlreadyExists(err) && !apierrors.IsConflict(err) {
		return err
	}
	return nil
}

func (p *accessPass) hasCRTB(name string) bool {
	return slices.ContainsFunc(p.bindings, func(obj *unstructured.Unstructured) bool {
		return obj.GetKind() == crtbKind.Kind && obj.GetName() == name
	})
}

func (p *accessPass) systemPrincipal() string { return "system://" + p.id }

func (p *accessPass) bindSystemUser(ctx context.Context) error {
	if p.hasCRTB(userNameFor(p.systemPrincipal()) + "-admin") {
		return nil
	}
	user, err := p.ensureUser(ctx, p.systemPrincipal(), "System account for Cluster "+p.id)
	if err != nil {
		return err
	}
	return p.createBinding(ctx, newCRTB(p.id, user+"-admin"), "cluster-owner", "userName", user)
}

func (p *accessPass) bindInherited(ctx context.Context) error {
	var errs []error
	for _, inherited := range p.workspaceOf(p.cluster).inherited {
		b := newCRTB(p.id, "crtb-grb-"+shortHash(inherited.user, inherited.role, p.id))
		if !p.hasCRTB(b.GetName()) {
			b.SetLabels(map[string]string{grbOwnerLabel: inherited.owner()})
			errs = append(errs, p.createBinding(ctx, b, inherited.role, "userName", inherited.user))
		}
	}
	return errors.Join(errs...)
}

// dismantle deletes what would go with the cluster's namespace, which itself stays, and the system user.
func (p *accessPass) dismantle(ctx context.Context) error {
	users, err := listKind(ctx, p.client, userKind, client.MatchingFields{principalIndex: p.systemPrincipal()})
	return errors.Join(err, p.deleteEach(ctx, slices.Concat(p.bindings, p.projects, users)...))
}
