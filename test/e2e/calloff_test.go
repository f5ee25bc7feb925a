package e2e

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/controllers"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
)

// unapplied copies manifests that have yet to be created, to put them back later.
func unapplied(manifests ...client.Object) (copies []client.Object) {
	for _, manifest := range manifests {
		copies = append(copies, copyOf(manifest))
	}
	return copies
}

func testRevertCallsOffADestruction(t *testing.T) {
	s := shell{begin(t)}
	prod := s.Standard(harness.Deletable, closedWindow)
	prod.Credential.Spec.DeletionPolicy = v1alpha1.DeletionPolicyDelete
	spare := s.Pool(prod.Cluster, "spare", harness.Worker, harness.Deletable)
	spareAgain := unapplied(spare)
	allAgain := unapplied(prod.Cluster, prod.Credential, prod.Control, prod.Workers, spare)
	s.Provision(prod, spare)

	t.Log("A pool")
	s.Delete(spare)
	s.AwaitDeletion(spare, v1alpha1.ReasonAwaitingWindow)
	s.AwaitEvent(v1alpha1.EventDeletionPending, "MachinePool", "spare")
	s.succeeds("status prod", "pool/spare", "cancel machinepool/"+spare.Name)
	_, shown := planUser{s.Scope, env.Kubeconfig}.plan(2, asInGit(s.Scope, spareAgain...))
	require.Contains(t, shown, "calls off its pending destruction")
	s.Apply(spareAgain...)
	s.AwaitEvent(v1alpha1.EventDeletionCancelled)

	t.Log("The cluster with everything that it has")
	s.Delete(prod.Cluster, prod.Credential, prod.Control, prod.Workers, spare)
	s.AwaitDeletion(prod.Cluster, v1alpha1.ReasonAwaitingWindow)
	s.AwaitDeletion(prod.Credential, v1alpha1.ReasonCredentialInUse)
	s.AwaitGone(spareAgain...)
	s.succeeds("status", "AwaitingWindow for ", ", to be destroyed", "cancel clusterv2/prod",
		"cancel cloudcredential/"+prod.Credential.Name)
	s.fails("resume prod", "has been deleted")
	s.Apply(allAgain...)
	s.Until("the Deletions to go", func() bool { return len(s.List("drover.dev", "Deletion")) == 0 })

	t.Log("The window opens on nothing, and the credential still rotates")
	s.Patch(prod.Cluster, `rollout: null`)
	s.Edit(prod.Keys, func() { prod.Keys.Data["secretKey"] = []byte(harness.Confidential + "rotated") })
	awaitSecretKey(s.Scope, prod.Credential, harness.Confidential+"rotated")
	s.AwaitReady(prod.Cluster)
	s.AwaitQuiet()
	s.RequireNoMachineRemoved(prod.Cluster)
}

func TestDestructionLeavesTimeForARename(t *testing.T) {
	s := shell{begin(t)}
	s.OwnManager(controllers.Options{GracePeriod: time.Hour})
	prod := s.Standard(harness.Deletable)
	spare := s.Pool(prod.Cluster, "spare", harness.Worker, harness.Deletable)
	renamed := s.Pool(prod.Cluster, "spare", harness.Worker, harness.Deletable)
	renamed.Name = "renamed"
	clusterAgain := unapplied(prod.Cluster)
	s.Provision(prod, spare)

	s.Delete(spare)
	s.AwaitDeletion(spare, v1alpha1.ReasonAwaitingGracePeriod)
	s.Apply(renamed)
	s.AwaitGone(spare)
	s.RequireNoMachineRemoved(prod.Cluster)

	t.Log("Expediting skips the wait")
	s.Delete(renamed)
	s.AwaitDeletion(renamed, v1alpha1.ReasonAwaitingGracePeriod)
	s.succeeds("approve prod --expedite --wait " + s.AwaitPlan(prod.Cluster, 1).ID)
	s.AwaitGone(renamed)
	require.Equal(t, []string{"spare"}, s.History(prod.Cluster, simrancher.Deleted))

	t.Log("Cancelling leaves the cluster running, with no manifest")
	s.Delete(prod.Cluster)
	s.AwaitDeletion(prod.Cluster, v1alpha1.ReasonAwaitingGracePeriod)
	s.fails("cancel prdo", "no deletion")
	s.succeeds("cancel prod", "Called off")
	s.AwaitGone(prod.Cluster)
	s.AwaitStalled(prod.Workers, v1alpha1.ReasonClusterNotFound)
	s.Apply(clusterAgain...)

	t.Log("A cluster is expedited through its Deletion")
	s.Delete(clusterAgain...)
	pending := s.AwaitDeletion(clusterAgain[0], v1alpha1.ReasonAwaitingGracePeriod)
	s.succeeds("approve prod --expedite --wait "+pending.Status.Plan.ID, "Destroy")
	require.False(t, s.Exists(s.RancherRef(prod.Cluster)))
}

func TestRenamedGKEClusterIsNotDestroyed(t *testing.T) {
	s := begin(t)
	gke := s.ReadyGKE(harness.Deletable, `rollout: {approval: Disruptive}`)
	s.AwaitFinalizer(gke.Cluster)
	renamed := s.GKECluster("renamed")
	renamed.Spec = *gke.Cluster.Spec.DeepCopy()
	renamed.Spec.ClusterName = gke.Cluster.Name

	s.Delete(gke.Cluster, gke.Pool)
	s.AwaitDeletion(gke.Cluster, v1alpha1.ReasonAwaitingApproval)
	s.Create(renamed) // Without adopt it cannot take the cluster over, and still speaks for it.
	s.AwaitGone(gke.Cluster)
	s.AwaitEvent(v1alpha1.EventOrphaned, renamed.Name)
	require.NotNil(t, s.InGKE(gke.Cluster))
}

func TestOnlyDroverCreatesADeletionAndOnlyAnOwnerApprovesIt(t *testing.T) {
	s := begin(t)
	edge := s.Cluster("edge", harness.Deletable, `rollout: {approval: Disruptive}`)
	s.Create(edge)
	s.AwaitSynced(edge)
	s.Delete(edge)
	pending, u := s.AwaitDeletion(edge, v1alpha1.ReasonAwaitingApproval), newTenant(s)

	forged := &v1alpha1.Deletion{ObjectMeta: s.Meta("forged"), Spec: pending.Spec}
	require.ErrorContains(t, u.try(forged), "only Drover creates Deletions")
	approval := harness.Annotation(v1alpha1.ApproveAnnotation, pending.Status.Plan.ID)
	u.denied(u.Patch(t.Context(), pending, approval), "delete on clusters.provisioning.cattle.io edge")

	u.grant(s.Namespace, "delete", "clusters.provisioning.cattle.io", "edge")
	require.NoError(t, u.Patch(t.Context(), pending, approval))
	s.AwaitGone(edge, s.RancherRef(edge))
}

func TestOrphanedCredentialIsOverwrittenOnlyFromItsOwnSource(t *testing.T) {
	s := begin(t)
	theirs := s.ReadyCredential("aws")
	s.Delete(theirs)
	s.AwaitGone(theirs)

	mine := s.Credential("aws", `secretRef: {name: mine}`)
	s.Create(s.AWSKeys("mine"), mine)
	s.AwaitStalled(mine, v1alpha1.ReasonNotOwned, `from Secret "aws"`)
	s.Patch(mine, `secretRef: {name: aws}`) // The policies check the right on this one.
	s.AwaitReady(mine)
	awaitSecretKey(s, mine, harness.Confidential+"aws")
	s.Patch(mine, `secretRef: {name: mine}`)
	awaitSecretKey(s, mine, harness.Confidential+"mine")
}
