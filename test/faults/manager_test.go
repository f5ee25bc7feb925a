package faults

import (
	"errors"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/stretchr/testify/require"
	"k8s.io/client-go/rest"

	"github.com/drover-dev/drover/controllers"
	"github.com/drover-dev/drover/test/harness"
)

// manager runs one manager of a shard after another in the test's own process. They share nothing.
type manager struct {
	run   *run
	shard string

	mutex sync.Mutex
	line  *line
	end   func() error
}

func (m *manager) start() (err error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.line = &line{run: m.run, shard: m.shard}
	m.end, err = env.Launch(m.line.config(), controllers.Options{
		Namespaces: []string{m.run.Namespace}, Shard: m.shard, SettleTime: settleTime,
	})
	return err
}

func (m *manager) stop() error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.line.cut.Store(true)
	return m.end()
}

// startShard gives the run a manager for a shard.
func (r *run) startShard(shard string) {
	r.managers[shard] = &manager{run: r, shard: shard}
	require.NoError(r.T, r.managers[shard].start())
}

func (r *run) eachManager(do func(*manager) error) error {
	var errs []error
	for _, m := range r.managers {
		errs = append(errs, do(m))
	}
	return errors.Join(errs...)
}

// restart replaces every manager with one that remembers nothing, after doing something while none runs.
func (r *run) restart(between func() error) error {
	if err := errors.Join(r.eachManager((*manager).stop), between()); err != nil {
		return err
	}
	return r.eachManager((*manager).start)
}

// line is one manager's connection to the API server, on which the run's fault sits.
type line struct {
	run   *run
	shard string
	// cut is set when the manager dies. Nothing more gets through, however long its goroutines take to end.
	cut atomic.Bool
	// firstWrite and lastWrite leave out events and leases.
	firstWrite, lastWrite atomic.Pointer[time.Time]
}

var errKilled = errors.New("the manager was killed")

func (l *line) config() *rest.Config {
	config := env.ManagerConfig()
	config.Wrap(func(next http.RoundTripper) http.RoundTripper {
		return harness.RoundTripper(func(request *http.Request) (*http.Response, error) {
			return l.carry(next, request)
		})
	})
	return config
}

func (l *line) carry(next http.RoundTripper, request *http.Request) (*http.Response, error) {
	if l.cut.Load() {
		return nil, errKilled
	}
	described, err := harness.Describe(request)
	if err != nil {
		return nil, err
	}
	r, c := l.run, &call{Write: described, request: request, line: l, next: next}
	switch {
	case c.Resource == "events": // Nothing reads them, and they are a large share of the API server's work.
		return reply([]byte("{}")), nil
	case !c.IsResourceRequest || c.Resource == "leases":
		return next.RoundTrip(request)
	}
	if c.writes() {
		now := new(time.Now())
		l.firstWrite.CompareAndSwap(nil, now)
		l.lastWrite.Store(now)
		r.stirred.Store(now)
		r.wrote.Add(1)
	}
	if r.fault.intercept != nil && r.armed.Load() {
		return r.fault.intercept(r, c)
	}
	return c.send()
}

// call is one of the manager's requests.
type call struct {
	harness.Write
	request *http.Request
	line    *line
	next    http.RoundTripper
	// point is set once a write has succeeded.
	point point
}

func (c *call) writes() bool { return c.request.Method != http.MethodGet }

func (c *call) succeeded() bool { return c.point != point{} }

// send passes the call on to the API server.
func (c *call) send() (*http.Response, error) {
	if c.Verb == "list" && c.Resource == "customresourcedefinitions" {
		return listDefinitions()
	}
	r := c.line.run
	response, err := c.next.RoundTrip(c.request)
	switch {
	case err != nil || response.StatusCode >= http.StatusMultipleChoices:
	case c.Verb == "watch" && r.fault.lag != nil:
		response.Body = r.delay(response.Body, r.fault.lag(c))
	case c.writes() && r.armed.Load():
		c.point = r.count(c)
	}
	return response, err
}

// point is a place in a story: just after the nth successful write of one sort, such as "patch-clusters".
// Counting by sort keeps a point in place when writes to different objects swap their order.
type point struct {
	sort string
	nth  int
}

func (r *run) count(c *call) point {
	reached := point{sort: c.Verb + "-" + c.Resource, nth: 1}
	if c.Subresource != "" {
		reached.sort = c.Subresource + "-" + c.Resource
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, earlier := range r.writes {
		if earlier.sort == reached.sort {
			reached.nth++
		}
	}
	r.writes = append(r.writes, reached)
	return reached
}

func (r *run) reached(p point) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return slices.Contains(r.writes, p)
}
