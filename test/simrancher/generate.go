package simrancher

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	"github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1/snapshotutil"
	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	"github.com/rancher/wrangler/v3/pkg/name"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

const clusterSpecAnnotation = "rke.cattle.io/cluster-spec"

// errPending means that generation is under way, so RKECluster keeps its last value.
var errPending = errors.New("pending")

// generate turns the Cluster into a control plane, templates and deployments. Only RKECluster tells of a failure.
func (p *pass) generate(ctx context.Context) error {
	if p.cluster.Spec.RKEConfig == nil {
		return nil
	}
	switch err := p.generateObjects(ctx); {
	case err == nil:
		setConditions(&p.status.Conditions, isTrue("RKECluster"))
	case apierrors.IsConflict(err):
		return err
	case !errors.Is(err, errPending):
		setConditions(&p.status.Conditions,
			condition{Type: "RKECluster", Status: corev1.ConditionFalse, Reason: "Error", Message: err.Error()})
		p.retryLater()
	}
	return nil
}

func (p *pass) generateObjects(ctx context.Context) error {
	if err := p.rewriteForRestore(ctx); err != nil {
		return err
	}
	// One bad pool freezes the whole cluster: nothing below is reached, not even an upgrade.
	pools, err := p.generatePools(ctx)
	if err != nil {
		return err
	}
	if err := p.applyControlPlane(ctx); err != nil {
		return err
	}
	source := digest(pools)
	if source == p.deploymentsFor {
		return nil
	}
	if p.deploymentsDue.IsZero() {
		p.deploymentsDue = time.Now().Add(p.lag())
	}
	if !p.reached(p.deploymentsDue) {
		return errPending
	}
	p.deploymentsFor = ""
	if err := p.applyPools(ctx, pools); err != nil {
		return err
	}
	p.deploymentsFor, p.deploymentsDue = source, time.Time{}
	return nil
}

// generatedPool is what one entry of machinePools becomes.
type generatedPool struct {
	Pool       *provv1.RKEMachinePool
	Template   *unstructured.Unstructured // nil for an external template
	Deployment *unstructured.Unstructured
	blueprint  blueprint
}

// deploymentName keeps capitals, as Rancher does, so the API server refuses such a pool's objects.
func deploymentName(cluster *provv1.Cluster, pool *provv1.RKEMachinePool) string {
	return name.SafeConcatName(cluster.Name, pool.Name)
}

func (p *pass) generatePools(ctx context.Context) (pools []generatedPool, err error) {
	for _, pool := range poolsOf(p.cluster) {
		switch {
		case !p.opts.PoolAutoscaling && pool.Quantity != nil && *pool.Quantity == 0:
			continue
		case pool.NodeConfig == nil || pool.NodeConfig.Name == "" || pool.NodeConfig.Kind == "":
			return nil, fmt.Errorf("invalid machinePool [%s] missing name or valid config", pool.Name)
		case !pool.EtcdRole && !pool.ControlPlaneRole && !pool.WorkerRole:
			return nil, fmt.Errorf(
				"at least one role of etcd, control-plane or worker must be assigned to machinePool [%s]", pool.Name)
		}
		generated := generatedPool{Pool: &pool}
		if usesNodeDriver(&pool) {
			if generated.Template, err = p.machineTemplate(ctx, &pool); err != nil {
				return nil, err
			}
		}
		pool.DynamicSchemaSpec = "" // large, and of no further use
		generated.blueprint = p.blueprintOf(&pool, generated.Template)
		generated.Deployment = p.deploymentObject(&pool, generated.blueprint)
		pools = append(pools, generated)
	}
	return pools, nil
}

// applyPools carries on after an object is refused, as Rancher does.
func (p *pass) applyPools(ctx context.Context, pools []generatedPool) error {
	errs := []error{p.clusterAPI().applyCompanions(ctx, pools)}
	for _, pool := range pools {
		errs = append(errs, p.applyPool(ctx, pool))
	}
	for _, name := range slices.Sorted(maps.Keys(p.deployments)) {
		if !slices.ContainsFunc(pools, func(pool generatedPool) bool { return pool.blueprint.deployment == name }) {
			errs = append(errs, p.removeDeployment(ctx, name))
		}
	}
	return errors.Join(errs...)
}

func (p *pass) applyPool(ctx context.Context, pool generatedPool) error {
	if pool.Template != nil {
		if _, err := p.apply(ctx, pool.Template); err != nil {
			return err
		}
	}
	replicas := replicasOf(pool.Deployment)
	generation, err := p.apply(ctx, pool.Deployment)
	if err != nil {
		return err
	}
	name := pool.blueprint.deployment
	if p.deployments[name] == nil {
		p.deployments[name] = &deployment{name: name}
	}
	d := p.deployments[name]
	d.pool, d.desired, d.replicas, d.generation = pool.Pool, pool.blueprint, replicas, generation
	return nil
}

func (p *pass) applyControlPlane(ctx context.Context) error {
	if p.generatedFor == p.cluster.Generation {
		return nil
	}
	spec := p.cluster.Spec.DeepCopy()
	config := spec.RKEConfig
	controlPlane := &rkev1.RKEControlPlane{
		TypeMeta: metav1.TypeMeta{APIVersion: rkev1.SchemeGroupVersion.String(), Kind: "RKEControlPlane"},
		ObjectMeta: metav1.ObjectMeta{
			Namespace: p.key.Namespace, Name: p.key.Name, Labels: map[string]string{capiClusterLabel: p.key.Name},
		},
		Spec: rkev1.RKEControlPlaneSpec{
			ClusterConfiguration: config.ClusterConfiguration, KubernetesVersion: spec.KubernetesVersion,
			AgentEnvVars: spec.AgentEnvVars, LocalClusterAuthEndpoint: spec.LocalClusterAuthEndpoint,
			ETCDSnapshotCreate: config.ETCDSnapshotCreate, ETCDSnapshotRestore: config.ETCDSnapshotRestore,
			RotateCertificates: config.RotateCertificates, RotateEncryptionKeys: config.RotateEncryptionKeys,
			ClusterName: p.key.Name, ManagementClusterName: p.clusterID,
		},
	}
	config.ETCDSnapshotCreate, config.ETCDSnapshotRestore, config.RotateCertificates, config.RotateEncryptionKeys = nil, nil, nil, nil
	controlPlane.Annotations = map[string]string{clusterSpecAnnotation: must(snapshotutil.CompressInterface(spec))}

	generation, err := p.apply(ctx, p.owned(toObject(controlPlane), "rke-cluster"))
	if err != nil {
		return err
	}
	controlPlane.Generation = generation
	if p.controlPlane != nil {
		controlPlane.Status = p.controlPlane.Status
	}
	p.controlPlane, p.generatedFor = controlPlane, p.cluster.Generation
	return nil
}

func merged(sets ...map[string]string) map[string]string {
	all := map[string]string{}
	for _, set := range sets {
		maps.Copy(all, set)
	}
	return all
}
