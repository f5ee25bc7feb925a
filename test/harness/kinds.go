package harness

import (
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
)

// emptyLists is keyed by the kind of the items. It comes from the scheme, so that no suite can overlook a new kind.
var emptyLists = func() map[string]client.ObjectList {
	scheme := runtime.NewScheme()
	utilruntime.Must(v1alpha1.AddToScheme(scheme))
	lists := map[string]client.ObjectList{}
	for name := range scheme.KnownTypes(v1alpha1.GroupVersion) {
		obj, _ := scheme.New(v1alpha1.GroupVersion.WithKind(name)) // The scheme has just named it.
		if list, isList := obj.(client.ObjectList); isList {
			lists[strings.TrimSuffix(name, "List")] = list
		}
	}
	return lists
}()

// ManifestKinds returns all of Drover's kinds, by name.
func ManifestKinds() (kinds []schema.GroupVersionKind) {
	for _, name := range slices.Sorted(maps.Keys(emptyLists)) {
		kinds = append(kinds, v1alpha1.GroupVersion.WithKind(name))
	}
	return kinds
}

// ManifestLists returns an empty list of each of those.
func ManifestLists() (lists []client.ObjectList) {
	for _, kind := range ManifestKinds() {
		list, _ := emptyLists[kind.Kind].DeepCopyObject().(client.ObjectList)
		lists = append(lists, list)
	}
	return lists
}
