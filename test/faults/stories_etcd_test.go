package faults

import (
	"fmt"

	"github.com/stretchr/testify/require"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/simrancher"
)

var prune = story{"prune", tellPrune}

// tellPrune takes a fourth snapshot as before an upgrade, beside someone's own that is older than all.
func tellPrune(r *run) {
	c := r.provision("main")
	r.step(effects{snapshotRequested: 1}, func() { r.Create(r.Backup(c.cluster, "nightly")) })
	beforeUpgrade := func(i int) *v1alpha1.EtcdBackup {
		backup := r.Backup(c.cluster, fmt.Sprint("prod-before-v1-34-", i))
		backup.Labels = map[string]string{v1alpha1.BeforeUpgradeLabel: "upgrade"}
		return backup
	}
	for i := range 3 {
		r.step(effects{snapshotRequested: 1}, func() { r.Create(beforeUpgrade(i)) })
	}
	r.begin()
	r.step(effects{snapshotRequested: 1, snapshotDeleted: 1}, func() { r.Create(beforeUpgrade(3)) })
	r.AwaitGone(beforeUpgrade(0))
	taken, deleted := env.Rancher.Log(r.key(), simrancher.SnapshotTaken), env.Rancher.Log(r.key(), simrancher.SnapshotDeleted)
	require.Equal(r.T, taken[1].Snapshot, deleted[0].Snapshot)
}
