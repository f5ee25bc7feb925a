package provisioning

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/version"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// release is an RKE2 or K3s version.
type release struct{ *version.Version }

func parseReleases(names ...string) []release {
	var releases []release
	for _, name := range names {
		if parsed, err := version.ParseSemantic(name); err == nil {
			releases = append(releases, release{parsed})
		}
	}
	return releases
}

func (r release) String() string { return "v" + r.Version.String() }

func compareReleases(a, b release) int { return plan.CompareVersions(a.String(), b.String()) }

// runningReleases returns the versions that nodes have reached. The spec's own version does not
// count where there is better evidence, so that a mistyped one can be taken back.
func (in Input) runningReleases() []release {
	var names []string
	if in.ControlPlane != nil {
		names = append(names, in.ControlPlane.AppliedVersion)
	}
	for _, machine := range in.Machines {
		names = append(names, machine.KubeletVersion)
	}
	if releases := parseReleases(names...); len(releases) > 0 || !in.hasBeenUp() {
		return releases
	}
	return parseReleases(in.liveVersion())
}

func (in Input) liveVersion() string {
	return jsontree.Get[string](in.Live.Spec(), rancher.KubernetesVersion)
}

func (p *planner) guardVersion(steps []*plan.Step, target string) {
	for _, step := range steps {
		if step.Path != rancher.KubernetesVersion {
			continue
		}
		running := p.runningReleases()
		step.Hold = checkVersion(p.liveVersion(), target, running)
		reached := func(name string) bool {
			return slices.ContainsFunc(running, func(r release) bool { return plan.CompareVersions(r.String(), name) == 0 })
		}
		// Machines that reach no version, or not the one that Rancher has, are stuck until it is corrected.
		step.Repair = !reached(p.liveVersion()) && (len(running) > 0 || len(p.Machines) > 0)
		if !reached(target) {
			step.UpgradeTo = target
		}
	}
}

// upgrading reports whether Rancher has yet to bring every node to the version that it has been given.
func (in Input) upgrading() bool {
	return in.ControlPlane != nil && in.ControlPlane.AppliedVersion != "" && in.ControlPlane.AppliedVersion != in.liveVersion()
}

func checkVersion(live, target string, running []release) *plan.Problem {
	refuse := func(format string, args ...any) *plan.Problem {
		return plan.Stall(v1alpha1.ReasonUnsafeVersion, format, args...).About("spec.kubernetesVersion " + target)
	}
	if strings.Contains(live, "k3s") != strings.Contains(target, "k3s") {
		return refuse("a cluster on %s cannot switch between RKE2 and K3s; put the version back, or create a new cluster", live)
	}
	wanted := parseReleases(target)
	if len(wanted) == 0 {
		return refuse("not a release name; write one such as v1.33.4+rke2r1")
	}
	if len(running) == 0 {
		return nil
	}
	oldest, newest := slices.MinFunc(running, compareReleases), slices.MaxFunc(running, compareReleases)
	switch {
	case compareReleases(wanted[0], newest) < 0:
		return refuse("a downgrade from %s, which is running; put that back, or restore a snapshot of the older version", newest)
	case wanted[0].Major() != oldest.Major() || wanted[0].Minor() > oldest.Minor()+1:
		return refuse("skips a minor version from %s, which is running; upgrade to v%d.%d first", oldest, oldest.Major(), oldest.Minor()+1)
	default:
		return nil
	}
}
