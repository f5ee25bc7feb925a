package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"path/filepath"
	"time"
)

// phaseTimeout ends a run that is stuck. It is several times what a phase takes with 5,000 clusters.
const phaseTimeout = 30 * time.Minute

// step says how to run a phase.
type step struct {
	name string
	// start, if set, starts the manager. Its time counts.
	start, do action
	profiled  bool
}

func (b *bench) runPhases(ctx context.Context, steps ...step) error {
	for _, s := range steps {
		measured, err := b.runPhase(ctx, s)
		if err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		log.Printf("%d clusters: %s took %s", len(b.fleet), s.name, seconds(measured.wall))
		b.result.phases = append(b.result.phases, measured)
	}
	return nil
}

// runPhase times a step. CPU time and requests are counted on until the manager is quiet, so none falls between phases.
func (b *bench) runPhase(ctx context.Context, s step) (phase, error) {
	ctx, cancel := context.WithTimeout(ctx, phaseTimeout)
	defer cancel()
	before, err := b.usage()
	if err != nil {
		return phase{}, err
	}
	began := time.Now()
	if s.start != nil {
		if err := s.start(ctx); err != nil {
			return phase{}, err
		}
	}
	saveProfiles := func() error { return nil }
	if s.profiled && b.profiles != "" {
		prefix := filepath.Join(b.profiles, fmt.Sprint(len(b.fleet), "-", s.name))
		if saveProfiles, err = startProfiles(ctx, b.manager.pprofAddress, prefix); err != nil {
			return phase{}, err
		}
	}
	err = s.do(ctx)
	wall := time.Since(began)
	if err := errors.Join(err, saveProfiles()); err != nil {
		return phase{}, err
	}
	if err := b.awaitQuiet(ctx); err != nil {
		return phase{}, err
	}
	after, err := b.usage()
	return phase{name: s.name, wall: wall, usage: after.since(before)}, err
}

// usage reads the running totals. The manager's requests are those at its last quiet moment.
func (b *bench) usage() (total usage, err error) {
	var errs [5]error
	total.apiServerCPU, errs[0] = cpuTime(b.apiServer)
	total.etcdCPU, errs[1] = cpuTime(b.etcd)
	total.benchCPU, errs[2] = cpuTime(b.self)
	if b.manager != nil {
		total.managed, total.requests = true, b.manager.lastScrape.requests
		total.managerCPU, errs[3] = cpuTime(b.manager.process)
		total.peakMemory, errs[4] = peakMemory(b.manager.process)
	}
	return total, errors.Join(errs[:]...)
}
