package operation

import (
	"context"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/rancher/managed"
	"github.com/drover-dev/drover/internal/store"
)

// The pause between two requests to one cluster doubles from the first to the longest.
const (
	firstPause   = time.Second
	longestPause = 30 * time.Second
)

// inquiries asks managed clusters for their snapshot files and their marks, and Rancher for their release. It does so
// beside the passes, so that a cluster that does not answer holds up no other. The zero value is ready for use.
type inquiries struct {
	files inquirer[[]*rancher.Snapshot]
	marks inquirer[rancher.Marks]
	keys  inquirer[bool]
}

// observe gives the input the cluster's latest answers, and asks again where that is due.
func (i *inquiries) observe(r *store.Reader, key types.NamespacedName, in *Input) {
	if i == nil || r.Err() != nil {
		return
	}
	in.AsksCluster = true
	in.Listing = i.files.latest(r, key, question[[]*rancher.Snapshot]{
		cluster: in.Cluster, id: in.filesQuestion(), ask: managed.Cluster.SnapshotFiles,
	})
	due := in.dueMarks()
	in.Marks = i.marks.latest(r, key, question[rancher.Marks]{
		cluster: in.Cluster, id: in.marksQuestion(), ask: managed.Cluster.Marks,
		isFinal: func(marks rancher.Marks) bool { return marks.Cover(due) },
	})
	version := in.releaseQuestion()
	in.CanRotateKeys = i.keys.latest(r, key, question[bool]{
		cluster: in.Cluster, id: version,
		ask: func(cluster managed.Cluster, ctx context.Context) (bool, error) {
			return cluster.CanRotateKeys(ctx, version)
		},
		isFinal: func(bool) bool { return true },
	})
}

type question[T any] struct {
	cluster *rancher.Cluster
	// id changes when earlier answers no longer count. It is "" if there is nothing to ask.
	id  string
	ask func(managed.Cluster, context.Context) (T, error)
	// isFinal, if set, tells an answer after which the cluster is left alone.
	isFinal func(T) bool
}

// inquirer has one question at a time for each cluster.
type inquirer[T any] struct {
	mutex     sync.Mutex
	inquiries map[types.NamespacedName]*inquiry[T]
}

type inquiry[T any] struct {
	cluster  types.UID
	question string
	// due is unset while a request is out, during the pause after it, and after a final answer.
	due          bool
	pause        time.Duration
	answer       *Answer[T]
	failingSince time.Time
}

func (i *inquirer[T]) latest(r *store.Reader, key types.NamespacedName, q question[T]) *Answer[T] {
	current, answer, due := i.find(key, q)
	if !due {
		return answer
	}
	cluster := managed.Observe(r, q.cluster)
	if r.Err() != nil {
		i.update(func() { current.due = true })
		return nil
	}
	r.InBackground(func(ctx context.Context, wake func()) {
		value, err := q.ask(cluster, ctx)
		i.update(func() { current.note(value, err) })
		wake()
		if err == nil && q.isFinal != nil && q.isFinal(value) {
			return
		}
		select {
		case <-time.After(current.pause):
			i.update(func() {
				current.due = true
				current.pause = min(2*current.pause, longestPause)
			})
			wake()
		case <-ctx.Done():
		}
	})
	return answer
}

func (i *inquiry[T]) note(value T, err error) {
	i.answer = &Answer[T]{Value: value, Err: err}
	switch {
	case err == nil:
		i.failingSince = time.Time{}
	case i.failingSince.IsZero():
		i.failingSince = time.Now()
	default:
		i.answer.Silence = time.Since(i.failingSince)
	}
}

// find returns the inquiry for a question. If a request is due, the caller must make it.
func (i *inquirer[T]) find(key types.NamespacedName, q question[T]) (_ *inquiry[T], _ *Answer[T], due bool) {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	if q.id == "" {
		delete(i.inquiries, key)
		return nil, nil, false
	}
	current := i.inquiries[key]
	if current == nil || current.cluster != q.cluster.GetUID() || current.question != q.id {
		current = &inquiry[T]{cluster: q.cluster.GetUID(), question: q.id, due: true, pause: firstPause}
		if i.inquiries == nil {
			i.inquiries = map[types.NamespacedName]*inquiry[T]{}
		}
		i.inquiries[key] = current
	}
	due, current.due = current.due, false
	return current, current.answer, due
}

func (i *inquirer[T]) update(change func()) {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	change()
}
