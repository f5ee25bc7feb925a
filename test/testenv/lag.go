package testenv

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// LagBehind keeps a Machine in Cluster API's cache as it is given, as a watch does that has yet to reconnect.
func (e *Env) LagBehind(machine *unstructured.Unstructured) (catchUp func(context.Context) error) {
	e.staleMachines.Store(machine.GetUID(), machine.DeepCopy())
	return func(ctx context.Context) error {
		e.staleMachines.Delete(machine.GetUID())
		touch := client.RawPatch(types.MergePatchType, []byte(`{"metadata":{"annotations":{"test/caught-up":""}}}`))
		return e.Client.Patch(ctx, machine.DeepCopy(), touch)
	}
}

// lag is the transform of Machines on their way into that cache.
func (e *Env) lag(obj any) (any, error) {
	machine, isObject := obj.(client.Object)
	if !isObject {
		return obj, nil
	}
	stored, _ := e.staleMachines.Load(machine.GetUID())
	stale, isHeld := stored.(*unstructured.Unstructured)
	if !isHeld {
		return obj, nil
	}
	if _, isTyped := obj.(*clusterv1.Machine); !isTyped {
		return stale.DeepCopy(), nil
	}
	typed := &clusterv1.Machine{}
	return typed, runtime.DefaultUnstructuredConverter.FromUnstructured(stale.Object, typed)
}
