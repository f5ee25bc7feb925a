package rke2

import (
	"slices"
	"strings"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/rancher"
)

func TestTallyInWords(t *testing.T) {
	for want, counted := range map[string]tally{
		"1/1 replaced; 1 old machine left": {wanted: 1, existing: 2, ready: 1, old: 1},
		"0/3 replaced; 3 old machines left; waiting for a": {
			wanted: 3, existing: 4, ready: 3, old: 3, booting: 1, awaited: []string{"a"},
		},
		"1/3 ready; waiting for a and 1 more": {
			wanted: 3, existing: 3, ready: 1, awaited: []string{"a", "b"},
		},
		"2/2 ready; 1 machine left to remove":  {wanted: 2, existing: 3, ready: 3},
		"0/2 ready; 2 machines left to create": {wanted: 2},
	} {
		if got := counted.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestUnknownDriverNamesTheLikelyOne(t *testing.T) {
	const activate = "activate it under Cluster Management > Drivers, or correct the name"
	for driver, want := range map[string]string{
		"aws":         `did you mean "amazonec2"?`,
		"vsphere":     `did you mean "vmwarevsphere"?`,
		"digitalocan": `did you mean "digitalocean"?`,
		"linode":      activate,
		"oci":         activate,
		"hetzner":     activate,
	} {
		w := newWorld(t, usualSetup)
		w.setPool("main", allRoles+"quantity: 1, machineConfig: {driver: "+driver+"}")
		if got := w.decide().Reports[1].Problem.Message(); !strings.HasSuffix(got, want) {
			t.Errorf("%s: got %s", driver, got)
		}
	}
}

func stalledAmong(result decision.Decision) (names []string) {
	for _, report := range result.Reports {
		if report.Problem.IsStalled() {
			names = append(names, report.Seen.GetName())
		}
	}
	slices.Sort(names)
	return names
}

func TestWhichPoolsStallWithTheirCluster(t *testing.T) {
	const moreWorkers = "workerRole: true, quantity: 3" + ec2
	for name, test := range map[string]struct {
		edit func(*world)
		want []string
	}{
		"a refused version": {
			func(w *world) { w.setCluster("kubernetesVersion: v1.30.1+rke2r1, cloudCredentialSecretName: aws") },
			[]string{"main", "prod", "workers"},
		},
		"an error of Rancher's": {
			func(w *world) {
				w.disturb = func(in *Input) {
					in.ControlPlane.Ready = rancher.Condition{Status: "False", Reason: "Error"}
				}
			},
			[]string{"prod", "workers"},
		},
		"an invalid sibling": {
			func(w *world) {
				w.setPool("main", allRoles+"quantity: 3, machineConfig: {driver: amazonec2, values: {nope: 1}}")
			},
			[]string{"main", "prod"},
		},
	} {
		w := running(t)
		w.setPool("workers", moreWorkers)
		test.edit(w)
		result := w.decide()
		if got := stalledAmong(result); !slices.Equal(got, test.want) {
			t.Errorf("%s: stalled are %v, want %v", name, got, test.want)
		}
		if w.apply(result.Writes); w.entry("workers")["quantity"] != int64(3) {
			t.Errorf("%s: the workers' step was held", name)
		}
	}
}

func TestPoolsOfAClusterThatCannotBeCreatedStallUntilItCan(t *testing.T) {
	w := newWorld(t, onVersion+"cloudCredentialSecretName: missing")
	w.setPool("main", allRoles+"quantity: 1"+ec2)
	result := w.decide()
	if got := reasonOf(result, "main"); got != v1alpha1.ReasonCredentialNotFound || len(stalledAmong(result)) != 2 {
		t.Errorf("the pool is %s, and stalled are %v", got, stalledAmong(result))
	}
	w.setCluster(usualSetup)
	if got := reasonOf(w.converge(), "main"); got != "" {
		t.Errorf("the pool stays %s", got)
	}
}

func TestMachineThatAwaitsTwoApprovalsCountsOnce(t *testing.T) {
	w := running(t)
	w.setCluster("kubernetesVersion: v1.34.1+rke2r1, cloudCredentialSecretName: aws, rollout: {approval: Disruptive}")
	w.setPool("workers",
		"workerRole: true, quantity: 2, machineConfig: {driver: amazonec2, values: {rootSize: 9, region: b}}")
	if got := w.decide().Plan.Status().UnapprovedMachines; got != 5 {
		t.Errorf("got %d machines, want 5", got)
	}
}
