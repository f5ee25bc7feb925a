package family

import (
	"fmt"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// KindRancherCredential is the kind of a Reference to a credential by its name in Rancher's form.
const KindRancherCredential = "credential"

// Reference is an object that a manifest names. Any but a credential of Rancher's is in the manifest's namespace.
// References tell `drover validate` what to look for, `drover plan` what else to decide, and a credential its users.
type Reference struct {
	// Field holds the name.
	Field      string
	Kind, Name string
	// ForRancher is set if Rancher reads the object, and Drover only passes its name on.
	ForRancher bool
}

// IsIndexed reports whether it names something that has to know its users, so that Kind.Naming finds them.
func (r Reference) IsIndexed() bool {
	return slices.Contains([]string{
		v1alpha1.KindCloudCredential, KindRancherCredential, v1alpha1.KindClusterTemplate, v1alpha1.KindRolloutPolicy,
	}, r.Kind)
}

// SourcesIn returns the references of a valuesFrom list.
func SourcesIn(field string, valuesFrom []v1alpha1.ValueFrom) (references []Reference) {
	for i, from := range valuesFrom {
		key := diff.KeyOf(from)
		at := fmt.Sprintf("%s[%d].%s.name", field, i, key.Field())
		references = append(references, Reference{Field: at, Kind: key.Kind, Name: key.Name})
	}
	return references
}

// Sources observes the Secrets among the references that Drover itself reads.
func Sources(r *store.Reader, namespace string, references []Reference) diff.Sources {
	found := diff.Sources{}
	for _, to := range references {
		if to.Kind == rancher.KindSecret && !to.ForRancher {
			found[to.Name] = rancher.SourceSecrets.Get(r, namespace, to.Name).AsSource()
		}
	}
	return found
}

// ConfigMaps is Sources for ConfigMaps.
func ConfigMaps(r *store.Reader, namespace string, references []Reference) diff.ConfigMaps {
	found := diff.ConfigMaps{}
	for _, to := range references {
		if to.Kind == rancher.KindConfigMap && !to.ForRancher {
			found[to.Name] = rancher.SourceConfigMaps.Get(r, namespace, to.Name)
		}
	}
	return found
}

// Claim is something that only one manifest may have.
type Claim struct {
	// Thing names it for people, and is the same only for the same thing.
	Thing string
	// Field asks for it, and Remedy says what to do if another manifest does too.
	Field, Remedy string
	// Identifies is set if a manifest of another name that has the claim stands for the same object in Rancher.
	Identifies bool
}

// InNamespace returns namespace/name, or only the name for a manifest whose file names no namespace.
func InNamespace(manifest v1alpha1.Manifest, name string) string {
	if manifest.GetNamespace() == "" {
		return name
	}
	return manifest.GetNamespace() + "/" + name
}
