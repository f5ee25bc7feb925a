package rancher

import (
	"maps"

	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/store"
)

// PodSecurityKey holds the file in the Secret that the webhook renders from a template.
const PodSecurityKey = "admission-config-psact"

// PodSecurity is the content of a Pod Security template, without the empty values that rendering drops.
type PodSecurity struct {
	Defaults   map[string]string   `json:"defaults,omitempty"`
	Exemptions map[string][]string `json:"exemptions,omitempty"`
}

// ReadPodSecurityTemplate returns the view of a PodSecurityAdmissionConfigurationTemplate.
func ReadPodSecurityTemplate(raw jsontree.Object) *PodSecurity {
	return readPodSecurity(raw["configuration"])
}

// readRenderedPodSecurity reads the admission configuration file that the webhook makes of a template.
func readRenderedPodSecurity(file string) *PodSecurity {
	var admission jsontree.Object
	if file == "" || yaml.Unmarshal([]byte(file), &admission) != nil {
		return nil
	}
	return readPodSecurity(jsontree.Entry(admission, "/plugins", "name", "PodSecurity")["configuration"])
}

func readPodSecurity(configuration any) *PodSecurity {
	var content PodSecurity
	if configuration == nil || jsontree.Into(configuration, &content) != nil {
		return nil
	}
	maps.DeleteFunc(content.Defaults, func(_, value string) bool { return value == "" })
	maps.DeleteFunc(content.Exemptions, func(_ string, names []string) bool { return len(names) == 0 })
	return &content
}

// PodSecurityTemplates are found by name.
var PodSecurityTemplates = store.Kind[PodSecurity]{
	Selection: Global(ManagementGroup, "podsecurityadmissionconfigurationtemplates"),
	Read:      ReadPodSecurityTemplate,
}
