package faults

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/test/harness"
)

const (
	settleTime = 200 * time.Millisecond
	// quietTime outlasts the settle time and the manager's second look after a write.
	quietTime = 800 * time.Millisecond
)

// run is one telling of a story, with one fault, in a namespace and under managers of its own.
type run struct {
	*harness.Scope
	story   story
	fault   fault
	monitor *monitor
	// managers is keyed by shard. None is added once the run is armed.
	managers map[string]*manager

	// armed is set from the story's begin until its fault is lifted.
	armed  atomic.Bool
	struck atomic.Bool
	// wrote counts the writes sent, and stirred is when the manager or the fault last did something.
	wrote   atomic.Int32
	stirred atomic.Pointer[time.Time]
	// pending is what the fault does in the background, and chores counts it.
	pending sync.WaitGroup
	chores  atomic.Int32
	// hurrying is set while a hurry waits, which then serves every failure until it touches the manifests.
	hurrying atomic.Bool

	mutex sync.Mutex
	// writes lists those that succeeded while the run was armed.
	writes []point
}

// outcome is what a run ends with.
type outcome struct {
	state  state
	writes []point
	// violation is the first thing that should never have happened. The run stops at it.
	violation error
}

// play tells a story. If want is set, the run has until the timeout to reach that state.
func play(t *testing.T, s story, f fault, want state) (*run, outcome) {
	t.Helper()
	require.NoError(t, startWatches())
	r := &run{Scope: env.Scope(t), story: s, fault: f, managers: map[string]*manager{}}
	r.SkipClosingChecks()
	r.stirred.Store(new(time.Now()))
	r.monitor = watch(r.Namespace, s.fleet)
	for _, shard := range s.shards() {
		r.startShard(shard)
	}
	defer func() {
		r.armed.Store(false)
		r.pending.Wait()
		require.NoError(t, r.eachManager((*manager).stop))
	}()

	var ended outcome
	ended.violation = stopAtViolation(func() {
		s.tell(r)
		r.await("the fault to end", r.idle)
		if f.after != nil {
			f.after(r)
		}
		r.armed.Store(false)
		ended.state = r.awaitRest(want)
	})
	r.mutex.Lock()
	defer r.mutex.Unlock()
	ended.writes = r.writes
	return r, ended
}

// dropCredentials keeps runs from growing slower, as each new manager lists the credentials of all.
// Those of hosted clusters stay: their operators would never stop asking for them.
func (r *run) dropCredentials() {
	if r.story.hosted {
		return
	}
	for _, object := range r.globalObjects() {
		if object.GroupVersionKind() == secretKind {
			require.NoError(r.T, client.IgnoreNotFound(env.Client.Delete(r.T.Context(), &object)))
		}
	}
}

// halt carries a violation out of a story.
type halt struct{ violation error }

func stopAtViolation(tell func()) (violation error) {
	defer func() {
		switch caught := recover().(type) {
		case nil:
		case halt:
			violation = caught.violation
		default:
			panic(caught)
		}
	}()
	tell()
	return nil
}

// begin ends the story's scene-setting, and arms the fault.
func (r *run) begin() {
	if r.fault.before != nil {
		r.fault.before(r)
	}
	r.armed.Store(true)
}

// step acts, allowing those further effects, and waits until they have happened and every manifest is Ready.
func (r *run) step(asked effects, act func()) {
	r.T.Helper()
	r.monitor.allow(asked)
	act()
	r.await("the step to end", func() error {
		// The watches are free to ask, but may not have seen the act yet.
		if err := errors.Join(r.monitor.outstanding(), r.allReady(env.Watches)); err != nil {
			return err
		}
		return r.allReady(env.Client)
	})
}

// await is Await that ends the story at the first violation.
func (r *run) await(what string, check func() error) {
	r.T.Helper()
	r.Await(what, func() error {
		if violation := r.monitor.violation(); violation != nil {
			panic(halt{violation})
		}
		return check()
	})
}

// awaitRest returns the state once it is the one wanted, and neither it nor the manager moves.
func (r *run) awaitRest(want state) (got state) {
	r.T.Helper()
	r.stirred.Store(new(time.Now()))
	r.await("the end state", func() error {
		if err := errors.Join(r.idle(), r.quiet(), r.allReady(env.Watches)); err != nil {
			return err
		}
		last := got
		if got = r.readState(); want != nil {
			last = want
		}
		if diff := got.diff(last); diff != "" {
			return fmt.Errorf("the state differs (-want +got):\n%s", diff)
		}
		return nil
	})
	r.await("the watches to show the end", r.monitor.caughtUp)
	if violation := r.monitor.violation(); violation != nil {
		panic(halt{violation})
	}
	return got
}

// meanwhile does part of a fault in the background.
func (r *run) meanwhile(chore func() error) {
	r.chores.Add(1)
	r.pending.Go(func() {
		defer r.chores.Add(-1)
		if err := chore(); err != nil {
			r.T.Errorf("injecting the fault: %v", err)
		}
		r.stirred.Store(new(time.Now()))
	})
}

func (r *run) idle() error {
	if r.chores.Load() > 0 {
		return errors.New("the fault is still at work")
	}
	return nil
}

func (r *run) quiet() error {
	if since := time.Since(*r.stirred.Load()); since < quietTime {
		return fmt.Errorf("the manager wrote %s ago", since)
	}
	return nil
}

// clusterKeys returns those of the fleet's clusters or, without a fleet, that of the one cluster.
func (r *run) clusterKeys() (keys []client.ObjectKey) {
	if !r.story.fleet.exists() {
		return []client.ObjectKey{r.key()}
	}
	for _, m := range r.story.fleet.members {
		keys = append(keys, client.ObjectKey{Namespace: r.Namespace, Name: m.name})
	}
	return keys
}

func (r *run) key() client.ObjectKey {
	return client.ObjectKey{Namespace: r.Namespace, Name: clusterName}
}
