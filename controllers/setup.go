package controllers

import (
	"context"
	"errors"
	"strings"

	"github.com/go-logr/logr"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/events"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/drover-dev/drover/controllers/metrics"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/store"
)

// workers outnumber cores, because passes spend their time waiting for the API server.
const workers = 16

// environment is what all loops share.
type environment struct {
	Options
	manager  manager.Manager
	client   dynamic.Interface
	cache    *store.Cache
	events   events.EventRecorder
	metrics  *metrics.Collector
	families []family
}

func addLoop[Input any](shared *environment, kind string, manifests family,
	observe func(r *store.Reader, namespace, name string) Input, decide func(Input, decision.Moment) decision.Decision,
) error {
	shared.families = append(shared.families, manifests)
	l := &loop[Input]{environment: shared, family: manifests, observe: observe, decide: decide}
	log := shared.manager.GetLogger().WithValues("kind", kind)
	c, err := controller.New(strings.ToLower(kind), shared.manager, controller.Options{
		Reconciler:              l,
		MaxConcurrentReconciles: workers,
		RateLimiter:             &backoff{},
		SkipNameValidation:      new(true), // Tests run several managers in one process.
		LogConstructor: func(request *reconcile.Request) logr.Logger {
			if request == nil {
				return log
			}
			return log.WithValues("namespace", request.Namespace, "name", request.Name)
		},
	})
	if err != nil {
		return err
	}
	return c.Watch(source.Func(func(ctx context.Context, queue workqueue.TypedRateLimitingInterface[reconcile.Request]) error {
		l.queue = queue
		var errs []error
		for _, member := range manifests.members {
			errs = append(errs, member.follow(logr.NewContext(ctx, log), shared.cache, l))
		}
		return errors.Join(errs...)
	}))
}
