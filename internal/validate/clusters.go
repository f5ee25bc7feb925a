package validate

import (
	"cmp"
	"fmt"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/credential"
	"github.com/drover-dev/drover/internal/desire"
	"github.com/drover-dev/drover/internal/gke"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/provisioning"
)

func (c *checker) checkClusterV2(o *object, cluster *v1alpha1.ClusterV2) {
	spec, s3 := cluster.Spec, provisioning.S3Credential(cluster)
	c.credentialOf(o, provisioning.ClusterCredential(cluster))
	c.checkDriver(o, s3.RefField, c.credentialOf(o, s3), credential.S3)
	declared := c.checkReach(o, provisioning.ClusterSchema, desire.Declaration{
		Values: jsontree.From(spec.RancherClusterSpec), Extra: spec.Extra, Ignore: spec.Ignore,
		FromSecrets: c.valuesFrom(o, "spec.valuesFrom", spec.ValuesFrom),
	})
	c.checkCluster(o, spec.ClusterID, spec.ClusterMetadata)
	c.refuse(o, "spec.agentEnvVars", provisioning.CheckAgentVariables(spec.AgentEnvVars))
	c.refuse(o, "spec.rkeConfig", provisioning.CheckPlannable(declared))
	c.refuseIfNew(o, provisioning.CheckOptions(nil, declared))
	c.refuseUnlessAdopted(o, spec.Adopt, provisioning.CheckCluster(nil, withoutSecrets(declared, spec.ValuesFrom)))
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
		if problem := provisioning.CheckExposure(cluster, i); cluster.Spec.Adopt {
			c.refuseIfNew(o, problem)
		} else {
			c.refuse(o, "spec.valuesFrom", problem)
		}
	}
}

func (c *checker) checkGKECluster(o *object, cluster *v1alpha1.GKECluster) {
	spec, choice := cluster.Spec, gke.Credential(cluster)
	c.checkDriver(o, choice.RefField, c.credentialOf(o, choice), credential.Google)
	declared := c.checkReach(o, gke.ClusterSchema, desire.Declaration{Values: jsontree.From(spec.GKEConfig), Extra: spec.Extra, Ignore: spec.Ignore})
	c.refuse(o, "spec", gke.CheckCluster(declared))
	c.refuseUnlessAdopted(o, adopts(o), gke.CheckClusterValues(nil, declared))
	c.checkCluster(o, spec.ClusterID, spec.ClusterMetadata)
	c.claim(o, "spec.clusterName", fmt.Sprintf("GKE cluster %s/%s/%s", spec.ProjectID, cmp.Or(spec.Region, spec.Zone), cluster.NameInGKE()),
		"give one of the two another spec.clusterName")
}

// checkReach returns what a manifest declares, or nil if it reaches where it may not.
func (c *checker) checkReach(o *object, schema desire.Schema, declared desire.Declaration) jsontree.Object {
	values, problem := schema.Resolve(declared, nil)
	c.refuse(o, "spec", problem)
	return values
}

// checkCluster checks what every kind of cluster has.
func (c *checker) checkCluster(o *object, id string, metadata *v1alpha1.ClusterMetadata) {
	if id != "" {
		c.claim(o, "spec.clusterID", "cluster ID "+id, "choose another, or leave it out")
	}
	_, _, problem := desire.Metadata(metadata, nil, nil)
	c.refuse(o, "spec.clusterMetadata", problem)

	// Whether a window is valid does not depend on the time.
	_, problem = plan.NextOpening(rolloutOf(o).Windows, time.Unix(0, 0))
	c.refuse(o, "spec.rollout.windows", problem)

	for i, ref := range rolloutOf(o).UpgradeAfter {
		c.follow(o, fmt.Sprintf("spec.rollout.upgradeAfter[%d].name", i), o.kind, ref.Name)
	}
	peers := identity{o.kind, o.namespace, ""}
	if c.cleared[peers] == nil {
		c.cleared[peers] = plan.Cleared{}
	}
	cycle := c.cleared[peers].UpgradeCycle(o.name, func(name string) []v1alpha1.LocalReference {
		return rolloutOf(cmp.Or(c.objects[identity{o.kind, o.namespace, name}], &object{})).UpgradeAfter
	})
	c.refuse(o, "spec.rollout.upgradeAfter", plan.Canaries{Cycle: cycle}.Check())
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
