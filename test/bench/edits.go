package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/metadata"
)

const (
	// editedAnnotation is also in objects/cluster.yaml.
	editedAnnotation = "example.com/ticket"
	// catchUpTime is how long something that takes milliseconds is waited for.
	catchUpTime = time.Minute
)

// timeEdits changes an annotation of one cluster after another, and times each edit from before it is sent until a
// watch shows it on Rancher's Cluster. It leaves out those with a template, whose edits wait for the settle time.
func (b *bench) timeEdits(ctx context.Context) error {
	client, err := metadata.NewForConfig(b.env.Config)
	if err != nil {
		return err
	}
	events, err := watchFromNow(ctx, client.Resource(clusters).Namespace(workspace))
	if err != nil {
		return err
	}
	defer events.Stop()
	var plain []*cluster
	for i, c := range b.fleet {
		if !c.Templated {
			plain = append(plain, &b.fleet[i])
		}
	}
	for i := range b.edits {
		edited := plain[i%len(plain)]
		edited.Edit = fmt.Sprint("OPS-", i)
		if err := b.timeEdit(ctx, *edited, events); err != nil {
			return fmt.Errorf("editing %s: %w", edited.Name, err)
		}
	}
	return nil
}

func (b *bench) timeEdit(ctx context.Context, c cluster, events watch.Interface) error {
	ctx, cancel := context.WithTimeout(ctx, catchUpTime)
	defer cancel()
	patch := fmt.Appendf(nil, `{"spec": {"clusterMetadata": {"annotations": {%q: %q}}}}`, editedAnnotation, c.Edit)
	sent := time.Now()
	edited, err := b.client.Resource(clusterV2s).Namespace(workspace).Patch(ctx, c.Name, types.MergePatchType, patch,
		metav1.PatchOptions{FieldManager: kubectlFieldManager})
	if err != nil {
		return err
	}
	if err := awaitEdit(ctx, events, c); err != nil {
		return err
	}
	b.result.edits = append(b.result.edits, time.Since(sent))
	isDone := func(s state) bool { return s.Generation == edited.GetGeneration() && isReady(s) }
	return b.observer.awaitManifests(ctx, isDone, manifest{clusterV2s, c.Name})
}

func awaitEdit(ctx context.Context, events watch.Interface, c cluster) error {
	for {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case event := <-events.ResultChan():
			object, isObject := event.Object.(*metav1.PartialObjectMetadata)
			if !isObject {
				return errors.New("the watch of Rancher's Clusters broke off")
			}
			if object.Name == c.Name && object.Annotations[editedAnnotation] == c.Edit {
				return nil
			}
		}
	}
}
