package hosted

import (
	"maps"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/cluster"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/credential"
)

// ClusterSchema describes gkeConfig.
var ClusterSchema = diff.Schema{
	Shape:     ConfigShape,
	Foreign:   []jsontree.Path{"/" + nodePools},
	Pools:     "/" + nodePools,
	Protected: append([]jsontree.Path{clusterVersion}, LocatingFields...),
}

func (p *planner) planCluster() ([]*plan.Step, cluster.Assessment) {
	declared, trouble := p.declareCluster()
	if trouble != nil {
		return nil, cluster.Assessment{Problem: trouble}
	}
	p.declared = declared
	var live jsontree.Object
	if p.Live != nil {
		live = p.Live.Object
	}
	steps, fields, trouble := diff.Metadata(p.Manifest.Spec.ClusterMetadata, live, p.scope.Record.Fields)
	if trouble != nil {
		return nil, cluster.Assessment{Problem: trouble}
	}
	for key, value := range p.managed() {
		fields[topLevel(key)] = record.Field{Digest: jsontree.Digest(spelling(topLevel(key), value))}
	}
	assessment := cluster.Assessment{Declared: fields, Goal: jsontree.Digest(fields)}
	if p.Live == nil {
		steps = []*plan.Step{plan.Creation("", assessment.Goal, append(steps, p.createCluster()))}
	} else {
		steps = append(steps, p.updateCluster(fields)...)
	}
	if p.Manifest.Spec.Imported {
		p.guardImport(steps, fields)
	}
	assessment.Problem = plan.RefuseTogether(steps)
	return steps, assessment
}

// managed returns the declared values without those that are ignored.
func (p *planner) managed() jsontree.Object {
	managed := jsontree.Copy(p.declared)
	for _, ignored := range p.Manifest.Spec.Ignore {
		jsontree.Remove(managed, jsontree.Path(ignored))
	}
	return managed
}

// wanted is managed, with GKE's own values in the ignored parts of managed fields.
func (p *planner) wanted() jsontree.Object {
	wanted := p.managed()
	for _, ignored := range p.Manifest.Spec.Ignore {
		if path := jsontree.Path(ignored); path.Parent() != "" && wanted[path.Keys()[0]] != nil {
			jsontree.Transfer(wanted, p.view, path)
		}
	}
	if zone := p.Manifest.Spec.Zone; zone != "" && wanted["locations"] != nil && jsontree.IsEmpty(wanted["locations"]) {
		wanted["locations"] = []any{zone}
	}
	return wanted
}

func (p *planner) createCluster() *plan.Step {
	config := p.effective()
	if p.Manifest.Spec.Imported {
		config = forImport(config)
	}
	return &plan.Step{
		Differences: jsontree.Diff("", nil, p.declared),
		Edit:        func(cluster jsontree.Object) { jsontree.Set(cluster, ConfigPath, jsontree.Copy(config)) },
	}
}

// guardCreation keeps a standard cluster from being created without a pool, which GKE refuses.
func (p *planner) guardCreation(steps []*plan.Step) {
	needsPool := !p.Manifest.Spec.Imported && !jsontree.Get[bool](p.declared, autopilot)
	if len(steps) > 0 && needsPool && !slices.ContainsFunc(steps, func(step *plan.Step) bool {
		return step.Pool != "" && runsLinux(nodePool(p.scope.Declared[step.Pool]))
	}) {
		steps[0].Blocked = problem.Wait(v1alpha1.ReasonAwaitingMachines, "GKE creates a cluster together with a pool; waiting for a valid GKENodePool of Linux nodes")
	}
}

// declareCluster returns what the cluster's manifest says, in canonical form.
func (p *planner) declareCluster() (jsontree.Object, *problem.Problem) {
	spec := p.Manifest.Spec
	secretName, trouble := p.Credentials.Resolve(Credential(p.Manifest))
	if trouble := problem.Worst(trouble, p.Credentials.CheckDriver(secretName, credential.Google, "name a credential of driver google")); trouble != nil {
		return nil, trouble
	}
	if p.owned() {
		if trouble := cluster.CheckClusterID(spec.ClusterID, p.Live.GetName()); trouble != nil {
			return nil, trouble
		}
	}
	values := jsontree.From(spec.GKEConfig)
	values[credentialField.Base()], values["clusterName"] = secretName, p.Manifest.NameInGKE()
	declared, trouble := ClusterSchema.Resolve(diff.Declaration{Values: values, Extra: spec.Extra, Ignore: spec.Ignore}, p.view)
	if trouble != nil {
		return nil, trouble
	}
	if p.Live == nil && !spec.Imported && spec.KubernetesVersion == "" {
		return nil, problem.Invalid("Rancher has no such cluster to adopt, and creating it needs spec.kubernetesVersion; set that, or spec.imported: true")
	}
	return declared, problem.Worst(CheckCluster(declared), CheckClusterValues(p.view, declared))
}

// effective returns the cluster's settings: those that it has, or else those that it will be created with.
func (p *planner) effective() jsontree.Object {
	if p.Live != nil {
		return p.view
	}
	config := clusterDefaults(p.declared)
	maps.Copy(config, p.declared)
	return config
}
