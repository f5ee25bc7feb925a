package store

import (
	"maps"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/types"
)

// Waker is told which of its keys to decide again. It must be comparable.
type Waker interface {
	Wake(types.NamespacedName)
}

// Dependent is one key of one controller.
type Dependent struct {
	Waker Waker
	Key   types.NamespacedName
}

// dependency is one read: a term of a kind, whether or not anything was filed under it.
type dependency struct {
	selection Selection
	term      string
}

// dependencies remembers who read what.
type dependencies struct {
	mutex   sync.Mutex
	readers map[dependency]map[Dependent]bool
	reads   map[Dependent][]dependency
}

func (d *dependencies) add(dependent Dependent, on dependency) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.readers == nil {
		d.readers, d.reads = map[dependency]map[Dependent]bool{}, map[Dependent][]dependency{}
	}
	if d.readers[on] == nil {
		d.readers[on] = map[Dependent]bool{}
	}
	if !d.readers[on][dependent] {
		d.readers[on][dependent] = true
		d.reads[dependent] = append(d.reads[dependent], on)
	}
}

func (d *dependencies) keepOnly(dependent Dependent, current map[dependency]bool) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	kept := slices.DeleteFunc(d.reads[dependent], func(on dependency) bool {
		if !current[on] {
			if delete(d.readers[on], dependent); len(d.readers[on]) == 0 {
				delete(d.readers, on)
			}
		}
		return !current[on]
	})
	if len(kept) == 0 {
		delete(d.reads, dependent)
	} else {
		d.reads[dependent] = kept
	}
}

func (d *dependencies) wake(on dependency) {
	d.mutex.Lock()
	dependents := slices.Collect(maps.Keys(d.readers[on]))
	d.mutex.Unlock()
	for _, dependent := range dependents {
		dependent.Waker.Wake(dependent.Key)
	}
}
