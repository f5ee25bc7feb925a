package access

import (
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/problem"
)

const (
	maxUnmanagedInStatus = 100
	maxProjectsInStatus  = 500
	maxNamed             = 5
	// rancherPatience is long enough for a new cluster to come up.
	rancherPatience = 30 * time.Minute
)

// awaitRancher returns a wait that began at a time, with Rancher's own word on it if there is one.
func (p *pass) awaitRancher(since time.Time, failure, what string) *problem.Problem {
	if failure != "" {
		what += ": " + failure
	}
	if end := since.Add(rancherPatience); p.moment.Now.Before(end) {
		p.result.WakeBy(end)
		return problem.RollingOut("%s", what)
	}
	return problem.Stall(v1alpha1.ReasonNoProgress,
		"for over %.0f minutes, %s. Rancher needs its connection to the cluster for that", rancherPatience.Minutes(),
		what)
}

// describe fills in the status of a manifest in force.
func (p *pass) describe(manifest v1alpha1.AccessManifest) {
	status := manifest.CommonAccessStatus()
	status.Clusters = 0
	var projects []v1alpha1.ProjectInCluster
	for _, place := range p.Places {
		if !place.Wanted {
			continue
		}
		status.Clusters++
		isReal := place.Live != nil && (place.Live.OwnedBy(p.Owner) || place.Live.Builtin != "")
		if isReal && len(projects) < maxProjectsInStatus {
			projects = append(projects,
				v1alpha1.ProjectInCluster{Cluster: place.ClusterName, ProjectID: place.String()})
		}
	}
	if project, is := manifest.(*v1alpha1.Project); is {
		project.Status.Projects = projects
	}
	shown := min(len(p.unmanaged), maxUnmanagedInStatus)
	status.Unmanaged = p.unmanaged[:shown]
	status.OmittedUnmanaged = int32(len(p.unmanaged) - shown)
	status.KnownUsers = sets.List(p.Directory.Known)
}

// report tells the worst of what is wrong or awaited, and how much more there is.
func (p *pass) report(report *decision.Report) {
	problems := slices.Clone(p.problems)
	var approval *problem.Problem
	for _, c := range p.changes {
		switch {
		case c.Hold == nil:
			problems = append(problems, problem.RollingOut("making %s", c.quoted()))
		case c.Hold.Is(v1alpha1.ReasonAwaitingApproval) && approval == nil:
			approval = c.Hold
		default:
			problems = append(problems, c.Hold)
		}
	}
	report.Problem = problem.Worst(append([]*problem.Problem{approval}, problems...)...)
	stalls := len(slices.DeleteFunc(problems, func(trouble *problem.Problem) bool { return !trouble.Stalled }))
	if stalls > 1 {
		report.Problem = report.Problem.Adding(fmt.Sprintf(" (and %d more; drover plan lists them)", stalls-1))
	}
	for _, trouble := range p.problems {
		if trouble.Stalled {
			p.result.Refusals = append(p.result.Refusals, trouble)
		}
	}
	report.Success = p.successMessage()
	if len(p.Abroad) > 0 {
		report.Success += ". Warning: it cannot revoke in cluster " + text.FirstOf(p.Abroad, maxNamed) +
			", outside this workspace"
	}
	for _, warning := range p.result.Plan.Warnings {
		report.Success += ". Warning: " + warning
	}
}

func (p *pass) successMessage() string {
	clusters := len(slices.DeleteFunc(slices.Clone(p.Places), func(place Place) bool { return !place.Wanted }))
	if clusters == 0 {
		return "no cluster is selected. The selector goes by the labels that clusters have in Rancher, " +
			"which their manifests set under clusterMetadata.labels"
	}
	message := text.Count(len(p.grants), "role") + " granted in " + text.Count(clusters, "cluster")
	if slices.ContainsFunc(p.unmanaged, func(binding v1alpha1.Binding) bool { return binding.Declared }) {
		message += "; some through bindings that Drover did not make and will not revoke: see status.unmanaged"
	}
	return message
}
