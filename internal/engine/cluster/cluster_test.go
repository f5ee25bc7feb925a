package cluster

import (
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/record"
)

func TestOwnershipAndDeletion(t *testing.T) {
	type management = v1alpha1.ClusterManagement
	const destroy = v1alpha1.DeletionPolicyDelete
	for name, test := range map[string]struct {
		management     management
		owned, deleted bool
		want           string
	}{
		"converged":         {management{}, true, false, ""},
		"someone else's":    {management{}, false, false, ""},
		"adopted":           {management{Adopt: true}, false, false, "patch"},
		"orphaned":          {management{}, true, true, ""},
		"deleted":           {management{DeletionPolicy: destroy}, true, true, "delete finalizer"},
		"deleted, not ours": {management{DeletionPolicy: destroy, Adopt: true}, false, true, ""},
		"deleted, paused":   {management{DeletionPolicy: destroy, Suspend: true}, true, true, "finalizer"},
	} {
		manifest, live := &v1alpha1.ClusterV2{}, newLive()
		if test.owned {
			record.New("prod", record.OwnerOf(manifest)).WriteTo(live)
		}
		if test.deleted {
			manifest.DeletionTimestamp, manifest.Finalizers = &metav1.Time{}, []string{v1alpha1.Finalizer}
		}
		report, updated := decision.NewReport(manifest)
		cluster := Cluster{Name: "prod", Report: report, Management: test.management, Status: &updated.Status.ClusterStatus, Live: record.ReadObject(live)}
		var got []string
		decided := Decide(cluster, func(Scope) Proposal { return Proposal{} }, decision.Moment{})
		if len(decided.Attempted) > 0 {
			got = append(got, "attempt")
		}
		for _, write := range decided.Writes {
			got = append(got, map[bool]string{true: "delete", false: "patch"}[write.After == nil])
		}
		if report.Finalizer {
			got = append(got, "finalizer")
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestWhichManifestSpeaksForAPool(t *testing.T) {
	// A manifest's name may end in ! if it is deleted with deletionPolicy Delete, or ? with Orphan. Earlier ones are older.
	for name, test := range map[string]struct{ manifests, holder, declared, removed string }{
		"the oldest":                 {"b a", "", "b", ""},
		"the holder, however young":  {"b a", "a", "a", ""},
		"deleted by its holder":      {"a!", "a", "", "a"},
		"orphaned by its holder":     {"a?", "a", "", ""},
		"deleted by a stranger":      {"b!", "a", "", ""},
		"renamed in the same commit": {"a! b", "a", "b", ""},
	} {
		manifest, live := &v1alpha1.ClusterV2{}, newLive()
		recorded := record.New("prod", record.OwnerOf(manifest))
		recorded.Pools = map[string]record.Entry{"web": {Manifest: test.holder}}
		recorded.WriteTo(live)
		cluster := Cluster{Live: record.ReadObject(live), LivePools: []v1alpha1.PoolSummary{{Name: "web"}}}
		cluster.Status = &Declare(&cluster, manifest, v1alpha1.ClusterManagement{}, v1alpha1.Rollout{}).Status.ClusterStatus
		for age, word := range strings.Fields(test.manifests) {
			pool := &v1alpha1.MachinePool{ObjectMeta: metav1.ObjectMeta{Name: word[:1], CreationTimestamp: metav1.Unix(int64(age), 0)}}
			if word != pool.Name {
				pool.DeletionTimestamp, pool.Finalizers = &metav1.Time{}, []string{v1alpha1.Finalizer}
			}
			AddPool(&cluster, pool, "web", map[string]v1alpha1.DeletionPolicy{"!": v1alpha1.DeletionPolicyDelete}[word[1:]])
		}
		var scope Scope
		Decide(cluster, func(given Scope) Proposal { scope = given; return Proposal{} }, decision.Moment{})
		var declared, removed string
		if pool := scope.Declared["web"]; pool != nil {
			declared = pool.Report.Seen.GetName()
		}
		if removal := scope.Removed["web"]; removal != nil {
			removed = removal.Spec.Manifest.Name
		}
		if declared != test.declared || removed != test.removed {
			t.Errorf("%s: declared by %q and removed by %q", name, declared, removed)
		}
	}
}

func newLive() jsontree.Object {
	return jsontree.Object{"kind": "Cluster", "metadata": jsontree.Object{"namespace": "ns", "name": "prod"}}
}
