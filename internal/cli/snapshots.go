package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/rancher"
)

// snapshotView is one copy of a snapshot. It is also what snapshots -o json prints.
type snapshotView struct {
	v1alpha1.Snapshot
	// Backup is the EtcdBackup that took it.
	Backup  string `json:"backup,omitempty"`
	State   string `json:"state"`
	Failure string `json:"failure,omitempty"`
}

func newSnapshotView(snapshot *rancher.Snapshot) snapshotView {
	view := snapshotView{
		Snapshot: snapshot.Summary(),
		Backup:   snapshot.Stamps.Backup,
		State:    "Pending",
		Failure:  snapshot.Failure,
	}
	switch {
	case snapshot.Deleting:
		view.State = "Deleting"
	case snapshot.Successful:
		view.State = "Successful"
	case snapshot.Failure != "":
		view.State = "Failed"
	}
	return view
}

// copiesOf returns the copies of the snapshot that a backup took.
func copiesOf(backup *v1alpha1.EtcdBackup) (copies []snapshotView) {
	for _, snapshot := range backup.Status.Snapshots {
		copies = append(copies, snapshotView{Snapshot: snapshot, Backup: backup.Name, State: "Successful"})
	}
	return copies
}

func newSnapshotsCommand(conn *connection) *cobra.Command {
	var format outputFormat
	cmd := &cobra.Command{
		Use:               "snapshots CLUSTER",
		Short:             "List a cluster's etcd snapshots, the newest first",
		Example:           "  drover snapshots prod",
		Args:              clusterArgs(1),
		ValidArgsFunction: conn.completeClusters(v1alpha1.KindClusterV2),
		RunE: conn.run(func(ctx context.Context, s *session, args []string) error {
			cluster, snapshots, err := s.snapshots(ctx, args[0])
			switch {
			case err != nil:
				return err
			case format.isData():
				return format.printData(s.out, snapshots)
			case len(snapshots) == 0:
				say(s.log, "Cluster %s has no snapshots. To take one: %s",
					cluster.GetName(), suggestion(s.namespace, "backup", cluster.GetName()))
			default:
				printSnapshots(s.out, snapshots)
			}
			return nil
		}),
	}
	format.addTo(cmd, "table", formatJSON, formatYAML)
	return cmd
}

// snapshots returns the cluster that an argument names, and its snapshots from new to old.
func (s *session) snapshots(ctx context.Context, arg string) (*rancher.Cluster, []snapshotView, error) {
	cluster, err := s.rancherCluster(ctx, arg)
	if err != nil {
		return nil, nil, err
	}
	var found []*rancher.Snapshot
	if cluster.Provisioned() {
		found, err = listViews(ctx, s, rancher.SnapshotKind, rancher.ReadSnapshot,
			client.InNamespace(s.namespace), client.MatchingLabels{rancher.SnapshotClusterLabel: cluster.GetName()})
	} else {
		// An RKE1 cluster is named by its ID, and so is the namespace of its backups.
		found, err = listViews(ctx, s, rancher.RKE1BackupKind, rancher.ReadRKE1Backup,
			client.InNamespace(cluster.GetName()))
		if meta.IsNoMatchError(err) {
			err = fmt.Errorf("cluster %s is imported or hosted, so Rancher does not manage its etcd; use its own tools",
				cluster.GetName())
		}
	}
	views := []snapshotView{}
	for _, snapshot := range found {
		snapshot.Failure = snapshot.FailureToShow(cluster)
		views = append(views, newSnapshotView(snapshot))
	}
	slices.SortFunc(views, func(a, b snapshotView) int {
		return cmp.Or(b.CreatedAt.Compare(a.CreatedAt.Time), cmp.Compare(a.Name, b.Name))
	})
	return cluster, views, err
}
