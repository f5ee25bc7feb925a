package simrancher

import (
	"cmp"
	"context"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// realControllers is Rancher's side of working with Cluster API's own controllers, which someone else runs.
// This file follows their Machines; real_provider.go answers them, and real_objects.go gives them their input.
type realControllers struct{ *pass }

// followed is what the simulator remembers of a Machine that the real controllers look after.
type followed struct {
	listed       bool   // the simulator's cache has shown the Machine
	registered   bool   // the objects of a custom node have been created
	bootstrapped bool   // its RKEBootstrap has been answered
	held         bool   // its infrastructure object has Rancher's finalizer
	providerSet  bool   // and the Node's provider ID
	hurried      bool   // its Machine has been told to skip the drain
	reported     string // a digest of that object's status
}

func (r realControllers) observe(ctx context.Context) error {
	var list clusterv1.MachineList
	err := r.client.List(ctx, &list, client.InNamespace(r.key.Namespace),
		client.MatchingFields{clusterIndex: r.key.Name})
	if err != nil {
		return err
	}
	slices.SortFunc(list.Items, func(a, b clusterv1.Machine) int {
		return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
	})
	// Departures come first, so that the log has a machine's end before the start of its successor.
	for _, m := range slices.Clone(r.machines) {
		present := slices.ContainsFunc(list.Items, func(obj clusterv1.Machine) bool { return obj.Name == m.name })
		neverToBe := !m.listed && !m.registered && r.cluster.DeletionTimestamp != nil
		if !present && (m.listed || neverToBe) {
			if err := r.departed(ctx, m); err != nil {
				return err
			}
		}
	}
	for i := range list.Items {
		if err := r.follow(ctx, &list.Items[i]); err != nil {
			return err
		}
	}
	return r.followDeployments(ctx)
}

// departed switches off the Node of a Machine that has gone, where Cluster API has left one behind.
func (r realControllers) departed(ctx context.Context, m *machine) error {
	if m.node.registered() && r.cluster.DeletionTimestamp == nil {
		if err := r.updateNode(ctx, m, nodeState{version: m.node.version, plan: m.node.plan, off: true}); err != nil {
			return err
		}
	}
	r.retire(m)
	r.forget(m)
	return nil
}

func (r realControllers) follow(ctx context.Context, obj *clusterv1.Machine) error {
	m := r.machineNamed(obj.Name)
	if m == nil {
		var err error
		if m, err = r.discover(ctx, obj); err != nil {
			return client.IgnoreNotFound(err) // without a host, it is of no concern to the cloud
		}
		r.add(m)
	}
	m.listed = true
	if m.pool != "" {
		m.labels, m.annotations, m.roles = obj.Labels, obj.Annotations, rolesOf(obj.Labels)
	}
	if obj.DeletionTimestamp == nil {
		return nil
	}
	r.retire(m)
	m.deleteSent = true
	if m.dismissed() {
		return nil
	}
	host, err := r.readInfrastructure(ctx, m.infrastructure(r.key.Namespace))
	if apierrors.IsNotFound(err) || err == nil && host.GetDeletionTimestamp() != nil {
		m.dismiss()
	}
	return client.IgnoreNotFound(err)
}

// discover reads what a new Machine is to be made from.
func (r realControllers) discover(ctx context.Context, obj *clusterv1.Machine) (*machine, error) {
	to := obj.Spec.InfrastructureRef
	mapping, err := r.live.RESTMapper().RESTMapping(schema.GroupKind{Group: to.APIGroup, Kind: to.Kind})
	if err != nil {
		return nil, err
	}
	kind := mapping.GroupVersionKind
	host, err := r.readInfrastructure(ctx, ref{kind, obj.Namespace, to.Name})
	if err != nil {
		return nil, err
	}
	m := &machine{name: obj.Name}
	m.pool, m.deployment = obj.Labels[poolLabel], obj.Labels[capiDeploymentLabel]
	if m.pool != "" {
		templateKind := kind.GroupVersion().WithKind(kind.Kind + "Template")
		m.template = ref{templateKind, obj.Namespace, host.GetAnnotations()[clonedFromAnnotation]}
	}
	if kind.Group == machineVersion.Group {
		m.config, _, _ = unstructured.NestedMap(host.Object, "spec")
		m.credential, _, _ = unstructured.NestedString(m.config, "common", "cloudCredentialSecretName")
	}
	return m, nil
}

func (r realControllers) readInfrastructure(ctx context.Context, key ref) (*unstructured.Unstructured, error) {
	host := newObject(key.gvk, key.namespace, key.name)
	return host, r.live.Get(ctx, client.ObjectKeyFromObject(host), host)
}

func rolesOf(labels map[string]string) Roles {
	has := func(role string) bool { return strings.EqualFold(labels["rke.cattle.io/"+role+"-role"], "true") }
	return Roles{Etcd: has("etcd"), ControlPlane: has("control-plane"), Worker: has("worker")}
}

// followDeployments has a MachineDeployment applied again once it has gone, as it does when someone deletes
// it, or when its pool came back before its removal had ended.
func (r realControllers) followDeployments(ctx context.Context) error {
	for _, d := range r.deployments {
		obj := r.capiObject("MachineDeployment", r.key.Namespace, d.name)
		key := refOf(obj)
		err := r.client.Get(ctx, client.ObjectKeyFromObject(obj), obj)
		if client.IgnoreNotFound(err) != nil {
			return err
		}
		if err != nil && d.listed {
			r.written[key], r.deploymentsFor = written{}, ""
			r.retryLater()
		}
		d.listed = err == nil
	}
	return nil
}

// dismantle deletes Cluster API's Cluster, whose controller then deletes all else.
func (r realControllers) dismantle(ctx context.Context) (bool, error) {
	err := r.live.Delete(ctx, r.capiObject("Cluster", r.key.Namespace, r.key.Name))
	if apierrors.IsNotFound(err) {
		return true, nil
	}
	if len(r.machines) == 0 {
		r.retryLater() // no watch reports its end
	}
	return false, err
}

func (r realControllers) abandon(ctx context.Context) error {
	for _, m := range r.machines {
		if err := r.letGo(ctx, m); err != nil {
			return err
		}
	}
	return nil
}
