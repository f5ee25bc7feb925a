package simrancher

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"
)

// publish writes the Machines, their infrastructure objects and the MachineDeployments' statuses.
func (s standIn) publish(ctx context.Context) error {
	for _, m := range s.machines {
		if s.connected() && m.identified && m.seen != m.node {
			m.seen = m.node
			s.wakeAt(time.Now()) // a rollout may be waiting for it
		}
		if err := s.publishInfrastructure(ctx, m); err != nil {
			return err
		}
		if err := s.publishMachine(ctx, m); err != nil {
			return err
		}
	}
	return s.publishDeployments(ctx)
}

func (s standIn) publishMachine(ctx context.Context, m *machine) error {
	obj := s.capiObject("Machine", s.key.Namespace, m.name)
	obj.SetLabels(s.machineLabels(m.blueprint))
	obj.SetAnnotations(m.annotations)
	obj.SetFinalizers([]string{"machine.cluster.x-k8s.io"})
	obj.Object["spec"] = s.machineSpec("RKEBootstrap", m.name, m.infrastructure(s.key.Namespace))
	generation, err := s.apply(ctx, obj)
	if err != nil {
		return err
	}
	if err := s.requestDeletion(ctx, m); err != nil {
		return err
	}
	status := s.machineStatus(m)
	status["observedGeneration"] = generation
	return s.setStatus(ctx, refOf(obj), status)
}

func (s standIn) machineStatus(m *machine) object {
	status := object{"phase": s.phase(m), "conditions": s.machineConditions(m)}
	if m.seen.registered() {
		node := object{"name": m.name}
		if s.v1beta1() {
			node["apiVersion"], node["kind"] = "v1", "Node"
		}
		status["nodeRef"] = node
		status["nodeInfo"] = object{
			"kubeletVersion": m.seen.version, "kubeProxyVersion": "", "architecture": "amd64", "operatingSystem": "linux",
			"osImage": "", "kernelVersion": "", "containerRuntimeVersion": "", "machineID": "", "systemUUID": "", "bootID": "",
		}
	}
	if !s.v1beta1() {
		status["initialization"] = object{"bootstrapDataSecretCreated": true, "infrastructureProvisioned": m.identified}
		return status
	}
	status["bootstrapReady"], status["infrastructureReady"] = true, m.identified
	if m.failure != "" && !m.dismissed() {
		status["failureReason"], status["failureMessage"] = "CreateError", m.failure
	}
	return status
}

func (s standIn) phase(m *machine) string {
	switch {
	case m.deleting():
		return "Deleting"
	case m.failure != "" && s.v1beta1(): // v1beta2 has no terminal failures
		return "Failed"
	case m.seen.registered():
		return "Running"
	}
	return "Provisioning"
}

// nodeHealthy returns the condition, and its message.
func (s standIn) nodeHealthy(m *machine) (healthy object, message string) {
	reason, unknown := "NodeNotHealthy", true
	switch {
	case !s.connected() && s.status.Ready:
		reason, message = "ConnectionDown", "The connection to the cluster is down"
	case !m.seen.registered():
		reason, message, unknown = "WaitingForNodeRef", "Waiting for a Node to exist", !s.v1beta1()
	case m.seen.off:
		reason, message = "NodeHealthyUnknown", kubeletSilent
	case m.seen.pressure:
		message, unknown = kubeletPressure, false
	}
	healthy = s.capiCondition("NodeHealthy", message == "", reason, message, m.createdAt)
	if message != "" && unknown {
		healthy["status"] = "Unknown"
		delete(healthy, "severity")
	}
	return healthy, message
}

func (s standIn) machineConditions(m *machine) []object {
	failure, provider := m.driverState(s.key.Namespace)
	infrastructure := s.capiCondition("InfrastructureReady", provider == "", cmp.Or(failure, "NoReasonReported"), provider, m.createdAt)
	healthy, node := s.nodeHealthy(m)
	if s.v1beta1() {
		// Here Ready sums up bootstrap and infrastructure only, so it stays True on a dead node.
		ready := s.capiCondition("Ready", provider == "", "NotReady", provider, m.createdAt)
		return []object{ready, s.capiCondition("BootstrapReady", true, "", "", m.createdAt), infrastructure, healthy}
	}
	var problems []string
	if provider != "" {
		problems = append(problems, "* InfrastructureReady: "+provider)
	}
	if node != "" {
		problems = append(problems, "* NodeHealthy: "+node)
	}
	d := s.deployments[m.deployment]
	conditions := []object{
		s.capiCondition("Available", s.available(m), "NotReady", "", m.createdAt),
		s.capiCondition("Ready", s.available(m), "NotReady", strings.Join(problems, "\n"), m.createdAt),
		s.capiCondition("BootstrapConfigReady", true, "", "", m.createdAt),
		s.capiCondition("NodeReady", node == "", "NodeNotReady", node, m.createdAt),
		s.capiCondition("Deleting", m.deleting(), "NotDeleting", "", m.createdAt),
		infrastructure, healthy,
	}
	if d != nil {
		conditions = append(conditions, s.capiCondition("UpToDate", m.template == d.desired.template, "NotUpToDate", "", m.createdAt))
	}
	return conditions
}

// publishInfrastructure writes the <Driver>Machine of a machine that a node driver makes.
func (s standIn) publishInfrastructure(ctx context.Context, m *machine) error {
	if m.config == nil {
		return nil
	}
	key := m.infrastructure(s.key.Namespace)
	obj := newObject(key.gvk, key.namespace, key.name)
	obj.SetLabels(s.machineLabels(m.blueprint))
	obj.SetAnnotations(map[string]string{clonedFromAnnotation: m.template.name})
	obj.SetFinalizers([]string{infrastructureFinalizer})
	obj.Object["spec"] = m.config
	if _, err := s.apply(ctx, obj); err != nil {
		return err
	}
	return s.setStatus(ctx, key, s.infrastructureStatus(m))
}

func (s standIn) publishDeployments(ctx context.Context) error {
	for _, d := range s.deployments {
		err := s.setStatus(ctx, refOf(s.capiObject("MachineDeployment", s.key.Namespace, d.name)), s.deploymentStatus(d))
		if err != nil {
			s.deploymentsFor = "" // apply it again, in case it was deleted
			return err
		}
	}
	return nil
}

func (s standIn) deploymentStatus(d *deployment) object {
	all := s.machinesOf(d)
	ready := len(filter(all, s.available))
	upToDate := len(filter(all, func(m *machine) bool { return m.template == d.desired.template }))
	_, unavailable := d.limits()
	since, required := s.cluster.CreationTimestamp.Time, d.replicas-unavailable
	available := s.capiCondition("Available", ready >= required, "NotAvailable",
		fmt.Sprintf("%d available replicas, at least %d required", ready, required), since)
	status := object{"observedGeneration": d.generation, "replicas": len(all), "readyReplicas": ready, "availableReplicas": ready}
	switch {
	case ready < d.replicas:
		status["phase"] = "ScalingUp"
	case len(all) > d.replicas:
		status["phase"] = "ScalingDown"
	default:
		status["phase"] = "Running"
	}
	if s.v1beta1() {
		status["updatedReplicas"], status["unavailableReplicas"] = upToDate, max(0, len(all)-ready)
		status["conditions"] = []object{available}
		return status
	}
	status["upToDateReplicas"] = upToDate
	status["conditions"] = []object{
		available,
		s.capiCondition("RollingOut", upToDate < len(all), "NotRollingOut", "", since),
		s.capiCondition("MachinesReady", ready == len(all), "NotReady", "", since),
		s.capiCondition("MachinesUpToDate", upToDate == len(all), "NotUpToDate", "", since),
	}
	return status
}

// capiCondition is True, or False with the reason and message. In v1beta1 only a False one has a reason.
func (s standIn) capiCondition(kind string, holds bool, reason, message string, since time.Time) object {
	c := object{"type": kind, "status": "True", "lastTransitionTime": timestamp(since)}
	switch {
	case !holds && s.v1beta1():
		c["status"], c["reason"], c["severity"] = "False", reason, "Warning"
		if message != "" {
			c["message"] = message
		}
	case !holds:
		c["status"], c["reason"], c["message"] = "False", reason, message
	case !s.v1beta1():
		c["reason"], c["message"] = kind, ""
	}
	return c
}
