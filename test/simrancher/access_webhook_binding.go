package simrancher

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"

	admissionv1 "k8s.io/api/admission/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

var subjectFields = []string{"userName", "userPrincipalName", "groupName", "groupPrincipalName"}

const oneSubject = "binding must target either a user [userName]/[userPrincipalName] " +
	"OR a group [groupName]/[groupPrincipalName]"

func (v *accessReview) admitBinding(ctx context.Context) error {
	b := binding{v.obj}
	var err error
	if v.request.Operation == admissionv1.Create {
		err = v.admitNewBinding(ctx, b)
	} else {
		err = validateBindingUpdate(binding{v.old}, b)
	}
	if err != nil {
		return err
	}
	return v.checkEscalation(ctx, b)
}

// path names a field as the webhook's messages do.
func (b binding) path(names ...string) string {
	return strings.Join(append([]string{strings.ToLower(b.GetKind())}, names...), ".")
}

func validateBindingUpdate(old, b binding) error {
	for _, name := range slices.Concat(subjectFields,
		[]string{"roleTemplateName", "clusterName", "projectName", "serviceAccount"}) {
		mayBeFilled := old.at(name) == "" && slices.Contains(subjectFields, name)
		if old.at(name) != b.at(name) && !mayBeFilled {
			return invalidField(b.path(name), "field is immutable")
		}
	}
	// The webhook reads the principals from the old object, so adding one passes.
	if b.at("groupName")+old.at("groupPrincipalName") != "" && b.at("userName")+old.at("userPrincipalName") != "" {
		return invalidField(b.path(), oneSubject)
	}
	if b.isCRTB() && old.GetLabels()[grbOwnerLabel] != b.GetLabels()[grbOwnerLabel] {
		return invalidField(b.path("labels"), "label "+grbOwnerLabel+" is immutable after creation")
	}
	return nil
}

func (v *accessReview) admitNewBinding(ctx context.Context, b binding) error {
	subjects := count(b.at("userName")+b.at("userPrincipalName") != "") +
		count(b.at("groupName")+b.at("groupPrincipalName") != "") + count(b.at("serviceAccount") != "")
	if subjects != 1 {
		return invalidField(b.path(), oneSubject)
	}
	options, err := v.validateScope(ctx, b)
	if err != nil {
		return err
	}
	if err := v.validateTemplate(ctx, b); err != nil || options.KeepDuplicates {
		return err
	}
	if b.GetName() == "" && b.GetGenerateName() != "" {
		b.SetName(b.GetGenerateName() + shortHash(b.subject(), b.role(), b.scope()))
		b.SetGenerateName("")
	}
	return v.refuseDuplicate(ctx, b)
}

// validateScope does not ask that a PRTB be in its project's backing namespace.
func (v *accessReview) validateScope(ctx context.Context, b binding) (AccessOptions, error) {
	if b.isCRTB() {
		if b.at("clusterName") != v.request.Namespace {
			return AccessOptions{}, invalidField(b.path(), "clusterName and namespace must be the same value")
		}
		return v.optionsFor(ctx, b.clusterID(), b.path("clusterName"))
	}
	options, err := v.optionsFor(ctx, b.clusterID(), b.path("projectName"))
	if err != nil {
		return options, err
	}
	if _, err = getKind(ctx, v.reader, projectKind, b.clusterID(), b.project()); apierrors.IsNotFound(err) {
		err = invalidField(b.path("projectName"), "specified project "+b.project()+" not found in "+b.clusterID())
	}
	return options, err
}

func (v *accessReview) validateTemplate(ctx context.Context, b binding) error {
	wanted := "project"
	if b.isCRTB() {
		wanted = "cluster"
	}
	template, err := getTemplate(ctx, v.reader, b.role())
	switch {
	case apierrors.IsNotFound(err):
		return invalidField(b.path("roleTemplateName"), "the referenced role template was not found")
	case err != nil:
		return err
	case template.Locked && (!b.isCRTB() || !v.isInherited(b)):
		return invalidField(b.path("roleTemplate"),
			"referenced role "+template.DisplayName+" is locked and cannot be assigned")
	case template.Context != wanted:
		return invalidField(b.path("roleTemplate", "context"),
			fmt.Sprintf("Unsupported value: %q: supported values: %q", template.Context, wanted))
	}
	return nil
}

// isInherited reports whether a binding's label names a GlobalRoleBinding that exists.
func (v *accessReview) isInherited(b binding) bool {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	for _, workspace := range v.workspaces {
		for _, inherited := range workspace.inherited {
			if inherited.owner() == b.GetLabels()[grbOwnerLabel] {
				return true
			}
		}
	}
	return false
}

// refuseDuplicate compares field with field, so a user by name equals one by principal only once Rancher filled it.
func (v *accessReview) refuseDuplicate(ctx context.Context, b binding) error {
	siblings, err := listKind(ctx, v.live, b.GroupVersionKind(), client.InNamespace(v.request.Namespace))
	for _, sibling := range siblings {
		other := binding{sibling}
		if other.GetName() == b.GetName() || other.GetDeletionTimestamp() != nil || other.role() != b.role() {
			continue
		}
		if slices.ContainsFunc(subjectFields, func(f string) bool { return b.at(f) != "" && b.at(f) == other.at(f) }) {
			return webhookRefusal(http.StatusConflict, metav1.StatusReasonConflict,
				"duplicate "+b.shortKind()+" not allowed")
		}
	}
	return err
}
