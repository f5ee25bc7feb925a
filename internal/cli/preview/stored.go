package preview

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli/files"
	"github.com/drover-dev/drover/internal/engine/record"
)

// fewDocuments is the most for which a preview asks only for what it needs. For more, lists are quicker.
const fewDocuments = 30

// Before implements family.Preview.
func (p *previewer) Before(owner record.Owner) jsontree.Object {
	object, known := p.stored[owner]
	if known {
		return object
	}
	selection, counts := p.selections[owner.Kind]
	if !counts || owner.Name == "" || p.reader.Err() != nil {
		return nil
	}
	object, err := p.listing.Beneath(p.reader.Context(), selection, owner.Namespace, owner.Name)
	p.reader.Fail(selection.Resource, err)
	p.stored[owner] = object
	return object
}

// readStored reads what the documents replace. It returns the time at which a new manifest is younger than all others.
func (p *previewer) readStored(ctx context.Context, documents []files.Document) (youngest time.Time, _ error) {
	addsAny := false
	for _, document := range documents {
		if p.Before(ownerOf(document.Object)) == nil {
			addsAny = true
		}
	}
	// Of two manifests that claim the same, the older wins. An export chooses its names to claim nothing twice.
	mayCompete := addsAny && !p.Exported
	if needsAll := mayCompete || p.Prune; !needsAll || p.reader.Err() != nil {
		return p.Now, p.reader.Err()
	}
	youngest = p.Now
	for _, name := range slices.Sorted(maps.Keys(p.selections)) {
		objects, err := p.listing.Objects(ctx, p.selections[name])
		if err != nil {
			return youngest, fmt.Errorf("reading %s: %w", p.selections[name].Resource.GroupResource(), err)
		}
		for _, object := range objects {
			p.stored[ownerOf(object)] = object
			// This clock may be behind the API server's.
			created := (&unstructured.Unstructured{Object: object}).GetCreationTimestamp()
			if !created.Time.Before(youngest.Truncate(time.Second)) {
				youngest = created.Add(time.Second)
			}
		}
	}
	return youngest, nil
}
