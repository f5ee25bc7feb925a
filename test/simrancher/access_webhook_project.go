package simrancher

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/rancher/wrangler/v3/pkg/name"
	admissionv1 "k8s.io/api/admission/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/rand"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

func (v *accessReview) admitProject(ctx context.Context) error {
	if v.request.Operation == admissionv1.Delete {
		return v.admitProjectDeletion(ctx)
	}
	admit := v.admitProjectUpdate
	if v.request.Operation == admissionv1.Create {
		admit = v.admitNewProject
	}
	if err := admit(ctx); err != nil {
		return err
	}
	if !isDryRun(v.request) {
		retypeProject(v.obj)
	}
	return cmp.Or(validateContainerLimit(v.obj), validateQuotas(v.obj))
}

// admitProjectDeletion lets System go only with its cluster, for which Rancher bypasses the webhook.
func (v *accessReview) admitProjectDeletion(ctx context.Context) error {
	if v.old.GetLabels()[systemProjectLabel] != "true" {
		return nil
	}
	cluster, err := getKind(ctx, v.reader, managementClusterKind, "", v.old.GetNamespace())
	if err != nil || cluster.GetDeletionTimestamp() != nil {
		return client.IgnoreNotFound(err)
	}
	return apierrors.NewBadRequest("System Project cannot be deleted")
}

func (v *accessReview) admitNewProject(ctx context.Context) error {
	clusterID := textAt(v.obj.Object, "spec", "clusterName")
	if clusterID != v.request.Namespace {
		return invalidField("project.spec.clusterName", "clusterName and project namespace must match")
	}
	options, err := v.optionsFor(ctx, clusterID, "project.spec.clusterName")
	if err != nil {
		return err
	}
	if !isDryRun(v.request) {
		if err := v.listCreatorRoles(ctx); err != nil {
			return err
		}
		if !options.OldBackingNamespaces {
			if err := v.nameBackingNamespace(ctx, clusterID); err != nil {
				return err
			}
		}
	}
	return v.validateCreator(ctx)
}

func (v *accessReview) listCreatorRoles(ctx context.Context) error {
	templates, err := listKind(ctx, v.reader, roleTemplateKind, client.UnsafeDisableDeepCopy)
	roles := map[string][]string{}
	for _, template := range templates {
		isDefault, _ := template.Object["projectCreatorDefault"].(bool)
		if locked, _ := template.Object["locked"].(bool); isDefault && !locked {
			roles["required"] = append(roles["required"], template.GetName())
		}
	}
	v.obj.SetAnnotations(merged(v.obj.GetAnnotations(),
		map[string]string{creatorRolesAnnotation: string(must(json.Marshal(roles)))}))
	return err
}

// nameBackingNamespace comes before the API server's own check, so a project that exists gets this error too.
func (v *accessReview) nameBackingNamespace(ctx context.Context, clusterID string) error {
	if v.obj.GetName() == "" {
		v.obj.SetName(v.obj.GetGenerateName() + rand.String(5))
	}
	backing := name.SafeConcatName(clusterID, strings.ToLower(v.obj.GetName()))
	err := v.reader.Get(ctx, client.ObjectKey{Name: backing}, &corev1.Namespace{})
	if err == nil {
		return fmt.Errorf("failed to create project namespace: namespace %s already exists", backing)
	}
	if !apierrors.IsNotFound(err) {
		return err
	}
	return unstructured.SetNestedField(v.obj.Object, backing, "status", "backingNamespace")
}

// validateCreator never compares the creator with the writer.
func (v *accessReview) validateCreator(ctx context.Context) error {
	annotations := v.obj.GetAnnotations()
	creator, hasCreator := annotations[creatorAnnotation]
	if _, optedOut := annotations[noCreatorAnnotation]; optedOut && hasCreator {
		return invalidField("metadata.annotations",
			"cannot have both "+noCreatorAnnotation+" and "+creatorAnnotation+" annotation set")
	}
	principal := annotations[creatorPrincipalAnnotation]
	if principal == "" {
		return nil
	}
	user, err := getKind(ctx, v.reader, userKind, "", creator)
	if client.IgnoreNotFound(err) == nil && !slices.Contains(principalsOf(user), principal) {
		return invalidField("metadata.annotations", "creator user "+creator+" doesn't have principal "+principal)
	}
	return err
}

func (v *accessReview) admitProjectUpdate(ctx context.Context) error {
	cluster, err := getKind(ctx, v.reader, managementClusterKind, "", v.request.Namespace)
	if client.IgnoreNotFound(err) != nil {
		return err
	}
	if !isDryRun(v.request) && !v.workspaceOf(cluster).options.OldBackingNamespaces {
		err := unstructured.SetNestedField(v.obj.Object, backingNamespaceOf(v.obj), "status", "backingNamespace")
		if err != nil {
			return err
		}
	}
	for _, path := range [][]string{{"spec", "clusterName"}, {"status", "backingNamespace"}} {
		if was := textAt(v.old.Object, path...); was != "" && was != textAt(v.obj.Object, path...) {
			return invalidField("project.spec."+path[1], "field is immutable")
		}
	}
	for _, key := range []string{creatorAnnotation, creatorPrincipalAnnotation, noCreatorAnnotation} {
		if value, ok := v.obj.GetAnnotations()[key]; ok && value != v.old.GetAnnotations()[key] {
			return invalidField("metadata.annotations", key+": annotation is immutable")
		}
	}
	return nil
}
