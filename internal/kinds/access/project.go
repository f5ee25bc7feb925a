package access

import (
	"cmp"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/ownership"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// namespacePatience is how long Rancher gets to say that it has made a project's namespace. Bindings are then tried.
const namespacePatience = 30 * time.Second

// planProject plans the project of one place, and returns why it cannot be given members yet.
func (p *pass) planProject(place *Place) *problem.Problem {
	if !place.Wanted {
		p.planDeletion(place)
		return nil
	}
	unready, isPlanned := p.planWanted(place)
	if unready != nil && !isPlanned {
		p.problems = append(p.problems, unready.About("cluster "+place.ClusterName))
	}
	return unready
}

// planWanted also reports whether a change tells why the project is not ready.
func (p *pass) planWanted(place *Place) (unready *problem.Problem, isPlanned bool) {
	manifest := p.project()
	live := place.Live
	switch builtin := manifest.Spec.Builtin; {
	case builtin != "" && live == nil:
		since := cmp.Or(place.Since, p.moment.Now) // A preview has clusters that do not exist yet.
		return p.awaitRancher(since, "", "waiting for Rancher to make the "+string(builtin)+" project"), false
	case live == nil:
		p.planCreation(place)
		return problem.RollingOut("waiting for the project"), true
	case live.Deleting():
		return p.awaitRancher(live.GetDeletionTimestamp().Time, "",
			"Rancher is deleting project "+place.Project+", which is then created again"), false
	case builtin != "":
		return p.awaitNamespace(live), false
	case live.Builtin != "":
		return problem.At("spec.projectName").Invalid(
			"%s is the built-in project %s; write builtin: %[2]s in its place", place.Project, live.Builtin), false
	}
	claim := ownership.Claim{Owner: p.Owner, Live: live.Object, Adopt: manifest.Spec.Adopt}
	if live.Record != nil && p.isOfAPeer(live.Record.Owner) {
		// What a renamed manifest leaves behind needs no adopt.
		claim.Held, claim.Adopt = p.Peers[live.Record.Owner].holds(place.Cluster), true
	}
	if refusal := claim.Check(ownership.Wording{
		Object: "project " + place.Project,
		NotAdopted: "it already has a project " + place.Project + ", which this manifest did not create; " +
			"see who its members are and set spec.adopt: true, or choose another name",
	}); refusal != nil {
		return refusal, false
	}
	p.planUpdate(place, claim.Owned())
	if !claim.Owned() {
		return problem.RollingOut("waiting for the project to be adopted"), true
	}
	return p.awaitNamespace(live), false
}

func (p *pass) awaitNamespace(live *rancher.Project) *problem.Problem {
	end := live.GetCreationTimestamp().Add(namespacePatience)
	if live.HasNamespace || !p.moment.Now.Before(end) {
		return nil
	}
	p.result.WakeBy(end)
	return problem.RollingOut("waiting for Rancher to make the namespace of project %s", live.GetName())
}

func (p *pass) planCreation(place *Place) {
	differences := compareSettings(nil, settingsOf(p.project()))
	project := rancher.NewProject(place.Scope)
	applySettings(jsontree.Get[jsontree.Object](project, record.Spec), differences)
	p.claim(project)
	effect := decision.Effect{
		Action: decision.Create, Description: "project " + place.Project + " is created", Differences: differences,
	}
	p.add(place, effect, plan.Write{After: project})
}

func (p *pass) planUpdate(place *Place, owned bool) {
	live := place.Live.Spec()
	declared := settingsOf(p.project())
	differences := compareSettings(live, declared)
	if owned && len(differences) == 0 {
		return
	}
	write := plan.Edit(place.Live.Object, nil)
	effect := decision.Effect{Action: decision.Adopt, Description: "project " + place.Project + " is adopted"}
	if len(differences) > 0 {
		applySettings(jsontree.Get[jsontree.Object](write.After, record.Spec), differences)
		effect = decision.Effect{
			Action: decision.Update, Description: "project " + place.Project + " is changed", Differences: differences,
			Hold: checkFits(live, declared).About("cluster " + place.ClusterName),
		}
	}
	p.claim(write.After)
	c := p.add(place, effect, write, place.Live.GetUID(), differences)
	var adoption string
	if !owned && len(differences) > 0 {
		adoption = "it is the first change to something adopted"
	}
	if why := cmp.Or(riskOfQuota(live, declared), adoption); why != "" && c.Hold == nil {
		c.requireApproval(why, v1alpha1.ImpactInPlace, differences)
	}
}

// planDeletion leaves an orphaned project its record, so that it reattaches if its cluster or its manifest comes back.
func (p *pass) planDeletion(place *Place) {
	live := place.Live
	isOwn := live != nil && live.OwnedBy(p.Owner) && live.Builtin == ""
	if !isOwn || live.Deleting() {
		return
	}
	if !p.intent.DeleteProjects {
		if !p.inForce() {
			p.result.Effects = append(p.result.Effects, decision.Effect{
				Action: decision.Orphan, Cluster: place.ClusterName,
				Description: "project " + place.Project + " stays, with its namespaces,",
			})
		}
		return
	}
	effect := decision.Effect{Action: decision.Destroy, Description: "project " + place.Project + " is deleted"}
	c := p.add(place, effect, plan.Write{Before: live.Unstructured.Object}, live.GetUID())
	c.requireApproval("Rancher then deletes the project's Secrets, and each of its namespaces that was made in "+
		"Rancher's UI or by Terraform, with all that runs there", v1alpha1.ImpactDestroy,
		[]jsontree.Difference{{Path: "/project", Old: place.Project}})
}
