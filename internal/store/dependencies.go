package store

import (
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
	selection *Selection
	term      string
}

// dependencies remembers who read what.
type dependencies struct {
	mutex sync.Mutex
	// selections makes equal selections one pointer, as there is a dependency for nearly every object.
	selections map[Selection]*Selection
	readers    map[dependency][]*subscriber
	dependents map[Dependent]*subscriber
}

// subscriber is a dependent, with what it has read.
type subscriber struct {
	Dependent
	reads []read
}

type read struct {
	dependency
	// repeated is set once the observation that is under way has made this read.
	repeated bool
}

func newDependencies() *dependencies {
	return &dependencies{
		selections: map[Selection]*Selection{},
		readers:    map[dependency][]*subscriber{},
		dependents: map[Dependent]*subscriber{},
	}
}

func (d *dependencies) on(selection Selection, term string) dependency {
	if d.selections[selection] == nil {
		d.selections[selection] = new(selection)
	}
	return dependency{d.selections[selection], term}
}

// add notes a read of the observation that is under way.
func (d *dependencies) add(dependent Dependent, selection Selection, term string) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.dependents[dependent] == nil {
		d.dependents[dependent] = &subscriber{Dependent: dependent}
	}
	who := d.dependents[dependent]
	on := d.on(selection, term)
	if i := slices.IndexFunc(who.reads, func(earlier read) bool { return earlier.dependency == on }); i >= 0 {
		who.reads[i].repeated = true
		return
	}
	who.reads = append(who.reads, read{on, true})
	d.readers[on] = append(d.readers[on], who)
}

// sweep ends an observation, and forgets the reads that it did not make.
func (d *dependencies) sweep(dependent Dependent) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	who := d.dependents[dependent]
	if who == nil {
		return
	}
	kept := who.reads[:0]
	for _, made := range who.reads {
		on := made.dependency
		if made.repeated {
			kept = append(kept, read{dependency: on})
			continue
		}
		d.readers[on] = slices.DeleteFunc(d.readers[on], func(other *subscriber) bool { return other == who })
		if len(d.readers[on]) == 0 {
			delete(d.readers, on)
		}
	}
	who.reads = kept
	if len(kept) == 0 {
		delete(d.dependents, dependent)
	}
}

// wake wakes whoever has looked under any of the terms.
func (d *dependencies) wake(selection Selection, terms []string) {
	var woken []*subscriber
	d.mutex.Lock()
	for _, term := range terms {
		woken = append(woken, d.readers[d.on(selection, term)]...)
	}
	d.mutex.Unlock()
	for _, who := range woken {
		who.Waker.Wake(who.Key)
	}
}
