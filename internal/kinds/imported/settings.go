package imported

import (
	_ "embed"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

// Paths in a manifest's spec.
const (
	// VersionPath, in spec.ignore, leaves the version and Rancher's switch as they are found.
	VersionPath   jsontree.Path = "/kubernetesVersion"
	strategyPath  jsontree.Path = "/upgradeStrategy"
	namePath      jsontree.Path = "/displayName"
	isolationPath jsontree.Path = "/enableNetworkPolicy"
)

var concurrencies = []jsontree.Path{"/serverConcurrency", "/workerConcurrency"}

// removableFields lists those that this kind knew at first, and never changes. In any other field a cluster
// may have a value that its manifest could not express, so its omission says nothing.
//
//go:embed removable.txt
var removableFields string

// An empty selector matches everything, and an empty affinity or priority class replaces Rancher's default.
var shape = jsontree.ShapeOf[v1alpha1.ImportedSettings](
	"labelSelector", "namespaceSelector", "overrideAffinity", "priorityClass")

// Schema describes the spec of a management cluster, with its upgrade strategy where a manifest has that.
var Schema = diff.Schema{
	Shape:     shape,
	Removable: shape.Only(jsontree.PathsIn(removableFields)),
	Sections:  []jsontree.Path{"/importedConfig"},
	Foreign: []jsontree.Path{
		"/fleetWorkspaceName", "/internal", "/k3sConfig", "/rke2Config", "/clusterSecrets",
		"/importedConfig/kubeConfig", "/importedConfig/privateRegistryPullSecrets",
	},
	Shared: []jsontree.Path{
		"/clusterAgentDeploymentCustomization/schedulingCustomization",
		"/fleetAgentDeploymentCustomization/schedulingCustomization",
	},
	Protected: []jsontree.Path{VersionPath, strategyPath, namePath},
	Normalize: func(settings jsontree.Object) {
		for _, path := range concurrencies {
			if jsontree.Get[int64](settings, strategyPath+path) == 1 {
				jsontree.Remove(settings, strategyPath+path)
			}
		}
	},
}

// Settings returns the live cluster's spec as Schema describes it, or nil if there is none.
func (in Input) Settings() jsontree.Object {
	if in.Live == nil {
		return nil
	}
	settings := jsontree.Copy(jsontree.Get[jsontree.Object](in.Live.Raw(), record.Spec))
	if config, known := configs[in.Live.Driver()]; known {
		jsontree.Set(settings, strategyPath, jsontree.Copy(jsontree.Get[any](in.Live.Raw(), config.strategy)))
	}
	return settings
}

// planSettings returns the steps for all but the version, and the fields to remember.
func (p *planner) planSettings() ([]*plan.Step, record.Fields, *problem.Problem) {
	declared, trouble := declare(p.Manifest)
	if trouble != nil {
		return nil, nil, trouble
	}
	comparison, trouble := Schema.Compare(declared, p.Settings(), p.last.Entry)
	if trouble != nil {
		return nil, nil, trouble
	}
	if !p.upgradable() {
		comparison.Keep(strategyPath) // It has no place until Rancher knows the distribution.
	}
	steps := comparison.Steps(plan.NoPool, func(cluster jsontree.Object) jsontree.Object {
		return jsontree.Get[jsontree.Object](cluster, record.Spec)
	})
	for _, step := range steps {
		step.Impact = v1alpha1.ImpactInPlace
		switch step.Path {
		case strategyPath:
			step.Edit = func(cluster jsontree.Object) {
				jsontree.Set(cluster, p.config.strategy, jsontree.Copy(comparison.Target[strategyPath.Base()]))
				p.config.fillConcurrencies(cluster)
			}
		case isolationPath:
			// Without the field Rancher leaves the projects as they are, so false has to be written.
			step.Edit = func(cluster jsontree.Object) {
				jsontree.Set(cluster, record.Spec+isolationPath, jsontree.Get[bool](comparison.Target, isolationPath))
			}
		}
	}
	if slices.ContainsFunc(steps, func(step *plan.Step) bool { return step.Path == namePath }) {
		trouble = p.checkNameIsFree()
	}
	return steps, comparison.Declared, trouble
}

// upgradeConfig is where a management cluster has the settings of one distribution's upgrades.
type upgradeConfig struct{ version, strategy jsontree.Path }

// configs is keyed by the drivers that Rancher can upgrade.
var configs = map[string]upgradeConfig{
	"rke2": {"/spec/rke2Config/kubernetesVersion", "/spec/rke2Config/rke2upgradeStrategy"},
	"k3s":  {"/spec/k3sConfig/kubernetesVersion", "/spec/k3sConfig/k3supgradeStrategy"},
}

// fillConcurrencies sees to what only Rancher's REST API enforces. With a concurrency of 0 no node is upgraded.
func (c upgradeConfig) fillConcurrencies(cluster jsontree.Object) {
	for _, path := range concurrencies {
		jsontree.Set(cluster, c.strategy+path, max(1, jsontree.Get[int64](cluster, c.strategy+path)))
	}
}
