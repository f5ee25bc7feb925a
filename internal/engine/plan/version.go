package plan

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/version"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// CompareVersions orders Kubernetes versions, and the revisions of one, such as +rke2r1 and +rke2r2.
// What does not parse is not ordered.
func CompareVersions(a, b string) int {
	first, errA := version.ParseSemantic(a)
	second, errB := version.ParseSemantic(b)
	switch {
	case errA != nil || errB != nil:
		return 0
	case first.LessThan(second):
		return -1
	case second.LessThan(first):
		return 1
	}
	return cmp.Compare(revision(first), revision(second))
}

// revision returns the 2 of +rke2r2 or +k3s2, or 0 for a version that has none.
func revision(v *version.Version) int {
	number, _ := strconv.Atoi(strings.TrimPrefix(strings.TrimPrefix(v.BuildMetadata(), "rke2r"), "k3s"))
	return number
}

// CheckMinorSkip refuses an upgrade by more than one minor version. What does not parse is not judged.
func CheckMinorSkip(running, target string) *problem.Problem {
	from, errFrom := version.ParseSemantic(running)
	to, errTo := version.ParseSemantic(target)
	if errFrom != nil || errTo != nil || to.Major() == from.Major() && to.Minor() <= from.Minor()+1 {
		return nil
	}
	next := fmt.Sprintf("%d.%d", from.Major(), from.Minor()+1)
	if strings.HasPrefix(running, "v") {
		next = "v" + next
	}
	return problem.That("spec.kubernetesVersion").Stall(v1alpha1.ReasonUnsafeVersion, "%s skips a minor version from %s, which is running; upgrade to %s first",
		target, running, next)
}

// DescribeUpgrade returns "v1.32.8 → v1.33.4, 6/11 upgraded".
func DescribeUpgrade(from string, upgrade *v1alpha1.Upgrade) string {
	if upgrade.Machines == 0 {
		return from + " → " + upgrade.To
	}
	return fmt.Sprintf("%s → %s, %d/%d upgraded", from, upgrade.To, upgrade.UpgradedMachines, upgrade.Machines)
}
