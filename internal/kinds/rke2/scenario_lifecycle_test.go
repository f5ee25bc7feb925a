package rke2

import (
	"fmt"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

const spareWorkers = "workerRole: true, deletionPolicy: Delete"

func TestWhoOwnsACluster(t *testing.T) {
	const annotation = "drover.dev/record"
	uid := view(rancherCluster).at("/metadata/uid")
	play(t, map[string][]act{
		"an existing one is not taken over without adopt": {
			patch("prod", "deletionPolicy: Delete"),
			func(s *scenario) {
				s.cluster = rancher.NewObject("provisioning.cattle.io/v1", "Cluster", "fleet-default", "prod")
			},
			byHand("spec: {kubernetesVersion: v1.32.9+rke2r1, rkeConfig: {}}"),
			writesNothing(
				stalled("prod", v1alpha1.ReasonNotOwned, "adopt"),
				condition("workers", v1alpha1.ConditionSynced, "False", ""),
				prune("prod"), gone("prod"),
			),
		},
		"manifests that are created again reattach with no change": {
			keeps(uid, keeps(rancherSpec(""),
				prune("prod", "control", "workers"), gone("prod"),
				addCluster(""), addPool("control", "etcdRole: true, controlPlaneRole: true"),
				addPool("renamed", "poolName: workers, workerRole: true"), allReady,
			)),
		},
		"a damaged record stops every write": {allReady, func(s *scenario) {
			path := record.Annotations.Child(annotation)
			whole := jsontree.Get[string](s.cluster, path)
			jsontree.Set(s.cluster, path, whole[:len(whole)/2])
			s.do(writesNothing(
				stalled("prod", v1alpha1.ReasonUnreadableRecord, annotation), patch("workers", "quantity: 2"),
			))
			jsontree.Set(s.cluster, path, whole)
		}, allReady},
		"one that was deleted in Rancher returns only once approved": {
			allReady, func(s *scenario) { s.cluster = nil },
			waiting("prod", v1alpha1.ReasonAwaitingApproval), is(rancherCluster, "null"),
			approvePlan, allReady, is(poolNames, "[control, workers]"),
		},
	})
}

func TestDeletedPoolsThatStay(t *testing.T) {
	spec := rancherSpec("")
	play(t, map[string][]act{
		"by default": {
			addPool("spare", spareWorkers),
			keeps(spec, keeps(configOf("spare"),
				patch("spare", "deletionPolicy: null"), ready("spare"), prune("spare"), gone("spare"),
				unmanaged("spare"),
			)),
			allReady,
		},
		"while another manifest declares it": {
			addPool("spare", spareWorkers), allReady,
			addPool("renamed", "poolName: spare, "+spareWorkers), prune("spare"),
			gone("spare"), ready("renamed"), removedFrom(),
		},
		"once its cluster is orphaned": {
			addPool("spare", spareWorkers), allReady,
			writesNothing(prune("prod"), stalled("spare", v1alpha1.ReasonClusterNotFound), prune("spare"),
				gone("spare")),
			announced(v1alpha1.EventOrphaned),
		},
		"the last with etcd": {
			patch("control", "etcdRole: null"), addPool("a", "etcdRole: true, deletionPolicy: Delete"),
			keeps(spec, prune("a"), gone("a"), announced(v1alpha1.EventOrphaned, "etcd"), unmanaged("a")),
		},
	})
}

// changesInPlan lists the waiting changes, the most disruptive first.
func changesInPlan(s *scenario) any {
	changes := []string{}
	for _, c := range s.manifest.Status.Plan.Changes {
		changes = append(changes, fmt.Sprintf("%s%s %s %d", c.Target, c.Path, c.Impact, c.Machines))
	}
	return changes
}

func TestWhatWaitsForPeople(t *testing.T) {
	const awaitingApproval = v1alpha1.ReasonAwaitingApproval
	waitingPlan := statusOf("prod").at("/plan")
	ami := func(name string) act { return patch("workers", "machineConfig: {values: {ami: "+name+"}}") }
	hold := func(s *scenario, image string) (id string) {
		s.do(ami(image), waiting("workers", awaitingApproval))
		id = s.planID()
		s.do(waiting("prod", awaitingApproval, "approve prod "+id), announced(awaitingApproval, id))
		return id
	}
	play(t, map[string][]act{
		"an approval releases one plan once": {
			patch("prod", "rollout: {approval: Disruptive}"), allReady,
			func(s *scenario) {
				reviewed := hold(s, "ami-reviewed")
				s.do(patch("prod", `rkeConfig: {additionalManifest: "# harmless"}`),
					is(rancherSpec("/rkeConfig/additionalManifest"), `"# harmless"`))
				current := hold(s, "ami-a")
				s.do(writesNothing(approveID(reviewed)), approveID(current), allReady)

				// The same target comes round again, with its annotation still there.
				s.do(patch("prod", "rollout: {approval: None}"), ami("ami-b"), allReady,
					patch("prod", "rollout: {approval: Disruptive}"), allReady)
				s.same("whether the plan has its old ID", hold(s, "ami-a") == current, false)
			},
			removedFrom("workers", "workers"),
		},
		"a changed Secret replaces machines only once approved": {
			patch("workers", "machineConfig: {"+fromVault("/userdata")+"}"), allReady,
			writesNothing(
				given(func(in *Input) {
					in.Sources["vault"].Data["password"], in.Sources["vault"].Version = password+"2", "2"
				}),
				waiting("prod", awaitingApproval),
			),
			approvePlan, allReady, is(configOf("workers").at("/userdata"), password+"2"), removedFrom("workers"),
		},
		"a suspended cluster shows its plan, and writes nothing": {
			addPool("spare", spareWorkers), allReady,
			writesNothing(
				patch("prod", "suspend: true"), ready("prod"), is(waitingPlan, "null"),
				patch("prod", `rkeConfig: {additionalManifest: "# new"}, kubernetesVersion: v1.34.3+rke2r1`),
				patch("control", "quantity: 3"), patch("workers", "machineConfig: {values: {instanceType: m7i.large}}"),
				prune("spare"), waiting("prod", v1alpha1.ReasonSuspended),
			),
			func(s *scenario) { s.same("whether the plan has an ID", s.planID() != "", true) },
			// The control pool grows before the restart.
			is(changesInPlan, `[pool/spare Destroy 1, pool/workers/machineConfig/values/instanceType Replace 1,
				cluster/kubernetesVersion Restart 5, pool/control/quantity Scale 2,
				cluster/rkeConfig/additionalManifest InPlace 0]`),
			is(waitingPlan.at("/changes/2/old"), "v1.33.4+rke2r2"),
			is(waitingPlan.at("/changes/2/new"), "v1.34.3+rke2r1"),
			patch("prod", "suspend: false"), waiting("spare", awaitingApproval, "suspended"),
			approvePlan, gone("spare"), allReady, is(waitingPlan, "null"),
		},
	})
}
