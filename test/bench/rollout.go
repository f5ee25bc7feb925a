package main

import (
	"context"
	"errors"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/drover-dev/drover/api/v1alpha1"
)

const (
	// sharedName is that of the template and of the policy.
	sharedName = "sites"
	// The canary wave is twice the budget, so that each of the two holds some clusters back.
	canaryEvery   = 10
	budgetPercent = 5
)

// rollOut puts the fleet on a template and a policy, and edits the template. Nobody plays Rancher, so the first
// clusters keep their slots, and the rollout comes to rest there.
func (b *bench) rollOut(ctx context.Context) (err error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	if b.observer, err = startObserver(ctx, b.client); err != nil {
		return err
	}
	start := func(context.Context) error { return b.startManager(cancel) }
	err = b.runPhases(ctx,
		step{name: phaseThirdStart, start: start, do: b.awaitQuiet},
		step{name: "join", do: b.join, profiled: true},
	)
	if err != nil {
		return err
	}
	stopRecording, err := b.recordRollout(ctx)
	if err != nil {
		return err
	}
	err = b.runPhases(ctx, step{name: phaseTemplateEdit, do: b.editTemplate, profiled: true})
	return errors.Join(err, stopRecording(), b.stopManager())
}

func (b *bench) canaries() sets.Set[string] {
	names := sets.New[string]()
	// They are the last of each ten, as slots go by name, and the first clusters would otherwise be right by chance.
	for i := len(b.fleet) - 1; i >= 0; i -= canaryEvery {
		names.Insert(b.fleet[i].Name)
	}
	return names
}

// join changes nothing in any cluster: the template says only what their own manifests do.
func (b *bench) join(ctx context.Context) error {
	shared := map[string]any{"Name": sharedName, "BudgetPercent": budgetPercent}
	if err := b.apply(ctx, "fleet.yaml", shared); err != nil {
		return err
	}
	canaries := b.canaries()
	err := forEach(ctx, setUpWorkers, b.fleet, func(ctx context.Context, c cluster) error {
		ring := "prod"
		if canaries.Has(c.Name) {
			ring = "canary"
		}
		const format = `{"metadata": {"labels": {"ring": %q}}, "spec": {"templateRef": {"name": %q}}}`
		_, err := b.client.Resource(clusterV2s).Namespace(workspace).Patch(ctx, c.Name, types.MergePatchType,
			fmt.Appendf(nil, format, ring, sharedName), metav1.PatchOptions{FieldManager: kubectlFieldManager})
		return err
	})
	if err != nil {
		return err
	}
	return b.awaitClusters(ctx, func(s state) bool { return isReady(s) && s.Status.Rollout.Revision.Reached != "" })
}

// editTemplate gives a worker pool of every cluster another image. It returns once each cluster has settled, and
// either waits for its wave or has asked for a slot.
func (b *bench) editTemplate(ctx context.Context) error {
	const patch = `[{"op": "add", "path": "/spec/pools/0/machineConfig/values/ami", "value": "ami-next"}]`
	_, err := b.client.Resource(clusterTemplates).Namespace(workspace).Patch(ctx, sharedName, types.JSONPatchType,
		[]byte(patch), metav1.PatchOptions{FieldManager: kubectlFieldManager})
	if err != nil {
		return err
	}
	return b.awaitClusters(ctx, func(s state) bool {
		return s.Status.Rollout.Turn != "" || s.waitsFor(v1alpha1.ReasonAwaitingWave)
	})
}

func (b *bench) awaitClusters(ctx context.Context, wanted func(state) bool) error {
	var all []manifest
	for _, c := range b.fleet {
		all = append(all, manifest{clusterV2s, c.Name})
	}
	return b.observer.awaitManifests(ctx, wanted, all...)
}
