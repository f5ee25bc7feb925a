package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/drover-dev/drover/test/simrancher"
)

// clustersPerNeighbour is how many RKE2 clusters there are for each hosted one, and for each imported one.
const clustersPerNeighbour = 100

// neighbours are the hosted and imported clusters, and their projects. The simulated Rancher brings them to Ready, and
// is then stopped, so that it takes no CPU from what is measured.
type neighbours struct {
	Namespace, Owner, Key string
	OfEach                int
}

func (b *bench) settleNeighbours(ctx context.Context) error {
	n := neighbours{
		Namespace: "fleet-neighbours", Owner: "u-platform", Key: b.env.GKE.Key(),
		OfEach: max(1, len(b.fleet)/clustersPerNeighbour),
	}
	rancher := b.env.Rancher
	hasID := func(s state) bool { return s.Status.ClusterID != "" }
	if err := errors.Join(b.apply(ctx, "neighbours.yaml", n), b.env.LetManagerActAs(ctx, n.Owner),
		rancher.EnableAccess(ctx, n.Namespace), rancher.AddUser(ctx, n.Owner, nil, nil)); err != nil {
		return err
	}
	rancher.InheritRole(n.Namespace, n.Owner, "cluster-owner")
	registered, err := b.awaitAll(ctx, droverResource("importedclusters"), hasID)
	if err != nil {
		return err
	}
	for _, imported := range registered {
		rancher.InstallAgent(imported.Status.ClusterID,
			simrancher.ImportedNode{Name: "server", Version: "v1.33.4+rke2r1", Server: true},
			simrancher.ImportedNode{Name: "worker", Version: "v1.33.4+rke2r1"})
	}
	if err := b.awaitNeighbours(ctx, "importedclusters", "gkeclusters", "gkenodepools"); err != nil {
		return err
	}
	if err := b.apply(ctx, "projects.yaml", n); err != nil {
		return err
	}
	return b.awaitNeighbours(ctx, "projects")
}

func (b *bench) awaitNeighbours(ctx context.Context, resources ...string) error {
	for _, name := range resources {
		if _, err := b.awaitAll(ctx, droverResource(name), isReady); err != nil {
			return err
		}
	}
	return nil
}

// awaitAll returns the manifests of a kind, once all are in the wanted state.
func (b *bench) awaitAll(
	ctx context.Context, kind schema.GroupVersionResource, wanted func(state) bool,
) ([]state, error) {
	var list struct {
		Items []state `json:"items"`
	}
	var pending state
	err := wait.PollUntilContextCancel(ctx, time.Second, true, func(ctx context.Context) (bool, error) {
		raw, err := b.client.Resource(kind).List(ctx, metav1.ListOptions{})
		if err != nil {
			return false, err
		}
		if err := runtime.DefaultUnstructuredConverter.FromUnstructured(raw.UnstructuredContent(), &list); err != nil {
			return false, err
		}
		for _, pending = range list.Items {
			if !wanted(pending) {
				return false, nil
			}
		}
		return true, nil
	})
	if err != nil {
		return nil, fmt.Errorf("waiting for %s %s, whose conditions are %+v: %w",
			kind.Resource, pending.Name, pending.Status.Conditions, err)
	}
	return list.Items, nil
}

// dismissRancher stops the simulator, and takes its webhooks away.
func (b *bench) dismissRancher(ctx context.Context) error {
	if err := errors.Join(b.stopManager(), b.env.StopRancher()); err != nil {
		return err
	}
	webhooks := b.client.Resource(resource("admissionregistration.k8s.io", "v1", "mutatingwebhookconfigurations"))
	if err := webhooks.DeleteCollection(ctx, metav1.DeleteOptions{}, metav1.ListOptions{}); err != nil {
		return err
	}
	return b.inlineStatuses(ctx)
}
