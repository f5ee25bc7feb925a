package provisioning

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/desire"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/suggest"
)

// emptyValues say "no value" in each type that can.
var emptyValues = jsontree.Object{"string": "", "array": []any{}}

// declare reads a machineConfig, checking it against the driver and the pool's pinned schema.
// A value that says no more than leaving the field out would is left out.
func (c *ownConfig) declare(config *v1alpha1.MachineConfig, sources desire.Sources) *plan.Problem {
	fromSecrets, problem := sources.Resolve("spec.machineConfig.valuesFrom", config.ValuesFrom)
	if problem != nil {
		return problem
	}
	written := jsontree.From(config.Values)
	c.values, c.secretRefs = jsontree.Object{}, map[string]v1alpha1.SecretKeyReference{}
	for _, from := range config.ValuesFrom {
		path := jsontree.Path(from.Path)
		if path.Parent() != "" {
			return plan.Stall(v1alpha1.ReasonInvalidSpec,
				"spec.machineConfig.valuesFrom: %s is not a field of the driver; write \"/\" and the field's name", path)
		}
		written[path.Base()], c.secretRefs[path.Base()] = fromSecrets[path], from.SecretKeyRef
	}
	for _, field := range jsontree.Keys(written) {
		value, err := convertField(c.driver, field, written[field])
		switch {
		case err != nil:
			return plan.Stall(v1alpha1.ReasonInvalidSpec, "spec.machineConfig.values.%s: %v", field, err)
		case value == nil, c.saysNothing(field, value):
		case !c.pinned.Honours(field):
			return plan.Stall(v1alpha1.ReasonInvalidSpec,
				"spec.machineConfig.values.%s is newer than the driver schema that Rancher pinned for this pool, and would be ignored; "+
					"remove it, or add a new pool and then delete this one", field)
		default:
			c.values[field] = value
		}
	}
	return nil
}

// saysNothing reports whether a value is a zero that the field has by default, and has now.
func (c *ownConfig) saysNothing(field string, value any) bool {
	alike := func(other any) bool {
		return jsontree.Equal(value, other) || jsontree.IsEmpty(value) && jsontree.IsEmpty(other)
	}
	return jsontree.IsZero(value) && alike(c.driver.Defaults[field]) && (c.live == nil || alike(c.live[field]))
}

// convertField returns a value in the field's type. Its errors never quote the value, which may be secret.
func convertField(driver rancher.Driver, field string, value any) (any, error) {
	fieldType, known := driver.Types[field]
	switch {
	case !known:
		return nil, fmt.Errorf("%s has no such field; %s", driver.Kind, suggest.Hint(field, slices.Sorted(maps.Keys(driver.Types)),
			fmt.Sprintf("\"kubectl explain %ss\" lists its fields", strings.ToLower(driver.Kind))))
	case value == nil:
		return nil, nil
	case jsontree.IsEmpty(value):
		return emptyValues[fieldType], nil
	case fieldType == "string":
		return toText(value)
	case fieldType == "boolean":
		text, _ := toText(value)
		if text != "true" && text != "false" {
			return nil, errors.New("must be true or false")
		}
		return text == "true", nil
	case fieldType == "array":
		return toTextList(value)
	default:
		return value, nil
	}
}

func toText(value any) (string, error) {
	switch typed := value.(type) {
	case string, bool, int64:
		return fmt.Sprint(typed), nil
	case float64:
		return strconv.FormatFloat(typed, 'f', -1, 64), nil
	default:
		return "", errors.New("must be one string or number; where the driver wants JSON or YAML, write that as a string")
	}
}

func toTextList(value any) ([]any, error) {
	entries, isList := value.([]any)
	if !isList {
		return nil, errors.New("must be a list; put the value in [ ]")
	}
	texts := make([]any, len(entries))
	for i, entry := range entries {
		text, err := toText(entry)
		if err != nil {
			return nil, fmt.Errorf("entry %d %w", i, err)
		}
		texts[i] = text
	}
	return texts, nil
}
