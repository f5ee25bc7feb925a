package cluster

import (
	"slices"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
)

// site is an API server with one cluster, "prod", that has one pool, "web". Both manifests say Delete.
type site struct {
	now       time.Time
	cluster   *v1alpha1.ClusterV2
	pool      *v1alpha1.MachinePool
	deletions []*v1alpha1.Deletion
	live      jsontree.Object
	// dead makes the pool's removal a repair.
	dead    bool
	empty   bool
	hasPool bool
	planID  string
	uids    int
	// outcome lists what was destroyed, and the reasons of the events on letting go.
	outcome []string
	waits   string
}

func newSite() *site {
	s := &site{now: time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC), hasPool: true}
	s.applyCluster()
	s.applyPool("web")
	s.live = newLive()
	recorded := record.New("prod", record.OwnerOf(s.cluster))
	recorded.Pools = map[string]record.Entry{"web": {Manifest: "web"}}
	recorded.WriteTo(s.live)
	return s
}

func (s *site) meta(name string) metav1.ObjectMeta {
	s.uids++
	return metav1.ObjectMeta{
		Namespace: "ns", Name: name, UID: types.UID(text.JSON(s.uids)), Finalizers: []string{v1alpha1.Finalizer},
	}
}

func (s *site) applyCluster() {
	s.cluster = &v1alpha1.ClusterV2{TypeMeta: metav1.TypeMeta{Kind: v1alpha1.KindClusterV2}, ObjectMeta: s.meta("prod")}
	s.cluster.Spec.DeletionPolicy = v1alpha1.DeletionPolicyDelete
}

func (s *site) applyPool(name string) {
	s.pool = &v1alpha1.MachinePool{TypeMeta: metav1.TypeMeta{Kind: v1alpha1.KindMachinePool}, ObjectMeta: s.meta(name)}
	s.pool.Spec.PoolName, s.pool.Spec.DeletionPolicy = "web", v1alpha1.DeletionPolicyDelete
}

func (s *site) decide() decision.Decision {
	manifests, found := Manifests{Name: "prod", Deletions: s.deletions}, Found{}
	if s.live != nil {
		found.Live = record.ReadObject(s.live)
	}
	if s.live != nil && s.hasPool {
		found.LivePools = []v1alpha1.PoolSummary{{Name: "web", MachineCounts: v1alpha1.MachineCounts{Machines: 2}}}
	}
	if s.cluster != nil {
		manifests.Cluster = s.cluster
	}
	if s.pool != nil {
		manifests.Pools = []v1alpha1.Pool{s.pool}
	}
	return Decide(manifests, stub{found, func(scope Scope) (proposal Proposal) {
		if scope.Removed["web"] != nil {
			step := plan.Removal(plan.Address{Pool: "web"}, "web", 2)
			if s.empty {
				step.Machines = 0
			}
			step.Repair, step.Edit = s.dead, func(jsontree.Object) {}
			proposal.Steps = append(proposal.Steps, step)
		}
		return proposal
	}}, decision.Moment{Now: s.now, GracePeriod: 10 * time.Minute})
}

// run makes enough passes to come to rest, some time later.
func (s *site) run(later time.Duration) { s.pass(later, 5) }

func (s *site) pass(later time.Duration, passes int) {
	s.now = s.now.Add(later)
	for range passes {
		decided := s.decide()
		s.planID, s.waits = decided.Plan.ID, ""
		if len(decided.Writes) > 0 {
			s.write(decided)
			continue
		}
		for _, step := range decided.Plan.Steps {
			s.waits = step.Hold.Reason
		}
		for _, report := range slices.Backward(decided.Reports) {
			s.carryOut(report)
		}
	}
}

func (s *site) write(decided decision.Decision) {
	s.live = decided.Writes[0].After
	for _, step := range decided.Plan.Admitted() {
		s.outcome, s.hasPool = append(s.outcome, step.Target()+" destroyed"), false
	}
}

func (s *site) carryOut(report *decision.Report) {
	if report.Successor != nil {
		report.Successor.CreationTimestamp = metav1.NewTime(s.now)
		s.deletions = append(s.deletions, report.Successor)
	}
	switch letGo := decision.Deleting(report.Seen) && !report.Finalizer; {
	case report.Discard:
		s.deletions = slices.DeleteFunc(slices.Clone(s.deletions), func(d *v1alpha1.Deletion) bool {
			return d == report.Seen
		})
	case letGo && report.Seen == s.cluster:
		s.cluster = nil
	case letGo:
		s.pool = nil
	default:
		return
	}
	if len(report.Farewells) > 0 {
		s.outcome = append(s.outcome, report.Farewells[0].Reason)
	}
}

func TestADestructionWaitsAndCanBeCalledOff(t *testing.T) {
	type act = func(*site)
	var (
		deleteCluster = func(s *site) { s.cluster.DeletionTimestamp = new(metav1.NewTime(s.now)) }
		deletePool    = func(s *site) { s.pool.DeletionTimestamp = new(metav1.NewTime(s.now)) }
		seen          = func(s *site) { s.run(time.Second) }
		killed        = func(s *site) { s.pass(time.Second, 1) } // The Deletion exists, and so does the manifest.
		foreseen      = func(s *site) { s.planID = s.decide().Plan.ID }
		almost        = func(s *site) { s.run(10*time.Minute - time.Second) }
		late          = func(s *site) { s.run(time.Hour) }
		suspend       = func(s *site) { s.cluster.Spec.Suspend = true }
		resume        = func(s *site) { s.cluster.Spec.Suspend = false }
		clusterBack   = (*site).applyCluster
		poolBack      = func(s *site) { s.applyPool("web") }
		cancel        = func(s *site) { s.deletions = nil }
		otherCluster  = func(s *site) { jsontree.Set(s.live, "/metadata/uid", "restored") }
	)
	annotate := func(key string) act {
		return func(s *site) {
			if annotations := (map[string]string{key: s.planID}); s.cluster != nil {
				s.cluster.Annotations = annotations
			} else {
				s.deletions[0].Annotations = annotations
			}
		}
	}
	approve, expedite := annotate(v1alpha1.ApproveAnnotation), annotate(v1alpha1.ExpediteAnnotation)
	for name, test := range map[string]struct {
		story []act
		want  string
	}{
		"a cluster waits":            {[]act{deleteCluster, seen, almost}, "AwaitingGracePeriod"},
		"and then goes":              {[]act{deleteCluster, seen, late}, "cluster destroyed"},
		"with its pools":             {[]act{deletePool, seen, deleteCluster, seen, late}, "cluster destroyed"},
		"or is expedited":            {[]act{deleteCluster, seen, expedite, seen}, "cluster destroyed"},
		"approval does not hurry it": {[]act{deleteCluster, seen, approve, seen}, "AwaitingGracePeriod"},
		"it is put back":             {[]act{deleteCluster, seen, clusterBack, late}, "DeletionCancelled"},
		"it is cancelled":            {[]act{deleteCluster, seen, cancel, late}, ""},
		"it is deleted a second time": {
			[]act{deleteCluster, seen, almost, clusterBack, deleteCluster, seen, almost},
			"DeletionCancelled AwaitingGracePeriod",
		},
		"only the cluster is put back": {
			[]act{deletePool, seen, deleteCluster, seen, clusterBack, late}, "DeletionCancelled",
		},
		"another has its name":         {[]act{deleteCluster, seen, otherCluster, late}, "Orphaned"},
		"it was suspended":             {[]act{suspend, deleteCluster, seen, late}, "AwaitingApproval"},
		"and is approved":              {[]act{suspend, deleteCluster, seen, approve, late}, "cluster destroyed"},
		"the manager was away":         {[]act{deleteCluster, late, late}, "AwaitingApproval"},
		"it went away halfway":         {[]act{deleteCluster, killed, late, late}, "AwaitingApproval"},
		"an approval from before that": {[]act{deleteCluster, foreseen, approve, late, late}, "AwaitingApproval"},

		"the manager dies over a pool": {[]act{deletePool, killed, late, late}, "AwaitingApproval"},
		"a pool that seems empty": {
			[]act{func(s *site) { s.empty = true }, deletePool, seen}, "AwaitingGracePeriod",
		},
		"a pool waits": {[]act{deletePool, seen, almost}, "AwaitingGracePeriod"},
		"then goes":    {[]act{deletePool, seen, late}, "pool/web destroyed"},
		"is expedited": {[]act{deletePool, seen, expedite, seen}, "pool/web destroyed"},
		"a dead pool goes at once": {
			[]act{func(s *site) { s.dead = true }, deletePool, seen}, "pool/web destroyed",
		},
		"a pool is put back": {[]act{deletePool, seen, poolBack, late}, "DeletionCancelled"},
		"under another name": {
			[]act{deletePool, seen, func(s *site) { s.applyPool("www") }, late}, "DeletionCancelled",
		},
		"a pool is cancelled": {[]act{deletePool, seen, cancel, late}, ""},
		"its cluster is orphaned": {
			[]act{deletePool, seen, func(s *site) { s.cluster = nil }, seen, clusterBack, late}, "Orphaned",
		},
		"its cluster is another":    {[]act{deletePool, seen, otherCluster, late}, "Orphaned"},
		"resuming does not suffice": {[]act{suspend, deletePool, seen, resume, late}, "AwaitingApproval"},
		"put back while suspended": {
			[]act{suspend, deletePool, seen, poolBack, seen, resume, late}, "DeletionCancelled",
		},
	} {
		s := newSite()
		for _, act := range test.story {
			act(s)
		}
		if got := strings.TrimSpace(strings.Join(append(s.outcome, s.waits), " ")); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
		if pending := len(s.deletions) > 0; pending != (s.waits != "") {
			t.Errorf("%s: %d Deletions are left", name, len(s.deletions))
		}
	}
}
