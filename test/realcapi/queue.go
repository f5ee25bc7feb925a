package realcapi

import (
	"sync"
	"time"

	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/controller/priorityqueue"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

type (
	queue       = workqueue.TypedRateLimitingInterface[reconcile.Request]
	rateLimiter = workqueue.TypedRateLimiter[reconcile.Request]
)

// pace bounds the time between two passes of a controller over one object.
type pace struct {
	// least lets changes pile up, so that one pass and one write serve them all. Cluster API's own is a second.
	least time.Duration
	// most, unless zero, cuts short the half minute for which a controller waits when its cache lacks a new object.
	most time.Duration
}

var (
	clusterPace = pace{least: 700 * time.Millisecond, most: time.Second}
	machinePace = pace{least: 100 * time.Millisecond, most: time.Second}
	poolPace    = pace{least: 300 * time.Millisecond}
)

// options have a controller keep to the pace, and retry a failed pass within a second.
func (p pace) options() controller.Options {
	return controller.Options{
		MaxConcurrentReconciles: 10,
		RateLimiter: workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](
			20*time.Millisecond, time.Second),
		NewQueue: func(name string, limiter rateLimiter) queue {
			limited := func(o *priorityqueue.Opts[reconcile.Request]) { o.RateLimiter = limiter }
			return &pacedQueue{PriorityQueue: priorityqueue.New(name, limited), pace: p}
		},
	}
}

type pacedQueue struct {
	priorityqueue.PriorityQueue[reconcile.Request]
	pace
	started sync.Map // request to the time.Time when its last pass began
}

func (q *pacedQueue) Add(request reconcile.Request) { q.AddWithOpts(priorityqueue.AddOpts{}, request) }

func (q *pacedQueue) AddWithOpts(opts priorityqueue.AddOpts, requests ...reconcile.Request) {
	if q.most > 0 {
		opts.After = min(opts.After, q.most)
	}
	for _, request := range requests {
		value, _ := q.started.Load(request)
		started, _ := value.(time.Time)
		paced := opts
		paced.After = max(opts.After, time.Until(started.Add(q.least)))
		q.PriorityQueue.AddWithOpts(paced, request)
	}
}

func (q *pacedQueue) GetWithPriority() (request reconcile.Request, priority int, shutdown bool) {
	request, priority, shutdown = q.PriorityQueue.GetWithPriority()
	q.started.Store(request, time.Now())
	return request, priority, shutdown
}
