package rke1

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
)

const larger = workers + ", nodeTemplate: {values: {instanceType: m6i.large, rootSize: 80}, labels: {tier: a}}"

func TestTemplateGetsTheDriversDefaultsAndACredential(t *testing.T) {
	w := running(t)
	w.declarePool("more", larger+", etcd: true, cloudCredentialSecretName: 'cattle-global-data:other'")
	w.settle()
	w.wantValues(w.templateOf("workers"), `spec: {cloudCredentialName: "cattle-global-data:aws"}`)
	w.wantValues(w.templateOf("more"), `metadata: {labels: {tier: a}, annotations: {ownerBindingsCreated: "true"}},
		spec: {driver: amazonec2, cloudCredentialName: "cattle-global-data:other", useInternalIpAddress: true},
		amazonec2Config: {instanceType: m6i.large, rootSize: "80", securityGroup: [rancher-nodes], monitoring: false}`)
	w.wantValues(w.objects[pools]["more"], "spec: {clusterName: "+id+", quantity: 3, worker: true, etcd: true}")
}

func TestNewDefaultsOfADriverChangeNothing(t *testing.T) {
	w := running(t)
	w.edit("dynamicschemas.management.cattle.io", "amazonec2config",
		"spec: {resourceFields: {instanceType: {default: {stringValue: t3.micro}}}}")
	w.settle()
	w.wantNoWrites()
}

func TestPoolIsRefused(t *testing.T) {
	const theirs = workers + ", nodeTemplate: null, nodeTemplateName: 'cattle-global-nt:theirs'"
	for name, test := range map[string]struct {
		spec, reason string
		tenant       bool
	}{
		"roles":          {spec: workers + ", etcd: true", reason: v1alpha1.ReasonImmutableField},
		"driver":         {spec: theirs, reason: v1alpha1.ReasonImmutableField},
		"no such driver": {spec: workers + ", nodeTemplate: {driver: amazon}", reason: v1alpha1.ReasonDriverInactive},
		"no such field":  {spec: workers + ", nodeTemplate: {values: {size: a}}", reason: v1alpha1.ReasonInvalidSpec},
		"taint": {spec: workers + ", nodeTaints: [{key: a, effect: Never}]",
			reason: v1alpha1.ReasonInvalidSpec},
		"no such template": {
			spec: strings.Replace(theirs, "theirs", "none", 1), reason: v1alpha1.ReasonMachineConfigNotFound,
		},
		"another's template":   {spec: theirs, reason: v1alpha1.ReasonForbidden, tenant: true},
		"another's credential": {spec: workers, reason: v1alpha1.ReasonForbidden, tenant: true},
	} {
		t.Run(name, func(t *testing.T) {
			w := running(t)
			w.rancherHas("NodeTemplate", templateNamespace, "theirs", "spec: {driver: azure}")
			if test.tenant {
				w.options.CredentialNamespaces = nil
			}
			w.declarePool("workers", test.spec+", drainBeforeDelete: true")
			w.settle()
			w.wantNoWrites()
			if trouble := w.decided.Reports[2].Problem; !trouble.Is(test.reason) {
				t.Errorf("got %+v", trouble)
			}
		})
	}
}

func TestTemplateEditReachesNoNodeAndSaysSo(t *testing.T) {
	w := running(t)
	w.declarePool("workers", larger)
	w.converge()
	w.wantValues(w.templateOf("workers"), "amazonec2Config: {instanceType: m6i.large}")
	w.wantValues(w.objects[poolManifests]["workers"], "status: {outdatedMachines: 3, readyMachines: 3}")
	if warnings := text.List(w.decided.Warnings); !strings.Contains(warnings, "3 nodes were made from an earlier one") {
		t.Errorf("got %q", warnings)
	}
}

func TestNodesOfAnEarlierCredentialAreWarnedOf(t *testing.T) {
	w := running(t)
	w.declare("cloudCredentialSecretName: 'cattle-global-data:other'")
	w.converge()
	warnings := text.List(w.decided.Warnings)
	if !strings.Contains(warnings, "key of credential cattle-global-data:aws") {
		t.Errorf("got %q", warnings)
	}
}

func TestTemplateStaysWhileANodeUsesIt(t *testing.T) {
	w := running(t)
	old := nameOf(w.templateOf("workers"))
	w.declarePool("workers", larger)
	w.converge()
	for _, name := range []string{"workers-1", "workers-2", "workers-3"} {
		w.delete(machines, name)
	}
	w.settle()
	if w.objects[templates][old] == nil {
		t.Fatal("it went before its nodes")
	}

	held := w.objects[machines]["workers-1"]
	w.catchUp()
	w.freezeCache(machines)
	w.objects[machines]["late"] = held
	w.settle()
	if w.objects[templates][old] == nil {
		t.Fatal("it went on the word of the cache")
	}

	delete(w.objects[machines], "late")
	w.settle()
	if !slices.Equal(w.writes, []string{"delete NodeTemplate " + old}) {
		t.Errorf("got %v", w.writes)
	}
}

func TestOwnTemplateIsPutRight(t *testing.T) {
	w := running(t)
	name := nameOf(w.templateOf("workers"))
	w.edit(templates, name, "spec: {cloudCredentialName: 'cattle-global-data:other'}")
	w.settle()
	w.wantValues(w.templateOf("workers"), "spec: {cloudCredentialName: 'cattle-global-data:aws'}")

	delete(w.objects[templates], name)
	w.settle()
	if !slices.Equal(w.writes, []string{"create NodeTemplate " + name}) {
		t.Errorf("got %v", w.writes)
	}
}

func TestPlanShowsNothingOfAnothersTemplate(t *testing.T) {
	w := madeInTheUI(t)
	w.edit(templates, "nt-abc12", "amazonec2Config: {instanceType: theirs}")
	w.declare("adopt: true")
	w.declarePool("all", servers+", worker: true, poolName: np-abc12, nodeTemplate: {values: {instanceType: ours}}")
	w.settle()
	shown := text.JSON(w.decided.Plan.Status())
	if strings.Contains(shown, "theirs") || !strings.Contains(shown, "ours") {
		t.Errorf("got %s", shown)
	}
}

func TestLostTemplateIsWarnedOf(t *testing.T) {
	w := madeInTheUI(t)
	w.declare("adopt: true")
	delete(w.objects[templates], "nt-abc12")
	w.settle()
	w.wantReason(v1alpha1.ReasonSucceeded, "cattle-global-nt:nt-abc12 is gone")
}

func TestDestroyedClusterLeavesNoTemplateOfDrovers(t *testing.T) {
	for _, grace := range []time.Duration{0, time.Minute} {
		w := running(t)
		w.moment.GracePeriod = grace
		w.rancherHas("NodeTemplate", templateNamespace, "nt-abc12", "spec: {driver: amazonec2}")
		w.declare("deletionPolicy: Delete")
		w.settle()
		w.delete(clusterManifests, "legacy")
		w.settle()
		w.moment.Now = w.moment.Now.Add(2 * grace)
		w.settle()
		w.objects[pools] = nil
		w.settle()
		w.wantReason(v1alpha1.ReasonDeleting, "node templates follow")
		if w.cluster() != nil || len(w.objects[templates]) != 3 {
			t.Fatalf("got templates %v while the nodes are there", w.names(templates))
		}

		w.objects[machines] = nil
		w.settle()
		left := slices.Concat(w.names(templates), w.names(clusterManifests), w.names(deletions))
		if !slices.Equal(left, []string{"nt-abc12"}) {
			t.Errorf("got %v left", left)
		}
	}
}

func TestRenamedManifestCallsOffTheDestruction(t *testing.T) {
	for spec, spared := range map[string]bool{
		"clusterID: " + id: true, "displayName: LEGACY": true, "displayName: other": false,
	} {
		t.Run(spec, func(t *testing.T) {
			w := running(t)
			w.moment.GracePeriod = time.Minute
			w.declare("deletionPolicy: Delete")
			w.settle()
			w.delete(clusterManifests, "legacy")
			w.settle()
			w.apply(v1alpha1.KindRKE1Cluster, "renamed", spec, parse("kubernetesVersion: %s", current))
			w.moment.Now = w.moment.Now.Add(time.Hour)
			w.settle()
			if got := w.cluster() != nil; got != spared {
				t.Errorf("the cluster is spared: %t, want %t; the writes were %v", got, spared, w.writes)
			}
		})
	}
}

func TestOrphanedClusterKeepsItsTemplates(t *testing.T) {
	w := running(t)
	w.delete(clusterManifests, "legacy")
	w.settle()
	w.wantNoWrites()
}

func TestCredentialIsInUseWhileATemplateNamesIt(t *testing.T) {
	w := running(t)
	uses := credentialUses(w.reader())
	if len(uses) != 2 || uses[0].Credential != "cattle-global-data:aws" {
		t.Errorf("got %+v", uses)
	}
}

func TestNodeThatCannotBeDeletedIsReported(t *testing.T) {
	w := running(t)
	w.declarePool("workers", "worker: true, quantity: 2")
	w.settle()
	w.beginDeleting("workers-3")
	stuck := w.objects[machines]["workers-3"]
	w.catchUp()
	jsontree.Merge(stuck,
		parse(`status: {conditions: [{type: Removed, status: "False", message: AuthFailure hunter2-key}]}`))
	w.put(stuck)
	w.settle()
	w.wantReason(v1alpha1.ReasonRancherError, "workers-3", "may still be running", "AuthFailure (redacted)")
}

func TestFailureOutlastsItsNode(t *testing.T) {
	w := running(t)
	w.declarePool("workers", "worker: true, quantity: 4")
	w.settle()
	w.fill(w.objects[pools]["workers"])
	w.objects[machines]["workers-4"]["status"] = parse(
		`conditions: [{type: Provisioned, status: "False", message: no AMI}]`)
	w.settle()
	delete(w.objects[machines], "workers-4")
	w.settle()
	w.wantReason(v1alpha1.ReasonMachineFailed, "no AMI")
	w.converge()
	w.wantReason(v1alpha1.ReasonSucceeded)
}

func TestBlockersOfRancher212(t *testing.T) {
	w := madeInTheUI(t)
	w.edit(clusters, id, "spec: {clusterTemplateName: 'cattle-global-data:ct-used'}")
	w.rancherHas("Cluster", "", "c-m-other", "spec: {}")
	w.rancherHas("NodeTemplate", templateNamespace, "nt-forgotten", "spec: {}")
	w.rancherHas("NodeTemplate", templateNamespace, "nt-new", "spec: {}")
	w.rancherHas("ClusterTemplate", "cattle-global-data", "ct-used", "spec: {}")
	w.edit(pools, "np-abc12", "spec: {nodeTemplateName: 'cattle-global-nt:nt-new'}")
	objects := map[string][]jsontree.Object{}
	for _, resource := range BlockerResources {
		for _, name := range w.names(resource + ".management.cattle.io") {
			objects[resource] = append(objects[resource], w.objects[resource+".management.cattle.io"][name])
		}
	}
	var got []string
	for _, blocker := range Blockers(objects) {
		got = append(got, blocker.Name+" "+strings.Join(blocker.UsedBy, ", "))
	}
	if want := []string{
		"c-abc12 ",
		"cattle-global-nt:nt-abc12 node c-abc12/all-1, node c-abc12/all-2, node c-abc12/all-3",
		"cattle-global-nt:nt-forgotten ",
		"cattle-global-nt:nt-new pool c-abc12/np-abc12",
		"cattle-global-data:ct-used cluster c-abc12",
	}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
