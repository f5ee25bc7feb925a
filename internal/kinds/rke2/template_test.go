package rke2

import (
	"strings"
	"testing"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/plan"
)

const (
	onTemplate = "templateRef: {name: edge}"
	usualPools = "pools: [{poolName: main, " + allRoles + "quantity: 3" + ec2 + "}," +
		"{poolName: workers, workerRole: true, quantity: 2" + ec2 + "}]"
)

func asWritten(spec string) v1alpha1.WrittenSpec {
	return []byte(text.JSON(parse[jsontree.Object](spec)))
}

func templateWith(spec string) *v1alpha1.ClusterTemplate {
	from := parse[*v1alpha1.ClusterTemplate]("kind: ClusterTemplate, metadata: {name: edge}, spec: {" + spec + "}")
	from.Written = asWritten(spec)
	return from
}

func inheritInto(in *Input, from *v1alpha1.ClusterTemplate) {
	for _, pool := range in.Pools {
		pool.Written = []byte(text.JSON(pool.Spec))
	}
	*in = in.inherit(from)
}

// useTemplate has the cluster observed with a template. Its own spec is the given one.
func (w *world) useTemplate(templateSpec, clusterSpec string) {
	w.setCluster(clusterSpec)
	w.manifest.Written = asWritten(clusterSpec)
	w.disturb = func(in *Input) { inheritInto(in, templateWith(templateSpec)) }
}

// fromTemplate returns a converged cluster that has moved onto a template with the same result.
func fromTemplate(t *testing.T) *world {
	w := running(t)
	w.pools = nil
	w.useTemplate("cluster: {"+usualSetup+"}, "+usualPools, onTemplate)
	if steps := w.decide().Plan.Steps; len(steps) > 0 {
		t.Fatalf("the move plans %+v", plan.Changes(steps))
	}
	w.converge()
	return w
}

func TestTemplatesVersionIsAMinimum(t *testing.T) {
	const older = "kubernetesVersion: v1.32.9+rke2r1"
	w := fromTemplate(t)
	w.useTemplate("cluster: {cloudCredentialSecretName: aws, "+older+"}, "+usualPools, onTemplate)
	if result := w.decide(); len(result.Plan.Steps) > 0 || reasonOf(result, "prod") != "" {
		t.Errorf("%q, with %+v", reasonOf(result, "prod"), plan.Changes(result.Plan.Steps))
	}
	w.useTemplate("cluster: {"+usualSetup+"}, "+usualPools, onTemplate+", "+older)
	if step := w.stepOf(plan.NoPool); !step.Refused() {
		t.Errorf("a cluster's own downgrade is held by %q", heldBy(step))
	}
}

func TestWhatATemplateAndItsClusterBothLackIsRefused(t *testing.T) {
	const cluster = "cluster: {" + usualSetup + "}, "
	for field, templateSpec := range map[string]string{
		"spec.kubernetesVersion":    "cluster: {cloudCredentialSecretName: aws}, " + usualPools,
		"spec.machineConfig.driver": cluster + "pools: [{poolName: workers, workerRole: true, quantity: 2}]",
		"spec.quantity":             cluster + "pools: [{poolName: workers, workerRole: true" + ec2 + "}]",
		"workerRole":                cluster + "pools: [{poolName: workers, quantity: 2" + ec2 + "}]",
	} {
		w := fromTemplate(t)
		w.useTemplate(templateSpec, onTemplate)
		result := w.decide()
		trouble := result.Reports[0].Problem
		if !trouble.IsStalled() || !strings.Contains(trouble.Message(), field) || len(result.Plan.Admitted()) > 0 {
			t.Errorf("%s: %+v, with %+v", field, trouble, plan.Changes(result.Plan.Admitted()))
		}
	}
}

func TestMissingTemplateStripsNothing(t *testing.T) {
	w := fromTemplate(t)
	w.disturb = nil
	if result := w.decide(); reasonOf(result, "prod") != v1alpha1.ReasonTemplateNotFound || len(result.Writes) > 0 {
		t.Errorf("%q, with the writes %v", reasonOf(result, "prod"), result.Writes)
	}
}

func TestNewPoolThatIsHeldAilsNothing(t *testing.T) {
	w := fromTemplate(t)
	w.useTemplate("cluster: {"+usualSetup+", rollout: {approval: All}}, "+usualPools, onTemplate)
	w.setPool("more", "workerRole: true, quantity: 1"+ec2)
	result := w.decide()
	updated, _ := result.Reports[0].Updated.(*v1alpha1.ClusterV2)
	if health := updated.Status.Rollout.Health; health != v1alpha1.HealthHealthy {
		t.Errorf("the cluster is %s, so its policy would pass over it", health)
	}
	if heldBy(w.stepOf("more")) != v1alpha1.ReasonAwaitingApproval || !result.WakeAt.IsZero() {
		t.Errorf("Drover loses patience with Rancher at %s", result.WakeAt)
	}
}
