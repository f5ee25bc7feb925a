package simrancher

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"time"

	admissionv1 "k8s.io/api/admission/v1"
	registrationv1 "k8s.io/api/admissionregistration/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
)

// startWebhook returns once the API server calls it. One call both mutates and validates.
func (a *accessControl) startWebhook(ctx context.Context) error {
	server := httptest.NewUnstartedServer(
		a.unlessDown(&admission.Webhook{Handler: admission.HandlerFunc(a.admitAccess)}))
	server.EnableHTTP2 = true
	server.StartTLS()
	err := a.mgr.Add(manager.RunnableFunc(func(running context.Context) error {
		<-running.Done()
		server.Close()
		return nil
	}))
	if err != nil {
		server.Close()
		return err
	}
	rule := func(resources []string, operations ...registrationv1.OperationType) registrationv1.RuleWithOperations {
		return registrationv1.RuleWithOperations{Operations: operations, Rule: registrationv1.Rule{
			APIGroups: []string{managementVersion.Group}, APIVersions: []string{managementVersion.Version},
			Resources: resources,
		}}
	}
	err = a.live.Create(ctx, &registrationv1.MutatingWebhookConfiguration{
		ObjectMeta: metav1.ObjectMeta{Name: "access.rancher.cattle.io"},
		Webhooks: []registrationv1.MutatingWebhook{{
			Name:         "rancher.cattle.io.access.management.cattle.io",
			ClientConfig: registrationv1.WebhookClientConfig{URL: &server.URL, CABundle: authorityOf(server)},
			Rules: []registrationv1.RuleWithOperations{
				rule([]string{"projects"}, registrationv1.Create, registrationv1.Update, registrationv1.Delete),
				rule([]string{"clusterroletemplatebindings", "projectroletemplatebindings"},
					registrationv1.Create, registrationv1.Update),
			},
			SideEffects:             new(registrationv1.SideEffectClassNone),
			TimeoutSeconds:          new(int32(30)),
			AdmissionReviewVersions: []string{"v1"},
		}},
	})
	if err != nil {
		return err
	}
	return wait.PollUntilContextTimeout(ctx, 20*time.Millisecond, time.Minute, true,
		func(ctx context.Context) (bool, error) {
			probe := newObject(projectKind, GlobalData, "probe")
			probe.Object["spec"] = object{"clusterName": "elsewhere", "displayName": "probe"}
			err := a.live.Create(ctx, probe, client.DryRunAll)
			if apierrors.IsBadRequest(err) {
				return true, nil
			}
			return false, err
		})
}

// accessReview is one judgement of a write to a project or a binding.
type accessReview struct {
	*accessControl
	reader   client.Reader
	request  admission.Request
	old, obj *unstructured.Unstructured
}

func (a *accessControl) admitAccess(ctx context.Context, request admission.Request) admission.Response {
	v := &accessReview{accessControl: a, reader: a.client, request: request}
	err := v.judge(ctx)
	if err != nil {
		// The real webhook also refuses while its cache lags. Here that would only make tests flaky.
		v.reader = a.live
		err = v.judge(ctx)
	}
	refusal, refused := errors.AsType[*apierrors.StatusError](err)
	switch {
	case refused && !apierrors.IsNotFound(err):
		return admission.Response{AdmissionResponse: admissionv1.AdmissionResponse{Result: &refusal.ErrStatus}}
	case err != nil:
		return admission.Errored(http.StatusInternalServerError, err)
	case request.Operation == admissionv1.Delete:
		return admission.Allowed("")
	}
	return admission.PatchResponseFromRaw(request.Object.Raw, must(json.Marshal(v.obj)))
}

func (v *accessReview) judge(ctx context.Context) error {
	v.old, v.obj = &unstructured.Unstructured{}, &unstructured.Unstructured{}
	for obj, raw := range map[*unstructured.Unstructured][]byte{
		v.old: v.request.OldObject.Raw, v.obj: v.request.Object.Raw,
	} {
		if len(raw) == 0 {
			continue
		}
		if err := json.Unmarshal(raw, obj); err != nil {
			return err
		}
	}
	if v.request.Kind.Kind == projectKind.Kind {
		return v.admitProject(ctx)
	}
	return v.admitBinding(ctx)
}

// optionsFor returns the options of a cluster's workspace, and refuses a cluster that does not exist.
func (v *accessReview) optionsFor(ctx context.Context, clusterID, path string) (AccessOptions, error) {
	cluster, err := getKind(ctx, v.reader, managementClusterKind, "", clusterID)
	if apierrors.IsNotFound(err) {
		err = invalidField(path, "specified cluster "+clusterID+" not found")
	}
	return v.workspaceOf(cluster).options, err
}

func invalidField(path, problem string) error { return apierrors.NewBadRequest(path + ": " + problem) }

func webhookRefusal(code int32, reason metav1.StatusReason, message string) error {
	return &apierrors.StatusError{
		ErrStatus: metav1.Status{Status: metav1.StatusFailure, Code: code, Reason: reason, Message: message},
	}
}
