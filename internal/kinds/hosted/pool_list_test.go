package hosted

import (
	"testing"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	noList   = "{}"
	oneNode  = "nodePools: [{name: web, initialNodeCount: 1}]"
	twoNodes = "nodePools: [{name: web, initialNodeCount: 2}]"
	resize   = "edited: {web: {/initialNodeCount: 2}}"
)

func parseOrder(t *testing.T, written string) *order {
	t.Helper()
	if written == "" {
		return nil
	}
	cluster := jsontree.Object{}
	jsontree.Set(cluster, record.Annotations.Child(orderAnnotation), text.JSON(parse(t, written)))
	return readOrder(record.ReadObject(cluster))
}

func TestListMoves(t *testing.T) {
	now := time.Date(2026, 1, 1, 0, 0, 10, 0, time.UTC)
	const refused = resize + "\nrefusal: {message: quota, at: '2026-01-01T00:00:00Z', earlier: "
	done, working := rancher.Condition{Status: "True"}, rancher.Condition{Status: "Unknown"}
	failed := func(message string) rancher.Condition { return rancher.Condition{Status: "False", Message: message} }
	busy := failed("Please wait and try again")
	for name, test := range map[string]struct {
		spec, applied, upstream, order string
		updated                        rancher.Condition
		stale                          bool
		want                           listMove
	}{
		"at rest":                {noList, noList, oneNode, "", done, false, leaveList},
		"a list at rest":         {oneNode, oneNode, oneNode, "", done, false, retireList},
		"a list on stale values": {oneNode, oneNode, oneNode, "", done, true, refreshFirst},
		"someone else's list":    {twoNodes, noList, oneNode, "", working, false, leaveList},
		"a list that is unseen":  {twoNodes, noList, oneNode, resize, done, false, leaveList},
		"the result shows":       {twoNodes, noList, twoNodes, resize, working, true, retireList},
		"it was ignored":         {twoNodes, twoNodes, oneNode, resize, done, false, retireList},
		"a failure":              {twoNodes, noList, oneNode, resize, failed("quota"), true, recallList},
		"a failure at rest":      {oneNode, oneNode, oneNode, "", failed("403"), true, recallList},
		"GKE is busy":            {twoNodes, noList, oneNode, resize, busy, false, leaveList},
		"an order":               {noList, noList, oneNode, resize, done, false, sendList},
		"an order, stale":        {noList, noList, oneNode, resize, done, true, refreshFirst},
		"behind GKE's own work":  {noList, noList, oneNode, resize, working, false, leaveList},
		"behind the cluster":     {"labels: {a: b}", noList, oneNode, resize, done, false, leaveList},
		"a retry that is due":    {noList, noList, oneNode, refused + "2}", done, false, sendList},
		"a retry that is not":    {noList, noList, oneNode, refused + "3}", done, false, leaveList},
	} {
		s := state{
			dialect: dialect{CloudUnderTest},
			spec:    parse(t, test.spec), applied: parse(t, test.applied), upstream: parse(t, test.upstream),
			order: parseOrder(t, test.order), provisioned: done, updated: test.updated,
			refresh: refresh{fresh: !test.stale},
		}
		if got := s.nextListMove(now); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestOnlyAChangeOfPoolsAloneSendsAList(t *testing.T) {
	for name, test := range map[string]struct{ cluster, pool, listed bool }{
		"a pool": {pool: true, listed: true}, "the cluster": {cluster: true}, "both": {cluster: true, pool: true},
	} {
		p := settled(t, "{name: web, initialNodeCount: 1}", nil)
		p.refresh.fresh = true
		var steps []*plan.Step
		if test.pool {
			steps, _ = p.planPool(poolManifest(t, "initialNodeCount: 2"), nil)
		}
		if test.cluster {
			steps = append(steps, &plan.Step{Address: plan.Address{Path: "/labels"}, Edit: func(jsontree.Object) {}})
		}
		cluster := jsontree.Object{}
		p.write(steps, cluster, false)
		listed := jsontree.Get[any](cluster, p.cloud.listPath()) != nil
		ordered := readOrder(record.ReadObject(cluster)) != nil
		if listed != test.listed || ordered != test.pool {
			t.Errorf("%s: listed %v, ordered %v", name, listed, ordered)
		}
	}
}

func TestAWaitingOrderIsCalledOffWithItsManifest(t *testing.T) {
	const orphaned, deleted = "orphaned", "deleted"
	const successor = "added: [{name: web-c26fcc, config: {labels: {drover.dev/pool: web}}}]"
	for name, test := range map[string]struct {
		order, manifest string
		kept            bool
	}{
		"a resize":              {resize, "initialNodeCount: 2", true},
		"a reverted resize":     {resize, "initialNodeCount: 1", false},
		"an orphan's resize":    {resize, orphaned, false},
		"a removal":             {"removed: [web]", deleted, true},
		"a reverted removal":    {"removed: [web]", "initialNodeCount: 1", false},
		"a successor":           {successor, "", true},
		"an undeclared pool":    {"added: [{name: other}]", "", false},
		"a superseded entry":    {"removed: [web]\n" + successor, "", true},
		"an undeclared removal": {"removed: [web]", orphaned, false},
	} {
		p := settled(t, "{name: web, initialNodeCount: 1}", nil)
		p.order = parseOrder(t, test.order)
		p.state = p.derived()
		if test.manifest == deleted {
			p.scope.Removed = map[string]v1alpha1.Manifest{"web": &v1alpha1.Deletion{}}
		} else if test.manifest != orphaned {
			p.scope.Declared = map[string]v1alpha1.Pool{"web": poolManifest(t, test.manifest)}
		}
		want := "{}"
		if test.kept {
			want = text.JSON(p.order)
		}
		if got := text.JSON(p.stillWanted(*p.order)); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestARefusedOrderTouchesNoNodeOutsideTheWindow(t *testing.T) {
	for schedule, kept := range map[string]bool{"* * * * *": true, "0 0 29 2 *": false} {
		p := settled(t, "{name: web, initialNodeCount: 1}", nil)
		p.Manifest = clusterManifest(t, "rollout: {windows: [{schedule: '"+schedule+"', duration: 1h}]}")
		p.order = parseOrder(t, "removed: [web]\nrefusal: {message: busy}")
		p.now = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
		p.state = p.derived()
		p.scope.Removed = map[string]v1alpha1.Manifest{"web": &v1alpha1.Deletion{}}
		if got := p.stillWanted(*p.order); got.isEmpty() == kept {
			t.Errorf("with the window %s: %s", schedule, text.JSON(got))
		}
	}
}

func TestAListIsNotLeftBehind(t *testing.T) {
	for name, test := range map[string]struct {
		orphaned bool
		order    string
		writes   int
	}{
		"orphaned":          {true, resize, 1},
		"suspended":         {false, resize, 1},
		"not Drover's list": {false, "", 0},
	} {
		cluster := parse(t, "{metadata: {name: c-1}, spec: {gkeConfig: {"+twoNodes+"}}, "+
			"status: {gkeStatus: {upstreamSpec: {"+oneNode+"}}}}")
		manifest := clusterManifest(t, "suspend: true")
		record.New("c-1", record.OwnerOf(manifest)).WriteTo(cluster)
		parseOrder(t, test.order).writeTo(cluster)
		in := Input{Cloud: CloudUnderTest, Live: rancher.ReadManagementCluster(cluster)}
		if !test.orphaned {
			in.Manifest = manifest
		}
		writes := in.Decide(decision.Moment{}).Writes
		if len(writes) != test.writes {
			t.Errorf("%s: got %v", name, writes)
		}
		for _, write := range writes {
			if readOrder(record.ReadObject(write.After)) != nil {
				t.Errorf("%s: the resize would be sent past the gates", name)
			}
			if jsontree.Get[any](write.After, in.Cloud.listPath()) != nil {
				t.Errorf("%s: the list stays", name)
			}
		}
	}
}
