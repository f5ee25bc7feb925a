package main

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/tools/cache"

	"github.com/drover-dev/drover/api/v1alpha1"
)

// manifest names a ClusterV2 or a MachinePool.
type manifest struct {
	kind schema.GroupVersionResource
	name string
}

func manifestsOf(fleet []cluster) (all []manifest) {
	for _, c := range fleet {
		for _, p := range c.Pools() {
			all = append(all, manifest{machinePools, p.FullName()})
		}
		all = append(all, manifest{clusterV2s, c.Name})
	}
	return all
}

// state is what the observer keeps of a manifest.
type state struct {
	metav1.ObjectMeta `json:"metadata"`
	Status            struct {
		Conditions []metav1.Condition    `json:"conditions"`
		ClusterID  string                `json:"clusterID"`
		Rollout    v1alpha1.MemberStatus `json:"rollout"`
	} `json:"status"`
}

func isSynced(s state) bool { return s.holds(v1alpha1.ConditionSynced) }
func isReady(s state) bool  { return s.holds(v1alpha1.ConditionReady) }

func (s state) holds(conditionType string) bool {
	condition := meta.FindStatusCondition(s.Status.Conditions, conditionType)
	return condition != nil && condition.Status == metav1.ConditionTrue && condition.ObservedGeneration == s.Generation
}

func (s state) waitsFor(reason string) bool {
	condition := meta.FindStatusCondition(s.Status.Conditions, v1alpha1.ConditionReconciling)
	return condition != nil && condition.Reason == reason
}

// observer follows the manifests by watch, so that waiting for them costs the API server no request.
type observer struct {
	states  sync.Map
	changed chan struct{}
	stop    context.CancelFunc
}

func startObserver(ctx context.Context, client dynamic.Interface) (*observer, error) {
	o := &observer{changed: make(chan struct{}, 1)}
	ctx, o.stop = context.WithCancel(context.WithoutCancel(ctx))
	for _, kind := range []schema.GroupVersionResource{clusterV2s, machinePools} {
		informer := dynamicinformer.NewFilteredDynamicInformer(client, kind, workspace, 0, nil, nil).Informer()
		_, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
			AddFunc:    func(object any) { o.note(kind, object) },
			UpdateFunc: func(_, object any) { o.note(kind, object) },
		})
		if err := errors.Join(err, informer.SetTransform(toState)); err != nil {
			o.stop()
			return nil, err
		}
		go informer.RunWithContext(ctx)
	}
	return o, nil
}

func toState(object any) (any, error) {
	raw, isRaw := object.(*unstructured.Unstructured)
	if !isRaw {
		return object, nil
	}
	raw.SetManagedFields(nil)
	raw.SetAnnotations(nil)
	var s state
	return &s, runtime.DefaultUnstructuredConverter.FromUnstructured(raw.Object, &s)
}

func (o *observer) note(kind schema.GroupVersionResource, object any) {
	if s, ok := object.(*state); ok {
		o.states.Store(manifest{kind, s.Name}, *s)
	}
	select {
	case o.changed <- struct{}{}:
	default:
	}
}

// await returns once each manifest of the clusters has been seen in the wanted state.
func (o *observer) await(ctx context.Context, wanted func(state) bool, fleet []cluster) error {
	return o.awaitManifests(ctx, wanted, manifestsOf(fleet)...)
}

func (o *observer) awaitManifests(ctx context.Context, wanted func(state) bool, pending ...manifest) error {
	for len(pending) > 0 {
		stored, _ := o.states.Load(pending[0])
		current, seen := stored.(state)
		if seen && wanted(current) {
			pending = pending[1:]
			continue
		}
		select {
		case <-o.changed:
		case <-ctx.Done():
			return fmt.Errorf("waiting for %s %s, whose conditions are %+v: %w",
				pending[0].kind.Resource, pending[0].name, current.Status.Conditions, context.Cause(ctx))
		}
	}
	return nil
}
