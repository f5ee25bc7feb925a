package simrancher

import (
	"context"
	"errors"
	"slices"
)

// The services that make Rancher visit a node of each role. It checks no name.
var (
	etcdServices   = []string{"rke2-server", "k3s-server", "kubelet", "etcd"}
	workerServices = []string{"rke2-server", "k3s-server", "kubelet", "api-server", "kube-proxy", "auth-proxy"}

	controlPlaneServices = append([]string{
		"admin", "scheduler", "controller-manager", "cloud-controller", "rke2-controller", "k3s-controller",
	}, workerServices...)
)

// rotateCertificates has no phases and no failure. Any generation but the last one served is a request.
func (p *pass) rotateCertificates(ctx context.Context) (string, error) {
	request, status := p.controlPlane.Spec.RotateCertificates, &p.controlPlane.Status
	if request == nil || request.Generation == status.CertificateRotationGeneration || !p.canRotate() {
		return "", nil
	}
	for _, m := range p.certificateOrder() {
		if !m.runsAnyOf(request.Services) {
			continue
		}
		waiting, err := p.perform(m, task{
			title: "[" + m.name + "] certificate rotation", command: "certificates", generation: request.Generation,
			run: func() bool {
				p.record(CertificatesRotated, m)
				return true
			},
		})
		if waiting != "" || err != nil {
			return waiting, errors.Join(err, p.pauseClusterAPI(ctx, true))
		}
	}
	if err := p.pauseClusterAPI(ctx, false); err != nil {
		return "", err
	}
	status.CertificateRotationGeneration = request.Generation
	return p.lookAgain("certificate rotation done"), nil
}

func (s *site) certificateOrder() []*machine {
	with := func(etcd, controlPlane bool) []*machine {
		return s.inOrder(func(m *machine) bool { return m.roles.Etcd == etcd && m.roles.ControlPlane == controlPlane })
	}
	return slices.Concat(with(true, false), with(true, true), with(false, true), with(false, false))
}

// runsAnyOf is true of an empty list, which means every service.
func (m *machine) runsAnyOf(services []string) bool {
	return len(services) == 0 || slices.ContainsFunc(services, func(service string) bool {
		return m.roles.Etcd && slices.Contains(etcdServices, service) ||
			m.roles.ControlPlane && slices.Contains(controlPlaneServices, service) ||
			m.roles.Worker && slices.Contains(workerServices, service)
	})
}
