package imported

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// state is what Rancher knows of the cluster's versions, and what it has been told. It is empty without a cluster.
type state struct {
	driver string
	// config is empty unless Rancher can upgrade the cluster.
	config upgradeConfig
	// managed is set while Rancher's version management is on, and told is the version in its spec.
	managed bool
	told    string
	// server is the API server's version. It is empty until the first contact.
	server string
	// linux holds the nodes that Rancher upgrades.
	linux []*rancher.Node

	connected, ready, upgraded rancher.Condition
}

func readState(in Input) state {
	if in.Live == nil {
		return state{}
	}
	raw := in.Live.Raw()
	s := state{
		driver:    in.Live.Driver(),
		config:    configs[in.Live.Driver()],
		managed:   in.Live.VersionIsManaged(in.VersionManagement),
		server:    jsontree.Get[string](raw, "/status/version/gitVersion"),
		connected: rancher.ReadCondition(raw, "Connected"),
		ready:     rancher.ReadCondition(raw, "Ready"),
		upgraded:  rancher.ReadCondition(raw, "Upgraded"),
	}
	// Rancher gives no config to the K3s inside its own container, which cannot be upgraded.
	if embedded := in.isLocal() && jsontree.Get[any](raw, s.config.version.Parent()) == nil; embedded {
		s.config = upgradeConfig{}
	}
	s.told = jsontree.Get[string](raw, s.config.version)
	for _, node := range in.Nodes {
		if os, known := node.Labels[corev1.LabelOSStable]; known && os != "windows" {
			s.linux = append(s.linux, node)
		}
	}
	return s
}

func (s state) contacted() bool { return s.server != "" }

func (s state) upgradable() bool { return s.contacted() && s.config != upgradeConfig{} }

// undetermined reports whether Rancher has yet to find out if it can upgrade the cluster.
func (s state) undetermined() bool {
	isRelease := strings.Contains(s.server, "rke2") || strings.Contains(s.server, "k3s")
	unrecognised := s.driver == "" || s.driver == "imported"
	return !s.contacted() || isRelease && unrecognised
}

// running returns the versions that Rancher compares with its spec.
func (s state) running() []string {
	versions := []string{s.server}
	for _, node := range s.linux {
		versions = append(versions, node.KubeletVersion)
	}
	return versions
}

func (s state) oldest() string { return slices.MinFunc(s.running(), plan.CompareVersions) }
func (s state) newest() string { return slices.MaxFunc(s.running(), plan.CompareVersions) }

// reached reports whether the API server and every Linux node are known to run a version, or a later one.
func (s state) reached(version string) bool {
	return plan.Reaches(s.server, version) && len(s.behind(version)) == 0
}

// behind names the Linux nodes that are not known to have reached a version.
func (s state) behind(version string) []string {
	return s.nodesThat(func(node *rancher.Node) bool { return !plan.Reaches(node.KubeletVersion, version) })
}

func (s state) nodesThat(matches func(*rancher.Node) bool) (names []string) {
	for _, node := range s.linux {
		if matches(node) {
			names = append(names, node.Called())
		}
	}
	slices.Sort(names)
	return names
}

// upgrading reports whether Rancher is at an upgrade, or about to be. Its condition says so only late,
// and switching its version management off does not stop it.
func (s state) upgrading() bool {
	due := s.managed && s.told != "" && !s.reached(s.told)
	return s.upgradable() && (due || s.upgraded.Status == "Unknown")
}

// asksForNewMinor reports whether the manifest would take the cluster to a minor version that it does not run.
func (in Input) asksForNewMinor() bool {
	s := readState(in)
	return in.Manifest != nil && s.upgradable() && rancher.IsNewMinor(in.Manifest.Spec.KubernetesVersion, s.running()...)
}

// VersionInForce returns the kubernetesVersion with which a manifest would change nothing. It reports false if there
// is none, as Rancher's version management is on and has yet to learn of the cluster.
func (in Input) VersionInForce() (version string, exists bool) {
	s := readState(in)
	isDeclared := in.Manifest != nil && in.Manifest.Spec.KubernetesVersion != ""
	switch {
	case s.managed && s.undetermined():
		return "", false
	case !s.managed && isDeclared && s.upgradable() && s.reached(s.newest()):
		return s.newest(), true
	case !s.managed || !s.upgradable():
		return "", true
	case plan.Reaches(s.told, s.oldest()):
		return s.told, true
	default:
		return s.oldest(), true
	}
}
