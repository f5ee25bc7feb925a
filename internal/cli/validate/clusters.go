package validate

import (
	"cmp"
	"fmt"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/kinds/hosted"
	"github.com/drover-dev/drover/internal/kinds/rke2"
)

func (c *checker) checkClusterV2(o *object, cluster *v1alpha1.ClusterV2) {
	spec, s3 := cluster.Spec, rke2.S3Credential(cluster)
	c.credentialOf(o, rke2.ClusterCredential(cluster))
	c.checkDriver(o, s3.RefField, c.credentialOf(o, s3), credential.S3)
	declared := c.checkReach(o, rke2.ClusterSchema, diff.Declaration{
		Values: jsontree.From(spec.RancherClusterSpec), Extra: spec.Extra, Ignore: spec.Ignore,
		FromSecrets: c.valuesFrom(o, "spec.valuesFrom", spec.ValuesFrom),
	})
	c.checkCluster(o, spec.ClusterID, spec.ClusterMetadata)
	c.refuse(o, "spec.agentEnvVars", rke2.CheckAgentVariables(spec.AgentEnvVars))
	c.refuse(o, "spec.rkeConfig", rke2.CheckPlannable(declared))
	c.refuseIfNew(o, rke2.CheckOptions(nil, declared))
	c.refuseUnlessAdopted(o, spec.Adopt, rke2.CheckCluster(nil, withoutSecrets(declared, spec.ValuesFrom)))
	c.checkExposure(o, cluster)
	c.checkRoles(o)
}

// withoutSecrets returns a spec, which may be nil, without the stand-ins for what comes from Secrets.
func withoutSecrets(declared jsontree.Object, list []v1alpha1.ValueFrom) jsontree.Object {
	if declared == nil {
		return nil
	}
	known := jsontree.Copy(declared)
	for _, from := range list {
		jsontree.Set(known, jsontree.Path(from.Path), "")
	}
	return known
}

// checkExposure only warns for an adopted cluster, whose spec may have had the value before Drover came.
func (c *checker) checkExposure(o *object, cluster *v1alpha1.ClusterV2) {
	cluster = cluster.DeepCopy()
	cluster.Namespace = o.namespace
	for i := range cluster.Spec.ValuesFrom {
		if trouble := rke2.CheckExposure(cluster, i); cluster.Spec.Adopt {
			c.refuseIfNew(o, trouble)
		} else {
			c.refuse(o, "spec.valuesFrom", trouble)
		}
	}
}

func (c *checker) checkGKECluster(o *object, cluster *v1alpha1.GKECluster) {
	spec, choice := cluster.Spec, hosted.Credential(cluster)
	c.checkDriver(o, choice.RefField, c.credentialOf(o, choice), credential.Google)
	declared := c.checkReach(o, hosted.ClusterSchema, diff.Declaration{Values: jsontree.From(spec.GKEConfig), Extra: spec.Extra, Ignore: spec.Ignore})
	c.refuse(o, "spec", hosted.CheckCluster(declared))
	c.refuseUnlessAdopted(o, adopts(o), hosted.CheckClusterValues(nil, declared))
	c.checkCluster(o, spec.ClusterID, spec.ClusterMetadata)
	c.claim(o, "spec.clusterName", fmt.Sprintf("GKE cluster %s/%s/%s", spec.ProjectID, cmp.Or(spec.Region, spec.Zone), cluster.NameInGKE()),
		"give one of the two another spec.clusterName")
}

// checkReach returns what a manifest declares, or nil if it reaches where it may not.
func (c *checker) checkReach(o *object, schema diff.Schema, declared diff.Declaration) jsontree.Object {
	values, trouble := schema.Resolve(declared, nil)
	c.refuse(o, "spec", trouble)
	return values
}

// checkCluster checks what every kind of cluster has.
func (c *checker) checkCluster(o *object, id string, metadata *v1alpha1.ClusterMetadata) {
	if id != "" {
		c.claim(o, "spec.clusterID", "cluster ID "+id, "choose another, or leave it out")
	}
	_, _, trouble := diff.Metadata(metadata, nil, nil)
	c.refuse(o, "spec.clusterMetadata", trouble)

	// Whether a window is valid does not depend on the time.
	_, trouble = gate.NextOpening(rolloutOf(o).Windows, time.Unix(0, 0))
	c.refuse(o, "spec.rollout.windows", trouble)

	for i, ref := range rolloutOf(o).UpgradeAfter {
		c.follow(o, fmt.Sprintf("spec.rollout.upgradeAfter[%d].name", i), o.kind, ref.Name)
	}
	peers := identity{o.kind, o.namespace, ""}
	if c.cleared[peers] == nil {
		c.cleared[peers] = gate.Cleared{}
	}
	cycle := c.cleared[peers].UpgradeCycle(o.name, func(name string) []v1alpha1.LocalReference {
		return rolloutOf(cmp.Or(c.objects[identity{o.kind, o.namespace, name}], &object{})).UpgradeAfter
	})
	c.refuse(o, "spec.rollout.upgradeAfter", gate.Canaries{Cycle: cycle}.Check())
}

func rolloutOf(cluster *object) v1alpha1.Rollout {
	switch typed := cluster.typed.(type) {
	case *v1alpha1.ClusterV2:
		return typed.Spec.Rollout.Rollout
	case *v1alpha1.GKECluster:
		return typed.Spec.Rollout
	default:
		return v1alpha1.Rollout{}
	}
}
