package access

import (
	"fmt"
	"testing"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store"
)

func TestAConvergedFleetCausesNoWrite(t *testing.T) {
	const clusters, projects = 200, 20
	w := newWorld(t)
	for i := range clusters {
		w.addCluster(fmt.Sprint("shop-", i), workspaceName, "env: shop")
	}
	for i := range projects {
		w.declare(v1alpha1.KindProject, fmt.Sprint("team-", i), `clusterSelector: {matchLabels: {env: shop}},
			resourceQuota: {limit: {limitsCpu: 2000m}}, namespaceDefaultResourceQuota: {limit: {limitsCpu: 1}}, `+
			members(group(fmt.Sprint("team-", i)), "project-member"))
	}
	owners := w.owners()
	round := func() (writes int) {
		w.log, w.tables = nil, map[store.Selection]*store.Table{}
		for _, owner := range owners {
			w.carryOut(owner, w.decideAgain(owner))
		}
		w.now = w.now.Add(time.Minute)
		return len(w.log)
	}
	if written := round() + round() + round(); written != 2*clusters*projects {
		t.Fatalf("%d writes, want one for each project and one for its binding", written)
	}
	w.says("team-0", "1 role granted in 200 clusters")

	// Rancher adds what it counts, and the API server may spell an amount its own way.
	for _, project := range w.all("Project", management) {
		jsontree.Set(project, "/spec/resourceQuota", w.flow(`limit: {limitsCpu: "2"}, usedLimit: {limitsCpu: "1"}`))
	}
	statuses := jsontree.Digest(w.all(v1alpha1.KindProject, v1alpha1.GroupVersion.String()))
	if written := round(); written > 0 {
		t.Fatalf("%d more writes, such as: %s", written, w.log[0])
	}
	if jsontree.Digest(w.all(v1alpha1.KindProject, v1alpha1.GroupVersion.String())) != statuses {
		t.Fatal("a status changed")
	}
}

// A deleted manifest finds its bindings by the label that an earlier release gave them.
func TestTheOwnersLabelNeverChanges(t *testing.T) {
	owner := record.Owner{Kind: v1alpha1.KindProject, Namespace: workspaceName, Name: "payments"}
	if got, want := labelOf(owner), "fc45672ccdb1"; got != want {
		t.Fatalf("got %s, want %s", got, want)
	}
}
