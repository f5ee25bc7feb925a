package simrancher

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"
)

// publish writes the Machines, their infrastructure objects and the MachineDeployments' statuses.
func (s standIn) publish(ctx context.Context) error {
	if s.paused {
		return s.publishPause(ctx)
	}
	for _, m := range s.machines {
		if s.connected() && m.identified && m.seen != m.node {
			m.seen = m.node
			s.wakeAt(time.Now()) // a rollout may be waiting for it
		}
		if reason, _ := m.driverState(s.key.Namespace); reason != "" {
			m.mirrored = no(reason, fmt.Sprintf("Failure detected from referenced resource %v with name %q: %s",
				m.infrastructure(s.key.Namespace).gvk, m.name, m.failure))
		}
		if err := s.publishInfrastructure(ctx, m); err != nil {
			return err
		}
		if m.deleting() && !m.dismissed() && !s.awaitsVolumes(m) {
			s.wakeAt(time.Now()) // to dismiss it
		}
		if err := s.publishMachine(ctx, m); err != nil {
			return err
		}
	}
	return s.publishDeployments(ctx)
}

// publishPause leaves each Machine's status as it is, but for the Paused condition.
func (s standIn) publishPause(ctx context.Context) error {
	for _, m := range s.machines {
		if m.status == nil {
			continue
		}
		if err := s.publishMachineStatus(ctx, m); err != nil {
			return err
		}
	}
	return nil
}

func (s standIn) publishMachine(ctx context.Context, m *machine) error {
	obj := s.capiObject("Machine", s.key.Namespace, m.name)
	labels := s.machineLabels(m.blueprint)
	if m.pool != "" {
		labels[capiSetLabel] = m.setName()
	}
	obj.SetLabels(labels)
	obj.SetAnnotations(m.annotations)
	obj.SetFinalizers([]string{"machine.cluster.x-k8s.io"})
	obj.Object["spec"] = s.machineSpec("RKEBootstrap", m.name, m.infrastructure(s.key.Namespace))
	if _, err := s.apply(ctx, obj); err != nil {
		return err
	}
	m.generation = max(m.generation, 1) // the cache may lack one that was just created
	if err := s.requestDeletion(ctx, m); err != nil {
		return err
	}
	if fails := m.deleting() && s.awaitsVolumes(m); !fails {
		m.observed = m.generation
	}
	m.status = s.machineStatus(m)
	return s.publishMachineStatus(ctx, m)
}

// publishMachineStatus adds the Paused condition, which follows the generation whatever else happens.
// In v1beta1 it is among the preview of the newer conditions.
func (s standIn) publishMachineStatus(ctx context.Context, m *machine) error {
	verdict := whether(s.paused, "Paused")
	paused := object{
		"type": "Paused", "status": verdict.status, "reason": verdict.reason, "message": "",
		"observedGeneration": m.generation, "lastTransitionTime": timestamp(m.createdAt),
	}
	status := maps.Clone(m.status)
	if s.v1beta1() {
		status["v1beta2"] = object{"conditions": []object{paused}}
	} else {
		others, _ := status["conditions"].([]object)
		status["conditions"] = append(slices.Clone(others), paused)
	}
	return s.setStatus(ctx, refOf(s.capiObject("Machine", s.key.Namespace, m.name)), status)
}

func (s standIn) machineStatus(m *machine) object {
	status := object{"observedGeneration": m.observed, "phase": s.phase(m), "conditions": s.machineConditions(m)}
	if m.seen.registered() {
		node := object{"name": m.name}
		if s.v1beta1() {
			node["apiVersion"], node["kind"] = "v1", "Node"
		}
		status["nodeRef"] = node
		status["nodeInfo"] = object{
			"kubeletVersion": m.seen.version, "kubeProxyVersion": "", "architecture": "amd64",
			"operatingSystem": "linux",
			"osImage":         "", "kernelVersion": "", "containerRuntimeVersion": "", "machineID": "",
			"systemUUID": "", "bootID": "",
		}
	}
	failure := object{}
	if m.mirrored.message != "" {
		failure = object{"failureReason": m.mirrored.reason, "failureMessage": m.mirrored.message}
	}
	if s.v1beta1() {
		status["bootstrapReady"], status["infrastructureReady"] = true, m.identified
		maps.Copy(status, failure)
		return status
	}
	status["initialization"] = object{"bootstrapDataSecretCreated": true, "infrastructureProvisioned": m.identified}
	if len(failure) > 0 {
		status["deprecated"] = object{"v1beta1": failure}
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
		err := s.setStatus(ctx, refOf(s.capiObject("MachineDeployment", s.key.Namespace, d.name)),
			s.deploymentStatus(d))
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
	status := object{
		"observedGeneration": d.generation, "phase": "Running",
		"replicas": len(all), "readyReplicas": ready, "availableReplicas": ready,
	}
	if len(all) < d.replicas {
		status["phase"] = "ScalingUp"
	} else if len(all) > d.replicas {
		status["phase"] = "ScalingDown"
	}
	verdicts := map[string]verdict{"Available": whether(ready >= d.replicas-unavailable, "Available")}
	if s.v1beta1() {
		status["updatedReplicas"], status["unavailableReplicas"] = upToDate, max(0, len(all)-ready)
	} else {
		status["upToDateReplicas"] = upToDate
		var machines []verdict
		for _, m := range all {
			machines = append(machines, s.machineReady(m))
		}
		verdicts["MachinesReady"] = readiness(machines...)
		verdicts["MachinesUpToDate"] = whether(upToDate == len(all), "UpToDate")
		verdicts["RollingOut"] = whether(upToDate < len(all), "RollingOut")
	}
	status["conditions"] = s.conditions(verdicts, s.cluster.CreationTimestamp.Time)
	return status
}
