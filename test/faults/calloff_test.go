package faults

import (
	"errors"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
)

const gated = `rollout: {approval: Disruptive}`

// tellRevert deletes a pool and then everything, and puts each back while its destruction waits for approval.
func tellRevert(r *run) {
	c := r.provision("main", "spare")
	r.step(nil, func() { r.Patch(c.cluster, gated) })
	r.begin()
	r.step(nil, func() {
		r.deleteAndAwait(c.pools[1])
		r.Create(r.rke2("main", "spare").pools[1])
	})
	again := r.rke2("main", "spare")
	r.step(nil, func() {
		r.deleteAndAwait(c.cluster, c.credential, c.pools[0], c.pools[1])
		r.Create(again.pools[1], again.cluster, again.credential, again.pools[0])
	})
}

func (r *run) deleteAndAwait(manifests ...client.Object) {
	r.Delete(manifests...)
	for _, manifest := range manifests {
		r.await(manifest.GetName()+" to make way", func() error {
			if r.Exists(manifest) {
				return errors.New("it is still there")
			}
			return nil
		})
	}
}

// TestManifestThatIsBackUnseenIsSpared approves a pool's destruction while the manager's watch hides its new manifest.
func TestManifestThatIsBackUnseenIsSpared(t *testing.T) {
	t.Parallel()
	t.Run("with-its-safeguard", func(t *testing.T) {
		t.Parallel()
		require.NoError(t, (&hiddenReturn{}).play(t))
		score.add("frozen-watch", true)
	})
	if *all {
		t.Run("without-its-safeguard", func(t *testing.T) {
			t.Parallel()
			require.ErrorContains(t, (&hiddenReturn{blind: true}).play(t), poolRemoved("spare"))
			score.add("removed-safeguard", true)
		})
	}
}

// hiddenReturn holds the watch of pools back until the manager has twice listed them, and so has twice been about
// to destroy one. If it is blind, the list is empty.
type hiddenReturn struct {
	blind  bool
	listed atomic.Int32
}

func (h *hiddenReturn) play(t *testing.T) (violation error) {
	t.Helper()
	_, ended := play(t, story{tell: h.tell}, fault{lag: h.lag, intercept: h.intercept}, nil)
	return ended.violation
}

func (h *hiddenReturn) tell(r *run) {
	c := r.provision("main", "spare")
	r.step(nil, func() { r.Patch(c.cluster, gated) })
	r.Delete(c.pools[1])
	r.AwaitDeletion(c.pools[1], v1alpha1.ReasonAwaitingApproval)
	r.await("the manager to go quiet", r.quiet)
	r.begin()
	renamed := r.Pool(c.cluster, "spare", harness.Worker)
	renamed.Name = "renamed"
	r.Create(renamed)
	r.Approve(c.cluster)
	r.await("the manager to look for the pool's manifests", func() error {
		if h.listed.Load() < 2 || h.blind {
			return errors.New("it has not, or has done no harm")
		}
		return nil
	})
}

func (*hiddenReturn) lag(c *call) time.Duration {
	if c.Resource == "machinepools" {
		return time.Hour
	}
	return 0
}

func (h *hiddenReturn) intercept(r *run, c *call) (*http.Response, error) {
	if c.Verb == "list" && c.Resource == "machinepools" && r.armed.Load() {
		if h.listed.Add(1); h.blind {
			return reply([]byte(`{"apiVersion": "drover.dev/v1alpha1", "kind": "MachinePoolList", "items": []}`)), nil
		}
	}
	return c.send()
}
