package export

import (
	"maps"
	"slices"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

// These functions undo template.Merge: they split whole specs into a template's part and what each spec adds to it.
// The specs stay JSON, as only that tells a false or a 0 from a field that is left out.

const (
	machineConfig jsontree.Path = "/machineConfig"
	driver                      = machineConfig + "/driver"
)

var (
	// notInTemplates are the fields of a cluster or a pool that a template cannot have.
	notInTemplates = []jsontree.Path{
		"/clusterID", "/adopt", "/deletionPolicy", "/suspend", "/rollout/upgradeAfter", "/clusterRef", "/poolName",
	}
	// objectReferences make sense only whole, and an override could not take a key away from one.
	objectReferences = []jsontree.Path{"/machineConfigRef", "/rkeConfig/infrastructureRef"}

	// Each of these is one setting in two fields: either credential overrides both, and the CRDs want both sizes.
	credentialFields  = []string{"cloudCredentialRef", "cloudCredentialSecretName"}
	autoscalingFields = []string{"autoscalingMinSize", "autoscalingMaxSize"}

	// besideMachines is what the CRD demands of a MachinePool that names a driver or a machineConfigRef.
	besideMachines = slices.Concat(
		[]string{"etcdRole", "controlPlaneRole", "workerRole", "quantity"}, autoscalingFields)
)

// sharedSpec returns the template's part for the specs of clusters, or of their pools of one name.
func sharedSpec(specs []jsontree.Object) jsontree.Object {
	common := shared(specs)
	for _, path := range notInTemplates {
		jsontree.Prune(common, path)
	}
	for _, path := range objectReferences {
		if !allEqual(valuesAt[any](specs, path)) {
			jsontree.Prune(common, path)
		}
	}
	shareTogether(common, specs, credentialFields)
	shareTogether(common, specs, autoscalingFields)
	shareMachineConfig(common, specs)
	return common
}

// shareTogether gives common the commonest combination of some fields, if every spec has one.
func shareTogether(common jsontree.Object, specs []jsontree.Object, fields []string) {
	for _, field := range fields {
		delete(common, field)
	}
	var settings []jsontree.Object
	for _, spec := range specs {
		setting := pick(spec, fields)
		if len(setting) == 0 {
			return
		}
		settings = append(settings, setting)
	}
	if setting, found := commonest(settings); found {
		maps.Copy(common, setting)
	}
}

// shareMachineConfig looks only at the pools of the commonest driver, as the others inherit no machineConfig.
func shareMachineConfig(common jsontree.Object, specs []jsontree.Object) {
	jsontree.Remove(common, machineConfig)
	drivers := slices.DeleteFunc(valuesAt[string](specs, driver), func(name string) bool { return name == "" })
	chosen, _ := commonest(drivers)
	alike := slices.DeleteFunc(slices.Clone(specs), func(spec jsontree.Object) bool {
		return chosen == "" || jsontree.Get[string](spec, driver) != chosen
	})
	if len(alike) >= min(2, len(specs)) {
		jsontree.Set(common, machineConfig, shared(valuesAt[jsontree.Object](alike, machineConfig)))
	}
}

// ownSpec returns what the manifest of a cluster or a pool must say, given the template's part.
func ownSpec(inherited, whole jsontree.Object) jsontree.Object {
	if jsontree.Get[string](inherited, driver) != jsontree.Get[string](whole, driver) {
		inherited = maps.Clone(inherited)
		jsontree.Remove(inherited, machineConfig)
	}
	own := beyond(inherited, whole)
	if len(pick(own, autoscalingFields)) > 0 {
		maps.Copy(own, pick(whole, autoscalingFields))
	}
	if own["machineConfigRef"] != nil || jsontree.Get[string](own, driver) != "" {
		maps.Copy(own, pick(whole, besideMachines))
	}
	return own
}

// pick returns a copy of those of the fields that a spec has.
func pick(spec jsontree.Object, fields []string) jsontree.Object {
	picked := jsontree.Object{}
	for _, field := range fields {
		jsontree.Transfer(picked, spec, jsontree.Path("").Child(field))
	}
	return picked
}

func valuesAt[T any](objects []jsontree.Object, path jsontree.Path) (values []T) {
	for _, object := range objects {
		values = append(values, jsontree.Get[T](object, path))
	}
	return values
}
