package main

import (
	"context"
	"errors"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/drover-dev/drover/api/v1alpha1"
)

const (
	// sharedName is that of the template and of the policy.
	sharedName = "sites"
	canaryRing = "canary"
	// The canary wave is twice the budget, so that each of the two holds some clusters back.
	canaryEvery   = 10
	budgetPercent = 10
)

// rollOut edits the template. Nobody plays Rancher, so the first clusters keep their slots, and the rollout comes to
// rest there.
func (b *bench) rollOut(ctx context.Context) error {
	stopRecording, err := b.recordRollout(ctx)
	if err != nil {
		return err
	}
	err = b.runPhases(ctx, step{name: phaseTemplateEdit, do: b.editTemplate, profiled: true})
	return errors.Join(err, stopRecording())
}

func (b *bench) canaries() sets.Set[string] {
	names := sets.New[string]()
	for _, c := range b.fleet {
		if c.Ring == canaryRing {
			names.Insert(c.Name)
		}
	}
	return names
}

// editTemplate gives a worker pool of each templated cluster another image. It returns once each has settled, and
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
		if c.Templated {
			all = append(all, manifest{clusterV2s, c.Name})
		}
	}
	return b.observer.awaitManifests(ctx, wanted, all...)
}
