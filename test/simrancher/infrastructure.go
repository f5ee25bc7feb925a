package simrancher

import (
	"fmt"

	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	corev1 "k8s.io/api/core/v1"
)

const (
	infrastructureFinalizer = "wrangler.cattle.io/machine-provision-remove"
	clonedFromAnnotation    = "cluster.x-k8s.io/cloned-from-name"
)

// driverState is what the provider says of a host that is not up, in Rancher's words. Only a failure has a reason.
func (m *machine) driverState(namespace string) (reason, message string) {
	server := fmt.Sprintf("server [%s/%s] of kind (%s) for machine %s in infrastructure provider",
		namespace, m.name, m.infrastructure(namespace).gvk.Kind, m.name)
	switch {
	case m.dismissed() && m.failure != "":
		return "DeleteError", "failed deleting " + server + ": DeleteError: " + m.failure
	case m.dismissed():
		return "", "deleting " + server
	case m.failure != "":
		return "CreateError", "failed creating " + server + ": CreateError: " + m.failure
	case !m.booted:
		return "", "creating " + server
	}
	return "", ""
}

// providerMessage is why the planner cannot count on a machine's host, if it cannot.
func (m *machine) providerMessage(namespace string) string {
	_, message := m.driverState(namespace)
	if message == "" && m.deleting() {
		return "waiting for the machine to be deleted"
	}
	return message
}

// infrastructureStatus is the status of a machine's <Driver>Machine or CustomMachine.
func (p *pass) infrastructureStatus(m *machine) rkev1.RKEMachineStatus {
	ready := isTrue("Ready")
	if ready.Reason, ready.Message = m.driverState(p.key.Namespace); ready.Message != "" {
		ready.Status = corev1.ConditionFalse
	}
	status := rkev1.RKEMachineStatus{
		Conditions: []condition{ready}, CloudCredentialSecretName: m.credential,
		FailureReason: ready.Reason, FailureMessage: m.failure,
	}
	if p.v1beta1() {
		status.Ready = m.identified
	} else {
		status.Initialization.Provisioned = new(m.identified)
	}
	return status
}
