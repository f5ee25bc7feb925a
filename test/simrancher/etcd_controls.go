package simrancher

import (
	"time"

	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// What the log records of etcd, for RKE2, K3s and RKE1.
const (
	// SnapshotRequested is logged once for each request that Rancher starts on.
	SnapshotRequested Action = "snapshot requested"
	// SnapshotTaken is logged once for each node that saves a file, on demand or on schedule. Snapshot is
	// the file's name. RKE1 logs it once for each backup, with the backup's name.
	SnapshotTaken Action = "snapshot taken"
	// SnapshotDeleted is logged once for each copy, local or in S3, that a node deletes. Snapshot is the file's name.
	SnapshotDeleted Action = "snapshot deleted"
	// RestoreStarted is logged each time a restore starts, with Snapshot and Mode as requested. An RKE1
	// request has no mode, and its Snapshot is the backup's name.
	RestoreStarted Action = "restore started"
	// RestoreFinished is logged when it ends, with the Version that the cluster then runs.
	RestoreFinished Action = "restore finished"
	// EtcdWiped is logged when etcd's data is removed for a file that does not exist.
	EtcdWiped Action = "etcd wiped"
)

// EtcdFaults are what goes wrong with a cluster's snapshots and restores. The zero value is a healthy cluster.
type EtcdFaults struct {
	// HoldObjects keeps new ETCDSnapshot objects from appearing until it is unset.
	HoldObjects bool
	// ObjectDelay is added to the short time by which the objects trail the request's end.
	ObjectDelay time.Duration
	// NoMetadata gives the snapshots taken meanwhile the metadata bnVsbA==, which is JSON's null.
	NoMetadata bool
	// HangingNodes is how many etcd nodes, oldest first, do not answer a request, so that it stays
	// Started until they do. A killed node hangs too. An RKE1 backup stays running.
	HangingNodes int
	// FailingNodes is how many further etcd nodes cannot save, so that the request ends Failed while the
	// others produce files. An RKE1 backup fails.
	FailingNodes int
	// S3Error makes uploads fail with this message. The request still ends Finished, with good local
	// objects and failed S3 ones.
	S3Error string
	// FailingJobs makes each Job that starts meanwhile fail, as when a node cannot reach S3.
	FailingJobs bool
	// ClockSkew is how far the nodes' clocks are ahead, or behind if negative. It shows in file names and createdAt.
	ClockSkew time.Duration
	// HangRestoreIn holds a restore in that phase until it is unset. Any phase holds an RKE1 restore.
	HangRestoreIn rkev1.ETCDSnapshotPhase
}

// SetEtcdFaults replaces the cluster's etcd faults. The zero value lifts them, and what they held resumes.
func (r *Rancher) SetEtcdFaults(cluster client.ObjectKey, faults EtcdFaults) {
	r.change(cluster, func(s *site) { s.etcdFaults = faults })
}

// TakeScheduledSnapshot plays one tick of an RKE2 or K3s cluster's schedule on every running etcd node, and
// returns the files' names. Their objects follow as any others do.
func (r *Rancher) TakeScheduledSnapshot(cluster client.ObjectKey) (files []string) {
	r.change(cluster, func(s *site) {
		for _, m := range filter(s.etcdNodes(), (*machine).running) {
			files = append(files, s.saveSnapshot(m, "etcd-snapshot"))
		}
	})
	return files
}
