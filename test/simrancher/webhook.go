package simrancher

import (
	"context"
	"encoding/json"
	"encoding/pem"
	"errors"
	"net/http"
	"net/http/httptest"
	"time"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	admissionv1 "k8s.io/api/admission/v1"
	registrationv1 "k8s.io/api/admissionregistration/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/webhook/admission"
)

const (
	creatorAnnotation   = "field.cattle.io/creatorId"
	noCreatorAnnotation = "field.cattle.io/no-creator-rbac"
)

// serveWebhook listens on loopback. One call both mutates and validates, to halve the round trips.
func (r *Rancher) serveWebhook() *httptest.Server {
	server := httptest.NewUnstartedServer(r.unlessDown(&admission.Webhook{Handler: admission.HandlerFunc(r.admit)}))
	server.EnableHTTP2 = true
	server.StartTLS()
	return server
}

// registerWebhook returns once the API server calls the webhook.
func (r *Rancher) registerWebhook(ctx context.Context, server *httptest.Server) error {
	err := r.live.Create(ctx, &registrationv1.MutatingWebhookConfiguration{
		ObjectMeta: metav1.ObjectMeta{Name: "rancher.cattle.io"},
		Webhooks: []registrationv1.MutatingWebhook{{
			Name: "rancher.cattle.io.clusters.provisioning.cattle.io",
			ClientConfig: registrationv1.WebhookClientConfig{
				URL:      &server.URL,
				CABundle: pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}),
			},
			Rules: []registrationv1.RuleWithOperations{{
				Operations: []registrationv1.OperationType{registrationv1.Create, registrationv1.Update},
				Rule: registrationv1.Rule{
					APIGroups: []string{clusterKind.Group, configVersion.Group}, APIVersions: []string{"v1"},
					Resources: []string{"*"},
				},
			}},
			NamespaceSelector: &metav1.LabelSelector{MatchExpressions: []metav1.LabelSelectorRequirement{
				{Key: NoWebhookLabel, Operator: metav1.LabelSelectorOpNotIn, Values: []string{"true"}},
			}},
			SideEffects:             new(registrationv1.SideEffectClassNoneOnDryRun),
			TimeoutSeconds:          new(int32(30)),
			AdmissionReviewVersions: []string{"v1"},
		}},
	})
	if err != nil {
		return err
	}
	return wait.PollUntilContextTimeout(ctx, 20*time.Millisecond, time.Minute, true,
		func(ctx context.Context) (bool, error) {
			err := r.live.Create(ctx,
				&provv1.Cluster{ObjectMeta: metav1.ObjectMeta{Namespace: GlobalData, Name: "local"}}, client.DryRunAll)
			if apierrors.IsBadRequest(err) {
				return true, nil
			}
			return false, err
		})
}

func (r *Rancher) admit(ctx context.Context, request admission.Request) admission.Response {
	var old, obj client.Object = &unstructured.Unstructured{}, &unstructured.Unstructured{}
	oldCluster, cluster := &provv1.Cluster{}, &provv1.Cluster{}
	isCluster := request.Kind.Group == clusterKind.Group
	if isCluster {
		old, obj = oldCluster, cluster
	}
	err := json.Unmarshal(request.Object.Raw, obj)
	if request.Operation == admissionv1.Update {
		err = errors.Join(err, json.Unmarshal(request.OldObject.Raw, old))
	}
	if err != nil {
		return admission.Errored(http.StatusInternalServerError, err)
	}
	// The patch is against the typed form, so fields that the webhook does not touch stay as sent.
	before := must(json.Marshal(obj))
	err = admitCreator(request, old, obj)
	if err == nil && isCluster {
		err = r.admitCluster(ctx, request, oldCluster, cluster)
	}
	if refusal, ok := errors.AsType[*apierrors.StatusError](err); ok {
		return admission.Response{AdmissionResponse: admissionv1.AdmissionResponse{Result: &refusal.ErrStatus}}
	} else if err != nil {
		return admission.Errored(http.StatusInternalServerError, err)
	}
	return admission.PatchResponseFromRaw(before, must(json.Marshal(obj)))
}

// isDryRun requests are validated but not mutated, so they can fail where the real one would not.
func isDryRun(request admission.Request) bool { return ptr.Deref(request.DryRun, false) }

func admitCreator(request admission.Request, old, obj client.Object) error {
	creator, hasCreator := obj.GetAnnotations()[creatorAnnotation]
	_, optedOut := obj.GetAnnotations()[noCreatorAnnotation]
	switch {
	case request.Operation == admissionv1.Update:
		if hasCreator && creator != old.GetAnnotations()[creatorAnnotation] {
			return apierrors.NewBadRequest("creatorID annotation cannot be changed")
		}
	case optedOut:
		if hasCreator {
			return apierrors.NewBadRequest("cannot have creatorID annotation when no-creator-rbac is set")
		}
	case !isDryRun(request):
		obj.SetAnnotations(merged(obj.GetAnnotations(),
			map[string]string{creatorAnnotation: request.UserInfo.Username}))
	case creator != request.UserInfo.Username:
		return apierrors.NewBadRequest("creatorID annotation does not match user")
	}
	return nil
}
