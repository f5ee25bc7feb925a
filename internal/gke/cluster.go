package gke

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/version"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/desire"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/lifecycle"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

// ClusterSchema describes gkeConfig.
var ClusterSchema = desire.Schema{
	Shape:     ConfigShape,
	Foreign:   []jsontree.Path{"/" + nodePools},
	Pools:     "/" + nodePools,
	Protected: append([]jsontree.Path{credentialField, clusterVersion, imported}, identityFields...),
}

// matched is in the record once an imported cluster has agreed with its manifest.
const matched jsontree.Path = "/matched"

func (p *planner) planCluster() ([]*plan.Step, lifecycle.Assessment) {
	declared, problem := p.declareCluster()
	if problem != nil {
		return nil, lifecycle.Assessment{Problem: problem}
	}
	p.declared = declared
	var live jsontree.Object
	if p.Live != nil {
		live = p.Live.Object
	}
	steps, fields, problem := desire.Metadata(p.Manifest.Spec.ClusterMetadata, live, p.scope.Record.Fields)
	if problem != nil {
		return nil, lifecycle.Assessment{Problem: problem}
	}
	for key, value := range p.managed() {
		fields[jsontree.Path("").Child(key)] = rancher.Field{Digest: jsontree.Digest(spelling(jsontree.Path("").Child(key), value))}
	}
	assessment := lifecycle.Assessment{Declared: fields, Goal: jsontree.Digest(fields)}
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

// forImport returns only what finds a cluster. gke-operator would enforce anything more before
// anyone has seen what it changes, and delete the pools that are not listed.
func forImport(config jsontree.Object) jsontree.Object {
	bare := jsontree.Object{}
	for _, path := range append([]jsontree.Path{credentialField, imported}, identityFields...) {
		jsontree.Transfer(bare, config, path)
	}
	return bare
}

// guardCreation keeps a standard cluster from being created without a pool, which GKE refuses.
func (p *planner) guardCreation(steps []*plan.Step) {
	needsPool := !p.Manifest.Spec.Imported && !jsontree.Get[bool](p.declared, autopilot)
	if len(steps) > 0 && needsPool && !slices.ContainsFunc(steps, func(step *plan.Step) bool {
		return step.Pool != "" && runsLinux(lifecycle.ManifestOf[*v1alpha1.GKENodePool](p.scope.Declared[step.Pool]))
	}) {
		steps[0].Hold = plan.Wait(v1alpha1.ReasonAwaitingMachines, "GKE creates a cluster together with a pool; waiting for a valid GKENodePool of Linux nodes")
	}
}

// guardImport treats an imported cluster as adopted until it has agreed with its manifest once.
func (p *planner) guardImport(steps []*plan.Step, fields rancher.Fields) {
	if p.upstream == nil {
		// Nothing has been compared yet, so only what was written is remembered.
		maps.DeleteFunc(fields, func(path jsontree.Path, _ rancher.Field) bool { return path.Parent() == "" && path != credentialField })
	}
	if _, before := p.scope.Record.Fields[matched]; before || p.upstream != nil && !slices.ContainsFunc(steps, wakesOperator) {
		fields[matched] = rancher.Field{}
		return
	}
	for _, step := range steps {
		if p.upstream != nil && wakesOperator(step) && step.Path != credentialField {
			step.Cause = plan.CauseAdoption
		}
	}
}

func (p *planner) updateCluster(fields rancher.Fields) (steps []*plan.Step) {
	wanted := p.wanted()
	for _, key := range jsontree.Keys(wanted, jsontree.Object{"imported": nil, "region": nil, "zone": nil}) {
		path := jsontree.Path("").Child(key)
		step := &plan.Step{
			Address: plan.Address{Path: path}, Goal: fields[path].Digest, Cause: plan.CauseOf(fields[path], p.scope.Record.Fields[path]), Impact: v1alpha1.ImpactInPlace,
		}
		want, have := wanted[key], p.view[key]
		switch {
		case slices.Contains(p.Manifest.Spec.Ignore, v1alpha1.JSONPointer(path)):
			continue
		case slices.Contains(identityFields, path), path == credentialField, path == imported:
			have = p.spec[key]
		case p.upstream == nil && p.Manifest.Spec.Imported:
			continue
		case path == clusterVersion:
			want = p.targetVersion(jsontree.Get[string](wanted, path), p.view, p.upstream, path, step)
		}
		if p.clusterFieldAgrees(step, want, have) {
			continue
		}
		step.Differences = plan.Secrets{}.Diff(path, have, want)
		step.Edit = func(cluster jsontree.Object) {
			p.setClusterField(jsontree.Get[jsontree.Object](cluster, ConfigPath), path, want)
		}
		p.rateClusterStep(step, want, have)
		steps = append(steps, step)
	}
	return steps
}

func (p *planner) fixedAtCreation(path jsontree.Path) bool {
	return slices.Contains(creationFields, path) || path == locations && p.Manifest.Spec.Region != ""
}

// creationFailed reports whether GKE has refused to create the cluster, so that anything may still be corrected.
func (p *planner) creationFailed() bool { return p.upstream == nil && p.provisioned.IsFalse() }

func (p *planner) clusterFieldAgrees(step *plan.Step, want, have any) bool {
	if !p.fixedAtCreation(step.Path) || p.creationFailed() {
		return alike(step.Path, want, have)
	}
	// GKE rewrites some of these and never reports others, so only an edit is judged.
	_, compared := p.scope.Record.Fields[matched]
	takenOver := !p.owned() || p.Manifest.Spec.Imported && !compared
	return step.Cause == plan.CauseDrift || holds(step.Path, want, have) || step.Path == "/description" && takenOver
}

func (p *planner) setClusterField(config jsontree.Object, path jsontree.Path, value any) {
	if jsontree.Remove(config, path); value != nil {
		jsontree.Set(config, path, jsontree.Copy(value))
	}
	if path == networkPolicy && value == true && p.declared["clusterAddons"] == nil {
		jsontree.Transfer(config, p.view, policyAddon.Parent())
		jsontree.Set(config, policyAddon, true)
	}
}

func (p *planner) rateClusterStep(step *plan.Step, want, have any) {
	switch path := step.Path; {
	case slices.Contains(identityFields, path):
		step.Hold = plan.Stall(v1alpha1.ReasonImmutableField,
			"spec.%s cannot change, because Rancher would then manage another cluster in GKE; put back %q", path.Base(), plan.Text(have))
	case p.creationFailed():
	case p.fixedAtCreation(path):
		step.Hold = plan.Stall(v1alpha1.ReasonImmutableField,
			"spec.%s cannot change through Rancher once the cluster exists; put it back, or leave it out", path.Base())
	case path == networkPolicy:
		step.Impact, step.Machines = v1alpha1.ImpactRestart, p.nodesPerZone()*p.zones()
	case path == locations:
		wanted, found := jsontree.Get[[]any](want, ""), jsontree.Get[[]any](have, "")
		gone := slices.DeleteFunc(slices.Clone(found), func(zone any) bool { return slices.Contains(wanted, zone) })
		added := len(wanted) - (len(found) - len(gone))
		step.Impact, step.Shrinks, step.Machines = v1alpha1.ImpactScale, len(gone) > 0, p.nodesPerZone()*int32(len(gone)+added)
	case path == clusterVersion && !step.Repair:
		step.Impact, step.Hold = v1alpha1.ImpactRestart, checkMinorSkip(jsontree.Get[string](p.upstream, path), plan.Text(want))
		step.UpgradeTo = plan.Text(want)
	}
}

// targetVersion returns what a version field should be told, given that the declared one is a minimum.
func (p *planner) targetVersion(declared string, told, reported jsontree.Object, path jsontree.Path, step *plan.Step) string {
	pending, running := jsontree.Get[string](told, path), jsontree.Get[string](reported, path)
	target := newer(declared, running)
	if p.failing() || p.creationFailed() {
		// A version that GKE refuses, or has itself gone past, blocks every other update.
		step.Repair = target == running || running == ""
		return target
	}
	if !older(running, declared) && running != "" {
		return pending
	}
	return newer(pending, target)
}

func checkMinorSkip(running, target string) *plan.Problem {
	from, errFrom := version.ParseSemantic(running)
	to, errTo := version.ParseSemantic(target)
	if errFrom != nil || errTo != nil || to.Major() == from.Major() && to.Minor() <= from.Minor()+1 {
		return nil
	}
	return plan.Stall(v1alpha1.ReasonUnsafeVersion, "spec.kubernetesVersion %s skips a minor version from %s, which is running; upgrade to %d.%d first",
		target, running, from.Major(), from.Minor()+1)
}
