package files

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
)

// droverKinds lists the kinds that people write.
var droverKinds = sync.OnceValue(func() []string {
	scheme := runtime.NewScheme()
	utilruntime.Must(v1alpha1.AddToScheme(scheme))
	var kinds []string
	for kind, goType := range scheme.KnownTypes(v1alpha1.GroupVersion) {
		if _, ok := reflect.New(goType).Interface().(metav1.Object); ok && kind != v1alpha1.KindDeletion {
			kinds = append(kinds, kind)
		}
	}
	slices.Sort(kinds)
	return kinds
})

// collect keeps value if it is a Kubernetes object, or its items if it is a List.
func (f *file) collect(value any, node *yaml.Node) {
	object, _ := value.(jsontree.Object)
	d := Document{File: f.name, Index: f.index, Line: node.Line, Object: object, source: node}
	kind := d.unstructured().GetKind()
	items, isSequence := value.([]any)
	bareKustomization := kind == "Kustomization" && object["spec"] == nil
	if bareKustomization || strings.HasPrefix(d.unstructured().GetAPIVersion(), "kustomize.config.k8s.io/") {
		return
	}
	isTypedList := strings.HasSuffix(kind, "List") && hasKey(object, "items")
	switch {
	case isSequence && slices.ContainsFunc(items, meantAsObject):
		f.failf(d.Line, "", "a bare list of objects; separate them with ---, or make them the items of a kind: List")
	case !meantAsObject(value):
		f.foreign = append(f.foreign,
			d.Errorf("", "not a Kubernetes object: it needs apiVersion and kind, or a --- above it is one too many"))
	case kind == "List" || isTypedList:
		f.collectItems(&d)
	default:
		errs := d.checkType()
		f.errs = append(f.errs, errs...)
		if len(errs) == 0 {
			f.documents = append(f.documents, d)
		}
	}
}

func hasKey(object jsontree.Object, key string) bool {
	_, ok := object[key]
	return ok
}

func (f *file) collectItems(list *Document) {
	items, isSequence := list.Object["items"].([]any)
	isOtherType := !isSequence && list.Object["items"] != nil
	if !hasKey(list.Object, "items") || isOtherType {
		f.errs = append(f.errs, list.missing("items", "a list"))
		return
	}
	var nodes []entry
	if _, node := list.locate("items"); node != nil {
		nodes = entries(node)
	}
	for i, item := range items {
		node := list.source
		if i < len(nodes) {
			node = nodes[i].value
		}
		// The items of a typed list, such as SecretList, may leave their type out.
		itemKind := strings.TrimSuffix(list.unstructured().GetKind(), "List")
		object, isObject := item.(jsontree.Object)
		if isObject && itemKind != "" && object["kind"] == nil && object["apiVersion"] == nil {
			object["kind"] = itemKind
			object["apiVersion"] = list.Object["apiVersion"]
		}
		if meantAsObject(item) {
			f.collect(item, node)
		} else {
			f.failf(node.Line, "items", "an item is not a Kubernetes object: it needs apiVersion and kind")
		}
	}
}

// meantAsObject tells a Kubernetes object, however misspelt, from a Chart.yaml or a file of Helm values.
func meantAsObject(value any) bool {
	object, _ := value.(jsontree.Object)
	signs := 0
	for key, value := range object {
		written, _ := value.(string)
		switch text.Nearest(key, []string{"apiVersion", "kind", "metadata", "spec"}) {
		case "":
			continue
		case "apiVersion", "kind":
			if strings.HasPrefix(written, v1alpha1.GroupVersion.Group) || slices.Contains(droverKinds(), written) {
				return true
			}
			signs++
		default:
			signs++
		}
	}
	return signs >= 2
}

// missing reports a top-level key that is absent, misspelt or of another type.
func (d *Document) missing(key, want string) error {
	if hasKey(d.Object, key) {
		return d.Errorf(key, "must be %s", want)
	}
	if written := text.Nearest(key, jsontree.Keys(d.Object)); written != "" {
		return d.Errorf(written, "unknown field; did you mean %q?", key)
	}
	return d.Errorf(key, "required; add it")
}

// checkType refuses an apiVersion or kind by which one of our objects would pass for another's.
func (d *Document) checkType() []error {
	var errs []error
	for _, key := range []string{"apiVersion", "kind"} {
		if written, _ := d.Object[key].(string); written == "" {
			errs = append(errs, d.missing(key, "a string that is not empty"))
		}
	}
	if len(errs) > 0 {
		return errs
	}
	return d.checkTypeSpelling()
}

func (d *Document) checkTypeSpelling() []error {
	apiVersion := d.unstructured().GetAPIVersion()
	kind := d.unstructured().GetKind()
	ours := v1alpha1.GroupVersion
	ourKind := slices.Contains(droverKinds(), kind)
	group, _, hasGroup := strings.Cut(strings.ToLower(apiVersion), "/")
	core := text.Nearest(kind, []string{"Secret", "ConfigMap", "List"})
	switch {
	case apiVersion == ours.String() && kind == v1alpha1.KindDeletion:
		return []error{d.Errorf("kind", "only Drover creates Deletions; remove this one from the file")}
	case apiVersion == ours.String() && !ourKind:
		hint := text.Hint(kind, droverKinds(), "use one of "+strings.Join(droverKinds(), ", "))
		return []error{d.Errorf("kind", "%s has no such kind; %s", ours, hint)}
	case apiVersion == ours.String():
		return nil
	case text.Nearest(group, []string{ours.Group}) != "", ourKind && d.meantAsOurs(group, hasGroup):
		return []error{d.Errorf("apiVersion", "unknown API version %q; did you mean %q?", apiVersion, ours)}
	case len(validation.IsDNS1035Label(strings.ToLower(kind))) > 0:
		return []error{d.Errorf("kind", "must be ASCII letters and digits; type it again")}
	case !hasGroup && core != "" && core != kind:
		return []error{d.Errorf("kind", "unknown kind; did you mean %q?", core)}
	case !hasGroup && core != "" && apiVersion != "v1":
		return []error{d.Errorf("apiVersion", "unknown API version %q; did you mean \"v1\"?", apiVersion)}
	}
	return nil
}

// meantAsOurs tells one of our kinds from another project's of the same name, such as Cluster API's MachinePool.
func (d *Document) meantAsOurs(group string, hasGroup bool) bool {
	return !hasGroup || strings.Contains(group, "drover") || d.hasOurSpec()
}

// hasOurSpec reports whether the spec has all that our kind of that name requires, and mostly fields of that kind.
func (d *Document) hasOurSpec() bool {
	load, known := schemas()[d.unstructured().GetKind()]
	if !known {
		return false
	}
	s, err := load()
	if err != nil {
		return false
	}
	ours := s.structural.Properties["spec"]
	spec := jsontree.Get[jsontree.Object](d.Object, "/spec")
	lacks := func(key string) bool { return !hasKey(spec, key) }
	if ours.ValueValidation != nil && slices.ContainsFunc(ours.ValueValidation.Required, lacks) {
		return false
	}
	shared := 0
	for key := range spec {
		if _, found := ours.Properties[key]; found {
			shared++
		}
	}
	return 2*shared > len(spec)
}
