package simrancher

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// verdict is a condition without its type.
type verdict struct {
	status          metav1.ConditionStatus
	reason, message string
}

func yes(reason string) verdict         { return verdict{metav1.ConditionTrue, reason, ""} }
func no(reason, message string) verdict { return verdict{metav1.ConditionFalse, reason, message} }
func unknown(reason, message string) verdict {
	return verdict{metav1.ConditionUnknown, reason, message}
}

// whether has Cluster API's usual pair of reasons, such as Available and NotAvailable.
func whether(holds bool, reason string) verdict {
	if holds {
		return yes(reason)
	}
	return no("Not"+reason, "")
}

// readiness sums up several verdicts. False outweighs Unknown.
func readiness(parts ...verdict) verdict {
	var messages []string
	for _, part := range parts {
		if part.message != "" {
			messages = append(messages, part.message)
		}
	}
	some := func(status metav1.ConditionStatus) bool {
		return slices.ContainsFunc(parts, func(part verdict) bool { return part.status == status })
	}
	switch message := strings.Join(messages, "\n"); {
	case some(metav1.ConditionFalse):
		return no("NotReady", message)
	case some(metav1.ConditionUnknown):
		return unknown("ReadyUnknown", message)
	}
	return yes("Ready")
}

func (s standIn) infrastructureReady(m *machine) verdict {
	if reason, message := m.driverState(s.key.Namespace); message != "" {
		return no(cmp.Or(reason, "NoReasonReported"), message)
	}
	return yes("Ready")
}

// nodeVerdicts are NodeHealthy and NodeReady.
func (s standIn) nodeVerdicts(m *machine) (healthy, ready verdict) {
	switch {
	case !s.connected() && s.status.Ready:
		healthy = unknown("ConnectionDown", "The connection to the cluster is down")
	case !m.seen.registered() && s.v1beta1():
		healthy = no("WaitingForNodeRef", "")
	case !m.seen.registered():
		healthy = unknown("InspectionFailed", "Waiting for a Node to exist")
	case m.seen.off:
		return unknown("NodeHealthyUnknown", kubeletSilent), unknown("NodeReadyUnknown", kubeletSilent)
	case m.seen.pressure:
		return no("NodeNotHealthy", kubeletPressure), yes("NodeReady")
	default:
		return yes("NodeHealthy"), yes("NodeReady")
	}
	return healthy, healthy
}

func (s standIn) machineReady(m *machine) verdict {
	if m.deleting() {
		return no("NotReady", "Machine deletion in progress")
	}
	healthy, _ := s.nodeVerdicts(m)
	return readiness(s.infrastructureReady(m), healthy)
}

func (s standIn) deleting(m *machine) verdict {
	switch {
	case m.dismissed():
		return yes("WaitingForInfrastructureDeletion")
	case m.deleting() && s.awaitsVolumes(m):
		return yes("WaitingForVolumeDetach")
	}
	return whether(m.deleting(), "Deleting")
}

func (s standIn) machineConditions(m *machine) []object {
	infrastructure := s.infrastructureReady(m)
	nodeHealthy, nodeReady := s.nodeVerdicts(m)
	verdicts := map[string]verdict{"InfrastructureReady": infrastructure, "NodeHealthy": nodeHealthy}
	if s.v1beta1() {
		// Here Ready sums up bootstrap and infrastructure only, so it stays True on a dead node.
		verdicts["Ready"], verdicts["BootstrapReady"] = readiness(infrastructure), yes("")
		return s.conditions(verdicts, m.createdAt)
	}
	verdicts["Ready"], verdicts["Available"] = s.machineReady(m), yes("Available")
	if !s.available(m) {
		verdicts["Available"] = no("NotReady", "")
	}
	verdicts["BootstrapConfigReady"], verdicts["NodeReady"] = yes("Ready"), nodeReady
	verdicts["Deleting"] = s.deleting(m)
	if d := s.deployments[m.deployment]; d != nil {
		verdicts["UpToDate"] = whether(m.template == d.desired.template, "UpToDate")
	}
	return s.conditions(verdicts, m.createdAt)
}

// conditions writes verdicts in the served version. In v1beta1 a True one has no reason, and a False one a severity.
func (s standIn) conditions(verdicts map[string]verdict, since time.Time) (conditions []object) {
	for _, kind := range slices.Sorted(maps.Keys(verdicts)) {
		v := verdicts[kind]
		c := object{"type": kind, "status": v.status, "lastTransitionTime": timestamp(since)}
		if !s.v1beta1() || v.status != metav1.ConditionTrue {
			c["reason"] = v.reason
		}
		if !s.v1beta1() || v.message != "" {
			c["message"] = v.message
		}
		if s.v1beta1() && v.status == metav1.ConditionFalse {
			c["severity"] = "Warning"
		}
		conditions = append(conditions, c)
	}
	return conditions
}
