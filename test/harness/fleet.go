package harness

import (
	"fmt"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
)

// FirstImage is the image of the pool that Template declares.
const FirstImage = "ami-1"

// Template builds a ClusterTemplate with the one pool that NodesPool describes, and further fields for its cluster.
func (s *Scope) Template(name string, clusterFields ...string) *v1alpha1.ClusterTemplate {
	s.T.Helper()
	template := &v1alpha1.ClusterTemplate{ObjectMeta: s.Meta(name)}
	s.fill(&template.Spec, NodesPool(FirstImage), nil)
	s.fill(&template.Spec.Cluster, "kubernetesVersion: "+Version, clusterFields)
	return template
}

// NodesPool is the field that gives a template one pool, "nodes", of one EC2 machine with all roles.
func NodesPool(image string) string {
	return fmt.Sprintf(`pools: [{poolName: nodes, %s, quantity: 1,
		machineConfig: {driver: amazonec2, values: {instanceType: m6i.large, ami: %q}}}]`, AllRoles, image)
}

// TemplatePool builds one more pool for a template.
func (s *Scope) TemplatePool(name, fields string) (pool v1alpha1.TemplatePool) {
	s.T.Helper()
	s.fill(&pool, "poolName: "+name, []string{fields})
	return pool
}

// Policy builds a RolloutPolicy.
func (s *Scope) Policy(name string, fields ...string) *v1alpha1.RolloutPolicy {
	s.T.Helper()
	policy := &v1alpha1.RolloutPolicy{ObjectMeta: s.Meta(name)}
	s.fill(&policy.Spec, "", fields)
	return policy
}

// Following is the field that names a RolloutPolicy.
func Following(policy *v1alpha1.RolloutPolicy) string {
	return fmt.Sprintf(`rollout: {policyRef: {name: %q}}`, policy.Name)
}

// Member builds a ClusterV2 that names a template, and has the label ring.
func (s *Scope) Member(
	name string, template *v1alpha1.ClusterTemplate, ring string, fields ...string,
) *v1alpha1.ClusterV2 {
	s.T.Helper()
	cluster := &v1alpha1.ClusterV2{ObjectMeta: s.Meta(name)}
	cluster.Labels = map[string]string{"ring": ring}
	s.fill(&cluster.Spec, fmt.Sprintf(`templateRef: {name: %q}`, template.Name), fields)
	return cluster
}

// CanaryWave is the field that gives a policy one wave, of the ring "canary", before the rest.
const CanaryWave = `waves: [{name: canary, selector: {matchLabels: {ring: canary}}}]`

// Fleet is the template "edge", the policy "edge", and a cluster for each of some rings: edge-0, edge-1 and so on.
type Fleet struct {
	Template *v1alpha1.ClusterTemplate
	Policy   *v1alpha1.RolloutPolicy
	Clusters []*v1alpha1.ClusterV2
}

// Manifests lists the fleet's clusters, and then what they share.
func (f *Fleet) Manifests() (all []client.Object) {
	for _, cluster := range f.Clusters {
		all = append(all, cluster)
	}
	return append(all, f.Template, f.Policy)
}

// ReadyFleet provisions a Fleet with credential "aws", and waits until all of it is Ready.
func (s *Scope) ReadyFleet(policyFields string, rings ...string) *Fleet {
	s.T.Helper()
	fleet := &Fleet{Policy: s.Policy("edge", policyFields)}
	fleet.Template = s.Template("edge", Using(s.ReadyCredential("aws")), Following(fleet.Policy))
	for i, ring := range rings {
		fleet.Clusters = append(fleet.Clusters, s.Member(fmt.Sprintf("edge-%d", i), fleet.Template, ring))
	}
	s.Apply(fleet.Manifests()...)
	return fleet
}

// Override builds a MachinePool that has only the given fields, to be merged over the template's pool.
func (s *Scope) Override(cluster *v1alpha1.ClusterV2, poolName, fields string) *v1alpha1.MachinePool {
	s.T.Helper()
	pool := &v1alpha1.MachinePool{ObjectMeta: s.Meta(cluster.Name + "-" + poolName)}
	s.fill(&pool.Spec, fmt.Sprintf(`clusterRef: {name: %q}, poolName: %q`, cluster.Name, poolName), []string{fields})
	return pool
}
