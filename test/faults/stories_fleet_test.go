package faults

import (
	"errors"
	"fmt"
	"syscall"
	"time"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
)

const (
	nextImage = "ami-2"
	// downShard has no manager.
	downShard = "down"
)

var (
	rollFleet = story{
		name: "roll-fleet", tell: tellRollFleet, further: fleetFaults, sampled: true,
		quick: func([]point) []fault { return nil },
		fleet: fleet{budget: 1, members: []member{
			{name: "canary", shard: otherShard, canary: true},
			{name: clusterName, shard: defaultShard},
			{name: "west", shard: otherShard},
		}},
	}
	holdFleet = story{
		name: "hold-fleet", tell: tellHoldFleet, further: fleetFaults, sampled: true,
		quick: func([]point) []fault { return nil },
		fleet: fleet{budget: 1, members: []member{
			{name: "canary", shard: defaultShard, canary: true},
			{name: "west", shard: otherShard},
		}},
	}
)

// fleetFaults lets one shard fall behind the other, fails the second one over, and takes away the statuses
// through which a policy and its clusters speak.
func fleetFaults(writes []point) []fault {
	faults := []fault{
		lagging(manifests.in(defaultShard)), lagging(manifests.in(otherShard)),
		lagging(rancherObjects.in(defaultShard)), lagging(rancherObjects.in(otherShard)),
		failover(otherShard, first(changes(writes)), syscall.SIGTERM),
	}
	for _, p := range writes {
		if p.sort != "status-rolloutpolicies" {
			continue
		}
		// These writes hand out the slots, so each gets a kill. Every story's sweep has those of the sample.
		if isSampled(p) {
			faults = append(faults, migrateAt(p))
		} else {
			faults = append(faults, kill(p))
		}
	}
	return faults
}

// tellRollFleet gives the template a new image. Once the canary has it, both shards want the one slot.
func tellRollFleet(r *run) {
	r.provisionFleet()
	edited := r.template(nextImage)
	planned := r.planned(edited)
	r.begin()
	r.step(replacingIn(r.story.fleet.members...), func() {
		r.Patch(edited, harness.NodesPool(nextImage))
		r.awaitRevision()
	})
	require.Equal(r.T, planned, r.replaced(), "the plan's total")
}

// tellHoldFleet gives the template a new image, and then gives the second wave one reason after another to wait.
func tellHoldFleet(r *run) {
	const earlierEdit = `clusterMetadata: {labels: {tier: edge}}`
	canary, west := r.story.fleet.members[0], r.story.fleet.members[1]
	r.provisionFleet(r.Override(r.member(canary), fleetPool, `machineConfig: {values: {ami: `+harness.FirstImage+`}}`))
	// After this, the canary's status says all that opens a wave, but of the wrong revision.
	r.step(nil, func() {
		r.Patch(r.template(harness.FirstImage), `cluster: {`+earlierEdit+`}`)
		r.awaitRevision()
	})
	edited := func() *v1alpha1.ClusterTemplate { return r.template(nextImage, earlierEdit) }
	planned, before := r.planned(edited()), r.readSpecs()
	hold := func(manifest v1alpha1.Manifest, reason string) { r.hold(manifest, reason, before) }
	moveCanary := func(shard string) {
		require.NoError(r.T, env.Client.Patch(r.T.Context(), r.member(canary), shardLabel(shard)))
	}

	r.begin()
	moveCanary(downShard)
	r.Patch(edited(), harness.NodesPool(nextImage))
	hold(r.member(west), v1alpha1.ReasonAwaitingWave)
	moveCanary(canary.shard)
	hold(r.policy(), v1alpha1.ReasonAwaitingApproval)

	r.Delete(r.policy())
	hold(r.member(west), v1alpha1.ReasonPolicyNotFound)
	r.Create(r.policy())
	r.Delete(edited())
	hold(r.member(west), v1alpha1.ReasonTemplateNotFound)
	r.Create(edited())
	hold(r.policy(), v1alpha1.ReasonAwaitingApproval)

	// The approval shows that nothing else was in the way.
	asked := replacingIn(west)
	asked[aheadOfCanary] = 1
	r.step(asked, func() {
		template := edited()
		r.await("the template's revision", func() error {
			r.Refresh(template)
			if template.Status.Revision == "" {
				return errors.New("it has none")
			}
			return nil
		})
		r.Annotate(template, v1alpha1.ApproveAnnotation, template.Status.Revision+"/"+v1alpha1.LastWave)
		r.awaitRevision()
	})
	require.Equal(r.T, planned, r.replaced(), "the plan's total")
}

// hold waits until a manifest gives a reason and the managers rest. Rancher's objects must then be as they were.
func (r *run) hold(manifest v1alpha1.Manifest, reason string, before state) {
	r.T.Helper()
	r.stirred.Store(new(time.Now()))
	r.await(manifest.GetName()+" to wait with "+reason, func() error {
		if err := env.Watches.Get(r.T.Context(), harness.Key(manifest), manifest); err != nil {
			return err
		}
		ready := meta.FindStatusCondition(manifest.CommonStatus().Conditions, v1alpha1.ConditionReady)
		if ready == nil || ready.Reason != reason {
			return fmt.Errorf("it says %v", ready)
		}
		return errors.Join(r.idle(), r.quiet())
	})
	if diff := r.readSpecs().diff(before); diff != "" {
		panic(halt{fmt.Errorf("Rancher's objects changed during a hold (-before +after):\n%s", diff)})
	}
}
