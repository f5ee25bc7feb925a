package main

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// Names of the phases that goals rest on.
const (
	phaseFloor     = "floor"
	phaseColdStart = "cold-start"
	phaseConverged = "converged"
	phaseEdits     = "edits"
	phaseRestart   = "restart"
	phaseRestarted = "restarted"
	phaseList      = "list"
	phasePlan      = "plan"
	// phaseLeanList lists with Drover's own client, which decodes faster than client-go's.
	phaseLeanList = "lean-list"
	// phaseThirdStart is the first of those with a template.
	phaseThirdStart   = "third-start"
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
	// script and workers, the number of clusters that the manager handles at a time, come from the rehearsal.
	script  script
	workers int
	result  result
}

// measure takes a fleet through every phase, on an API server of its own.
func measure(ctx context.Context, opts options, clusters int) (_ result, err error) {
	b := &bench{options: opts, fleet: newFleet(clusters), result: result{clusters: clusters}}
	if b.server, err = startServer(ctx); err != nil {
		return result{}, err
	}
	defer func() { err = errors.Join(err, b.stopManager(), b.stopServer()) }()

	err = inTurn(b.operate, b.comparePlan, b.measureSizes, b.rollOut)(ctx)
	return b.result, err
}

// operate runs the phases that need the observer's watches, and ends those and the manager.
func (b *bench) operate(ctx context.Context) (err error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	if b.observer, err = startObserver(ctx, b.client); err != nil {
		return err
	}
	start := func(context.Context) error { return b.startManager(cancel) }
	synced := func(ctx context.Context) error { return b.observer.await(ctx, isSynced, b.fleet) }
	watch := func(ctx context.Context) error { return sleep(ctx, b.quiet) }

	err = b.runPhases(ctx,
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
	)
	if err != nil {
		return err
	}
	// A count of no writes means something only if the counter sees them.
	counted, least := b.result.phase(phaseColdStart).requests.writes(), len(b.script)*len(b.fleet)
	if counted < least {
		return fmt.Errorf("the manager's metrics count %d writes in a cold start of at least %d", counted, least)
	}
	return b.stopManager()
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
