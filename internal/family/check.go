package family

import (
	"cmp"
	"fmt"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// Files is what `drover validate` has found beside a manifest, in its namespace.
type Files interface {
	// Manifest returns nil if the files lack it.
	Manifest(kind, name string) v1alpha1.Manifest
	// ClusterWithID returns the cluster that pins an ID, of a kind that Rancher knows by ID alone, or nil.
	ClusterWithID(id string) v1alpha1.Cluster
	// Members returns the manifests of a kind that have this one as their head.
	Members(kind string) []v1alpha1.Manifest
	// Secret returns a Secret's data, or nil if the files do not tell it.
	Secret(name string) map[string]string
	// ConfigMap does the same for a ConfigMap.
	ConfigMap(name string) map[string]string
	// Written returns a field of this manifest as its file spells it.
	Written(field string) string
}

// Finding is one thing that is wrong with a manifest.
type Finding struct {
	Field, Message string
	// Warning is set if the cluster may hold something that makes it right.
	Warning bool
}

// Findings gathers them. Its methods take a nil problem for none.
type Findings []Finding

// Fail adds an error.
func (f *Findings) Fail(field, format string, args ...any) {
	*f = append(*f, Finding{Field: field, Message: fmt.Sprintf(format, args...)})
}

// Warn adds a warning.
func (f *Findings) Warn(field, format string, args ...any) {
	*f = append(*f, Finding{Field: field, Message: fmt.Sprintf(format, args...), Warning: true})
}

// Refuse adds a problem for which the manager refuses a manifest, whatever Rancher has.
func (f *Findings) Refuse(trouble *problem.Problem) {
	if trouble != nil {
		f.Fail(fieldOf(trouble), "%s", trouble.Detail)
	}
}

// RefuseIfNew warns of a value that the manager refuses unless Rancher has it already, which files do not tell.
func (f *Findings) RefuseIfNew(trouble *problem.Problem) {
	if trouble != nil {
		f.Warn(fieldOf(trouble), "%s. Drover refuses this, unless the cluster already has it", trouble.Detail)
	}
}

// RefuseUnlessAdopted adds a value that works nowhere. It only warns if the manifest takes over what may have it.
func (f *Findings) RefuseUnlessAdopted(adopts bool, trouble *problem.Problem) {
	if adopts {
		f.RefuseIfNew(trouble)
	} else {
		f.Refuse(trouble)
	}
}

func fieldOf(trouble *problem.Problem) string { return cmp.Or(trouble.Field, "spec") }

// ValuesFrom checks the keys that a list names, and returns its paths, each with a stand-in for its value.
func (f *Findings) ValuesFrom(files Files, field string, list []v1alpha1.ValueFrom) diff.SecretValues {
	values := diff.SecretValues{}
	for i, from := range list {
		values[jsontree.Path(from.Path)] = diff.SecretValue{Text: "secret"}
		key := diff.KeyOf(from)
		dataOf := files.ConfigMap
		if key.IsSecret() {
			dataOf = files.Secret
		}
		if data := dataOf(key.Name); data != nil {
			_, trouble := key.Read(fmt.Sprintf("%s[%d].%s.key", field, i, key.Field()), &diff.Source{Data: data}, nil)
			f.Refuse(trouble)
		}
	}
	return values
}
