package files

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

const driverValues = "spec.machineConfig.values."

// checkDriverValue refuses a number that would reach a node driver as other text than the file has.
// The manager sees only the number, and so cannot tell. A price is the same however it is spelt.
func (s *spelling) checkDriverValue(path string, value any) any {
	read := fmt.Sprint(value)
	switch number := value.(type) {
	case bool:
		return value
	case float64:
		read = strconv.FormatFloat(number, 'f', -1, 64)
	}
	written := s.document.Written(path)
	storedValues := jsontree.Get[jsontree.Object](s.stored, "/spec/machineConfig/values")
	stored := storedValues[strings.TrimPrefix(path, driverValues)]
	if unchanged := stored != nil && jsontree.Equal(stored, value); unchanged {
		return value
	}
	if written == "" || written == read || path == driverValues+"spotPrice" {
		return value
	}
	s.errs = append(s.errs, s.document.Errorf(path, "without quotes YAML rewrites this number, "+
		"as it does 1.10 to 1.1 and 0755 to 493, and the driver gets other text; put what you mean in quotes. "+
		"A running pool has the rewritten text, and any other replaces its machines"))
	return written
}
