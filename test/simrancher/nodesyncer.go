package simrancher

import (
	"context"
	"errors"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"
)

const nodeNameLabel = "management.cattle.io/nodename"

// taintRequest is the part of a management Node's spec by which a user sets the Node's taints.
type taintRequest struct {
	Desired []corev1.Taint `json:"desiredNodeTaints"`
	// Rancher acts whenever this is present, even if it is false.
	Update *bool `json:"updateTaintsFromAPI"`
}

// startNodeSyncer mirrors each Node to a management Node. A request names the cluster's ID and the Node.
func (r *Rancher) startNodeSyncer(mgr manager.Manager) error {
	syncer, err := controller.New("nodesyncer", mgr, controller.Options{
		Reconciler: reconcile.Func(r.syncNode), MaxConcurrentReconciles: 4, SkipNameValidation: new(true),
	})
	if err != nil {
		return err
	}
	ofNode := handler.EnqueueRequestsFromMapFunc(func(_ context.Context, node client.Object) []reconcile.Request {
		return requestFor(node.GetLabels()[ManagedClusterLabel], node.GetName())
	})
	ofMirror := handler.EnqueueRequestsFromMapFunc(func(_ context.Context, mirror client.Object) []reconcile.Request {
		return requestFor(mirror.GetNamespace(), mirror.GetLabels()[nodeNameLabel])
	})
	return errors.Join(
		syncer.Watch(source.Kind[client.Object](r.managedCache, &corev1.Node{}, ofNode)),
		syncer.Watch(source.Kind[client.Object](r.cache, newObject(nodeKind, "", ""), ofMirror)),
	)
}

func (r *Rancher) syncNode(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	if request.Namespace == "" || request.Name == "" {
		return reconcile.Result{}, nil
	}
	later := reconcile.Result{RequeueAfter: r.opts.BootTime}
	if t := r.tunnel(request.Namespace); t != nil && !t.connected() {
		return later, nil
	}
	err := r.mirrorNode(ctx, request.Namespace, request.Name)
	if staleCache := apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err); staleCache || ctx.Err() != nil {
		return later, nil //nolint:nilerr // not worth a line in the log
	}
	return reconcile.Result{}, client.IgnoreNotFound(err)
}

func (r *Rancher) mirrorNode(ctx context.Context, clusterID, name string) error {
	mirror := newObject(nodeKind, clusterID, "machine-"+digest(name)[:5])
	if err := r.client.Get(ctx, client.ObjectKeyFromObject(mirror), mirror); client.IgnoreNotFound(err) != nil {
		return err
	}
	exists, before := mirror.GetUID() != "", digest(mirror.Object)
	node := &corev1.Node{}
	if err := r.managedCache.Get(ctx, client.ObjectKey{Name: name}, node); apierrors.IsNotFound(err) && exists {
		return r.live.Delete(ctx, mirror)
	} else if err != nil {
		return err
	}
	if err := r.applyTaints(ctx, mirror, node); err != nil {
		return err
	}
	describeNode(mirror, node)
	switch {
	case !exists:
		return r.live.Create(ctx, mirror)
	case digest(mirror.Object) != before:
		return r.live.Update(ctx, mirror)
	}
	return nil
}

// applyTaints makes the Node's taints the requested ones: any that the request leaves out is removed.
func (r *Rancher) applyTaints(ctx context.Context, mirror *unstructured.Unstructured, node *corev1.Node) error {
	var request taintRequest
	convert(mirror.Object["spec"], &request)
	if request.Update == nil {
		return nil
	}
	changed := node.DeepCopy()
	changed.Spec.Taints = request.Desired
	switch err := r.managed.Update(ctx, changed); {
	case err == nil:
		*node = *changed
	case !isDuplicateTaint(err): // Rancher drops such a request, and says so only in its log
		return err
	}
	unstructured.RemoveNestedField(mirror.Object, "spec", "desiredNodeTaints")
	unstructured.RemoveNestedField(mirror.Object, "spec", "updateTaintsFromAPI")
	return nil
}

func isDuplicateTaint(err error) bool { return apierrors.HasStatusCause(err, "FieldValueDuplicate") }

// describeNode writes what Rancher copies from a Node. Taints that were never asked to be applied stay in the spec.
func describeNode(mirror *unstructured.Unstructured, node *corev1.Node) {
	labels := maps.Clone(node.Labels)
	delete(labels, ManagedClusterLabel)
	_, etcd := labels[etcdNodeRole]
	_, controlPlane := labels[controlPlaneNodeRole]
	_, worker := labels[workerNodeRole]

	status := node.Status
	status.Conditions = slices.DeleteFunc(slices.Clone(status.Conditions), func(c corev1.NodeCondition) bool {
		return c.Type != corev1.NodeReady
	})
	conditions := []condition{{Type: "Registered", Status: corev1.ConditionTrue, Message: "registered with kubernetes"}}
	for _, ready := range status.Conditions {
		conditions = append(conditions,
			condition{Type: "Ready", Status: ready.Status, Reason: ready.Reason, Message: ready.Message})
	}
	var content object
	convert(object{
		"spec": object{
			"requestedHostname": node.Name, "internalNodeSpec": node.Spec,
			"etcd": etcd, "controlPlane": controlPlane, "worker": worker || !etcd && !controlPlane,
		},
		"status": object{
			"nodeName": node.Name, "nodeLabels": labels, "nodeAnnotations": merged(node.Annotations),
			"internalNodeStatus": status, "conditions": conditions,
		},
	}, &content)
	if desired, found, _ := unstructured.NestedSlice(mirror.Object, "spec", "desiredNodeTaints"); found {
		_ = unstructured.SetNestedSlice(content, desired, "spec", "desiredNodeTaints") // spec is a map
	}
	maps.Copy(mirror.Object, content)
	mirror.SetLabels(merged(mirror.GetLabels(), map[string]string{nodeNameLabel: node.Name}))
	mirror.SetAnnotations(merged(mirror.GetAnnotations(), map[string]string{"management.cattle.io/nodesyncer": "true"}))
}
