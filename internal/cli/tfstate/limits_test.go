package tfstate

import (
	"strings"
	"testing"
)

func TestStateThatWouldExhaustMemoryIsRefused(t *testing.T) {
	resource := func(module string, instances int) string {
		return `{"version": 4, "resources": [{"module": "` + module + `", "mode": "managed", ` +
			`"type": "a", "name": "b", "instances": [` +
			strings.Repeat("{},", instances-1) + `{}]}]}`
	}
	for want, state := range map[string]string{
		"values":             `{"version": 4, "resources": [` + strings.Repeat("{},", maxValues/2) + `{}]}`,
		"resource instances": resource("", maxInstances+1),
		"an address":         resource("module."+strings.Repeat("m", maxAddress), 2),
	} {
		if _, err := read(state); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("too many or long %s: %v", want, err)
		}
	}
}
