package template

import (
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/family"
)

// impliedPrefix makes a name that no manifest can have. Records store it.
const impliedPrefix = "template:"

// Expansion is one cluster's manifests as they are with its template.
type Expansion struct {
	Template *v1alpha1.ClusterTemplate
	Cluster  *v1alpha1.ClusterV2
	// Pools has the cluster's own, and an implied one for each of the template's that none of those overrides.
	Pools []*v1alpha1.MachinePool

	// inherited is the template's spec. own holds the specs as they were written, by pool, and under
	// plan.NoPool the cluster's.
	inherited jsontree.Object
	own       map[string]jsontree.Object
}

// Expand merges a template into a cluster and its pools. It edits none of them.
func Expand(
	template *v1alpha1.ClusterTemplate, cluster *v1alpha1.ClusterV2, pools []*v1alpha1.MachinePool,
) *Expansion {
	e := &Expansion{Template: template, inherited: Spec(template.Written), own: map[string]jsontree.Object{}}
	e.own[plan.NoPool] = Spec(cluster.Written)
	e.Cluster = new(*cluster)
	e.Cluster.Spec = decode[v1alpha1.ClusterV2Spec](e.Merged(plan.NoPool))
	for _, pool := range pools {
		if decision.Deleting(pool) {
			e.Pools = append(e.Pools, pool)
			continue
		}
		e.own[pool.PoolName()] = Spec(pool.Written)
		merged := new(*pool)
		merged.Spec = decode[v1alpha1.MachinePoolSpec](e.Merged(pool.PoolName()))
		e.Pools = append(e.Pools, merged)
	}
	for _, pool := range template.Spec.Pools {
		if e.own[pool.PoolName] == nil {
			e.Pools = append(e.Pools, e.implied(pool.PoolName))
		}
	}
	return e
}

// ExpandIn is Expand with the cluster's template from some files. It returns nil if they lack it.
func ExpandIn(files family.Files, cluster *v1alpha1.ClusterV2, pools ...*v1alpha1.MachinePool) *Expansion {
	template, _ := files.Manifest(v1alpha1.KindClusterTemplate, cluster.TemplateName()).(*v1alpha1.ClusterTemplate)
	if template == nil {
		return nil
	}
	return Expand(template, cluster, pools)
}

// decode cannot fail, as each value has already been decoded into the same field.
func decode[T any](spec jsontree.Object) (typed T) {
	_ = jsontree.Into(spec, &typed)
	return typed
}

// implied returns the manifest that a pool of the template would have, with the status that the cluster keeps for it.
func (e *Expansion) implied(name string) *v1alpha1.MachinePool {
	pool := &v1alpha1.MachinePool{
		TypeMeta: metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.KindMachinePool},
		ObjectMeta: metav1.ObjectMeta{
			Namespace: e.Cluster.Namespace, Name: impliedPrefix + name,
			CreationTimestamp: e.Cluster.CreationTimestamp, Generation: e.Template.Generation,
		},
		Spec: decode[v1alpha1.MachinePoolSpec](e.Merged(name)),
	}
	pool.Spec.ClusterRef.Name = e.Cluster.Name
	for _, kept := range e.Cluster.Status.TemplatePools {
		if kept.Name == name {
			pool.Status = kept.MachinePoolStatus
		}
	}
	return pool
}

// IsImplied reports whether a pool has no manifest but for the template.
func IsImplied(pool v1alpha1.Pool) bool { return strings.HasPrefix(pool.GetName(), impliedPrefix) }

// Inherited returns the template's part for a pool, or with plan.NoPool for the cluster. It may be nil.
func (e *Expansion) Inherited(pool string) jsontree.Object {
	if pool == plan.NoPool {
		return jsontree.Get[jsontree.Object](e.inherited, "/cluster")
	}
	return jsontree.Entry(e.inherited, "/pools", "poolName", pool)
}

// Own returns what the manifest of a pool, or with plan.NoPool of the cluster, says itself. It may be nil.
func (e *Expansion) Own(pool string) jsontree.Object { return e.own[pool] }

// Merged returns the two together.
func (e *Expansion) Merged(pool string) jsontree.Object { return Merge(e.Inherited(pool), e.Own(pool)) }
