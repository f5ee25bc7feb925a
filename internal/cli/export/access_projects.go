package export

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/rancher"
)

// settingPaths are where both Rancher's project and Drover's have their settings. usedLimit is Rancher's alone.
var settingPaths = []jsontree.Path{
	"/displayName", "/description",
	"/resourceQuota/limit", "/namespaceDefaultResourceQuota/limit", "/containerDefaultResourceLimit",
}

// addProjects names every project, exported or not, so that no name depends on what is.
func (a *clusterAccess) addProjects() {
	projects := slices.SortedFunc(slices.Values(a.projects[a.ID]), func(x, y *rancher.Project) int {
		return cmp.Or(cmp.Compare(titleOf(x), titleOf(y)), cmp.Compare(x.GetName(), y.GetName()))
	})
	uses := map[string]int{}
	for _, project := range projects {
		uses[strings.ToLower(titleOf(project))]++
	}
	for _, project := range projects {
		wanted := a.Name + "-" + titleOf(project)
		if uses[strings.ToLower(titleOf(project))] > 1 && !a.isBuiltin(project) {
			wanted += "-" + project.GetName()
		}
		name := a.taken.claim(v1alpha1.KindProject, a.Namespace, wanted)
		if a.isBuiltin(project) {
			a.addBuiltin(project, name)
		} else {
			a.addProject(project, name)
		}
	}
}

func titleOf(project *rancher.Project) string {
	return cmp.Or(string(project.Builtin), jsontree.Get[string](project.Spec(), "/displayName"))
}

func placeOf(project *rancher.Project) string {
	return fmt.Sprintf("project %s (%q)", project.GetName(), titleOf(project))
}

// isBuiltin is true only of the oldest project with a built-in one's label, as any member can make another.
func (a *clusterAccess) isBuiltin(project *rancher.Project) bool {
	return project.Builtin != "" && !slices.ContainsFunc(a.projects[a.ID], func(other *rancher.Project) bool {
		age := other.GetCreationTimestamp().Compare(project.GetCreationTimestamp().Time)
		return other.Builtin == project.Builtin && cmp.Or(age, cmp.Compare(other.GetName(), project.GetName())) < 0
	})
}

func (a *clusterAccess) addBuiltin(project *rancher.Project, name string) {
	if members, adopted := a.members(project.GetName(), placeOf(project)); len(members) > 0 {
		settings := jsontree.Object{"builtin": string(project.Builtin)}
		a.adopt(a.manifest(v1alpha1.KindProject, name, settings, members), adopted)
	}
	title := titleOf(project)
	asMade := jsontree.Object{"displayName": title, "description": title + " project created for the cluster"}
	settings := settingsOf(project)
	changed := slices.DeleteFunc(jsontree.Keys(settings), func(key string) bool {
		return jsontree.Equal(settings[key], asMade[key])
	})
	if len(changed) > 0 {
		a.warn("a manifest gives the built-in %s only members, so its %s %s in Rancher alone", placeOf(project),
			text.List(changed), text.Agree(len(changed), "stays", "stay"))
	}
}

func (a *clusterAccess) addProject(project *rancher.Project, name string) {
	place, object := placeOf(project), ofProject(project)
	// Without a Project, its bindings cannot be adopted either.
	isNeeded := a.isSelected(object) || slices.ContainsFunc(a.bindings[a.ID], func(b *rancher.Binding) bool {
		return b.Project == project.GetName() && a.State[ofBinding(b)] && !a.isNeverAdopted(b)
	})
	if owner := orZero(project.Record).Owner; a.isHeld(owner) {
		for _, binding := range a.candidates(project.GetName()) {
			a.warn("binding %s is left out, as %s belongs to %s; add the member there", describe(binding), place, owner)
		}
		return
	}
	if !isNeeded {
		a.candidates(project.GetName()) // It counts the bindings.
		a.beyondState = append(a.beyondState, object)
		return
	}
	settings := settingsOf(project)
	settings["projectName"] = project.GetName()
	if why := a.whyNotAdopted(project, settings); why != "" {
		a.warn("%s is left out, with its members, and stays as it is: %s", place, why)
		return
	}
	if !a.isSelected(object) {
		a.warn("%s is exported because the state holds bindings of it; if another state holds the project, "+
			"release it there too", place)
	}
	members, adopted := a.members(project.GetName(), place)
	a.adopt(a.manifest(v1alpha1.KindProject, name, settings, members), append(adopted, object))
}

// whyNotAdopted returns why no manifest could take the project over as it is, or "".
func (a *clusterAccess) whyNotAdopted(project *rancher.Project, settings jsontree.Object) string {
	switch {
	case project.RecordError != nil:
		return project.RecordError.Error()
	case project.Builtin != "":
		return fmt.Sprintf("it has the label of the built-in project %s; remove that", project.Builtin)
	case settings["displayName"] == nil:
		return "it has no display name; give it one"
	default:
		return faultOf(a.manifest(v1alpha1.KindProject, "any", settings, nil))
	}
}

// settingsOf leaves out what is empty, such as the quota blocks that Terraform and the UI write.
func settingsOf(project *rancher.Project) jsontree.Object {
	settings := jsontree.Object{}
	for _, path := range settingPaths {
		value := jsontree.Get[any](project.Spec(), path)
		leaves := []jsontree.Path{path}
		if section, isSection := value.(jsontree.Object); isSection {
			leaves = jsontree.Leaves(path, section)
		}
		for _, leaf := range leaves {
			if value := jsontree.Get[any](project.Spec(), leaf); !jsontree.IsEmpty(value) {
				jsontree.Set(settings, leaf, value)
			}
		}
	}
	return settings
}
