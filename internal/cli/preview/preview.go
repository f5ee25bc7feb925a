package preview

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/client-go/dynamic"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/cli/files"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/ownership"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/observe"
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

	// exported is set if the documents were made from the listing, so that their namespaces are beyond doubt.
	exported bool
}

// previewer is the state of one call of Run.
type previewer struct {
	Options
	listing *store.Listing
	reader  *store.Reader
	// stored holds the manifests that the cluster has; applied and pruned are laid over them.
	stored, applied, pruned map[record.Owner]jsontree.Object
	// orphans are the pruned manifests that have no finalizer to act on that, by the decision that they were part of.
	orphans map[record.Owner][]record.Owner
	// revised is true of the credentials that get a new Secret, to which their clusters will move.
	revised map[record.Owner]bool
	// assumed names the Secrets that could not be read.
	assumed map[string]bool
	// configMaps are those among the documents.
	configMaps map[record.Owner]bool
	// restored holds Rancher's clusters as the documents' restores will leave them.
	restored map[record.Owner]*rancher.Cluster
	// hidden names, by namespace, the management clusters that could not be read.
	hidden map[string][]string
	// secrets are those that each cluster's decision knows of.
	secrets map[record.Owner]redact.Secrets
	// writesSecrets is set if the documents create or change a Secret.
	writesSecrets bool
	result        Result
}

// Run previews the documents. It only reads, and lists each kind once however many clusters there are.
func Run(ctx context.Context, client dynamic.Interface, documents []files.Document, options Options) (*Result, error) {
	return run(ctx, func(relevant []files.Document) *store.Listing { return newListing(client, relevant) }, documents, options)
}

// RunOn is Run on what a listing has already read, and lays the documents over it. Its Secrets should be optional.
func RunOn(ctx context.Context, listing *store.Listing, documents []files.Document, options Options) (*Result, error) {
	options.exported = true
	return run(ctx, func([]files.Document) *store.Listing { return listing }, documents, options)
}

func run(
	ctx context.Context, listingFor func([]files.Document) *store.Listing, documents []files.Document, options Options,
) (*Result, error) {
	p := &previewer{
		Options: options, assumed: map[string]bool{}, revised: map[record.Owner]bool{}, orphans: map[record.Owner][]record.Owner{},
		stored: map[record.Owner]jsontree.Object{}, applied: map[record.Owner]jsontree.Object{}, pruned: map[record.Owner]jsontree.Object{},
		configMaps: map[record.Owner]bool{}, restored: map[record.Owner]*rancher.Cluster{},
		hidden: map[string][]string{}, secrets: map[record.Owner]redact.Secrets{},
	}
	p.Cleared = map[record.Owner]gate.Cleared{}
	configMaps := p.configMapsAmong(documents)
	manifests, err := p.relevant(documents)
	if err == nil && len(manifests)+len(configMaps) == 0 {
		err = errors.New("the files hold none of Drover's manifests; check the paths given with -f")
	}
	if err != nil {
		return nil, err
	}
	p.listing = listingFor(slices.Concat(manifests, configMaps))
	p.overlayConfigMaps(configMaps)
	p.reader = p.listing.Reader(ctx)
	if err := p.overlay(ctx, manifests); err != nil {
		return nil, err
	}
	if err := p.decideAll(); err != nil {
		return nil, err
	}
	if !p.exported {
		p.checkNamespaces(documents)
	}
	if err := p.reader.Err(); err != nil {
		return nil, err
	}
	p.previewEdits()
	p.admitUnknowns()
	return &p.result, nil
}

// decideAll goes in the order in which things happen: clusters wait for their credentials, and for a restore.
func (p *previewer) decideAll() error {
	for _, owner := range p.touched() {
		if owner.Kind == v1alpha1.KindCloudCredential {
			p.previewCredential(owner)
		}
	}
	touched := p.touched()
	for _, owner := range touched {
		if owner.Kind == v1alpha1.KindEtcdBackup {
			p.previewRuns(owner)
		}
	}
	for _, owner := range touched {
		switch owner.Kind {
		case v1alpha1.KindClusterV2:
			p.previewClusterV2(owner)
		case v1alpha1.KindGKECluster:
			if err := p.revealClusters(owner); err != nil {
				return err
			}
			p.previewGKECluster(owner)
		}
	}
	return nil
}

// moment takes the manifests for settled, and knows of no earlier attempt.
func (p *previewer) moment() decision.Moment {
	return decision.Moment{Now: p.Now, GracePeriod: ownership.DefaultGracePeriod}
}

func (p *previewer) warn(format string, args ...any) {
	p.result.Warnings = append(p.result.Warnings, fmt.Sprintf(format, args...))
}
