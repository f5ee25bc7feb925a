// Package operation decides how one cluster's backups, restores and ClusterOperations proceed, one at a time.
// Rancher lets each request interrupt the others, links no snapshot to its request, wipes etcd on a mistyped name,
// and reports few failures, so all of that is checked here.
package operation

import (
	"context"
	"slices"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// Input is what is observed for one provisioning Cluster.
type Input struct {
	Name       string
	Backups    []*v1alpha1.EtcdBackup
	Restores   []*v1alpha1.EtcdRestore
	Operations []*v1alpha1.ClusterOperation
	// Manifest is the ClusterV2 that has the cluster's name, or nil.
	Manifest *v1alpha1.ClusterV2

	Cluster      *rancher.Cluster
	ControlPlane *rancher.ControlPlane
	Machines     []*rancher.Machine
	// Snapshots holds the cluster's own, and any other that a restore names.
	Snapshots []*rancher.Snapshot
	// Beacon is nil before Rancher 2.15, and unless awaitsFiles.
	Beacon *rancher.Beacon
	// AsksCluster is set unless this is a preview. Listing and Marks are then the cluster's own latest
	// answers to filesQuestion and marksQuestion.
	AsksCluster bool
	Listing     *Listing
	Marks       *Answer[rancher.Marks]
	// CanRotateKeys is Rancher's answer to releaseQuestion.
	CanRotateKeys *Answer[bool]
	// Rollout is observed only while an operation waits or runs, and ClusterAPI only while a rotation is called off.
	Rollout    Rollout
	ClusterAPI *record.Object
	// Authorship is that of the object that takes the requests, if there are restoreTraces.
	Authorship *rancher.Authorship
	// S3CredentialMissing is set if the cluster names an S3 credential that does not exist.
	S3CredentialMissing bool
	// S3DefaultFolder is that of the cluster's S3 credential.
	S3DefaultFolder string
	// RenewedS3Credential is set if the cluster's own plan has yet to move it to new keys for the same bucket.
	RenewedS3Credential string
	// RKE1 is the management cluster, if it is an RKE1 cluster and this Rancher can back those up.
	RKE1 *record.Object
	// Managed is set if there may be an errand for it.
	Managed Managed

	// stored is what readReceipts returned. A pass never edits it, but a copy of its own.
	stored record.Receipts
}

// Managed is the cluster's own API.
type Managed interface {
	// DeleteSnapshots has each node delete the files of those names, from its disk and from S3.
	DeleteSnapshots(ctx context.Context, distribution string, filesByNode map[string][]string) error
	// LeaveMarks adds to the cluster's marks.
	LeaveMarks(context.Context, rancher.Marks) error
}

// hasEtcd reports whether there is a cluster that Rancher can back up and restore.
func (in Input) hasEtcd() bool {
	if in.Cluster == nil || in.Cluster.Deleting() {
		return false
	}
	return in.Cluster.Provisioned() || in.RKE1 != nil
}

func (in Input) suspended() bool { return in.Manifest != nil && in.Manifest.Spec.Suspend }

func (in Input) specVersion() string {
	return jsontree.Get[string](in.Cluster.Spec(), rancher.KubernetesVersion)
}

// pass is the state of one call of Decide.
type pass struct {
	Input
	protocol
	moment decision.Moment
	// now is in whole seconds, as Rancher's times are.
	now    time.Time
	result decision.Decision
	// blocked is why nothing can be done for this cluster. The fields below are then unset.
	blocked *problem.Problem
	// holder is the object that takes the requests and the receipts, and edits are this pass's changes to it.
	holder   *record.Object
	edits    []func(jsontree.Object)
	receipts record.Receipts
	// completed are the receipts that this pass has closed.
	completed []record.Receipt
	// progress is where the open operation stands.
	progress progress
}

// Decide makes one pass's decision for a cluster's backups, restores, operations and snapshots.
func (in Input) Decide(moment decision.Moment) decision.Decision {
	in.stored = in.readReceipts()
	p := &pass{Input: in, moment: moment, now: moment.Now.UTC().Truncate(time.Second)}
	if in.Cluster != nil && in.Cluster.Record != nil {
		// Rancher's messages may quote them.
		p.result.Secrets = diff.SecretsOf(nil, in.Cluster.Spec(), in.Cluster.Record.Entry)
	}
	p.blocked = p.open()
	before := jsontree.Digest(p.receipts)
	if p.blocked == nil {
		p.trackBackups()
		p.trackRestores()
	}
	// A restore passes every queue.
	for _, restore := range slices.SortedFunc(slices.Values(in.Restores), decision.CompareAge) {
		p.decideRestore(restore)
	}
	for _, backup := range slices.SortedFunc(slices.Values(in.Backups), decision.CompareAge) {
		p.decideBackup(backup)
	}
	p.decideOperations()
	if p.blocked == nil {
		p.leaveMarks() // First, as a failed errand holds up the rest, and a Job that prunes may fail for long.
		p.prune()
		p.write(jsontree.Digest(p.receipts) != before)
	}
	p.result.History = p.moment.History
	p.result.Watching = in.Manifest != nil || p.anyOpen()
	return p.result
}

func (p *pass) open() *problem.Problem {
	switch {
	case p.Cluster == nil && p.Manifest != nil:
		return queued("waiting for ClusterV2 %s to reach Rancher", p.Name)
	case p.Cluster == nil:
		return problem.At("spec.clusterRef").Stall(v1alpha1.ReasonClusterNotFound,
			"Rancher has no cluster %q in this namespace; correct the name, which for RKE1 is the cluster's ID", p.Name)
	case p.Cluster.Deleting():
		return problem.At("spec.clusterRef").Stall(v1alpha1.ReasonClusterNotFound,
			"cluster %s is being deleted; delete this manifest", p.Name)
	case p.Cluster.Provisioned():
		p.holder = p.Cluster.Object
		p.protocol = newRKE2(p)
	case p.RKE1 != nil:
		p.holder = p.RKE1
		p.protocol = rke1{p}
	default:
		return etcdNotManaged(p.Name)
	}
	receipts, err := record.ReadReceipts(p.holder)
	if err != nil {
		return problem.Stall(v1alpha1.ReasonUnreadableRecord, "on Rancher's cluster %s, %v", p.holder.GetName(), err)
	}
	p.receipts = receipts
	return nil
}

func (p *pass) write(receiptsChanged bool) {
	if receiptsChanged {
		write := plan.Edit(p.holder, nil)
		for _, edit := range p.edits {
			edit(write.After)
		}
		p.receipts.WriteTo(write.After)
		p.result.Writes = append(p.result.Writes, write)
	}
	if len(p.result.Writes) == 0 && p.RKE1 == nil {
		p.result.Writes = p.stamps()
	}
}
