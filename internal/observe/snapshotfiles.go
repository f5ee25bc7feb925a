package observe

import (
	"context"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/internal/etcd"
	"github.com/drover-dev/drover/internal/store"
)

// The pause between two questions to one cluster doubles from the first to the longest.
const (
	firstPause   = time.Second
	longestPause = 30 * time.Second
)

// SnapshotFiles asks managed clusters for their snapshot files. It does so beside the passes, so that
// a cluster that does not answer holds up no restore and no other cluster. The zero value is ready for use.
type SnapshotFiles struct {
	mutex     sync.Mutex
	inquiries map[types.NamespacedName]*inquiry
}

// inquiry is the asking on behalf of one backup.
type inquiry struct {
	cluster types.UID
	request int64
	// busy is set while a question is out, and during the pause after it.
	busy   bool
	pause  time.Duration
	answer *etcd.Listing
}

// latest returns the cluster's last answer while a backup needs one, and asks again when that is due.
func (f *SnapshotFiles) latest(r *store.Reader, key types.NamespacedName, in etcd.Input) *etcd.Listing {
	if f == nil || r.Err() != nil {
		return nil
	}
	current, answer, due := f.find(key, in)
	if !due {
		return answer
	}
	cluster := ManagedCluster(r, in.Cluster)
	if r.Err() != nil {
		f.update(func() { current.busy = false })
		return nil
	}
	r.InBackground(func(ctx context.Context, wake func()) {
		files, err := cluster.SnapshotFiles(ctx)
		f.update(func() { current.answer = &etcd.Listing{Files: files, Err: err} })
		wake()
		select {
		case <-time.After(current.pause):
			f.update(func() { current.busy, current.pause = false, min(2*current.pause, longestPause) })
			wake()
		case <-ctx.Done():
		}
	})
	return answer
}

// find returns the inquiry for the cluster's backup. If a question is due, the caller must ask it.
func (f *SnapshotFiles) find(key types.NamespacedName, in etcd.Input) (current *inquiry, answer *etcd.Listing, due bool) {
	request := in.BlockedRequest()
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if request == 0 {
		delete(f.inquiries, key)
		return nil, nil, false
	}
	current = f.inquiries[key]
	if current == nil || current.cluster != in.Cluster.GetUID() || current.request != request {
		current = &inquiry{cluster: in.Cluster.GetUID(), request: request, pause: firstPause}
		if f.inquiries == nil {
			f.inquiries = map[types.NamespacedName]*inquiry{}
		}
		f.inquiries[key] = current
	}
	due, current.busy = !current.busy, true
	return current, current.answer, due
}

func (f *SnapshotFiles) update(change func()) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	change()
}
