package harness

import (
	"context"
	"net/http"

	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/cache"
)

// startWatches watches Drover's kinds at once, as a test may remove their CRDs. Others follow when first asked for.
func (e *Env) startWatches() (err error) {
	options := cache.Options{Scheme: e.Client.Scheme(), DefaultTransform: cache.TransformStripManagedFields()}
	if e.Watches, err = cache.New(e.patientConfig(), options); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(context.Background())
	e.stopWatches = cancel
	go e.Watches.Start(ctx) //nolint:errcheck // It fails only if it has been started before.
	for _, kind := range ManifestKinds() {
		if _, err := e.Watches.GetInformerForKind(ctx, kind, cache.BlockUntilSynced(false)); err != nil {
			return err
		}
	}
	e.Watches.WaitForCacheSync(ctx)
	return nil
}

// patientConfig is for the tests' own clients, which wait out a restart. Drover and Rancher get no such help.
func (e *Env) patientConfig() *rest.Config {
	config := rest.CopyConfig(e.Config)
	config.Wrap(func(next http.RoundTripper) http.RoundTripper {
		return RoundTripper(func(request *http.Request) (*http.Response, error) {
			e.outage.RLock()
			defer e.outage.RUnlock()
			return next.RoundTrip(request)
		})
	})
	return config
}

// RestartAPIServer holds the requests of Client and Watches until the server is back.
func (e *Env) RestartAPIServer() error {
	e.outage.Lock()
	defer e.outage.Unlock()
	return e.Env.RestartAPIServer()
}
