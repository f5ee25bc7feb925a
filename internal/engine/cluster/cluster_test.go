package cluster

import (
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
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
		manifest.Spec.ClusterManagement = test.management
		provider := stub{Found{Live: record.ReadObject(live)}, func(Scope) Proposal { return Proposal{} }}
		var got []string
		decided := Decide(Manifests{Name: "prod", Cluster: manifest}, provider, decision.Moment{})
		if len(decided.Attempted) > 0 {
			got = append(got, "attempt")
		}
		for _, write := range decided.Writes {
			got = append(got, map[bool]string{true: "delete", false: "patch"}[write.After == nil])
		}
		if decided.Reports[0].Finalizer {
			got = append(got, "finalizer")
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestWhichManifestSpeaksForAPool(t *testing.T) {
	// A manifest's name may end in ! if it is deleted with deletionPolicy Delete, or ? with Orphan.
	// Earlier ones are older.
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
		found := Found{Live: record.ReadObject(live), LivePools: []v1alpha1.PoolSummary{{Name: "web"}}}
		manifests := Manifests{Cluster: manifest}
		for age, word := range strings.Fields(test.manifests) {
			pool := &v1alpha1.MachinePool{
				ObjectMeta: metav1.ObjectMeta{Name: word[:1], CreationTimestamp: metav1.Unix(int64(age), 0)},
			}
			if word != pool.Name {
				pool.DeletionTimestamp, pool.Finalizers = &metav1.Time{}, []string{v1alpha1.Finalizer}
			}
			pool.Spec.PoolName = "web"
			pool.Spec.DeletionPolicy = map[string]v1alpha1.DeletionPolicy{"!": v1alpha1.DeletionPolicyDelete}[word[1:]]
			manifests.Pools = append(manifests.Pools, pool)
		}
		var scope Scope
		Decide(manifests, stub{found, func(given Scope) Proposal { scope = given; return Proposal{} }},
			decision.Moment{})
		var declared, removed string
		if pool := scope.Declared["web"]; pool != nil {
			declared = pool.GetName()
		}
		if removal := scope.Removed["web"]; removal != nil {
			removed = removal.GetName()
		}
		if declared != test.declared || removed != test.removed {
			t.Errorf("%s: declared by %q and removed by %q", name, declared, removed)
		}
	}
}

func newLive() jsontree.Object {
	return jsontree.Object{"kind": "Cluster", "metadata": jsontree.Object{"namespace": "ns", "name": "prod"}}
}

// stub is a provider that finds and proposes what it is given.
type stub struct {
	found   Found
	propose func(Scope) Proposal
}

func (s stub) Found() Found                 { return s.found }
func (s stub) Propose(scope Scope) Proposal { return s.propose(scope) }
func (stub) Describe(v1alpha1.Manifest)     {}

func TestEveryProvidersStepsAreMasked(t *testing.T) {
	manifest, live := &v1alpha1.ClusterV2{}, newLive()
	record.New("prod", record.OwnerOf(manifest)).WriteTo(live)
	step := &plan.Step{Edit: func(jsontree.Object) {}, Differences: []jsontree.Difference{
		{Path: "/userData", New: "password: hunter2"}, {Path: "/note", Old: "was s3cret"},
	}}
	provider := stub{Found{Live: record.ReadObject(live)}, func(Scope) Proposal {
		return Proposal{Steps: []*plan.Step{step}, Secrets: redact.Secrets{Values: []string{"s3cret"}}}
	}}
	changes := Decide(Manifests{Cluster: manifest}, provider, decision.Moment{}).Plan.Status().Changes
	if got := changes[0].New + ", " + changes[1].Old; got != "password: (redacted), was (redacted)" {
		t.Errorf("the status shows %q", got)
	}
}
