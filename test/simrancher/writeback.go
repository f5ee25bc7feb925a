package simrancher

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
)

const (
	displayNameAnnotation = "provisioning.cattle.io/management-cluster-display-name"
	harvesterMigrated     = "HarvesterCloudProviderConfigMigrated"
)

var clusterFinalizers = []string{
	"wrangler.cattle.io/provisioning-cluster-remove",
	"wrangler.cattle.io/rke-cluster-remove",
	"wrangler.cattle.io/cloud-config-secret-remover",
	"auth.cattle.io/capi-resources-cleanup",
}

// writeBack makes Rancher's edits to the Cluster. It follows every edit by someone else with a typed
// update, which adds zero values, drops empty ones and rewrites durations.
func (p *pass) writeBack(ctx context.Context) error {
	cluster := p.cluster.DeepCopy()
	for _, finalizer := range clusterFinalizers {
		controllerutil.AddFinalizer(cluster, finalizer)
	}
	if cluster.Annotations[displayNameAnnotation] == "" {
		metav1.SetMetaDataAnnotation(&cluster.ObjectMeta, displayNameAnnotation, cluster.Name)
	}
	p.pinSchemas(cluster)
	if err := p.migrateHarvesterConfig(ctx, cluster); err != nil {
		return err
	}
	acknowledge, err := p.copyBackReplicas(ctx, cluster)
	if err != nil {
		return err
	}
	if cluster.Generation != p.normalised || !equality.Semantic.DeepEqual(cluster, p.cluster) {
		if err := p.updateCluster(ctx, cluster); err != nil {
			return err
		}
	}
	acknowledge()
	return nil
}

// updateCluster is how any job changes the Cluster's spec or metadata.
func (p *pass) updateCluster(ctx context.Context, cluster *provv1.Cluster) error {
	if err := p.live.Update(ctx, cluster); err != nil {
		return err
	}
	cluster.ManagedFields = nil
	p.cluster, p.normalised = cluster, cluster.Generation
	return nil
}

func poolsOf(cluster *provv1.Cluster) []provv1.RKEMachinePool {
	if cluster.Spec.RKEConfig == nil {
		return nil
	}
	return cluster.Spec.RKEConfig.MachinePools
}

func usesNodeDriver(pool *provv1.RKEMachinePool) bool {
	return pool.NodeConfig != nil &&
		(pool.NodeConfig.APIVersion == "" || pool.NodeConfig.APIVersion == configVersion.String())
}

func (p *pass) pinSchemas(cluster *provv1.Cluster) {
	pools := poolsOf(cluster)
	for i := range pools {
		pool := &pools[i]
		if !usesNodeDriver(pool) || json.Valid([]byte(pool.DynamicSchemaSpec)) {
			continue
		}
		if driver, active := p.driver(pool.NodeConfig.Kind); active {
			pool.DynamicSchemaSpec = driver.pinnedSchema()
		}
	}
}

// migrateHarvesterConfig moves an inline cloud provider config into a Secret, once in a cluster's life.
func (p *pass) migrateHarvesterConfig(ctx context.Context, cluster *provv1.Cluster) error {
	if cluster.Spec.RKEConfig == nil || findCondition(p.status.Conditions, harvesterMigrated) != nil {
		return nil
	}
	for i, selector := range cluster.Spec.RKEConfig.MachineSelectorConfig {
		config := selector.Config.Data
		if !strings.EqualFold(fmt.Sprint(config["cloud-provider-name"]), "harvester") {
			continue
		}
		setConditions(&p.status.Conditions, isTrue(harvesterMigrated))
		inline, ok := config["cloud-provider-config"].(string)
		if !ok || strings.HasPrefix(inline, "secret://") {
			continue
		}
		secret := newSecret(cluster.Namespace, "harvesterconfig"+digest(cluster.UID, i)[:5],
			object{"credential": inline})
		secret.SetAnnotations(map[string]string{"v2prov-secret-authorized-for-cluster": cluster.Name})
		if _, err := p.apply(ctx, secret); err != nil {
			return err
		}
		config["cloud-provider-config"] = "secret://" + cluster.Namespace + ":" + secret.GetName()
	}
	return nil
}

// copyBackReplicas notices MachineDeployments that someone else scaled. Rancher 2.13 and later copies the
// count to the pool; earlier ones undo it. The returned function is for when the Cluster has been written.
func (p *pass) copyBackReplicas(ctx context.Context, cluster *provv1.Cluster) (acknowledge func(), err error) {
	edited := map[*deployment]*unstructured.Unstructured{}
	pools := poolsOf(cluster)
	for i := range pools {
		d := p.deployments[deploymentName(cluster, &pools[i])]
		if d == nil {
			continue
		}
		live := p.capiObject("MachineDeployment", cluster.Namespace, d.name)
		if err := p.client.Get(ctx, client.ObjectKeyFromObject(live), live); client.IgnoreNotFound(err) != nil {
			return nil, err
		}
		if live.GetGeneration() <= d.generation {
			continue
		}
		edited[d] = live
		if replicas := replicasOf(live); p.autoscales() && replicas != d.replicas {
			pools[i].Quantity = new(int32(replicas)) //nolint:gosec // an int32 in the CRD
		}
	}
	return func() {
		for d, live := range edited {
			d.generation, d.replicas, p.deploymentsFor = live.GetGeneration(), replicasOf(live), ""
			p.written[refOf(live)] = written{}
		}
	}, nil
}

func replicasOf(deployment *unstructured.Unstructured) int {
	replicas, _, _ := unstructured.NestedInt64(deployment.Object, "spec", "replicas")
	return int(replicas)
}
