package doctor

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/rancher"
)

var (
	oldestRancher, newestRancher = version.MajorMinor(2, 11), version.MajorMinor(2, 15)
	// oldestKubernetes is the first that has admission policies.
	oldestKubernetes = version.MajorMinor(1, 30)

	management = schema.GroupVersion{Group: "management.cattle.io", Version: "v3"}
	settings   = management.WithResource("settings")
	features   = management.WithResource("features")

	// requiredCRDs are in every supported Rancher. The others depend on its version, or come with the first use.
	requiredCRDs = []string{
		"clusters.management.cattle.io", "nodedrivers.management.cattle.io", "nodes.management.cattle.io",
		"clusters.provisioning.cattle.io", "etcdsnapshots.rke.cattle.io", "rkecontrolplanes.rke.cattle.io",
		"machinedeployments.cluster.x-k8s.io", "machines.cluster.x-k8s.io",
	}

	// requiredFeatures make Rancher provision clusters, and list their snapshots.
	requiredFeatures = []string{"multi-cluster-management", "rke2", "v2prov-etcd-snapshot-backpopulate"}
	// notableFeatures decide whether some fields of a manifest do anything.
	notableFeatures = []string{rancher.AutoscalerFeature, "provisioningprebootstrap"}
)

// setting returns the value that is in force, or "".
func (c *checkup) setting(ctx context.Context, name string) (value string, allowed bool, err error) {
	raw, allowed, err := c.get(ctx, settings, name)
	return rancher.ReadSetting(raw).Value, allowed, err
}

func (c *checkup) checkVersions(ctx context.Context) error {
	if running, err := version.ParseGeneric(c.Kubernetes); err != nil || running.LessThan(oldestKubernetes) {
		c.report.Problems = append(c.report.Problems, Problem{Reason: UnsupportedKubernetes, Message: fmt.Sprintf(
			"The management cluster runs Kubernetes %q; Drover needs %s or later", c.Kubernetes, oldestKubernetes)})
	}
	release, allowed, err := c.setting(ctx, "server-version")
	if !allowed {
		return err
	}
	trouble := checkRancherVersion(release)
	if trouble != nil {
		c.report.Problems = append(c.report.Problems, *trouble)
	}
	c.report.Rancher.Version = release
	c.report.Rancher.Supported = trouble == nil
	c.report.Rancher.KubernetesRange, _, err = c.setting(ctx, rancher.SupportedVersionsSetting)
	return err
}

func checkRancherVersion(release string) *Problem {
	parsed, err := version.ParseMajorMinor(release)
	switch {
	case release == "":
		return &Problem{Reason: UnsupportedRancher,
			Message: "There is no setting server-version; check that --context is Rancher's management cluster"}
	case err != nil, parsed.LessThan(oldestRancher), parsed.GreaterThan(newestRancher):
		return &Problem{Reason: UnsupportedRancher, Message: fmt.Sprintf(
			"Rancher's version is %q, and this Drover is written for %s to %s; upgrade whichever is older",
			release, oldestRancher, newestRancher)}
	default:
		return nil
	}
}

func (c *checkup) checkRancherCRDs(ctx context.Context) error {
	crds, err := c.readCRDs(ctx, c.shipped.rancherCRDs())
	c.report.Rancher.CRDs = append(c.report.Rancher.CRDs, crds...)
	c.report.addProblem(RancherCRDsMissing, c.missingRequiredCRDs(),
		"Drover needs these CRDs; check that --context is Rancher's management cluster, and that Rancher has started")
	return err
}

func (c *checkup) missingRequiredCRDs() []string {
	return slices.DeleteFunc(absentAmong(c.report.Rancher.CRDs), func(name string) bool {
		return !slices.Contains(requiredCRDs, name)
	})
}

func (c *checkup) checkFeatures(ctx context.Context) error {
	found, allowed, err := c.list(ctx, features, "")
	if !allowed {
		return err
	}
	edition, _, err := c.setting(ctx, rancher.EditionSetting)
	var off []string
	for _, feature := range found {
		name, on := feature.GetName(), isOn(feature.Object, edition == "prime")
		c.report.Rancher.Features[name] = on
		if !on && slices.Contains(requiredFeatures, name) {
			off = append(off, name)
		}
	}
	c.report.addProblem(FeaturesOff, off,
		"Drover needs these features of Rancher's; turn them on under Global Settings")
	return err
}

func isOn(raw jsontree.Object, prime bool) bool {
	feature := rancher.ReadFeature(raw)
	available := prime || !feature.PrimeOnly
	return feature.On && available
}
