package files

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
)

// spelling finds unknown fields and missing quotes, for which the API server names no cause.
type spelling struct {
	document *Document
	// stored is the manifest that the cluster has, if that is known.
	stored jsontree.Object
	errs   []error
	// explained holds the fields about which the validators have nothing to add.
	explained map[string]bool
}

// metadataSchema stands in for the schema of metadata, which CRDs leave out.
var metadataSchema = func() schema.Structural {
	str := schema.Structural{Generic: schema.Generic{Type: "string"}}
	strs := schema.Structural{AdditionalProperties: &schema.StructuralOrBool{Structural: &str}}
	fields := map[string]schema.Structural{"name": str, "namespace": str, "labels": strs, "annotations": strs}
	for _, name := range jsontree.ShapeOf[metav1.ObjectMeta]().Fields() {
		if _, ok := fields[name]; !ok {
			fields[name] = anything
		}
	}
	return schema.Structural{Properties: fields}
}()

var anything = schema.Structural{Extensions: schema.Extensions{XPreserveUnknownFields: true}}

func (s *spelling) checkRoot(kind *schema.Structural) {
	root := schema.Structural{Properties: maps.Clone(kind.Properties)}
	root.Properties["metadata"] = metadataSchema
	s.checkObject("", s.document.Object, &root)
}

// check returns value, or the text it was written as if it lacks quotes, so that other checks can go on.
func (s *spelling) check(path string, value any, want *schema.Structural) any {
	switch value := value.(type) {
	case jsontree.Object:
		if want.Type == "" || want.Type == "object" {
			s.checkObject(path, value, want)
		}
	case []any:
		for i, item := range value {
			value[i] = s.check(fmt.Sprintf("%s[%d]", path, i), item, cmp.Or(want.Items, &anything))
		}
	case bool, int64, float64:
		return s.checkQuotes(path, value, want)
	}
	return value
}

func (s *spelling) checkObject(path string, object jsontree.Object, want *schema.Structural) {
	child := func(key string) string { return strings.TrimPrefix(path+"."+key, ".") }
	for _, key := range jsontree.Keys(object) {
		var property schema.Structural
		switch declared, known := want.Properties[key]; {
		case known:
			property = declared
		case want.AdditionalProperties != nil:
			property = *cmp.Or(want.AdditionalProperties.Structural, &anything)
		case want.XPreserveUnknownFields || want.XIntOrString:
			property = anything
		default:
			fields := slices.Sorted(maps.Keys(want.Properties))
			hint := text.Hint(key, fields, "remove it, or check its indentation")
			s.errs = append(s.errs, s.document.Errorf(child(key), "unknown field; %s", hint))
			if meant := text.Nearest(key, fields); meant != "" && !hasKey(object, meant) {
				s.explained[child(meant)] = true
			}
			continue
		}
		object[key] = s.check(child(key), object[key], &property)
	}
}

var (
	versionField = regexp.MustCompile(`(?i:version|\.tag)$|Tag$`)
	trailingZero = regexp.MustCompile(`^\d+\.\d*0$`)
)

func (s *spelling) checkQuotes(path string, value any, want *schema.Structural) any {
	if strings.HasPrefix(path, driverValues) {
		return s.checkDriverValue(path, value)
	}
	isVersion := versionField.MatchString(path)
	untypedVersion := want.Type == "" && isVersion
	if want.Type != "string" && !untypedVersion {
		return value
	}
	written := fmt.Sprint(value)
	if _, node := s.document.locate(path); node != nil {
		written = node.Value
	}
	_, isBool := value.(bool)
	var cause string
	switch {
	case isVersion && trailingZero.MatchString(written):
		cause = fmt.Sprintf("unquoted %s is read as the number %v; write %q, in quotes", written, value, written)
	case want.Type != "string":
		return value
	case isDuration(want) && !isBool:
		cause = fmt.Sprintf("must be a duration with a unit; for seconds, write %vs", value)
		written = "1h" // Any that the rules accept.
	case isBool:
		cause = fmt.Sprintf("must be a string, but unquoted %s is read as a boolean; put it in quotes", written)
	default:
		cause = "must be a string, but unquoted it is read as a number; put it in quotes"
	}
	s.errs = append(s.errs, s.document.Errorf(path, "%s", cause))
	s.explained[path] = true
	return written
}

func isDuration(want *schema.Structural) bool {
	return slices.ContainsFunc(want.XValidations, func(rule apiextensionsv1.ValidationRule) bool {
		return strings.Contains(rule.Rule, "duration(self)")
	})
}
