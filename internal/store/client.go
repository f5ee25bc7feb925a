package store

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
)

// NewClient returns a dynamic client that parses each answer once, where client-go's own parses a list five times.
// Its watches leave out managedFields, and so do its lists of all but manifests.
func NewClient(config *rest.Config) (dynamic.Interface, error) {
	manifests, err := newClient(config, jsontree.Parse)
	if err != nil {
		return nil, err
	}
	others, err := newClient(config, jsontree.ParseBareList)
	return byGroup{manifests, others}, err
}

type byGroup struct{ manifests, others dynamic.Interface }

// Resource implements dynamic.Interface.
func (c byGroup) Resource(resource schema.GroupVersionResource) dynamic.NamespaceableResourceInterface {
	if resource.Group == v1alpha1.GroupVersion.Group {
		return c.manifests.Resource(resource)
	}
	return c.others.Resource(resource)
}

type parser func([]byte) (jsontree.Object, error)

func newClient(config *rest.Config, parseList parser) (dynamic.Interface, error) {
	config = dynamic.ConfigFor(config)
	config.GroupVersion = nil
	serializers := slices.Clone(config.NegotiatedSerializer.SupportedMediaTypes())
	for i, info := range serializers {
		if info.MediaType == runtime.ContentTypeJSON {
			serializers[i].Serializer = singlePass{info.Serializer, parseList}
			serializers[i].StreamSerializer = &runtime.StreamSerializerInfo{
				EncodesAsText: true,
				Serializer:    eventSerializer{info.StreamSerializer.Serializer},
				Framer:        eventFramer{info.StreamSerializer.Framer},
			}
		}
	}
	config.NegotiatedSerializer = withSerializers{config.NegotiatedSerializer, serializers}
	client, err := rest.UnversionedRESTClientFor(config)
	if err != nil {
		return nil, err
	}
	return dynamic.New(client), nil
}

type withSerializers struct {
	runtime.NegotiatedSerializer
	serializers []runtime.SerializerInfo
}

// SupportedMediaTypes implements runtime.NegotiatedSerializer.
func (w withSerializers) SupportedMediaTypes() []runtime.SerializerInfo { return w.serializers }

// singlePass decodes objects and lists. It leaves errors, and whatever else is unusual,
// to the serializer that it wraps.
type singlePass struct {
	runtime.Serializer
	parseList parser
}

// Decode implements runtime.Decoder.
func (s singlePass) Decode(
	data []byte, defaults *schema.GroupVersionKind, into runtime.Object,
) (runtime.Object, *schema.GroupVersionKind, error) {
	parsed, err := s.parserFor(into)(data)
	object := unstructured.Unstructured{Object: parsed}
	if kind := object.GroupVersionKind(); err == nil && kind.Kind != "" && kind.Kind != "Status" {
		switch target := into.(type) {
		case nil:
			return &object, &kind, nil
		case *unstructured.Unstructured:
			*target = object
			return target, &kind, nil
		case *unstructured.UnstructuredList:
			*target = splitList(object)
			return target, &kind, nil
		}
	}
	return s.Serializer.Decode(data, defaults, into)
}

func (s singlePass) parserFor(into runtime.Object) parser {
	switch into.(type) {
	case nil: // Only the object of a watch event has no target.
		return jsontree.ParseBare
	case *unstructured.UnstructuredList:
		return s.parseList
	default:
		return jsontree.Parse
	}
}

func splitList(whole unstructured.Unstructured) unstructured.UnstructuredList {
	entries := jsontree.Get[[]any](whole.Object, "/items")
	list := unstructured.UnstructuredList{Object: whole.Object, Items: make([]unstructured.Unstructured, len(entries))}
	delete(list.Object, "items")
	for i, entry := range entries {
		listed := &list.Items[i]
		listed.Object, _ = entry.(jsontree.Object)
		// The items of a built-in kind do not repeat the kind.
		if listed.GetKind() == "" {
			listed.SetAPIVersion(whole.GetAPIVersion())
			listed.SetKind(strings.TrimSuffix(whole.GetKind(), "List"))
		}
	}
	return list
}
