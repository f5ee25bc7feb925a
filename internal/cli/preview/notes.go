package preview

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
	"github.com/drover-dev/drover/internal/store/listing"
)

// These methods implement family.Preview.

// notes are what the families have told a preview.
type notes struct {
	// assumed names the Secrets that could not be read, and assumedConfigMaps the ConfigMaps.
	assumed, assumedConfigMaps map[string]bool
	// hidden names, by namespace, the management clusters that could not be read.
	hidden map[string][]string
	// revised are the manifests whose users have to be decided too.
	revised map[record.Owner]bool
	// relabelled is keyed by namespace.
	relabelled map[string][]family.Relabelled
	// expected holds Rancher's objects as restores will leave them.
	expected map[record.Owner]jsontree.Object
}

func newNotes() notes {
	return notes{
		assumed: map[string]bool{}, assumedConfigMaps: map[string]bool{}, hidden: map[string][]string{},
		revised: map[record.Owner]bool{}, expected: map[record.Owner]jsontree.Object{},
		relabelled: map[string][]family.Relabelled{},
	}
}

func (p *previewer) Reader() *store.Reader     { return p.reader }
func (p *previewer) Listing() *listing.Listing { return p.listing }

func (p *previewer) Applies(owner record.Owner) bool {
	return p.applied[owner] != nil || p.configMaps[owner]
}
func (p *previewer) Prunes(owner record.Owner) bool { return p.pruned[owner] != nil }

func (p *previewer) Revise(owner record.Owner)                   { p.revised[owner] = true }
func (p *previewer) Expect(object jsontree.Object)               { p.expected[ownerOf(object)] = object }
func (p *previewer) Expected(owner record.Owner) jsontree.Object { return p.expected[owner] }

func (p *previewer) Assumes(namespace, secret string) bool {
	owner := record.Owner{Kind: rancher.KindSecret, Namespace: namespace, Name: secret}
	if p.Applies(owner) || !p.listing.Denied(rancher.SecretResource.GroupResource(), namespace) {
		return false
	}
	p.assumed[namespace+"/"+secret] = true
	return true
}

func (p *previewer) AssumesConfigMap(namespace, name string) bool {
	owner := record.Owner{Kind: rancher.KindConfigMap, Namespace: namespace, Name: name}
	if p.Applies(owner) || !p.listing.Denied(rancher.ConfigMaps.Resource.GroupResource(), namespace) {
		return false
	}
	p.assumedConfigMaps[namespace+"/"+name] = true
	return true
}

func (p *previewer) HiddenClusters(namespace string) []string {
	if hidden, asked := p.hidden[namespace]; asked {
		return hidden
	}
	hidden := rancher.HiddenClusters(p.listing, p.reader, namespace)
	p.hidden[namespace] = hidden
	if len(hidden) > 0 {
		p.Unknown("You may not read the management clusters %s, "+
			"so the plan assumes that no manifest is for one of them.", strings.Join(hidden, ", "))
	}
	return hidden
}

func (p *previewer) Unknown(format string, args ...any) {
	if sentence := fmt.Sprintf(format, args...); !slices.Contains(p.result.Unknowns, sentence) {
		p.result.Unknowns = append(p.result.Unknowns, sentence)
	}
}

// admitUnknowns says in the result what was assumed, and what could not be listed.
func (p *previewer) admitUnknowns() {
	if len(p.assumed) > 0 {
		p.Unknown("You may not read these Secrets, so the plan assumes that they exist and are unchanged: %s. "+
			"If one has changed, a credential may be rotated or machines restarted or replaced, "+
			"and the plan ID may differ.", strings.Join(slices.Sorted(maps.Keys(p.assumed)), ", "))
	}
	if len(p.assumedConfigMaps) > 0 {
		p.Unknown("You may not list ConfigMaps, so the plan assumes that these exist and are unchanged: %s. "+
			"If one has changed, machines may be restarted or replaced, and the plan ID may differ.",
			strings.Join(slices.Sorted(maps.Keys(p.assumedConfigMaps)), ", "))
	}
	if narrowed := p.listing.Narrowed(); len(narrowed) > 0 {
		p.Unknown("You may not list these in all namespaces, "+
			"so the plan knows only of those in the manifests' own: %s.", strings.Join(narrowed, ", "))
	}
}
