package simrancher

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Driver is a node driver.
type Driver struct {
	// Name is in lower case. Driver "nutanix" has kind NutanixConfig.
	Name string
	// Fields are the machine config's fields with their defaults, each a string, a bool or a []string.
	// Credential and password fields need not be repeated here.
	Fields map[string]any
	// PublicCredentialFields and PrivateCredentialFields make up a cloud credential. Machines of a driver
	// with private ones never boot without a credential, or such a value in their config.
	PublicCredentialFields, PrivateCredentialFields []string
	// OptionalCredentialFields are those that a credential may leave out.
	OptionalCredentialFields []string
	// PasswordFields are secret, but no part of a credential.
	PasswordFields []string
	// CredentialDefaults has the form "field:value,field:value".
	CredentialDefaults string
	// Inactive drivers have a NodeDriver object and no CRDs.
	Inactive bool
}

// ActivateDriver activates a built-in driver, such as google, and returns once its CRDs are served.
func (r *Rancher) ActivateDriver(ctx context.Context, name string) error {
	i := slices.IndexFunc(builtinDrivers, func(d Driver) bool { return d.Name == name })
	if i < 0 {
		return fmt.Errorf("%q is not a built-in driver: use AddDriver", name)
	}
	driver := builtinDrivers[i]
	driver.Inactive = false
	return r.AddDriver(ctx, driver)
}

// UpgradeDriver gives an active driver new fields, or new defaults for old ones. Pinned schemas stay as
// they are. The change is server-wide, so parallel tests should upgrade a driver of their own.
func (r *Rancher) UpgradeDriver(ctx context.Context, name string, fields map[string]any) error {
	driver, ok := r.driver(Driver{Name: name}.kind("Config"))
	if !ok {
		return fmt.Errorf("driver %q is not active: use ActivateDriver or AddDriver first", name)
	}
	driver.Fields = driver.allFields()
	maps.Copy(driver.Fields, fields)
	return r.AddDriver(ctx, driver)
}

// AddDriver installs or replaces a driver and, unless it is inactive, returns once its CRDs are served.
// Adding it again with Inactive unset activates it.
func (r *Rancher) AddDriver(ctx context.Context, driver Driver) error {
	if !driver.Inactive {
		for _, crd := range driver.crds() {
			if err := r.put(ctx, toObject(crd)); err != nil {
				return err
			}
		}
		if err := r.awaitDriver(ctx, driver); err != nil {
			return fmt.Errorf("waiting for the CRDs of driver %s: %w", driver.Name, err)
		}
	}
	return r.registerDriver(ctx, driver)
}

// awaitDriver waits until every kind is served, and a new config gets the driver's defaults.
func (r *Rancher) awaitDriver(ctx context.Context, driver Driver) error {
	return wait.PollUntilContextTimeout(ctx, 50*time.Millisecond, time.Minute, true,
		func(ctx context.Context) (bool, error) {
			probe := newObject(configVersion.WithKind(driver.kind("Config")), GlobalData, "probe")
			for _, obj := range []*unstructured.Unstructured{
				newObject(machineVersion.WithKind(driver.kind("Machine")), GlobalData, "probe"),
				newObject(machineVersion.WithKind(driver.kind("MachineTemplate")), GlobalData, "probe"),
				probe,
			} {
				obj.SetAnnotations(map[string]string{noCreatorAnnotation: "true"})
				if err := r.live.Create(ctx, obj, client.DryRunAll); meta.IsNoMatchError(err) {
					return false, nil
				} else if err != nil {
					return false, client.IgnoreNotFound(err)
				}
			}
			for field, value := range driver.allFields() {
				if digest(probe.Object[field]) != digest(value) {
					return false, nil
				}
			}
			return true, nil
		})
}

func (r *Rancher) registerDriver(ctx context.Context, driver Driver) error {
	if !driver.Inactive {
		if _, known := r.drivers.Swap(driver.kind("Config"), driver); !known {
			if err := r.watchConfigs(driver.kind("Config")); err != nil {
				return err
			}
		}
	}
	return r.put(ctx, driver.nodeDriver())
}

func (r *Rancher) driver(configKind string) (Driver, bool) {
	value, _ := r.drivers.Load(configKind)
	driver, ok := value.(Driver)
	return driver, ok
}

func (d Driver) kind(suffix string) string { return strings.ToUpper(d.Name[:1]) + d.Name[1:] + suffix }

func (d Driver) allFields() map[string]any {
	fields := map[string]any{}
	for _, name := range slices.Concat(d.PublicCredentialFields, d.PrivateCredentialFields, d.PasswordFields) {
		fields[name] = ""
	}
	maps.Copy(fields, d.Fields)
	return fields
}

func (d Driver) nodeDriver() *unstructured.Unstructured {
	annotations := map[string]string{
		"publicCredentialFields":   strings.Join(d.PublicCredentialFields, ","),
		"privateCredentialFields":  strings.Join(d.PrivateCredentialFields, ","),
		"optionalCredentialFields": strings.Join(d.OptionalCredentialFields, ","),
		"passwordFields":           strings.Join(d.PasswordFields, ","),
		"defaults":                 d.CredentialDefaults,
	}
	maps.DeleteFunc(annotations, func(_, value string) bool { return value == "" })
	obj := newObject(managementVersion.WithKind("NodeDriver"), "", d.Name)
	obj.SetAnnotations(annotations)
	obj.Object["spec"] = object{
		"active": !d.Inactive, "displayName": d.Name, "url": "local://",
		"builtin": slices.ContainsFunc(builtinDrivers, func(b Driver) bool { return b.Name == d.Name }),
	}
	return obj
}

// pinnedSchema is what Rancher writes to a pool's dynamicSchemaSpec.
type pinnedSchema struct {
	ResourceFields map[string]pinnedField `json:"resourceFields"`
}

type pinnedField struct {
	Type    string `json:"type"`
	Default struct {
		StringValue      string   `json:"stringValue"`
		IntValue         int      `json:"intValue"`
		BoolValue        bool     `json:"boolValue"`
		StringSliceValue []string `json:"stringSliceValue"`
	} `json:"default"`
	Nullable    bool   `json:"nullable,omitempty"`
	Create      bool   `json:"create"`
	Update      bool   `json:"update"`
	Description string `json:"description"`
}

func (d Driver) pinnedSchema() string {
	schema := pinnedSchema{ResourceFields: map[string]pinnedField{}}
	for name, value := range d.allFields() {
		field := pinnedField{Create: true, Update: true, Description: d.describe(name)}
		switch value := value.(type) {
		case bool:
			field.Type, field.Default.BoolValue = "boolean", value
		case []string:
			field.Type, field.Default.StringSliceValue, field.Nullable = "array[string]", value, true
		case string:
			field.Type, field.Default.StringValue = "string", value
		}
		if slices.Contains(d.PrivateCredentialFields, name) || slices.Contains(d.PasswordFields, name) {
			field.Type = "password"
		}
		schema.ResourceFields[name] = field
	}
	return string(must(json.Marshal(schema)))
}

func (d Driver) describe(field string) string {
	return fmt.Sprintf("The %s option of node driver %s", field, d.Name)
}
