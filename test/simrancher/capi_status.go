package simrancher

import (
	"context"
	"fmt"
	"strings"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"
)

func (p *pass) publishMachines(ctx context.Context) error {
	for _, m := range p.machines {
		if p.connected() && m.seen != m.node {
			m.seen = m.node
			p.wakeAt(time.Now()) // a rollout may be waiting for it
		}
		if err := p.publishInfrastructure(ctx, m); err != nil {
			return err
		}
		if err := p.publishMachine(ctx, m); err != nil {
			return err
		}
	}
	return nil
}

func (p *pass) publishMachine(ctx context.Context, m *machine) error {
	obj := p.capiObject("Machine", p.key.Namespace, m.name)
	obj.SetLabels(p.machineLabels(m.blueprint))
	obj.SetAnnotations(m.annotations)
	obj.SetFinalizers([]string{"machine.cluster.x-k8s.io"})
	obj.Object["spec"] = p.machineSpec("RKEBootstrap", m.name, m.infrastructure(p.key.Namespace))
	generation, err := p.apply(ctx, obj)
	if err != nil {
		return err
	}
	if m.deleting() && !m.deleteSent {
		if err := p.live.Delete(ctx, obj); client.IgnoreNotFound(err) != nil {
			return err
		}
		m.deleteSent = true
	}
	status := p.machineStatus(m)
	status["observedGeneration"] = generation
	return p.setStatus(ctx, refOf(obj), status)
}

func (p *pass) machineStatus(m *machine) object {
	status := object{"phase": p.phase(m), "conditions": p.machineConditions(m)}
	if m.seen.registered() {
		node := object{"name": m.name}
		if p.v1beta1() {
			node["apiVersion"], node["kind"] = "v1", "Node"
		}
		status["nodeRef"] = node
		status["nodeInfo"] = object{
			"kubeletVersion": m.seen.version, "kubeProxyVersion": "", "architecture": "amd64", "operatingSystem": "linux",
			"osImage": "", "kernelVersion": "", "containerRuntimeVersion": "", "machineID": "", "systemUUID": "", "bootID": "",
		}
	}
	if !p.v1beta1() {
		status["initialization"] = object{"bootstrapDataSecretCreated": true, "infrastructureProvisioned": m.booted}
		return status
	}
	status["bootstrapReady"], status["infrastructureReady"] = true, m.booted
	if m.failure != "" && m.staying() {
		status["failureReason"], status["failureMessage"] = "CreateError", m.failure
	}
	return status
}

func (p *pass) phase(m *machine) string {
	switch {
	case m.deleting():
		return "Deleting"
	case m.failure != "" && p.v1beta1(): // v1beta2 has no terminal failures
		return "Failed"
	case m.seen.registered():
		return "Running"
	case m.booted:
		return "Provisioned"
	}
	return "Provisioning"
}

// nodeHealthy returns the condition, and its message.
func (p *pass) nodeHealthy(m *machine) (healthy object, message string) {
	reason, unknown := "NodeNotHealthy", true
	switch {
	case !p.connected() && p.status.Ready:
		reason, message = "ConnectionDown", "The connection to the cluster is down"
	case !m.seen.registered():
		reason, message, unknown = "WaitingForNodeRef", "Waiting for a Node to exist", !p.v1beta1()
	case m.seen.off:
		reason, message = "NodeHealthyUnknown", kubeletSilent
	case m.seen.pressure:
		message, unknown = kubeletPressure, false
	}
	healthy = p.capiCondition("NodeHealthy", message == "", reason, message, m.createdAt)
	if message != "" && unknown {
		healthy["status"] = "Unknown"
		delete(healthy, "severity")
	}
	return healthy, message
}

func (p *pass) machineConditions(m *machine) []object {
	provider := m.providerMessage(p.key.Namespace)
	infrastructure := p.capiCondition("InfrastructureReady", provider == "", "NoReasonReported", provider, m.createdAt)
	healthy, node := p.nodeHealthy(m)
	if p.v1beta1() {
		// Here Ready sums up bootstrap and infrastructure only, so it stays True on a dead node.
		ready := p.capiCondition("Ready", provider == "", "NotReady", provider, m.createdAt)
		return []object{ready, p.capiCondition("BootstrapReady", true, "", "", m.createdAt), infrastructure, healthy}
	}
	var problems []string
	if provider != "" {
		problems = append(problems, "* InfrastructureReady: "+provider)
	}
	if node != "" {
		problems = append(problems, "* NodeHealthy: "+node)
	}
	d := p.deployments[m.deployment]
	conditions := []object{
		p.capiCondition("Available", p.available(m), "NotReady", "", m.createdAt),
		p.capiCondition("Ready", p.available(m), "NotReady", strings.Join(problems, "\n"), m.createdAt),
		p.capiCondition("BootstrapConfigReady", true, "", "", m.createdAt),
		p.capiCondition("NodeReady", node == "", "NodeNotReady", node, m.createdAt),
		p.capiCondition("Deleting", m.deleting(), "NotDeleting", "", m.createdAt),
		infrastructure, healthy,
	}
	if d != nil {
		conditions = append(conditions, p.capiCondition("UpToDate", m.template == d.desired.template, "NotUpToDate", "", m.createdAt))
	}
	return conditions
}

// publishInfrastructure writes the <Driver>Machine of a machine that a node driver makes.
func (p *pass) publishInfrastructure(ctx context.Context, m *machine) error {
	if m.config == nil {
		return nil
	}
	key := m.infrastructure(p.key.Namespace)
	obj := newObject(key.gvk, key.namespace, key.name)
	obj.SetLabels(p.machineLabels(m.blueprint))
	obj.SetAnnotations(map[string]string{"cluster.x-k8s.io/cloned-from-name": m.template.name})
	obj.SetFinalizers([]string{"wrangler.cattle.io/machine-provision-remove"})
	obj.Object["spec"] = m.config
	if _, err := p.apply(ctx, obj); err != nil {
		return err
	}
	ready := isTrue("Ready")
	if ready.Message = m.providerMessage(p.key.Namespace); ready.Message != "" {
		ready.Status = "False"
	}
	status := object{"ready": m.booted, "cloudCredentialSecretName": m.credential, "conditions": []condition{ready}}
	if m.failure != "" && m.staying() {
		status["failureReason"], status["failureMessage"] = "CreateError", m.failure
	}
	return p.setStatus(ctx, key, status)
}

func (p *pass) publishDeployments(ctx context.Context) error {
	for _, d := range p.deployments {
		err := p.setStatus(ctx, refOf(p.capiObject("MachineDeployment", p.key.Namespace, d.name)), p.deploymentStatus(d))
		if err != nil {
			p.deploymentsFor = "" // apply it again, in case it was deleted
			return err
		}
	}
	return nil
}

func (p *pass) deploymentStatus(d *deployment) object {
	all := p.machinesOf(d)
	ready := len(filter(all, p.available))
	upToDate := len(filter(all, func(m *machine) bool { return m.template == d.desired.template }))
	_, unavailable := d.limits()
	since, required := p.cluster.CreationTimestamp.Time, d.replicas-unavailable
	available := p.capiCondition("Available", ready >= required, "NotAvailable",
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
	if p.v1beta1() {
		status["updatedReplicas"], status["unavailableReplicas"] = upToDate, max(0, len(all)-ready)
		status["conditions"] = []object{available}
		return status
	}
	status["upToDateReplicas"] = upToDate
	status["conditions"] = []object{
		available,
		p.capiCondition("RollingOut", upToDate < len(all), "NotRollingOut", "", since),
		p.capiCondition("MachinesReady", ready == len(all), "NotReady", "", since),
		p.capiCondition("MachinesUpToDate", upToDate == len(all), "NotUpToDate", "", since),
	}
	return status
}
