package faults

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/test/harness"
)

// fault is one thing that goes wrong. It serves one run, in which it must set struck.
type fault struct {
	kind, variant string
	// before and after run on the test's goroutine, around the story's steps.
	before, after func(*run)
	// intercept, if set, is given each request between the two.
	intercept interceptor
	// lag, if set, says how late the events of a watch arrive between the two.
	lag func(*call) time.Duration
	// needless, if set, reports whether a run in which the fault never struck provably gave it no chance.
	needless func(*run) bool
}

type interceptor func(*run, *call) (*http.Response, error)

// at strikes just after one write has succeeded. If strike returns an error, the manager gets that instead of
// the reply.
func at(p point, kind string, strike func(*run, *call) error) fault {
	return fault{
		kind: kind, variant: fmt.Sprintf("%s-%d", p.sort, p.nth),
		intercept: func(r *run, c *call) (*http.Response, error) {
			response, err := c.send()
			if c.point != p {
				return response, err
			}
			r.struck.Store(true)
			if err := strike(r, c); err != nil {
				return nil, errors.Join(err, response.Body.Close())
			}
			return response, nil
		},
		// How many writes of a sort there are depends on timing. A status may even skip every state that it would show.
		needless: func(r *run) bool {
			mayBeFewer := strings.HasPrefix(p.sort, "status-") || r.reached(point{p.sort, 1})
			return mayBeFewer && !r.reached(p)
		},
	}
}

// crash kills the manager that has made the write at a point, and leaves it to revive to start another.
func crash(p point, kind string, revive func(r *run, dead *manager) error) fault {
	return at(p, kind, func(r *run, c *call) error {
		c.line.cut.Store(true)
		r.meanwhile(func() error { return revive(r, r.managers[c.line.shard]) })
		return errKilled
	})
}

// kill lets any other shard run on.
func kill(p point) fault {
	return crash(p, "kill", func(_ *run, dead *manager) error { return errors.Join(dead.stop(), dead.start()) })
}

// lostReplies lets the manager hear of no write that succeeds.
func lostReplies() fault {
	return fault{kind: "lost-reply", intercept: func(r *run, c *call) (*http.Response, error) {
		response, err := c.send()
		if !c.succeeded() {
			return response, err
		}
		r.struck.Store(true)
		return nil, errors.Join(io.ErrUnexpectedEOF, response.Body.Close())
	}}
}

// firstAttempts gives fail the first attempt at every call that matters, so that one run covers them all.
// Attempts at an object then pass until one succeeds.
func firstAttempts(kind string, matters func(*call) bool, fail interceptor) fault {
	var failed sync.Map
	var failures atomic.Int32
	return fault{kind: kind, intercept: func(r *run, c *call) (*http.Response, error) {
		if !matters(c) {
			return c.send()
		}
		var sent struct{ Metadata struct{ Name string } }
		_ = json.Unmarshal(c.Body, &sent) // Only a creation names its object there.
		target := c.Verb + c.Path + sent.Metadata.Name + c.request.URL.Query().Get("labelSelector")
		if _, retried := failed.LoadOrStore(target, true); !retried {
			r.struck.Store(true)
			if failures.Add(1) > unaidedRetries && !r.hurrying.Swap(true) {
				r.meanwhile(r.hurry)
			}
			return fail(r, c)
		}
		response, err := c.send()
		if c.succeeded() {
			failed.Delete(target)
		}
		return response, err
	}}
}

// unaidedRetries is how many failures a manager has to get over by itself. Its pause grows while they last,
// so after those the run hurries it.
const unaidedRetries = 4

// hurry touches every manifest of the run, once its managers have stopped writing.
func (r *run) hurry() error {
	for busy := true; busy; {
		before := r.wrote.Load()
		time.Sleep(time.Second)
		busy = r.armed.Load() && r.wrote.Load() != before
	}
	r.hurrying.Store(false)
	manifests, err := r.manifests(env.Watches)
	if err != nil {
		return err
	}
	return patchAny(harness.Annotation("test.drover.dev/touched", time.Now().String()), manifests)
}

func notWatch(c *call) bool { return c.Verb != "watch" }

func refuse(code int32, reason metav1.StatusReason, matters func(*call) bool) fault {
	return firstAttempts(fmt.Sprint("status-", code), matters, func(*run, *call) (*http.Response, error) {
		return harness.Refusal(code, reason, "injected")
	})
}

func conflicts() fault {
	return refuse(http.StatusConflict, metav1.StatusReasonConflict, (*call).writes)
}

// throttling sends no Retry-After, which the client library would obey without telling Drover.
func throttling() fault {
	return refuse(http.StatusTooManyRequests, metav1.StatusReasonTooManyRequests, notWatch)
}

func serverErrors() fault {
	return refuse(http.StatusInternalServerError, metav1.StatusReasonInternalError, notWatch)
}

func timeouts() fault {
	return firstAttempts("time-out", notWatch, func(*run, *call) (*http.Response, error) {
		return nil, os.ErrDeadlineExceeded
	})
}

// lateWrites times out every write that matters, and delivers it all the same: just before the next write,
// or when the story has ended.
func lateWrites(matters func(*call) bool, untilTheEnd bool) fault {
	var (
		mutex sync.Mutex
		held  []*call
	)
	deliver := func(r *run) {
		mutex.Lock()
		defer mutex.Unlock()
		for _, c := range held {
			response, err := c.send()
			if err != nil {
				r.T.Errorf("delivering %s: %v", c, err)
				continue
			}
			response.Body.Close()
		}
		held = nil
	}
	f := firstAttempts("late-write", matters, func(_ *run, c *call) (*http.Response, error) {
		mutex.Lock()
		defer mutex.Unlock()
		c.rewrite(context.Background(), c.Body)
		held = append(held, c)
		return harness.Refusal(http.StatusGatewayTimeout, metav1.StatusReasonTimeout, "injected")
	})
	f.variant, f.after = "at-the-end", deliver
	if timeOut := f.intercept; !untilTheEnd {
		f.variant, f.intercept = "before-the-next", func(r *run, c *call) (*http.Response, error) {
			if c.writes() {
				deliver(r)
			}
			return timeOut(r, c)
		}
	}
	return f
}

// rewrite gives the call a copy of its request with another context and body.
func (c *call) rewrite(ctx context.Context, body []byte) {
	c.request, c.Body = c.request.Clone(ctx), body
	setBody(c.request, body)
}

func setBody(request *http.Request, body []byte) {
	request.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(body)), nil }
	request.Body, request.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
}

// webhookDown takes Rancher's webhook down for a while at each write that it guards.
func webhookDown() fault {
	const outage = 400 * time.Millisecond
	guarded := func(c *call) bool {
		return c.writes() && c.Verb != "delete" && (c.APIGroup == clusterKind.Group || c.APIGroup == configKind.Group)
	}
	var down sync.Mutex
	return firstAttempts("webhook-down", guarded, func(r *run, c *call) (*http.Response, error) {
		down.Lock()
		bringUp := env.Rancher.TakeWebhookDown(r.Namespace)
		response, err := c.send()
		if c.succeeded() {
			r.T.Errorf("%s succeeded without the webhook", c)
		}
		r.meanwhile(func() error {
			defer down.Unlock()
			time.Sleep(outage)
			bringUp()
			return nil
		})
		return response, err
	})
}
