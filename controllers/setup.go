package controllers

import (
	"context"
	"errors"
	"strings"

	"github.com/go-logr/logr"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/events"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/controllers/metrics"
	"github.com/drover-dev/drover/internal/family"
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
	families family.List
}

// addLoop adds the controller of one family.
func (e *environment) addLoop(f family.Family) error {
	l := &loop{environment: e, family: f}
	log := e.manager.GetLogger().WithValues("kind", f.Name)
	c, err := controller.New(strings.ToLower(f.Name), e.manager, controller.Options{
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
	return c.Watch(source.Func(func(ctx context.Context, work queue) error {
		l.queue = work
		return l.follow(logr.NewContext(ctx, log))
	}))
}

// follow wakes each key that has a manifest or unfinished work, now and whenever one appears or changes.
func (l *loop) follow(ctx context.Context) error {
	var errs []error
	for _, keys := range keySourcesOf(l.family) {
		errs = append(errs, keys.Follow(ctx, l.cache, func(manifest v1alpha1.Manifest) {
			if key, ours := keys.keyOf(manifest); ours {
				l.Wake(key)
			}
		}))
	}
	if l.family.Unfinished != nil {
		errs = append(errs, l.family.Unfinished(ctx, l.cache, l.Wake))
	}
	return errors.Join(errs...)
}
