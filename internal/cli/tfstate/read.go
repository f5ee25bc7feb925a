package tfstate

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/family"
)

// Limits on a state.
const (
	// maxSize bounds its bytes.
	maxSize = 256 << 20
	// maxValues bounds its values, maxInstances its resource instances, and maxAddress the bytes of each one's address.
	maxValues    = 5_000_000
	maxInstances = 200_000
	maxAddress   = 1024
	// maxDepth bounds the nesting of its arrays and objects.
	maxDepth = 200
)

const (
	passState  = "pass the output of terraform state pull or terraform show -json"
	splitState = "name the clusters to export instead"
)

// document has the top-level keys of every JSON file that may be taken for a state.
type document struct {
	// A state file:
	Version   int
	Resources []struct {
		Module, Mode, Type, Name string
		Instances                []struct {
			IndexKey   any `json:"index_key"`
			Deposed    string
			Attributes json.RawMessage
		}
	}
	// terraform show -json:
	FormatVersion string `json:"format_version"`
	Values        struct {
		RootModule module `json:"root_module"`
	}
	// Neither:
	PlannedValues *struct{} `json:"planned_values"`
	Backend       *struct{}
	Encryption    string `json:"encryption_version"`
}

type module struct {
	Resources []instance
	Children  []module `json:"child_modules"`
}

// instance is one object of a resource, as terraform show -json gives it.
type instance struct {
	Address, Mode, Type string
	Deposed             string `json:"deposed_key"`
	Values              json.RawMessage
}

// Read decodes a state file of version 4, or the output of terraform show -json.
// The families tell which clouds' clusters to look for.
func Read(stream io.Reader, families family.List) (*State, error) {
	content, err := text.Read(stream, maxSize)
	if err != nil {
		return nil, err
	}
	if err := checkShape(content); err != nil {
		return nil, err
	}
	var d document
	if err := json.Unmarshal(content, &d); err != nil {
		return nil, fmt.Errorf("%s; %s", describe(err, content), passState)
	}
	instances, err := d.instances()
	if err != nil {
		return nil, fmt.Errorf("%w; %s", err, passState)
	}
	if len(instances) > maxInstances {
		return nil, fmt.Errorf("more than the limit of %d resource instances; %s", maxInstances, splitState)
	}
	return identify(instances, families.Hosted())
}

// describe words an error of encoding/json, whose own messages quote the input.
func describe(err error, content []byte) string {
	if len(bytes.TrimSpace(content)) == 0 {
		return "empty"
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + bytes.Count(content[:syntax.Offset], []byte("\n"))
		return fmt.Sprintf("line %d: not valid JSON, or cut short", line)
	}
	return "JSON, but not a Terraform state"
}

// checkShape bounds what decoding would take: each value becomes a struct many times its size.
func checkShape(content []byte) error {
	depth, values, inString := 0, 0, false
	for i := 0; i < len(content); i++ {
		switch c := content[i]; {
		case c == '"':
			inString = !inString
		case inString && c == '\\':
			i++
		case inString:
			continue
		case c == ',':
			values++
		case c == '[' || c == '{':
			depth++
			values++
		case c == ']' || c == '}':
			depth--
		}
		if depth > maxDepth {
			return fmt.Errorf("nested deeper than the limit of %d levels", maxDepth)
		}
		if values > maxValues {
			return fmt.Errorf("more than the limit of %d values; %s", maxValues, splitState)
		}
	}
	return nil
}

func (d *document) instances() ([]instance, error) {
	switch {
	case d.Encryption != "":
		return nil, errors.New("an encrypted state")
	case d.PlannedValues != nil:
		return nil, errors.New("a plan, not a state")
	case d.Backend != nil:
		return nil, errors.New("the settings of a backend, not its state")
	case strings.HasPrefix(d.FormatVersion, "0."), strings.HasPrefix(d.FormatVersion, "1."):
		return d.Values.RootModule.appendInstances(nil), nil
	case d.Version != 4:
		return nil, errors.New("not a state of version 4, which Terraform writes since 0.12")
	}
	var all []instance
	for _, r := range d.Resources {
		address := strings.TrimPrefix(r.Module+"."+r.Type+"."+r.Name, ".")
		if len(address) > maxAddress {
			return nil, fmt.Errorf("an address is longer than the limit of %d bytes", maxAddress)
		}
		// One past the limit is enough to tell.
		for _, i := range r.Instances[:min(len(r.Instances), maxInstances+1-len(all))] {
			all = append(all, instance{address + index(i.IndexKey), r.Mode, r.Type, i.Deposed, i.Attributes})
		}
	}
	return all, nil
}

func (m *module) appendInstances(all []instance) []instance {
	all = append(all, m.Resources...)
	for _, child := range m.Children {
		all = child.appendInstances(all)
	}
	return all
}
