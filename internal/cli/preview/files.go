package preview

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/rke2"
	"github.com/drover-dev/drover/internal/observe"
	"github.com/drover-dev/drover/internal/rancher"
)

// fileEdits tells what follows from the documents' changes to the sources of a cluster's machineSelectorFiles.
// They are no steps of Drover's, so they are in no plan ID.
func (p *previewer) fileEdits(in rke2.Input) (sentences []string, restarts []*plan.Step) {
	if in.Live == nil {
		return nil, nil
	}
	byName := func(a, b rke2.Reference) int { return cmp.Compare(a.String(), b.String()) }
	for _, reference := range slices.SortedFunc(maps.Keys(in.Referents), byName) {
		owner := record.Owner{Kind: reference.Kind, Namespace: in.Namespace, Name: reference.Name}
		after := in.Referents[reference]
		if after == nil || !p.changes(owner) {
			continue
		}
		resource := resourceOf(kindSecret).WithVersion("v1")
		if reference.Kind == rke2.KindConfigMap {
			resource = observe.ConfigMaps.Resource
		}
		before, forbidden := p.listing.Stored(p.reader, resource, owner.Namespace, owner.Name)
		if forbidden {
			p.result.Unknowns = append(p.result.Unknowns, fmt.Sprintf("You may not read %s, which cluster %s uses. "+
				"If the files change it, Rancher may restart machines at once.", owner, in.Name))
		}
		if before == nil {
			continue
		}
		if edit := in.RateFileEdit(reference, rancher.ReadReferent(before), after); len(edit.Keys) > 0 {
			sentences, restarts = append(sentences, describeFileEdit(reference, edit)), append(restarts, &edit.Restart)
		}
	}
	return sentences, restarts
}

func describeFileEdit(object rke2.Reference, edit rke2.FileEdit) string {
	effect := "restarts no machine"
	if edit.Restart.Machines > 0 {
		effect = "restarts " + text.Count(edit.Restart.Machines, "machine")
	}
	when := "No approval, window or suspension holds that back"
	if edit.Pinned {
		when = "Until its hash in the cluster's spec has changed too, Rancher configures no node"
	}
	return fmt.Sprintf("%s of machineSelectorFiles changes in %s: Rancher delivers it and %s. %s",
		object, strings.Join(edit.Keys, ", "), effect, when)
}
