package rke2

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/rancher"
)

// emptyValues say "no value" in each type that can.
var emptyValues = jsontree.Object{"string": "", "array": []any{}}

// convertField returns a value in the field's type. Its errors never quote the value, which may be secret.
func convertField(driver rancher.Driver, field string, value any) (any, error) {
	fieldType, known := driver.Types[field]
	switch {
	case !known:
		explain := fmt.Sprintf("\"kubectl explain %ss\" lists its fields", strings.ToLower(driver.Kind))
		hint := text.Hint(field, slices.Sorted(maps.Keys(driver.Types)), explain)
		return nil, fmt.Errorf("%s has no such field; %s", driver.Kind, hint)
	case value == nil:
		return nil, nil
	case jsontree.IsEmpty(value):
		return emptyValues[fieldType], nil
	case fieldType == "string":
		return toText(value)
	case fieldType == "boolean":
		written, _ := toText(value)
		if written != "true" && written != "false" {
			return nil, errors.New("must be true or false")
		}
		return written == "true", nil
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
		return "", errors.New(
			"must be one string or number; where the driver wants JSON or YAML, write that as a string")
	}
}

func toTextList(value any) ([]any, error) {
	entries, isList := value.([]any)
	if !isList {
		return nil, errors.New("must be a list; put the value in [ ]")
	}
	texts := make([]any, len(entries))
	for i, entry := range entries {
		written, err := toText(entry)
		if err != nil {
			return nil, fmt.Errorf("entry %d %w", i, err)
		}
		texts[i] = written
	}
	return texts, nil
}
