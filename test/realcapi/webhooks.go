package realcapi

import (
	"context"
	"encoding/pem"
	"errors"
	"net/http"
	"net/http/httptest"

	registrationv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/webhooks"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/webhook"
)

// serveWebhooks defaults and validates the kinds that Rancher fills with a user's values, and defaults new
// Machines. Cluster API's other webhooks would mostly check its own writes, at the cost of a call for each.
func serveWebhooks(ctx context.Context, mgr manager.Manager) (*httptest.Server, error) {
	routes := http.NewServeMux()
	registrar := withWebhooks{mgr, webhook.NewServer(webhook.Options{WebhookMux: routes})}
	err := errors.Join(
		(&webhooks.MachineDeployment{}).SetupWebhookWithManager(registrar),
		(&webhooks.MachineHealthCheck{}).SetupWebhookWithManager(registrar),
		(&webhooks.Machine{}).SetupWebhookWithManager(registrar),
	)
	if err != nil {
		return nil, err
	}
	server := httptest.NewUnstartedServer(routes)
	server.EnableHTTP2 = true
	server.StartTLS()

	name := metav1.ObjectMeta{Name: "cluster-api"}
	mutating := &registrationv1.MutatingWebhookConfiguration{ObjectMeta: name}
	validating := &registrationv1.ValidatingWebhookConfiguration{ObjectMeta: name}
	mutating.Webhooks = append(mutating.Webhooks, hook(server, "mutate", "machine", registrationv1.Create))
	for _, kind := range []string{"machinedeployment", "machinehealthcheck"} {
		mutating.Webhooks = append(mutating.Webhooks,
			hook(server, "mutate", kind, registrationv1.Create, registrationv1.Update))
		check := hook(server, "validate", kind, registrationv1.Create, registrationv1.Update)
		validating.Webhooks = append(validating.Webhooks, registrationv1.ValidatingWebhook{
			Name: check.Name, ClientConfig: check.ClientConfig, Rules: check.Rules, SideEffects: check.SideEffects,
			TimeoutSeconds: check.TimeoutSeconds, AdmissionReviewVersions: check.AdmissionReviewVersions,
		})
	}
	if err := errors.Join(mgr.GetClient().Create(ctx, mutating), mgr.GetClient().Create(ctx, validating)); err != nil {
		server.Close()
		return nil, err
	}
	return server, nil
}

// withWebhooks takes registrations on a server that the manager does not start.
type withWebhooks struct {
	manager.Manager
	server webhook.Server
}

func (w withWebhooks) GetWebhookServer() webhook.Server { return w.server }

func hook(
	server *httptest.Server, verb, kind string, on ...registrationv1.OperationType,
) registrationv1.MutatingWebhook {
	api := clusterv1.GroupVersion
	return registrationv1.MutatingWebhook{
		Name: verb + "." + kind + "." + api.Group,
		ClientConfig: registrationv1.WebhookClientConfig{
			URL:      new(server.URL + "/" + verb + "-cluster-x-k8s-io-" + api.Version + "-" + kind),
			CABundle: pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}),
		},
		Rules: []registrationv1.RuleWithOperations{{Operations: on, Rule: registrationv1.Rule{
			APIGroups: []string{api.Group}, APIVersions: []string{api.Version}, Resources: []string{kind + "s"},
		}}},
		SideEffects:             new(registrationv1.SideEffectClassNone),
		TimeoutSeconds:          new(int32(30)),
		AdmissionReviewVersions: []string{"v1"},
	}
}
