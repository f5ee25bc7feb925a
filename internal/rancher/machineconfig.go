package rancher

import (
	"cmp"
	"encoding/json"
	"maps"
	"strings"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store"
)

// The API group of node drivers' machine configs.
const (
	ConfigGroup      = "rke-machine-config.cattle.io"
	ConfigAPIVersion = ConfigGroup + "/v1"
)

// ConfigReference names a machine config or an external provider's template.
type ConfigReference struct {
	// ExternalAPIVersion is empty for a node driver's config.
	ExternalAPIVersion string
	Kind, Name         string
}

// NewConfigReference returns the one spelling of a machineConfigRef.
func NewConfigReference(apiVersion, kind, name string) ConfigReference {
	if apiVersion == ConfigAPIVersion {
		apiVersion = ""
	}
	return ConfigReference{ExternalAPIVersion: apiVersion, Kind: kind, Name: name}
}

// Driver returns the node driver's name, or "" for an external template.
func (r ConfigReference) Driver() string {
	if r.ExternalAPIVersion != "" {
		return ""
	}
	return strings.ToLower(strings.TrimSuffix(r.Kind, "Config"))
}

// Value returns the reference as a pool entry holds it.
func (r ConfigReference) Value() jsontree.Object {
	value := jsontree.Object{"kind": r.Kind, "name": r.Name}
	if r.ExternalAPIVersion != "" {
		value["apiVersion"] = r.ExternalAPIVersion
	}
	return value
}

func (r ConfigReference) String() string { return r.Kind + " " + r.Name }

// ConfigValues returns the driver fields of a machine config, which are its top-level keys.
func ConfigValues(config *record.Object) jsontree.Object {
	values := maps.Clone(config.Object)
	for _, key := range []string{"apiVersion", "kind", "metadata"} {
		delete(values, key)
	}
	return values
}

// Hashed returns the part of a config's values that Rancher hashes into the name of the pool's
// machine template. Machines are replaced exactly when this changes.
func Hashed(values jsontree.Object, pinned PinnedFields) jsontree.Object {
	hashed := maps.Clone(values)
	maps.DeleteFunc(hashed, func(field string, value any) bool {
		return jsontree.IsEmpty(value) || !pinned.Honours(field)
	})
	return hashed
}

// Driver is what this Rancher knows about a node driver.
type Driver struct {
	// Kind is the kind of its machine configs, or "" unless the driver is active.
	Kind string
	// Types maps each config field to "string", "boolean" or "array".
	Types    map[string]string
	Defaults jsontree.Object
	NodeDriver
}

// NodeDriver is a management.cattle.io NodeDriver, which exists for inactive drivers too.
type NodeDriver struct {
	// Name is the driver's name. The object of a driver that someone added has a generated one.
	Name string
	// PrivateFields are the secret fields of the driver's credentials.
	PrivateFields []string
}

// ReadNodeDriver returns the view of a NodeDriver.
func ReadNodeDriver(raw jsontree.Object) *NodeDriver {
	fields := jsontree.Get[string](raw, record.Annotations.Child("privateCredentialFields"))
	displayName := jsontree.Get[string](raw, "/spec/displayName")
	return &NodeDriver{
		Name:          cmp.Or(displayName, jsontree.Get[string](raw, "/metadata/name")),
		PrivateFields: strings.FieldsFunc(fields, func(r rune) bool { return r == ',' || r == ' ' }),
	}
}

// Template is the machine template that Rancher made from a config.
type Template struct {
	ClonedFrom string
	// values are JSON, which takes a quarter of the memory. They are seldom read.
	values json.RawMessage
}

// Values returns the driver fields that its machines are made with, or nil. They outlast the config.
func (t *Template) Values() (values jsontree.Object) {
	if jsontree.Into(t.values, &values) != nil {
		return nil
	}
	return values
}

// ReadTemplate returns the view of a machine template.
func ReadTemplate(raw jsontree.Object) *Template {
	values := jsontree.Get[jsontree.Object](raw, "/spec/template/spec")
	delete(values, "common")
	clonedFrom := jsontree.Get[string](raw, record.Annotations.Child("rke.cattle.io/cloned-from-name"))
	return &Template{ClonedFrom: clonedFrom, values: json.RawMessage(text.JSON(values))}
}

// Configs returns the kind of a driver's machine configs. Those that Drover made are found by OfCluster.
func Configs(driver string) store.Kind[record.Object] {
	return store.Kind[record.Object]{
		Selection: inWorkspaces(ConfigGroup, driver+"configs"),
		Read:      record.ReadObject,
		Terms: func(namespace string, config *record.Object) []string {
			if config.Record == nil {
				return nil
			}
			return []string{OfCluster(namespace, config.Record.Owner.Name)}
		},
	}
}

// Templates returns the kind of a driver's machine templates.
func Templates(driver string) store.Kind[Template] {
	return store.Kind[Template]{
		Selection: inWorkspaces(MachineGroup, driver+"machinetemplates"), Read: ReadTemplate, Numerous: true,
	}
}

// NodeDrivers are found by ForDriver.
var NodeDrivers = store.Kind[NodeDriver]{
	Selection: Global(ManagementGroup, "nodedrivers"),
	Read:      ReadNodeDriver,
	Terms:     func(_ string, driver *NodeDriver) []string { return []string{ForDriver(driver.Name)} },
}

// ForDriver is the term for the NodeDriver of a driver.
func ForDriver(name string) string { return store.Term("driver", name) }
