package faults

import (
	"encoding/json"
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

// outdated is a story in which a manager has reason to act on a manifest that has since changed, unknown to it.
type outdated struct {
	name string
	// resource and shard say which watch is held back.
	resource, shard string
	// tell calls freeze with the manifest when that watch is to stop.
	tell func(r *run, freeze func(client.Object))
	// harm is what acting on the old manifest does.
	harm string
}

var outdatedStories = []outdated{
	{"withdrawn-restore", "etcdrestores", defaultShard, tellWithdrawnRestore, restoreStarted},
	{"scale-down", "machinepools", otherShard, tellHandOverAfter(func(r *run, spare client.Object) {
		r.step(effects{machineDeleted("spare"): 1}, func() { r.Patch(spare, `quantity: 0`) })
	}), machineCreated("spare")},
	{"pool-removal", "machinepools", otherShard, tellHandOverAfter(func(r *run, spare client.Object) {
		r.step(effects{machineDeleted("spare"): 1, poolRemoved("spare"): 1}, func() { r.Delete(spare) })
	}), machineCreated("spare")},
}

// tellWithdrawnRestore deletes a restore that waits for its backup, and then takes that backup.
func tellWithdrawnRestore(r *run, freeze func(client.Object)) {
	c := r.provision("main")
	withdrawn := r.Restore(c.cluster, "rollback", v1alpha1.RestoreNone, harness.FromBackup("nightly"))
	r.Create(withdrawn)
	r.AwaitStalled(withdrawn, v1alpha1.ReasonSnapshotNotFound)
	freeze(withdrawn)
	r.Delete(withdrawn)
	r.monitor.allow(effects{snapshotRequested: 1})
	r.Create(r.Backup(c.cluster, "nightly"))
}

// tellHandOverAfter lets the default shard carry out an edit, and then gives the cluster to one that has not seen it.
func tellHandOverAfter(edit func(r *run, spare client.Object)) func(*run, func(client.Object)) {
	return func(r *run, freeze func(client.Object)) {
		spare := r.provision("main", "spare").pools[1]
		r.startOtherShard()
		freeze(spare)
		edit(r, spare)
		require.NoError(r.T, r.moveToShard(otherShard))
	}
}

func TestOutdatedManifestIsNotActedOn(t *testing.T) {
	t.Parallel()
	for i, s := range outdatedStories {
		if i > 0 && !*all {
			break
		}
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			require.NoError(t, (&frozenWatch{outdated: s}).play(t))
			score.add("frozen-watch", true)
		})
		t.Run(s.name+"-without-its-safeguard", func(t *testing.T) {
			t.Parallel()
			require.ErrorContains(t, (&frozenWatch{outdated: s, blind: true}).play(t), s.harm)
			score.add("removed-safeguard", true)
		})
	}
}

// frozenWatch holds a watch back until the manager has twice asked the API server for the manifest, and so has
// twice been about to write. If it is blind, the answer is as old as the cache.
type frozenWatch struct {
	outdated
	blind bool

	watching atomic.Bool
	asked    atomic.Int32
	manifest string
	frozen   []byte
}

func (w *frozenWatch) play(t *testing.T) (violation error) {
	t.Helper()
	_, ended := play(t, story{tell: func(r *run) {
		w.tell(r, func(manifest client.Object) { w.freeze(r, manifest) })
		r.await("the manager to confirm the manifest", func() error {
			if w.asked.Load() < 2 || w.blind {
				return errors.New("it has not, or has done no harm")
			}
			return nil
		})
	}}, fault{lag: w.lag, intercept: w.intercept}, nil)
	return ended.violation
}

func (w *frozenWatch) concerns(c *call) bool {
	return c.Resource == w.resource && c.line.shard == w.shard
}

func (w *frozenWatch) lag(c *call) time.Duration {
	if !w.concerns(c) {
		return 0
	}
	w.watching.Store(true)
	return time.Hour
}

func (w *frozenWatch) freeze(r *run, manifest client.Object) {
	r.Until("the watch to start", w.watching.Load)
	r.await("the manager to go quiet", r.quiet)
	r.Refresh(manifest)
	kind, err := env.Client.GroupVersionKindFor(manifest)
	require.NoError(r.T, err)
	manifest.GetObjectKind().SetGroupVersionKind(kind)
	w.manifest = manifest.GetName()
	w.frozen, err = json.Marshal(manifest)
	require.NoError(r.T, err)
	r.begin()
}

func (w *frozenWatch) intercept(_ *run, c *call) (*http.Response, error) {
	if c.Verb == "get" && w.concerns(c) && c.Name == w.manifest {
		if w.asked.Add(1); w.blind {
			return reply(w.frozen), nil
		}
	}
	return c.send()
}
