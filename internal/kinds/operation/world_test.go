package operation

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

const current = "v1.33.1+rke2r1"

// world is a cluster of one machine, on which a test plays Rancher's part.
type world struct {
	Input
	t       *testing.T
	now     time.Time
	created []jsontree.Object
	history decision.History
	// rejects, if set, plays Rancher's webhook.
	rejects func(plan.Write) bool
	// jobs holds the files that each node was told to delete in the last pass.
	jobs map[string][]string
	// marks are those in the cluster.
	marks rancher.Marks
	// files counts those that addSnapshot has named.
	files int
}

func newWorld(t *testing.T) *world {
	t.Helper()
	w := &world{t: t, now: time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)}
	w.Name, w.ControlPlane, w.Managed = "prod", &rancher.ControlPlane{Initialized: true}, w
	w.Cluster = rancher.ReadCluster(jsontree.Object{
		"metadata": jsontree.Object{"name": "prod"},
		"spec":     jsontree.Object{"kubernetesVersion": current, "rkeConfig": jsontree.Object{}},
	})
	w.Machines = []*rancher.Machine{{Name: "m", Node: "n", Healthy: true}}
	for _, role := range rancher.AllRoles {
		w.Machines[0].Roles |= role
	}
	return w
}

// newRKE1World returns an RKE1 cluster that can be backed up.
func newRKE1World(t *testing.T) *world {
	t.Helper()
	w := newWorld(t)
	w.Cluster = rancher.ReadCluster(jsontree.Object{})
	w.RKE1 = record.ReadObject(jsontree.Object{"metadata": jsontree.Object{"name": "prod"}})
	jsontree.Set(w.RKE1.Object, rke1Version, current)
	jsontree.Set(w.RKE1.Object, rke1Backups, jsontree.Object{"enabled": true})
	return w
}

func (w *world) DeleteSnapshots(_ context.Context, _ string, filesByNode map[string][]string) error {
	w.jobs = filesByNode
	return nil
}

func (w *world) LeaveMarks(_ context.Context, marks rancher.Marks) error {
	w.marks = w.marks.With(marks)
	return nil
}

func (w *world) set(path jsontree.Path, value any) {
	jsontree.Set(w.Cluster.Object.Object, record.Spec+path, value)
}

func (w *world) meta(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Name: name, CreationTimestamp: metav1.NewTime(w.now)}
}

func (w *world) addBackup(name string) *v1alpha1.EtcdBackup {
	w.Backups = append(w.Backups, &v1alpha1.EtcdBackup{ObjectMeta: w.meta(name)})
	return w.Backups[len(w.Backups)-1]
}

func (w *world) addRestore(name, snapshot string) *v1alpha1.EtcdRestoreSpec {
	w.Restores = append(w.Restores, &v1alpha1.EtcdRestore{ObjectMeta: w.meta(name), Spec: v1alpha1.EtcdRestoreSpec{
		SnapshotName: snapshot, RestoreRKEConfig: v1alpha1.RestoreAll, NotAfter: metav1.NewTime(w.now.Add(time.Hour)),
	}})
	return &w.Restores[len(w.Restores)-1].Spec
}

func (w *world) addSnapshot(name string, offset time.Duration) *rancher.Snapshot {
	snapshot := &rancher.Snapshot{
		Snapshot: v1alpha1.Snapshot{
			Name:              name,
			Storage:           rancher.StorageLocal,
			CreatedAt:         metav1.NewTime(w.now.Add(offset)),
			KubernetesVersion: current,
		},
		Cluster: "prod", File: fmt.Sprint("on-demand-n-", w.files), Machine: "m", Successful: true, HasConfig: true,
	}
	w.Snapshots, w.files = append(w.Snapshots, snapshot), w.files+1
	return snapshot
}

// answer echoes both slots with a phase.
func (w *world) answer(phase string) {
	snapshot, restore := w.Cluster.Operations(nil)
	w.ControlPlane.Snapshot = rancher.Echo{Request: snapshot.Request, Phase: phase}
	w.ControlPlane.Restore = rancher.Echo{Request: restore.Request, Phase: phase}
}

// observed returns the input as the observer completes it.
func (w *world) observed() Input {
	in := w.Input
	in.stored = in.readReceipts()
	return in
}

// settle makes passes until one writes nothing, stores the statuses, and returns each manifest's reason and message.
func (w *world) settle() map[string]string {
	w.t.Helper()
	for range 8 {
		before := jsontree.Digest(w.Cluster.Object.Object, w.RKE1)
		decided := w.Decide(decision.Moment{Now: w.now, History: w.history})
		w.history = decided.History
		if w.rejects != nil && slices.ContainsFunc(decided.Writes, w.rejects) {
			w.history = w.history.Rejected(decided.Attempted, "denied", w.now)
			continue
		}
		if jsontree.Digest(w.Cluster.Object.Object, w.RKE1) != before {
			w.t.Fatal("a cached object was changed")
		}
		for _, write := range decided.Writes {
			w.apply(write)
		}
		if len(decided.Writes) > 0 {
			continue
		}
		w.jobs = nil
		for _, errand := range decided.Errands {
			_ = errand(w.t.Context()) // The world's errands never fail.
		}
		return w.report(decided.Reports)
	}
	w.t.Fatal("the writes never end")
	return nil
}

func (w *world) report(reports []*decision.Report) map[string]string {
	verdicts := map[string]string{}
	for _, report := range reports {
		report.SetConditions(redact.Secrets{}, w.now)
		switch seen := report.Seen.(type) {
		case *v1alpha1.EtcdBackup:
			updated, _ := report.Updated.(*v1alpha1.EtcdBackup)
			*seen = *updated
			if seen.Finalizers = nil; report.Finalizer {
				seen.Finalizers = []string{v1alpha1.Finalizer}
			}
		case *v1alpha1.ClusterOperation:
			updated, _ := report.Updated.(*v1alpha1.ClusterOperation)
			*seen = *updated
		case *v1alpha1.EtcdRestore:
			updated, _ := report.Updated.(*v1alpha1.EtcdRestore)
			*seen = *updated
		}
		ready := report.Seen.CommonStatus().Conditions[0]
		verdicts[report.Seen.GetName()] = ready.Reason + ": " + ready.Message
	}
	return verdicts
}

func (w *world) removeBackup(name string) {
	w.Backups = slices.DeleteFunc(w.Backups, func(backup *v1alpha1.EtcdBackup) bool { return backup.Name == name })
}

func (w *world) removeSnapshot(name string) {
	w.Snapshots = slices.DeleteFunc(w.Snapshots, func(snapshot *rancher.Snapshot) bool { return snapshot.Name == name })
}

func (w *world) apply(write plan.Write) {
	switch name := jsontree.Get[string](write.Before, "/metadata/name"); {
	case write.Before["kind"] == "Machine":
		w.applyToMachine(w.machine(name), write.After)
	case write.Before["apiVersion"] == clusterAPI:
		w.ClusterAPI = record.ReadObject(write.After)
	case write.After["apiVersion"] == v1alpha1.GroupVersion.String():
		w.addBackup(jsontree.Get[string](write.After, "/metadata/name"))
	case write.After == nil && write.Before["apiVersion"] == v1alpha1.GroupVersion.String():
		w.removeBackup(name)
	case write.After == nil:
		w.removeSnapshot(name)
	case write.Before == nil:
		jsontree.Set(write.After, "/metadata/creationTimestamp", w.now.Format(time.RFC3339))
		w.created = append(w.created, write.After)
		w.Snapshots = append(w.Snapshots, rancher.ReadRKE1Backup(write.After))
	case write.After["kind"] == "ETCDSnapshot":
		for _, snapshot := range w.Snapshots {
			if snapshot.Name == name {
				snapshot.Stamps = rancher.ReadStamps(write.After)
			}
		}
	case w.RKE1 != nil:
		w.RKE1 = record.ReadObject(write.After)
	default:
		w.Cluster = rancher.ReadCluster(write.After)
	}
}

func (w *world) suspend(suspended bool) {
	w.Manifest = nil
	if suspended {
		w.Manifest = &v1alpha1.ClusterV2{}
		w.Manifest.Spec.Suspend = true
	}
}
