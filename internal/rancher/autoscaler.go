package rancher

import (
	"cmp"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/store"
)

// What decides whether Rancher runs an autoscaler for pools that have bounds.
const (
	AutoscalerFeature      = "cluster-autoscaling"
	AutoscalerChartSetting = "cluster-autoscaler-chart-repository"
	EditionSetting         = "server-version-type"
)

// Feature is one of Rancher's feature flags.
type Feature struct {
	On bool
	// PrimeOnly is set if only Rancher Prime heeds it.
	PrimeOnly bool
}

// ReadFeature returns the view of a Feature.
func ReadFeature(raw jsontree.Object) *Feature {
	feature := &Feature{PrimeOnly: jsontree.Get[bool](raw, "/status/prime")}
	for _, path := range []jsontree.Path{"/status/lockedValue", "/spec/value", "/status/default"} {
		if on, isSet := jsontree.Get[any](raw, path).(bool); isSet {
			feature.On = on
			break
		}
	}
	return feature
}

// Setting is one of Rancher's settings.
type Setting struct {
	Value string
}

// ReadSetting returns the view of a Setting.
func ReadSetting(raw jsontree.Object) *Setting {
	return &Setting{Value: cmp.Or(jsontree.Get[string](raw, "/value"), jsontree.Get[string](raw, "/default"))}
}

// WhyNoAutoscaler says why Rancher runs no autoscaler. It returns "" if it runs one, and if that cannot
// be told because an object is nil: a pool's size is then left alone.
func WhyNoAutoscaler(feature *Feature, chart, edition *Setting) string {
	switch {
	case feature == nil:
		return ""
	case feature.PrimeOnly && edition != nil && edition.Value != "prime":
		return "only Rancher Prime has one"
	case !feature.On:
		return "its feature " + AutoscalerFeature + " is off"
	case chart != nil && chart.Value == "":
		return "its setting " + AutoscalerChartSetting + " is empty"
	default:
		return ""
	}
}

// Features and Settings are found by name.
var (
	Features = store.Kind[Feature]{Selection: Global(ManagementGroup, "features"), Read: ReadFeature}
	Settings = store.Kind[Setting]{Selection: Global(ManagementGroup, "settings"), Read: ReadSetting}
)
