package render

import (
	"cmp"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/cli/files"
	"github.com/drover-dev/drover/internal/engine/record"
)

// Kinds are those that take part in a merge.
var Kinds = []string{v1alpha1.KindClusterV2, v1alpha1.KindMachinePool, v1alpha1.KindClusterTemplate}

// Set is the manifests from one place.
type Set struct {
	clusters  []*v1alpha1.ClusterV2
	templates []*v1alpha1.ClusterTemplate
	// pools are keyed by their cluster.
	pools map[record.Owner][]*v1alpha1.MachinePool
	// place and howToAdd are for messages about what is missing.
	place, howToAdd string
}

func newSet(place, howToAdd string) *Set {
	return &Set{pools: map[record.Owner][]*v1alpha1.MachinePool{}, place: place, howToAdd: howToAdd}
}

// Stored returns the set of the manifests that the API server has in a namespace.
func Stored(objects []jsontree.Object, namespace string) (*Set, error) {
	s := newSet("namespace "+namespace, "apply it, or correct the name")
	for _, object := range objects {
		if err := s.add(object); err != nil {
			return nil, fmt.Errorf("reading %s %s: %w",
				object["kind"], jsontree.Get[string](object, "/metadata/name"), err)
		}
	}
	return s, nil
}

// FromFiles returns the set of the manifests among documents. A namespace, if given, is that of the documents
// that name none, and leaves out those of others.
func FromFiles(documents []files.Document, namespace string) (*Set, error) {
	place := "the files"
	if namespace != "" {
		place += " for namespace " + namespace
	}
	s := newSet(place, "add its file with -f, or correct the name")
	var errs []error
	seen := map[record.Owner]string{}
	for _, document := range documents {
		object := unstructured.Unstructured{Object: document.Object}
		owner := record.Owner{
			Kind: object.GetKind(), Namespace: cmp.Or(object.GetNamespace(), namespace), Name: object.GetName(),
		}
		elsewhere := namespace != "" && owner.Namespace != namespace
		if elsewhere || object.GetAPIVersion() != v1alpha1.GroupVersion.String() {
			continue
		}
		if first := seen[owner]; first != "" {
			errs = append(errs,
				document.Errorf("metadata.name", "is also declared at %s; remove one of the two", first))
		}
		seen[owner] = document.Where()
		errs = append(errs, s.addDocument(document, owner.Namespace))
	}
	return s, errors.Join(errs...)
}

// addDocument adds a manifest as the API server would store it, but for the default of deletionPolicy,
// which would pass for the author's.
func (s *Set) addDocument(document files.Document, namespace string) error {
	const policy = "/spec/deletionPolicy"
	hadPolicy := jsontree.Get[any](document.Object, policy) != nil
	if errs := document.Admit(nil); len(errs) > 0 {
		return errors.Join(errs...)
	}
	if !hadPolicy {
		jsontree.Remove(document.Object, policy)
	}
	jsontree.Set(document.Object, "/metadata/namespace", namespace)
	if err := s.add(document.Object); err != nil {
		return document.Errorf("", "%v", err)
	}
	return nil
}

// add keeps the written spec of every manifest, as a cluster with no template is shown like any other.
func (s *Set) add(object jsontree.Object) (err error) {
	written := v1alpha1.WrittenSpec(text.JSON(object["spec"]))
	switch object["kind"] {
	case v1alpha1.KindClusterV2:
		cluster := &v1alpha1.ClusterV2{Written: written}
		err = jsontree.Into(object, cluster)
		s.clusters = append(s.clusters, cluster)
	case v1alpha1.KindClusterTemplate:
		template := &v1alpha1.ClusterTemplate{Written: written}
		err = jsontree.Into(object, template)
		s.templates = append(s.templates, template)
	case v1alpha1.KindMachinePool:
		pool := &v1alpha1.MachinePool{Written: written}
		err = jsontree.Into(object, pool)
		cluster := record.Owner{
			Kind: v1alpha1.KindClusterV2, Namespace: pool.Namespace, Name: pool.Spec.ClusterRef.Name,
		}
		s.pools[cluster] = append(s.pools[cluster], pool)
	}
	return err
}

// Clusters returns those of a name, or with "" all. It is an error if there is none.
func (s *Set) Clusters(name string) (found []*v1alpha1.ClusterV2, err error) {
	var names []string
	for _, cluster := range s.clusters {
		names = append(names, cluster.Name)
		if name == "" || name == cluster.Name {
			found = append(found, cluster)
		}
	}
	switch {
	case len(names) == 0:
		return nil, fmt.Errorf("there is no ClusterV2 in %s; check -f and --namespace", s.place)
	case len(found) == 0:
		return nil, fmt.Errorf("there is no ClusterV2 %q in %s; %s",
			name, s.place, text.Hint(name, names, "choose one of "+text.FirstOf(names, 5)))
	default:
		return found, nil
	}
}
