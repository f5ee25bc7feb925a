package preview

import (
	"context"
	"fmt"
	"time"

	"k8s.io/client-go/dynamic"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/deletion"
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
	// orphans are the pruned manifests that have no finalizer to act on that, by the decision that they were part of.
	orphans map[rancher.Owner][]rancher.Owner
	// revised is true of the credentials that get a new Secret, to which their clusters will move.
	revised map[rancher.Owner]bool
	// assumed names the Secrets that could not be read.
	assumed map[string]bool
	// secrets are those that each cluster's decision knows of.
	secrets map[rancher.Owner]plan.Secrets
	// writesSecrets is set if the documents create or change a Secret.
	writesSecrets bool
	result        Result
}

// Run previews the documents. It only reads, and lists each kind once however many clusters there are.
func Run(ctx context.Context, client dynamic.Interface, documents []manifest.Document, options Options) (*Result, error) {
	return run(ctx, func(relevant []manifest.Document) *store.Listing { return newListing(client, relevant) }, documents, options)
}

// RunOn is Run on what a listing has already read, and lays the documents over it. Its Secrets should be optional.
func RunOn(ctx context.Context, listing *store.Listing, documents []manifest.Document, options Options) (*Result, error) {
	return run(ctx, func([]manifest.Document) *store.Listing { return listing }, documents, options)
}

func run(
	ctx context.Context, listingFor func([]manifest.Document) *store.Listing, documents []manifest.Document, options Options,
) (*Result, error) {
	p := &previewer{
		Options: options, assumed: map[string]bool{}, revised: map[rancher.Owner]bool{}, orphans: map[rancher.Owner][]rancher.Owner{},
		stored: map[rancher.Owner]jsontree.Object{}, applied: map[rancher.Owner]jsontree.Object{}, pruned: map[rancher.Owner]jsontree.Object{},
	}
	p.Cleared, p.secrets = map[rancher.Owner]plan.Cleared{}, map[rancher.Owner]plan.Secrets{}
	manifests, err := p.relevant(documents)
	if err != nil {
		return nil, err
	}
	p.listing = listingFor(manifests)
	p.overlayConfigMaps(documents)
	p.reader = p.listing.Reader(ctx)
	if err := p.overlay(ctx, manifests); err != nil {
		return nil, err
	}
	// Credentials go first, because clusters wait for their Secrets.
	for _, owner := range p.touched() {
		if owner.Kind == v1alpha1.KindCloudCredential {
			p.previewCredential(owner)
		}
	}
	for _, owner := range p.touched() {
		switch owner.Kind {
		case v1alpha1.KindClusterV2:
			p.previewClusterV2(owner)
		case v1alpha1.KindGKECluster:
			p.previewGKECluster(owner)
		case v1alpha1.KindEtcdBackup:
			p.previewRuns(owner)
		}
	}
	if err := p.reader.Err(); err != nil {
		return nil, err
	}
	p.previewEdits()
	p.admitUnknowns()
	return &p.result, nil
}

// moment takes the manifests for settled, and knows of no earlier attempt.
func (p *previewer) moment() plan.Moment {
	return plan.Moment{Now: p.Now, GracePeriod: deletion.DefaultGracePeriod}
}

func (p *previewer) warn(format string, args ...any) {
	p.result.Warnings = append(p.result.Warnings, fmt.Sprintf(format, args...))
}
