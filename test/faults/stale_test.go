package faults

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"net/http"
	"net/url"
	"path"
	"slices"
	"sync/atomic"
	"time"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
)

// longLag outlasts the settle time, a machine's boot, and both the manager's wait for its own write and its second
// look after that.
const longLag = 1800 * time.Millisecond

// group is a set of kinds whose caches fall behind together.
type group struct {
	name string
	has  func(*call) bool
}

var (
	manifests      = group{"manifests", func(c *call) bool { return c.APIGroup == v1alpha1.GroupVersion.Group }}
	rancherObjects = group{"rancher", func(c *call) bool {
		return !manifests.has(c) && c.Resource != "customresourcedefinitions"
	}}
	clusters       = group{"clusters", func(c *call) bool { return c.Resource == "clusters" }}
	allButClusters = group{"all-but-clusters", func(c *call) bool { return rancherObjects.has(c) && !clusters.has(c) }}
)

// in narrows a group to the caches of one shard.
func (g group) in(shard string) group {
	name := g.name + "-in-" + cmp.Or(shard, "default")
	return group{name, func(c *call) bool { return g.has(c) && c.line.shard == shard }}
}

func lagging(g group) fault {
	return fault{kind: "stale-cache", variant: g.name, lag: func(c *call) time.Duration {
		if g.has(c) {
			return longLag
		}
		return 0
	}}
}

// laggingAtRandom gives each kind, in each shard, a lag of its own.
func laggingAtRandom(seed int) fault {
	return fault{kind: "stale-cache", variant: fmt.Sprint("seed-", seed), lag: func(c *call) time.Duration {
		hash := fnv.New32a()
		fmt.Fprint(hash, seed, c.APIGroup, c.Resource, c.line.shard)
		return []time.Duration{0, longLag / 10, longLag / 3, longLag}[hash.Sum32()>>16%4]
	}}
}

// delay passes a stream on in order, each part of it late by lag while the run is armed.
func (r *run) delay(stream io.ReadCloser, lag time.Duration) io.ReadCloser {
	if lag == 0 {
		return stream
	}
	type part struct {
		data []byte
		due  time.Time
	}
	parts := make(chan part, 4096)
	go func() {
		defer close(parts)
		buffer := make([]byte, 32<<10)
		for {
			n, err := stream.Read(buffer)
			next := part{data: slices.Clone(buffer[:n])}
			if n > 0 && r.armed.Load() {
				r.struck.Store(true)
				next.due = time.Now().Add(lag)
			}
			if parts <- next; err != nil {
				return
			}
		}
	}()
	reader, writer := io.Pipe()
	go func() {
		defer writer.Close()
		for next := range parts {
			for time.Now().Before(next.due) && r.armed.Load() {
				time.Sleep(longLag / 30)
				r.stirred.Store(new(time.Now()))
			}
			if _, err := writer.Write(next.data); err != nil {
				stream.Close()
			}
		}
	}()
	return reader
}

// staleStart restarts the manager when the story has ended, against an API server that is still at an earlier
// point for some kinds. That server answers from the past each list that lets it, or all if it lies.
type staleStart struct {
	behind group
	lies   bool

	revision atomic.Pointer[string]
	// restarted is set while the successor talks to that server, and lists counts its lists of those kinds.
	restarted atomic.Bool
	lists     atomic.Int32
}

func (s *staleStart) at(p point) fault {
	f := at(p, "stale-first-list", func(r *run, c *call) error {
		var nothing corev1.ConfigMapList
		err := env.Client.List(c.request.Context(), &nothing, client.InNamespace(r.Namespace))
		s.revision.Store(&nothing.ResourceVersion)
		return err
	})
	markPoint := f.intercept
	f.variant, f.after = s.behind.name+"-at-"+f.variant, s.restart
	f.intercept = func(r *run, c *call) (*http.Response, error) {
		if s.restarted.Load() && s.behind.has(c) && !c.writes() {
			return s.serve(c)
		}
		return markPoint(r, c)
	}
	return f
}

func (s *staleStart) restart(r *run) {
	if s.revision.Load() == nil {
		return
	}
	require.NoError(r.T, r.restart(func() error {
		s.restarted.Store(true)
		return nil
	}))
	defer s.restarted.Store(false)
	r.await("the successor to list", func() error {
		if s.lists.Load() == 0 {
			return fmt.Errorf("it has listed no %s", s.behind.name)
		}
		return nil
	})
	if s.lies {
		r.await("a violation", func() error { return errors.New("there is none") })
	}
	time.Sleep(longLag)
	r.awaitRest(nil)
}

func (s *staleStart) serve(c *call) (*http.Response, error) {
	query := c.request.URL.Query()
	switch {
	case query.Has("sendInitialEvents"):
		return harness.Refusal(http.StatusUnprocessableEntity, metav1.StatusReasonInvalid,
			"this server cannot stream a list")
	case c.Verb == "watch":
		for s.restarted.Load() && c.request.Context().Err() == nil {
			time.Sleep(longLag / 10)
		}
	case c.Verb == "list":
		s.lists.Add(1)
		if query.Get("resourceVersion") == "0" || s.lies {
			s.backdate(c, query)
		}
	case s.lies:
		return s.getFromThePast(c)
	}
	return c.send()
}

func (s *staleStart) backdate(c *call, query url.Values) {
	query.Set("resourceVersion", *s.revision.Load())
	query.Set("resourceVersionMatch", string(metav1.ResourceVersionMatchExact))
	c.request = c.request.Clone(c.request.Context())
	c.request.URL.RawQuery = query.Encode()
}

// getFromThePast goes through a list, as only a list can name an exact revision.
func (s *staleStart) getFromThePast(c *call) (*http.Response, error) {
	s.backdate(c, url.Values{"fieldSelector": {"metadata.name=" + c.Name}})
	c.request.URL.Path = path.Dir(c.request.URL.Path)
	response, err := c.send()
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var found struct{ Items []json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&found); err != nil || len(found.Items) == 0 {
		return harness.Refusal(http.StatusNotFound, metav1.StatusReasonNotFound, "it did not exist then")
	}
	return reply(found.Items[0]), nil
}
