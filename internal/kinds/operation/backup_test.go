package operation

import (
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/rancher"
)

func TestABackupWhoseFilesAreGoneSaysSoAndDoesNotRunAgain(t *testing.T) {
	for name, lose := range map[string]func(*world){
		"with their machine":   func(*world) {},
		"and with the receipt": func(w *world) { w.Cluster.SetAnnotations(nil) },
		"with the cluster":     func(w *world) { w.Cluster = rancher.ReadCluster(jsontree.Object{}) },
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.takeBackup("b")
			w.Snapshots = nil
			lose(w)
			before := jsontree.Digest(w.Cluster.Object.Object)
			w.want("b", "SnapshotsGone")
			status := w.Backups[0].Status
			if len(status.Snapshots) > 0 || !meta.IsStatusConditionTrue(status.Conditions, v1alpha1.ConditionReady) {
				t.Errorf("got %+v", status)
			}
			if jsontree.Digest(w.Cluster.Object.Object) != before {
				t.Error("something was written")
			}
		})
	}
}
