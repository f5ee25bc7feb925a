package rke2

import (
	"path"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	// A wrong image fails one machine after another, each with its own request ID in the text. To spare
	// the status, a failure gives way only to one of a machine that was created this much later.
	failureRefresh = time.Minute

	maxFailureLength = 1024
)

// failureOf returns why a pool cannot get new machines, or nil. Rancher deletes a failed machine at once,
// so the failure is remembered in the pool's status until a later machine joins, or the template changes.
func (in Input) failureOf(pool *rancher.Pool) *v1alpha1.MachineFailure {
	deployment := in.deploymentOf(pool.Name)
	if deployment == nil || in.settled(deployment) {
		return nil
	}
	machines := in.machinesOf(pool.Name)
	var kept *v1alpha1.MachineFailure
	for _, failure := range in.knownFailures(pool, deployment) {
		overcome := slices.ContainsFunc(machines, func(machine *rancher.Machine) bool {
			return machine.Node != "" && machine.CreatedAt.After(failure.CreatedAt.Time)
		})
		if failure.Template != deployment.Template || overcome {
			continue
		}
		if kept == nil {
			kept = &failure
		} else if failure.CreatedAt.Sub(kept.CreatedAt.Time) >= failureRefresh && failure.Message != kept.Message {
			failure.ObservedGeneration = kept.ObservedGeneration
			kept = &failure
		}
	}
	return kept
}

// knownFailures returns what the pool's manifests remember, and then what its machines show now.
func (in Input) knownFailures(pool *rancher.Pool, deployment *rancher.Deployment) (failures []v1alpha1.MachineFailure) {
	var generation int64
	for _, manifest := range in.Pools {
		if manifest.PoolName() != pool.Name {
			continue
		}
		generation = max(generation, manifest.Status.ObservedGeneration)
		if manifest.Status.LastFailure != nil {
			failures = append(failures, *manifest.Status.LastFailure)
		}
	}
	add := func(machine, template, message string, createdAt time.Time) {
		if message != "" {
			failures = append(failures, v1alpha1.MachineFailure{
				Machine:            machine,
				Template:           template,
				Message:            message,
				CreatedAt:          metav1.NewTime(createdAt),
				ObservedGeneration: generation,
			})
		}
	}
	for _, server := range in.Servers[deployment.Template] {
		add(path.Base(server.Name), server.Template, server.Failure, server.CreatedAt)
	}
	// An external provider's machines stay, and do not say which template they are from.
	if deployment.Driver == "" {
		for _, machine := range in.stayingIn(pool.Name) {
			add(machine.Name, deployment.Template, machine.Failure, machine.CreatedAt)
		}
	}
	return failures
}

// failureForStatus returns a pool's failure in a form that may be shown.
func (in Input) failureForStatus(pool *rancher.Pool, secrets redact.Secrets) *v1alpha1.MachineFailure {
	failure := in.failureOf(pool)
	if failure != nil {
		failure.Message = text.Shorten(secrets.Scrub(failure.Message), maxFailureLength)
	}
	return failure
}

// mendsPool reports whether a manifest's new machine config is a repair: all the pool's machines have died, or it was
// edited after new ones began to fail. A change that was already waiting is not released by a passing error.
func (in Input) mendsPool(manifest *v1alpha1.MachinePool, pool *rancher.Pool) bool {
	machines := in.stayingIn(pool.Name)
	isReachable := func(machine *rancher.Machine) bool { return !machine.Unreachable }
	allDead := len(machines) > 0 && !slices.ContainsFunc(machines, isReachable)
	failure := in.failureOf(pool)
	editedSinceFailure := failure != nil && manifest.Generation > failure.ObservedGeneration
	return allDead || editedSinceFailure
}
