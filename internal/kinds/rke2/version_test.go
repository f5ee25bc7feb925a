package rke2

import (
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/rancher"
)

func TestOnlyANewMinorNeedsRanchersSupport(t *testing.T) {
	supporting := func(versions string) act {
		return given(func(in *Input) {
			in.Supported = rancher.ReadSupportedVersions(&rancher.Setting{Value: versions})
		})
	}
	to := func(version string) act { return patch("prod", "kubernetesVersion: "+version) }
	has := func(version string) act { return is(rancherSpec(rancher.KubernetesVersion), version) }
	readsSetting := func(want bool) act {
		return func(s *scenario) { s.same("whether the setting is read", s.observe().asksForNewMinor(), want) }
	}
	play(t, map[string][]act{
		"a new cluster": {
			supporting(">=v1.34.x <=v1.36.x"), readsSetting(true),
			writesNothing(stalled("prod", v1alpha1.ReasonUnsupportedVersion, "v1.34 to v1.36"), notReady("workers")),
			to("v1.34.1+rke2r1"), allReady, readsSetting(false),
		},
		"an upgrade, until Rancher is upgraded": {
			allReady, supporting(">=v1.31.x <=v1.33.x"),
			writesNothing(to("v1.34.1+rke2r1"), stalled("prod", v1alpha1.ReasonUnsupportedVersion, "v1.31 to v1.33")),
			readsSetting(true), supporting(">=v1.32.x <=v1.34.x"), has("v1.34.1+rke2r1"),
		},
		"a cluster that Rancher has left behind": {
			allReady, writesNothing(supporting(">=v1.35.x <=v1.37.x"), allReady),
			to("v1.33.5+rke2r1"), readsSetting(false), has("v1.33.5+rke2r1"),
			to("v1.34.1+rke2r1"), has("v1.34.1+rke2r1"),
			to("v1.33.5+rke2r1"), stalled("prod", v1alpha1.ReasonUnsafeVersion, "downgrade"),
		},
		"a mistyped version is taken back": {
			allReady, given(func(in *Input) { in.ControlPlane.AppliedVersion = "v1.33.4+rke2r2" }),
			to("v1.34.99+rke2r1"), has("v1.34.99+rke2r1"),
			supporting(">=v1.30.x <=v1.32.x"), to("v1.33.4+rke2r2"), has("v1.33.4+rke2r2"),
		},
		"a restore has rolled it back": {
			allReady, supporting(">=v1.33.x <=v1.35.x"),
			byHand(`spec: {kubernetesVersion: v1.32.1+rke2r1,
				rkeConfig: {etcdSnapshotRestore: {name: old, generation: 1, restoreRKEConfig: kubernetesVersion}}}`),
			to("v1.32.1+rke2r1"), allReady, has("v1.32.1+rke2r1"),
		},
	})
}
