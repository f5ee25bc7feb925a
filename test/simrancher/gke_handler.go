package simrancher

import (
	"context"
	"strings"
	"time"

	gkev1 "github.com/rancher/gke-operator/pkg/apis/gke.cattle.io/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// operatorPatience is how long Rancher watches for gke-operator to react to a change.
const operatorPatience = 10 * time.Second

// handle copies gkeConfig to the GKEClusterConfig, and turns that one's phase into conditions.
func (p *gkePass) handle(ctx context.Context) error {
	p.state.Driver = "GKE"
	switch {
	case p.config == nil:
		return p.createConfig(ctx)
	case p.awaitsOperator():
		return nil
	case digest(p.config.Spec) != digest(p.spec):
		return p.updateConfig(ctx)
	}
	phase, failure := p.config.Status.Phase, p.config.Status.FailureMessage
	if strings.Contains(failure, "403") {
		failure = "cannot access gke, check cloud credential: " + failure
	}
	if p.state.GKEStatus.UpstreamSpec == nil && (phase == "creating" || phase == "active") {
		upstream, err := p.readUpstream(ctx)
		if err != nil {
			p.retryLater()
			return nil //nolint:nilerr // Rancher shows this error nowhere.
		}
		p.state.GKEStatus.UpstreamSpec = upstream
	}
	switch phase {
	case "active":
		p.activate()
	case "updating":
		p.set(isTrue("Provisioned"), underWay("Updated", failure))
	default:
		if p.spec.Imported {
			p.set(underWay("Pending", ""))
		}
		p.set(underWay("Provisioned", failure))
	}
	return nil
}

func (p *gkePass) set(conditions ...condition) { setConditions(&p.state.Conditions, conditions...) }

// underWay is Unknown, or False when there is a failure.
func underWay(kind, failure string) condition {
	if failure != "" {
		return condition{Type: kind, Status: corev1.ConditionFalse, Message: failure}
	}
	return condition{Type: kind, Status: corev1.ConditionUnknown}
}

func (p *gkePass) createConfig(ctx context.Context) error {
	p.set(isTrue("BackingNamespaceCreated"), underWay("Provisioned", ""), isFalse("Connected"),
		condition{Type: "Waiting", Status: corev1.ConditionUnknown, Message: "Waiting for API to be available"})
	if err := p.publishStatus(ctx); err != nil {
		return err
	}
	return p.live.Create(ctx, &gkev1.GKEClusterConfig{
		ObjectMeta: metav1.ObjectMeta{Namespace: GlobalData, Name: p.key.Name, OwnerReferences: []metav1.OwnerReference{
			{APIVersion: managementVersion.String(), Kind: "Cluster", Name: p.key.Name, UID: p.gke.uid},
		}},
		Spec: *p.spec.DeepCopy(),
	})
}

func (p *gkePass) updateConfig(ctx context.Context) error {
	p.config.Spec = *p.spec.DeepCopy()
	if err := p.live.Update(ctx, p.config); err != nil {
		return err
	}
	p.gke.copied, p.gke.copiedAt = p.config, time.Now()
	p.wakeAt(time.Now())
	return nil
}

// awaitsOperator is Rancher's wait for the phase to leave active, during which it does nothing else for the
// cluster. If the phase stays, the change counts as applied. The wait is cut short once that outcome is certain.
func (p *gkePass) awaitsOperator() bool {
	copied := p.gke.copied
	switch {
	case copied == nil:
		return false
	case p.config.Status.Phase != "active" || p.config.ResourceVersion != copied.ResourceVersion:
		p.set(underWay("Updated", ""))
	case !p.opts.GKE.Handled(copied) && time.Since(p.gke.copiedAt) < operatorPatience:
		p.retryLater()
		return true
	}
	p.gke.copied = nil
	return false
}

func (p *gkePass) activate() {
	if findCondition(p.state.Conditions, "Pending") != nil {
		p.set(isTrue("Pending"))
	}
	p.state.APIEndpoint = "https://" + p.spec.ClusterName + ".gke.invalid"
	p.state.AppliedSpec.GKEConfig = p.spec
	p.set(isTrue("Provisioned"), isTrue("Updated"), isTrue("Waiting"), isTrue("Connected"), isTrue("Ready"))
}
