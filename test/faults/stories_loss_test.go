package faults

import "github.com/drover-dev/drover/api/v1alpha1"

var loseBackup = story{name: "lose-backup", tell: tellLoseBackup}

// tellLoseBackup replaces the machine that holds a backup's only copy.
func tellLoseBackup(r *run) {
	c := r.provision("main")
	r.step(effects{snapshotRequested: 1}, func() { r.Create(r.Backup(c.cluster, "nightly")) })
	r.begin()
	r.Patch(c.pools[0], largerMachines)
	r.AwaitReconciling(c.cluster, v1alpha1.ReasonAwaitingApproval, "the last copy of EtcdBackup nightly")
	asked := replacing("main")
	asked[snapshotRequested] = 1
	r.step(asked, func() { r.Approve(c.cluster) })
}
