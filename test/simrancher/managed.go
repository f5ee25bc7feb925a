package simrancher

import (
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	apiextv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/cluster"
	"sigs.k8s.io/controller-runtime/pkg/manager"
)

// ManagedClusterLabel holds the ID of the cluster that an object of the managed server belongs to.
// That one server stands for every managed cluster, so an object's name must be unique among them all.
const ManagedClusterLabel = "simrancher.test/cluster"

// ManagedCRDs returns the CRDs that every managed cluster has.
func ManagedCRDs() []*apiextv1.CustomResourceDefinition {
	return []*apiextv1.CustomResourceDefinition{
		snapshotFileCRD(), newCRD(upgradePlanKind, apiextv1.NamespaceScoped, properties{"spec": freeForm}, false),
	}
}

// Managed returns a client for the server that stands for the managed clusters. It sees the objects of
// them all, connected or not: select one cluster's by ManagedClusterLabel.
func (r *Rancher) Managed() client.Client { return r.managed }

// PlaceIn marks an object of the managed server as belonging to the cluster with that ID.
func PlaceIn(clusterID string, obj metav1.Object) {
	obj.SetLabels(merged(obj.GetLabels(), map[string]string{ManagedClusterLabel: clusterID}))
}

// inCluster selects the managed server's objects that belong to this cluster.
func (s *site) inCluster() client.MatchingLabels {
	return client.MatchingLabels{ManagedClusterLabel: s.clusterID}
}

func (r *Rancher) connectManaged(ctx context.Context, mgr manager.Manager) error {
	config := rest.CopyConfig(r.opts.Managed)
	config.WarningHandler = rest.NoWarnings{}
	server, err := cluster.New(config, func(o *cluster.Options) {
		o.Scheme, o.Cache.DefaultTransform = mgr.GetScheme(), cache.TransformStripManagedFields()
	})
	if err != nil {
		return err
	}
	r.managedCache = server.GetCache()
	r.managed, err = client.New(config, client.Options{Scheme: mgr.GetScheme(), Mapper: server.GetRESTMapper()})
	if err != nil {
		return err
	}
	agents := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "cattle-system"}}
	return errors.Join(client.IgnoreAlreadyExists(r.managed.Create(ctx, agents)), r.serveJobs(ctx), mgr.Add(server))
}
