package rollout

import (
	"maps"
	"regexp"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/cluster"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
)

// member is one cluster of a policy.
type member struct {
	v1alpha1.MemberStatus
	manifest v1alpha1.Cluster
	name     string
	wave     int
}

func newMember(manifest v1alpha1.Cluster, wave int) member {
	return member{MemberStatus: statusOf(manifest), manifest: manifest, name: nameOf(manifest), wave: wave}
}

func nameOf(manifest v1alpha1.Cluster) string { return cluster.SlotName(record.OwnerOf(manifest)) }

func statusOf(manifest v1alpha1.Cluster) v1alpha1.MemberStatus {
	if status := manifest.CommonClusterStatus().Rollout; status != nil {
		return *status
	}
	return v1alpha1.MemberStatus{}
}

func (m member) suspended() bool { return m.manifest.Management().Suspend }

// isCurrent reports whether its status speaks of its present spec.
func (m member) isCurrent() bool {
	return m.manifest.CommonStatus().ObservedGeneration == m.manifest.GetGeneration()
}

func (m member) unwell() bool {
	return m.Health == v1alpha1.HealthUnhealthy || m.Health == v1alpha1.HealthStalled
}

// change is what waves order: a template's revision, or a Kubernetes version that clusters declare themselves.
type change struct{ template, target string }

func (c change) String() string {
	if c.template == "" {
		return "the upgrade to " + c.target
	}
	return "revision " + c.target + " of ClusterTemplate " + c.template
}

// changes returns the revision of each template, and then each version that a cluster has yet to reach.
func (p *pass) changes() (changes []change) {
	for _, name := range slices.Sorted(maps.Keys(p.revisions)) {
		changes = append(changes, change{name, p.revisions[name]})
	}
	versions := sets.New[string]()
	for _, m := range p.members {
		versions.Insert(m.Version.Wanted)
	}
	for _, version := range sets.List(versions.Delete("")) {
		changes = append(changes, change{target: version})
	}
	return changes
}

// concerns reports whether a cluster takes part in a change. One that has never been up proves nothing.
func (c change) concerns(m member) bool {
	sameTemplate := c.template == "" || c.template == m.manifest.TemplateName()
	return sameTemplate && m.Health != v1alpha1.HealthNew
}

// reachedBy reports whether a cluster runs this very change, and if that altered it, since when.
// Being healthy and idle is no proof: the cluster may not have heard of the change yet.
func (c change) reachedBy(m member) (reached bool, changedAt time.Time) {
	if !m.isCurrent() {
		return false, time.Time{}
	}
	if c.template != "" {
		if !m.Revision.IsOn(c.target) {
			return false, time.Time{}
		}
		return true, m.Revision.ChangedAt.Time
	}
	stillOnItsWay := m.Version.Wanted != "" && atLeast(c.target, m.Version.Wanted)
	if stillOnItsWay || !atLeast(m.manifest.CommonClusterStatus().KubernetesVersion, c.target) {
		return false, time.Time{}
	}
	if atLeast(m.Version.Reached, c.target) {
		return true, m.Version.ChangedAt.Time
	}
	return true, time.Time{}
}

// release matches the numbers of a version, and the letters after them that name its distribution.
var release = regexp.MustCompile(`^v?(\d+)\.(\d+)(?:\.\d+)?[-+]?([a-z]*)`)

// atLeast reports whether one version is no older than another. RKE2 and a cloud offer different patches of a minor
// version, so between distributions only that counts. What does not parse is older than anything.
func atLeast(have, want string) bool {
	a := release.FindStringSubmatch(have)
	b := release.FindStringSubmatch(want)
	if a == nil || b == nil {
		return false
	}
	if a[3] != b[3] {
		have = a[1] + "." + a[2] + ".0"
		want = b[1] + "." + b[2] + ".0"
	}
	return plan.Reaches(have, want)
}
