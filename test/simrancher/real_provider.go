package simrancher

import (
	"context"
	"encoding/json"

	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// publish plays Rancher as Cluster API's bootstrap and infrastructure provider. It only patches: the objects
// are Cluster API's to create and delete, and may be gone at any moment.
func (r realControllers) publish(ctx context.Context) error {
	for _, m := range r.machines {
		for _, step := range []func(context.Context, *machine) error{
			r.registerCustom, r.bootstrap, r.hold, r.setProviderID, r.report,
			r.requestDeletion, r.hurry, r.letGoOnceDestroyed,
		} {
			if err := step(ctx, m); client.IgnoreNotFound(err) != nil {
				return err
			}
		}
	}
	return nil
}

// registerCustom creates the objects of a host on which someone has run the registration command.
func (r realControllers) registerCustom(ctx context.Context, m *machine) error {
	if m.listed || m.registered || r.controlPlane == nil {
		return nil
	}
	key := m.infrastructure(r.key.Namespace)
	host, bootstrap := newObject(key.gvk, key.namespace, key.name), r.bootstrapOf(m)
	bootstrap.Object["spec"] = object{"clusterName": r.key.Name}
	obj := r.capiObject("Machine", r.key.Namespace, m.name)
	obj.Object["spec"] = r.machineSpec(bootstrap.GetKind(), m.name, key)
	for _, obj := range []*unstructured.Unstructured{bootstrap, host, obj} {
		obj.SetLabels(r.machineLabels(m.blueprint))
		if err := r.put(ctx, obj); err != nil {
			return err
		}
	}
	m.registered = true
	return nil
}

func (r realControllers) bootstrapOf(m *machine) *unstructured.Unstructured {
	return newObject(rkev1.SchemeGroupVersion.WithKind("RKEBootstrap"), r.key.Namespace, m.name)
}

// bootstrap names the Secret with the host's install script. Nothing reads it here, so it is not written.
func (r realControllers) bootstrap(ctx context.Context, m *machine) error {
	if m.bootstrapped {
		return nil
	}
	status := rkev1.RKEBootstrapStatus{DataSecretName: new(m.name + "-machine-bootstrap")}
	status.Initialization.DataSecretCreated = new(true)
	err := r.live.Status().Patch(ctx, r.bootstrapOf(m), statusPatch(status))
	m.bootstrapped = err == nil
	return err
}

// hold keeps the infrastructure object until the host has been destroyed.
func (r realControllers) hold(ctx context.Context, m *machine) error {
	if m.held || m.deleting() {
		return nil
	}
	err := r.patchInfrastructure(ctx, m, object{"metadata": object{"finalizers": []string{infrastructureFinalizer}}})
	if tooLate := apierrors.IsInvalid(err); tooLate { // an object that is being deleted takes no new finalizer
		return nil
	}
	m.held = err == nil
	return err
}

// setProviderID is what lets Cluster API find the machine's Node.
func (r realControllers) setProviderID(ctx context.Context, m *machine) error {
	if m.providerSet || !m.identified {
		return nil
	}
	err := r.patchInfrastructure(ctx, m, object{"spec": object{"providerID": m.providerID()}})
	m.providerSet = err == nil
	return err
}

func (r realControllers) report(ctx context.Context, m *machine) error {
	key, status := m.infrastructure(r.key.Namespace), r.infrastructureStatus(m)
	if m.reported == digest(status) {
		return nil
	}
	if err := r.live.Status().Patch(ctx, newObject(key.gvk, key.namespace, key.name), statusPatch(status)); err != nil {
		return err
	}
	m.reported = digest(status)
	return nil
}

// hurry lets a forced deletion go on without a connection to the cluster.
func (r realControllers) hurry(ctx context.Context, m *machine) error {
	if m.hurried || !m.forced {
		return nil
	}
	err := r.live.Patch(ctx, r.capiObject("Machine", r.key.Namespace, m.name), mergePatch(object{"metadata": object{
		"annotations": object{
			clusterv1.ExcludeNodeDrainingAnnotation: "true", clusterv1.ExcludeWaitForNodeVolumeDetachAnnotation: "true",
		},
	}}))
	m.hurried = err == nil
	return err
}

func (r realControllers) letGoOnceDestroyed(ctx context.Context, m *machine) error {
	if !m.destroyed {
		return nil
	}
	return r.letGo(ctx, m)
}

func (r realControllers) letGo(ctx context.Context, m *machine) error {
	if !m.held {
		return nil
	}
	err := client.IgnoreNotFound(r.patchInfrastructure(ctx, m, object{"metadata": object{"finalizers": nil}}))
	m.held = err != nil
	return err
}

func (r realControllers) patchInfrastructure(ctx context.Context, m *machine, patch object) error {
	key := m.infrastructure(r.key.Namespace)
	return r.live.Patch(ctx, newObject(key.gvk, key.namespace, key.name), mergePatch(patch))
}

func mergePatch(patch object) client.Patch {
	return client.RawPatch(types.MergePatchType, must(json.Marshal(patch)))
}
