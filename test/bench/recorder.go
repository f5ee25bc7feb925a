package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/metadata"

	"github.com/drover-dev/drover/api/v1alpha1"
)

// rancherKinds are all of Rancher's of which the fleet has objects.
var rancherKinds = []schema.GroupVersionResource{
	clusters, configs, controlPlanes, machineTemplates, deployments, machines, snapshots, managementClusters, secrets,
}

// recorder fills in a rollout from watches, which miss no version of an object.
type recorder struct {
	mutex sync.Mutex
	*rollout
}

// recordRollout follows Rancher's objects and the policy from now until stop is called.
func (b *bench) recordRollout(ctx context.Context) (stop func() error, err error) {
	b.result.rollout = rollout{
		canaries: b.canaries(), budget: max(1, (len(b.fleet)+1)/2*budgetPercent/100),
		written: sets.New[string](), running: sets.New[string](),
	}
	r := &recorder{rollout: &b.result.rollout}
	client, err := metadata.NewForConfig(b.env.Config)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(ctx)
	var group errgroup.Group
	stop = func() error {
		cancel()
		return group.Wait()
	}
	for _, kind := range rancherKinds {
		events, err := watchFromNow(ctx, client.Resource(kind))
		if err != nil {
			return nil, errors.Join(err, stop())
		}
		group.Go(func() error { return r.follow(ctx, kind, events, r.noteWrite) })
	}
	// This watch starts with the policy as the API server's cache has it.
	events, err := b.client.Resource(rolloutPolicies).Watch(ctx, metav1.ListOptions{ResourceVersion: "0"})
	if err != nil {
		return nil, errors.Join(err, stop())
	}
	group.Go(func() error { return r.follow(ctx, rolloutPolicies, events, r.notePolicy) })
	return stop, nil
}

func watchFromNow(ctx context.Context, objects metadata.ResourceInterface) (watch.Interface, error) {
	now, err := objects.List(ctx, metav1.ListOptions{Limit: 1})
	if err != nil {
		return nil, err
	}
	return objects.Watch(ctx, metav1.ListOptions{ResourceVersion: now.ResourceVersion})
}

func (r *recorder) follow(
	ctx context.Context, kind schema.GroupVersionResource, events watch.Interface, note func(runtime.Object) error,
) error {
	defer events.Stop()
	for event := range events.ResultChan() {
		if event.Type == watch.Error {
			break
		}
		r.mutex.Lock()
		err := note(event.Object)
		r.mutex.Unlock()
		if err != nil {
			return err
		}
	}
	select {
	case <-ctx.Done():
		return nil
	default:
		return fmt.Errorf("the watch of %s broke off", kind.GroupResource())
	}
}

// ofCluster matches the start of the name of an object that belongs to a cluster.
var ofCluster = regexp.MustCompile(`^site-\d+`)

// noteWrite files an object that is no cluster's under its own name, which no slot has.
func (r *recorder) noteWrite(object runtime.Object) error {
	written, isObject := object.(metav1.Object)
	if !isObject {
		return fmt.Errorf("a watch delivered a %T", object)
	}
	r.writes++
	r.written.Insert(cmp.Or(ofCluster.FindString(written.GetName()), written.GetName()))
	return nil
}

func (r *recorder) notePolicy(object runtime.Object) error {
	text, err := json.Marshal(object)
	if err != nil {
		return err
	}
	var policy v1alpha1.RolloutPolicy
	if err := json.Unmarshal(text, &policy); err != nil {
		return err
	}
	r.policyVersions++
	r.policyBytes = max(r.policyBytes, len(text))
	for _, slot := range policy.Status.Running {
		r.running.Insert(strings.TrimPrefix(slot.Cluster, v1alpha1.KindClusterV2+"/"))
	}
	return nil
}
