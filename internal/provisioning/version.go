package provisioning

import (
	"cmp"
	"slices"
	"strconv"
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

// compareReleases also orders the revisions of one patch version, such as +rke2r1 and +rke2r2.
func compareReleases(a, b release) int {
	switch {
	case a.LessThan(b.Version):
		return -1
	case b.LessThan(a.Version):
		return 1
	}
	revision := func(r release) int {
		number, _ := strconv.Atoi(strings.NewReplacer("rke2r", "", "k3s", "").Replace(r.BuildMetadata()))
		return number
	}
	return cmp.Compare(revision(a), revision(b))
}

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
		if step.Path == rancher.KubernetesVersion {
			running := p.runningReleases()
			step.Hold = checkVersion(p.liveVersion(), target, running)
			step.Repair = len(running) == 0 || slices.MaxFunc(running, compareReleases).String() == target
		}
	}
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
