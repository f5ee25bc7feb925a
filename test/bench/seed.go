package main

import (
	"context"
	"crypto/rand"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const (
	kubectlFieldManager = "kubectl-client-side-apply"

	secretSize = 6000
	// elsewhere holds the quarter of the unrelated Secrets that are not in the workspace.
	elsewhere = metav1.NamespaceDefault
)

// seed creates what is there before the manager starts. The rehearsal has applied the first cluster's manifests.
func (b *bench) seed(ctx context.Context) error {
	if err := forEach(ctx, setUpWorkers, unrelatedSecrets(b.secrets), b.createSecret); err != nil {
		return err
	}
	applyCluster := func(ctx context.Context, c cluster) error { return b.apply(ctx, "cluster.yaml", c) }
	if err := forEach(ctx, setUpWorkers, b.fleet[1:], applyCluster); err != nil {
		return err
	}
	return forEach(ctx, setUpWorkers, b.fleet, func(ctx context.Context, c cluster) error {
		objects, err := renderObjects("machines.yaml", c)
		if err != nil {
			return err
		}
		return b.create(ctx, "manager", objects...)
	})
}

func (b *bench) createSecret(ctx context.Context, meta metav1.ObjectMeta) error {
	plan := make([]byte, secretSize)
	_, _ = rand.Read(plan) // It never fails.
	return b.env.Client.Create(ctx, &corev1.Secret{
		ObjectMeta: meta, Type: "rke.cattle.io/machine-plan", Data: map[string][]byte{"plan": plan},
	})
}

func unrelatedSecrets(count int) []metav1.ObjectMeta {
	all := make([]metav1.ObjectMeta, count)
	for i := range all {
		machine := fmt.Sprintf("machine-%05d", i)
		all[i] = metav1.ObjectMeta{
			Namespace: workspace, Name: machine + "-plan",
			Labels: map[string]string{"rke.cattle.io/machine-name": machine},
		}
		if i%4 == 3 {
			all[i].Namespace = elsewhere
		}
	}
	return all
}

// apply creates the objects of a template as "kubectl apply" does.
func (b *bench) apply(ctx context.Context, file string, data any) error {
	objects, err := renderObjects(file, data)
	if err != nil {
		return err
	}
	for _, object := range objects {
		applied, err := object.MarshalJSON()
		if err != nil {
			return err
		}
		annotate(object, corev1.LastAppliedConfigAnnotation, string(applied))
	}
	return b.create(ctx, kubectlFieldManager, objects...)
}

func annotate(object metav1.Object, key, value string) {
	meta := metav1.ObjectMeta{Annotations: object.GetAnnotations()}
	metav1.SetMetaDataAnnotation(&meta, key, value)
	object.SetAnnotations(meta.Annotations)
}
