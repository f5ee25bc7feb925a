package simrancher

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
)

const (
	creatorPrincipalAnnotation = "field.cattle.io/creator-principal-name"
	creatorRolesAnnotation     = "authz.management.cattle.io/creator-role-bindings"
)

func backingNamespaceOf(project *unstructured.Unstructured) string {
	return cmp.Or(textAt(project.Object, "status", "backingNamespace"), project.GetName())
}

func (p *accessPass) syncProject(ctx context.Context, project *unstructured.Unstructured) error {
	finalizers := []string{
		"controller.cattle.io/mgmt-project-rbac-remove",
		"clusterscoped.controller.cattle.io/project-namespace-auth_" + p.id,
	}
	if project.GetDeletionTimestamp() != nil {
		if !controllerutil.ContainsFinalizer(project, finalizers[0]) {
			return nil
		}
		p.evictNamespaces(project.GetName())
		namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: backingNamespaceOf(project)}}
		if err := unlessStale(p.live.Delete(ctx, namespace)); err != nil {
			return err
		}
		return p.dropFinalizers(ctx, project, finalizers...)
	}
	if p.gone {
		return nil
	}
	return p.edit(ctx, project, func() error {
		if !controllerutil.ContainsFinalizer(project, finalizers[0]) {
			// The namespace waits for the next pass, so that it cannot outlive the project.
			for _, finalizer := range finalizers {
				controllerutil.AddFinalizer(project, finalizer)
			}
			return nil
		}
		if err := errors.Join(p.shareQuota(project), p.backProject(ctx, project)); err != nil {
			return err
		}
		if p.ready[project.GetName()] == "" {
			return nil
		}
		markProject(project, "BackingNamespaceCreated")
		return p.bindProjectCreator(ctx, project)
	})
}

// backProject creates the backing namespace after a moment, and notes when it is ready.
func (p *accessPass) backProject(ctx context.Context, project *unstructured.Unstructured) error {
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: backingNamespaceOf(project)}}
	p.state.backing[namespace.Name] = true
	p.backed.Store(namespace.Name, p.id)
	err := p.client.Get(ctx, client.ObjectKeyFromObject(namespace), namespace)
	if err == nil && namespace.DeletionTimestamp == nil {
		p.ready[project.GetName()] = namespace.Name
	}
	if !apierrors.IsNotFound(err) || !p.waited("back "+string(project.GetUID())) {
		return client.IgnoreNotFound(err)
	}
	namespace.Annotations = map[string]string{"management.cattle.io/system-namespace": "true"}
	return client.IgnoreAlreadyExists(p.live.Create(ctx, namespace))
}

func (p *accessPass) bindProjectCreator(ctx context.Context, project *unstructured.Unstructured) error {
	annotations := project.GetAnnotations()
	if _, optedOut := annotations[noCreatorAnnotation]; optedOut || projectIs(project, "CreatorMadeOwner") {
		return nil
	}
	if annotations[creatorAnnotation] != "" && annotations[creatorRolesAnnotation] != "" {
		roles := map[string][]string{}
		if err := json.Unmarshal([]byte(annotations[creatorRolesAnnotation]), &roles); err != nil {
			return err
		}
		for _, role := range roles["required"] {
			b := binding{newObject(prtbKind, backingNamespaceOf(project), "creator-"+role)}
			b.Object["projectName"] = p.id + ":" + project.GetName()
			if err := p.bindCreator(ctx, project, role, b); err != nil {
				return err
			}
		}
		annotations[creatorRolesAnnotation] = string(must(json.Marshal(
			map[string][]string{"required": roles["required"], "created": roles["required"]})))
		project.SetAnnotations(annotations)
		markProject(project, "InitialRolesPopulated")
	}
	markProject(project, "CreatorMadeOwner")
	return nil
}

func projectIs(project *unstructured.Unstructured, kind string) bool {
	conditions, _, _ := unstructured.NestedSlice(project.Object, "status", "conditions")
	return slices.ContainsFunc(conditions, func(item any) bool {
		fields, _ := item.(object)
		return fields["type"] == kind
	})
}

func markProject(project *unstructured.Unstructured, kind string) {
	if projectIs(project, kind) {
		return
	}
	conditions, _, _ := unstructured.NestedSlice(project.Object, "status", "conditions")
	added := object{"type": kind, "status": "True", "lastUpdateTime": time.Now().UTC().Format(time.RFC3339)}
	// It fails only for a status that is no object.
	_ = unstructured.SetNestedSlice(project.Object, append(conditions, added), "status", "conditions")
}

// emptyNamespaces stands in for Kubernetes' namespace controller, which envtest lacks, in backing namespaces.
func (p *accessPass) emptyNamespaces(ctx context.Context) error {
	var errs []error
	for name := range p.state.backing {
		namespace := &corev1.Namespace{}
		err := p.client.Get(ctx, client.ObjectKey{Name: name}, namespace)
		if err == nil && namespace.DeletionTimestamp != nil {
			err = p.emptyNamespace(ctx, namespace)
		}
		errs = append(errs, unlessStale(err))
	}
	return errors.Join(errs...)
}

func (p *accessPass) emptyNamespace(ctx context.Context, namespace *corev1.Namespace) error {
	uid := namespace.UID
	if err := p.live.Get(ctx, client.ObjectKeyFromObject(namespace), namespace); err != nil || namespace.UID != uid {
		return err
	}
	inside := client.InNamespace(namespace.Name)
	prtbs, err := listKind(ctx, p.live, prtbKind, inside)
	if err != nil {
		return err
	}
	if len(prtbs) > 0 {
		p.retryIn(time.Second) // One that names another cluster's project would not wake this one.
		return p.deleteEach(ctx, prtbs...)
	}
	if !p.waited("empty " + string(uid)) {
		return nil
	}
	for _, kind := range []client.Object{&corev1.Secret{}, &rbacv1.RoleBinding{}, &rbacv1.Role{}} {
		if err := p.live.DeleteAllOf(ctx, kind, inside); err != nil {
			return err
		}
	}
	namespace.Spec.Finalizers = nil
	return p.live.SubResource("finalize").Update(ctx, namespace)
}
