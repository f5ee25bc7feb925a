package simrancher

import (
	"encoding/json"
	"strings"

	apiextv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

type properties = map[string]apiextv1.JSONSchemaProps

var (
	freeForm = apiextv1.JSONSchemaProps{Type: "object", XPreserveUnknownFields: new(true)}
	text     = apiextv1.JSONSchemaProps{Type: "string", Nullable: true}
)

// ManagementCRDs returns the CRDs of management.cattle.io, which Rancher builds at run time.
func ManagementCRDs() []*apiextv1.CustomResourceDefinition {
	specAndStatus := properties{"spec": freeForm, "status": freeForm}
	setting := properties{"value": text, "default": text, "source": text, "customized": {Type: "boolean"}}
	return []*apiextv1.CustomResourceDefinition{
		newCRD(managementVersion.WithKind("Cluster"), apiextv1.ClusterScoped, specAndStatus, true),
		newCRD(managementVersion.WithKind("Node"), apiextv1.NamespaceScoped, specAndStatus, false),
		newCRD(managementVersion.WithKind("NodeDriver"), apiextv1.ClusterScoped, specAndStatus, false),
		newCRD(managementVersion.WithKind("Feature"), apiextv1.ClusterScoped, specAndStatus, false),
		newCRD(podSecurityKind, apiextv1.ClusterScoped, properties{"configuration": freeForm}, false),
		newCRD(managementVersion.WithKind("Setting"), apiextv1.ClusterScoped, setting, false),
		newCRD(managementVersion.WithKind("ClusterRegistrationToken"), apiextv1.NamespaceScoped, specAndStatus, false),
	}
}

// DriverCRDs returns the config, template and machine CRDs of the drivers that are active at first.
func DriverCRDs() (crds []*apiextv1.CustomResourceDefinition) {
	for _, driver := range builtinDrivers {
		if !driver.Inactive {
			crds = append(crds, driver.crds()...)
		}
	}
	return crds
}

func (d Driver) crds() []*apiextv1.CustomResourceDefinition {
	config, spec := properties{}, properties{"common": freeForm, "providerID": text}
	for name, value := range d.allFields() {
		field := text
		switch value.(type) {
		case bool:
			field = apiextv1.JSONSchemaProps{Type: "boolean"}
		case []string:
			field = apiextv1.JSONSchemaProps{
				Type: "array", Nullable: true, Items: &apiextv1.JSONSchemaPropsOrArray{Schema: new(text)},
			}
		}
		spec[name] = field
		if raw := must(json.Marshal(value)); string(raw) != "null" {
			field.Default = &apiextv1.JSON{Raw: raw}
		}
		field.Description = d.describe(name)
		config[name] = field
	}
	template := properties{"clusterName": text, "template": objectOf(properties{"spec": objectOf(spec)})}
	crds := []*apiextv1.CustomResourceDefinition{
		newCRD(configVersion.WithKind(d.kind("Config")), apiextv1.NamespaceScoped, config, false),
		newCRD(machineVersion.WithKind(d.kind("MachineTemplate")), apiextv1.NamespaceScoped,
			properties{"spec": objectOf(template)}, false),
		newCRD(machineVersion.WithKind(d.kind("Machine")), apiextv1.NamespaceScoped,
			properties{"spec": objectOf(spec), "status": freeForm}, true),
	}
	MarkAsProvider(crds[1:]...)
	return crds
}

// ProviderCRDs returns the machine and template CRDs of an infrastructure provider other than Rancher, such
// as Elemental. The simulator plays that provider too.
func ProviderCRDs(machine schema.GroupVersionKind) []*apiextv1.CustomResourceDefinition {
	template := machine.GroupVersion().WithKind(machine.Kind + "Template")
	crds := []*apiextv1.CustomResourceDefinition{
		newCRD(template, apiextv1.NamespaceScoped, properties{"spec": freeForm}, false),
		newCRD(machine, apiextv1.NamespaceScoped, properties{"spec": freeForm, "status": freeForm}, true),
	}
	MarkAsProvider(crds...)
	return crds
}

// MarkAsProvider adds the label without which Cluster API follows no reference to a kind.
func MarkAsProvider(crds ...*apiextv1.CustomResourceDefinition) {
	for _, crd := range crds {
		metav1.SetMetaDataLabel(&crd.ObjectMeta, "cluster.x-k8s.io/"+string(CAPIV1Beta2), crd.Spec.Versions[0].Name)
	}
}

func objectOf(fields properties) apiextv1.JSONSchemaProps {
	return apiextv1.JSONSchemaProps{Type: "object", Properties: fields}
}

func newCRD(
	gvk schema.GroupVersionKind, scope apiextv1.ResourceScope, fields properties, statusSubresource bool,
) *apiextv1.CustomResourceDefinition {
	singular := strings.ToLower(gvk.Kind)
	version := apiextv1.CustomResourceDefinitionVersion{
		Name: gvk.Version, Served: true, Storage: true,
		Schema: &apiextv1.CustomResourceValidation{OpenAPIV3Schema: new(objectOf(fields))},
	}
	if statusSubresource {
		version.Subresources = &apiextv1.CustomResourceSubresources{Status: &apiextv1.CustomResourceSubresourceStatus{}}
	}
	return &apiextv1.CustomResourceDefinition{
		TypeMeta:   metav1.TypeMeta{APIVersion: apiextv1.SchemeGroupVersion.String(), Kind: "CustomResourceDefinition"},
		ObjectMeta: metav1.ObjectMeta{Name: singular + "s." + gvk.Group},
		Spec: apiextv1.CustomResourceDefinitionSpec{
			Group: gvk.Group, Scope: scope, Versions: []apiextv1.CustomResourceDefinitionVersion{version},
			Names: apiextv1.CustomResourceDefinitionNames{
				Kind: gvk.Kind, ListKind: gvk.Kind + "List", Singular: singular, Plural: singular + "s",
			},
		},
	}
}
