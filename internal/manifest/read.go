package manifest

import (
	"errors"
	"io"
)

// Read returns every Kubernetes object in the given files, folders and "-" (stdin).
func Read(_ []string, _ io.Reader) ([]Document, error) { return nil, errors.ErrUnsupported }

// Admit checks and defaults one of Drover's kinds as the API server would.
func (d *Document) Admit(_ map[string]any) []error { return []error{errors.ErrUnsupported} }
