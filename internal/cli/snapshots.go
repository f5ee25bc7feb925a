package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/api/validate/content"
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
	view := snapshotView{Snapshot: snapshot.Summary(), Backup: snapshot.Stamp(v1alpha1.BackupAnnotation), State: "Pending", Failure: snapshot.Failure}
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

func newSnapshotsCommand(conn *connection) *cobra.Command {
	var asJSON jsonOutput
	cmd := &cobra.Command{
		Use:               "snapshots CLUSTER",
		Short:             "List a cluster's etcd snapshots, the newest first",
		Example:           "  drover snapshots prod",
		Args:              clusterArgs(1),
		ValidArgsFunction: conn.completeClusters(kindClusterV2),
		RunE: conn.run(func(ctx context.Context, s *session, args []string) error {
			cluster, snapshots, err := s.snapshots(ctx, args[0])
			switch {
			case err != nil:
				return err
			case bool(asJSON):
				return s.printJSON(snapshots)
			case len(snapshots) == 0:
				say(s.log, "Cluster %s has no snapshots. To take one: %s", cluster.GetName(), suggestion(s.namespace, "backup %s", cluster.GetName()))
			default:
				printSnapshots(s.out, snapshots)
			}
			return nil
		}),
	}
	asJSON.addTo(cmd)
	return cmd
}

// rancherCluster returns the provisioning Cluster that an argument names, managed by Drover or not.
func (s *session) rancherCluster(ctx context.Context, arg string) (*rancher.Cluster, error) {
	ref, err := parseClusterRef(arg)
	if err != nil {
		return nil, err
	}
	if ref.kind != kindGKECluster && len(content.IsDNS1123Subdomain(ref.name)) == 0 {
		if raw, err := s.fetch(ctx, provisioningClusterKind, s.namespace, ref.name); err == nil {
			return rancher.ReadCluster(raw), nil
		} else if !apierrors.IsNotFound(err) {
			return nil, err
		}
	}
	manifest, err := s.cluster(ctx, arg)
	switch {
	case err != nil:
		return nil, err
	case manifest.Kind == kindGKECluster:
		return nil, fmt.Errorf("%s is hosted: Google runs its etcd and adds its nodes; use Backup for GKE, or a GKENodePool", manifest.ref())
	default:
		return nil, fmt.Errorf("%s has not reached Rancher yet; to see why: %s", manifest.ref(), suggestion(s.namespace, "status %s", manifest.ref()))
	}
}

// snapshots returns the cluster that an argument names, and its snapshots from new to old.
func (s *session) snapshots(ctx context.Context, arg string) (*rancher.Cluster, []snapshotView, error) {
	cluster, err := s.rancherCluster(ctx, arg)
	if err != nil {
		return nil, nil, err
	}
	var found []*rancher.Snapshot
	switch {
	case cluster.Provisioned():
		found, err = listViews(ctx, s, snapshotKind, rancher.ReadSnapshot,
			client.InNamespace(s.namespace), client.MatchingLabels{rancher.SnapshotClusterLabel: cluster.GetName()})
	default:
		// An RKE1 cluster is named by its ID, and so is the namespace of its backups.
		found, err = listViews(ctx, s, managementVersion.WithKind("EtcdBackup"), rancher.ReadRKE1Backup, client.InNamespace(cluster.GetName()))
		if meta.IsNoMatchError(err) {
			err = fmt.Errorf("cluster %s is imported or hosted, so Rancher does not manage its etcd; use its own tools", cluster.GetName())
		}
	}
	views := []snapshotView{}
	for _, snapshot := range found {
		views = append(views, newSnapshotView(snapshot))
	}
	slices.SortFunc(views, func(a, b snapshotView) int {
		return cmp.Or(b.CreatedAt.Compare(a.CreatedAt.Time), cmp.Compare(a.Name, b.Name))
	})
	return cluster, views, err
}

func printSnapshots(w io.Writer, snapshots []snapshotView) {
	rows := [][]string{{"NAME", "CREATED", "VERSION", "STORAGE", "SIZE", "BACKUP", "STATE"}}
	for _, s := range snapshots {
		rows = append(rows, []string{
			s.Name, timestamp(s.CreatedAt), s.KubernetesVersion, s.Storage, mebibytes(s.Size), s.Backup, strings.TrimSuffix(s.State+": "+s.Failure, ": "),
		})
	}
	printRows(w, rows)
}

func mebibytes(size int64) string {
	if size == 0 {
		return ""
	}
	return fmt.Sprintf("%.1f MiB", float64(size)/(1<<20))
}
