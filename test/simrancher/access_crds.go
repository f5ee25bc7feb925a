package simrancher

import (
	apiextv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

var (
	projectKind       = managementVersion.WithKind("Project")
	crtbKind          = managementVersion.WithKind("ClusterRoleTemplateBinding")
	prtbKind          = managementVersion.WithKind("ProjectRoleTemplateBinding")
	roleTemplateKind  = managementVersion.WithKind("RoleTemplate")
	userKind          = managementVersion.WithKind("User")
	userAttributeKind = managementVersion.WithKind("UserAttribute")
	authConfigKind    = managementVersion.WithKind("AuthConfig")
)

// AccessCRDs returns the CRDs of projects, role templates, their bindings, users and providers.
func AccessCRDs() []*apiextv1.CustomResourceDefinition {
	crtb := textFields("userName", "userPrincipalName", "groupName", "groupPrincipalName", "roleTemplateName",
		"clusterName")
	crtb["status"] = freeForm
	prtb := textFields("userName", "userPrincipalName", "groupName", "groupPrincipalName", "roleTemplateName",
		"projectName", "serviceAccount")
	crds := []*apiextv1.CustomResourceDefinition{
		newCRD(projectKind, apiextv1.NamespaceScoped, properties{"spec": projectSchema(), "status": freeForm}, false),
		newCRD(crtbKind, apiextv1.NamespaceScoped, crtb, true),
		newCRD(prtbKind, apiextv1.NamespaceScoped, prtb, false),
	}
	for _, kind := range []schema.GroupVersionKind{roleTemplateKind, userKind, userAttributeKind, authConfigKind} {
		crd := newCRD(kind, apiextv1.ClusterScoped, nil, false)
		crd.Spec.Versions[0].Schema.OpenAPIV3Schema = new(freeForm)
		crds = append(crds, crd)
	}
	return crds
}

func projectSchema() apiextv1.JSONSchemaProps {
	limit := textFields("pods", "services", "replicationControllers", "secrets", "configMaps",
		"persistentVolumeClaims", "servicesNodePorts", "servicesLoadBalancers", "requestsCpu", "requestsMemory",
		"requestsStorage", "limitsCpu", "limitsMemory")
	limit[extendedQuota] = apiextv1.JSONSchemaProps{
		Type: "object", AdditionalProperties: &apiextv1.JSONSchemaPropsOrBool{Allows: true, Schema: new(text)},
	}
	fields := textFields("displayName", "description", "clusterName")
	fields[projectQuota] = objectOf(properties{"limit": objectOf(limit), "usedLimit": objectOf(limit)})
	fields[defaultQuota] = objectOf(properties{"limit": objectOf(limit)})
	fields[containerLimit] = objectOf(textFields("requestsCpu", "requestsMemory", "limitsCpu", "limitsMemory"))
	spec := objectOf(fields)
	spec.Required = []string{"clusterName", "displayName"}
	return spec
}

func textFields(names ...string) properties {
	fields := properties{}
	for _, name := range names {
		fields[name] = apiextv1.JSONSchemaProps{Type: "string"}
	}
	return fields
}
