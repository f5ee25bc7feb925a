package simrancher

import (
	"context"

	apiextv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// plannerOwner is what the planner calls itself in a Beacon.
const plannerOwner = "planner"

var beaconKind = schema.GroupVersionKind{Group: "plan.cattle.io", Version: "v1alpha1", Kind: "Beacon"}

// BeaconCRDs returns the CRD of the lock that Rancher 2.15 has for each cluster, or none for an older Rancher.
func BeaconCRDs(clusterAPI CAPIVersion) []*apiextv1.CustomResourceDefinition {
	if clusterAPI == CAPIV1Beta1 {
		return nil
	}
	fields := properties{"spec": freeForm, "status": freeForm}
	return []*apiextv1.CustomResourceDefinition{newCRD(beaconKind, apiextv1.NamespaceScoped, fields, true)}
}

// takeBeacon begins each pass of the planner. A pass that waits or fails keeps the Beacon.
func (p *pass) takeBeacon() {
	if !p.v1beta1() {
		p.beaconOwner = plannerOwner
	}
}

// returnBeacon ends a pass of the planner that found nothing to wait for.
func (p *pass) returnBeacon() { p.beaconOwner = "" }

// publishBeacon shows how the planner's last pass left the Beacon. The moment for which a real planner
// holds it during an idle pass is not shown.
func (p *pass) publishBeacon(ctx context.Context) error {
	if p.controlPlane == nil || p.v1beta1() {
		return nil
	}
	beacon := newObject(beaconKind, p.key.Namespace, p.key.Name)
	beacon.SetOwnerReferences([]metav1.OwnerReference{*metav1.NewControllerRef(p.cluster, clusterKind)})
	if _, err := p.apply(ctx, beacon); err != nil {
		return err
	}
	status := object{"active": false}
	if p.beaconOwner != "" {
		status["owner"] = p.beaconOwner
	}
	return p.setStatus(ctx, refOf(beacon), status)
}
