package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
)

// Names of the phases that goals rest on.
const (
	phaseFloor        = "floor"
	phaseColdStart    = "cold-start"
	phaseConverged    = "converged"
	phaseEdits        = "edits"
	phaseRestart      = "restart"
	phaseRestarted    = "restarted"
	phaseTemplateEdit = "template-edit"
)

// bench is one run, with one fleet size.
type bench struct {
	options
	*server
	fleet    []cluster
	observer *observer
	// manager is nil while none runs.
	manager *manager
	// applied counts the clusters that have their manifests.
	applied int
	rehearsed
	result result
}

// rehearsed is what the rehearsal has learnt from the first two clusters.
type rehearsed struct {
	// patterns are keyed by whether a cluster has the template.
	patterns map[bool]*pattern
	spec     provv1.ClusterSpec
	// workers is the number of clusters that the manager handles at a time.
	workers int
}

// pattern is a cluster from which those of its sort are copied.
type pattern struct {
	cluster
	manifests []mould
	script    script
}

// measure takes a fleet through every phase, on an API server of its own.
func measure(ctx context.Context, opts options, clusters int) (_ result, err error) {
	b := &bench{options: opts, fleet: newFleet(clusters), result: result{clusters: clusters}}
	if b.server, err = startServer(ctx); err != nil {
		return result{}, err
	}
	defer func() { err = errors.Join(err, b.stopManager(), b.stopServer()) }()

	err = inTurn(b.operate, b.measureSizes)(ctx)
	return b.result, err
}

// operate runs the phases, and ends the observer's watches and the manager.
func (b *bench) operate(ctx context.Context) (err error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	if b.observer, err = startObserver(ctx, b.client); err != nil {
		return err
	}
	defer func() { b.observer.stop() }()
	start := func(context.Context) error { return b.startManager(cancel) }
	synced := func(ctx context.Context) error { return b.observer.await(ctx, isSynced, b.fleet) }
	watch := func(ctx context.Context) error { return sleep(ctx, b.quiet) }

	err = b.runPhases(ctx,
		step{name: "neighbours", start: start, do: b.settleNeighbours},
		step{name: "dismiss-rancher", do: b.dismissRancher},
		step{name: "rehearsal", do: func(ctx context.Context) error { return b.rehearse(ctx, start) }},
		step{name: "seed", do: b.seed},
		step{name: phaseFloor, do: inTurn(b.writeFloor, synced)},
		step{name: "undo-floor", do: b.undo},
		step{name: phaseColdStart, start: start, do: synced, profiled: true},
		step{name: "rancher", do: b.playRancher, profiled: true},
		step{name: phaseConverged, do: watch},
		step{name: phaseEdits, do: b.timeEdits},
		step{name: "stop", do: func(context.Context) error { return b.stopManager() }},
		step{name: phaseRestart, start: start, do: b.awaitQuiet, profiled: true},
		step{name: phaseRestarted, do: watch},
		step{name: "commands", do: b.timeCommands},
	)
	if err != nil {
		return errors.Join(err, context.Cause(ctx))
	}
	// A count of no writes means something only if the counter sees them.
	counted, least := b.result.phase(phaseColdStart).requests.writes(), len(b.patterns[false].script)*len(b.fleet)
	if counted < least {
		return fmt.Errorf("the manager's metrics count %d writes in a cold start of at least %d", counted, least)
	}
	return errors.Join(b.rollOut(ctx), b.stopManager())
}

type action func(context.Context) error

func inTurn(actions ...action) action {
	return func(ctx context.Context) error {
		for _, do := range actions {
			if err := do(ctx); err != nil {
				return err
			}
		}
		return nil
	}
}

func sleep(ctx context.Context, duration time.Duration) error {
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(duration):
		return nil
	}
}
