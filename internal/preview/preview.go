package preview

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/client-go/dynamic"

	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/manifest"
	"github.com/drover-dev/drover/internal/observe"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// Options say how the manifests would be applied.
type Options struct {
	observe.Observer
	// Namespace is for objects that name none. With EnforceNamespace, naming another is an error.
	Namespace        string
	EnforceNamespace bool
	// Prune counts as deleted the manifests, in the documents' namespaces, that are not among them.
	Prune bool
	Now   time.Time
}

// previewer is the state of one call of Run.
type previewer struct {
	Options
	listing *store.Listing
	reader  *store.Reader
	// stored holds the manifests that the cluster has; applied and pruned are laid over them.
	stored, applied, pruned map[rancher.Owner]jsontree.Object
	// assumed names the Secrets that could not be read.
	assumed map[string]bool
	result  Result
}

// Run previews the documents. It only reads, and lists each kind once however many clusters there are.
func Run(ctx context.Context, client dynamic.Interface, documents []manifest.Document, options Options) (*Result, error) {
	p := &previewer{
		Options: options, assumed: map[string]bool{},
		stored: map[rancher.Owner]jsontree.Object{}, applied: map[rancher.Owner]jsontree.Object{}, pruned: map[rancher.Owner]jsontree.Object{},
	}
	documents, err := p.relevant(documents)
	if err != nil {
		return nil, err
	}
	p.listing = newListing(client, documents)
	p.reader = p.listing.Reader(ctx)
	if err := p.overlay(ctx, documents); err != nil {
		return nil, err
	}
	touched := p.touched()
	// Credentials go first, because clusters wait for their Secrets.
	for _, owner := range touched {
		if owner.Kind == kindCredential {
			p.previewCredential(owner)
		}
	}
	for _, owner := range touched {
		switch owner.Kind {
		case kindClusterV2:
			p.previewClusterV2(owner)
		case kindGKECluster:
			p.previewGKECluster(owner)
		case kindBackup:
			p.previewRuns(owner)
		}
	}
	if err := p.reader.Err(); err != nil {
		return nil, err
	}
	p.admitUnknowns()
	return &p.result, nil
}

// moment takes the manifests for settled, and knows of no earlier attempt.
func (p *previewer) moment() plan.Moment { return plan.Moment{Now: p.Now} }

// touched returns the decisions that the documents bear on: each is a credential, a cluster or,
// under the kind of a backup, the runs of a cluster.
func (p *previewer) touched() []rancher.Owner {
	keys := map[rancher.Owner]bool{}
	for _, manifests := range []map[rancher.Owner]jsontree.Object{p.stored, p.applied} {
		for owner, object := range manifests {
			if owner.Kind != kindSecret && (p.changes(owner) || slices.ContainsFunc(references(owner.Namespace, object), p.bearsOnUsers)) {
				keys[decidedWith(owner, object)] = true
			}
		}
	}
	return slices.SortedFunc(maps.Keys(keys), func(a, b rancher.Owner) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind, b.Kind))
	})
}

func (p *previewer) changes(owner rancher.Owner) bool {
	return p.applied[owner] != nil || p.pruned[owner] != nil
}

// bearsOnUsers leaves out a credential that stays, as rotating one changes no cluster.
func (p *previewer) bearsOnUsers(owner rancher.Owner) bool {
	return p.changes(owner) && (owner.Kind != kindCredential || p.pruned[owner] != nil || p.stored[owner] == nil)
}

func decidedWith(owner rancher.Owner, object jsontree.Object) rancher.Owner {
	if kind := kinds[owner.Kind].decidedWith; kind != "" {
		owner.Kind, owner.Name = kind, jsontree.Get[string](object, "/spec/clusterRef/name")
	}
	return owner
}

// references lists the Secrets and CloudCredentials that a manifest names.
func references(namespace string, object jsontree.Object) (named []rancher.Owner) {
	add := func(kind string, in any, path jsontree.Path) {
		named = append(named, rancher.Owner{Kind: kind, Namespace: namespace, Name: jsontree.Get[string](in, path)})
	}
	add(kindSecret, object, "/spec/secretRef/name")
	add(kindCredential, object, "/spec/cloudCredentialRef/name")
	add(kindCredential, object, "/spec/s3CredentialRef/name")
	for _, from := range slices.Concat(jsontree.Get[[]any](object, "/spec/valuesFrom"), jsontree.Get[[]any](object, "/spec/machineConfig/valuesFrom")) {
		add(kindSecret, from, "/secretKeyRef/name")
	}
	return named
}

func (p *previewer) admitUnknowns() {
	if len(p.assumed) > 0 {
		p.result.Unknowns = append(p.result.Unknowns, fmt.Sprintf(
			"You may not read these Secrets, so the plan assumes that they exist and are unchanged: %s. "+
				"If one has changed, a credential may be rotated or machines restarted or replaced, and the plan ID may differ.",
			strings.Join(slices.Sorted(maps.Keys(p.assumed)), ", ")))
	}
	if narrowed := p.listing.Narrowed(); len(narrowed) > 0 {
		p.result.Unknowns = append(p.result.Unknowns, fmt.Sprintf(
			"You may not list these in all namespaces, so the plan knows only of those in the manifests' own: %s.", strings.Join(narrowed, ", ")))
	}
}
