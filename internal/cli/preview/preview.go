package preview

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/dynamic"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/cli/files"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/ownership"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds"
	"github.com/drover-dev/drover/internal/store"
	"github.com/drover-dev/drover/internal/store/listing"
)

// Options say how the manifests would be applied.
type Options struct {
	// CredentialNamespaces is the manager's flag of that name.
	CredentialNamespaces []string
	// Kinds is kinds.All if nil.
	Kinds func(family.Options) family.List
	// Namespace is for objects that name none. With EnforceNamespace, naming another is an error.
	Namespace        string
	EnforceNamespace bool
	// Prune counts as deleted the manifests, in the documents' namespaces, that are not among them.
	Prune bool
	Now   time.Time
	// Exported is set if the documents were made from Rancher's objects. They then bring no new cluster, and their
	// namespaces are beyond doubt.
	Exported bool
	// Progress, if set, is told how far a long task has got.
	Progress func(task string, done, total int)
}

// previewer is the state of one call of Run.
type previewer struct {
	Options
	families family.List
	// selections says where each kind that counts in a preview is found.
	selections map[string]store.Selection
	listing    *listing.Listing
	reader     *store.Reader
	// stored holds the cluster's manifests and Secrets as far as they have been read, with nil for one that it lacks.
	// applied and pruned are laid over them.
	stored, applied, pruned map[record.Owner]jsontree.Object
	// configMaps are those among the documents.
	configMaps map[record.Owner]bool
	// writesSecrets is set if the documents create or change a Secret.
	writesSecrets bool
	// orphans are the pruned manifests that have no finalizer to act on that, by the head of their family.
	orphans map[record.Owner][]part
	// secrets are those that each head's decision knows of.
	secrets map[record.Owner]redact.Secrets
	// members are the clusters that have a template or a policy.
	members map[fleetKey][]member
	notes
	result Result
}

// Run previews the documents. It only reads.
func Run(ctx context.Context, client dynamic.Interface, documents []files.Document, options Options) (*Result, error) {
	p := newPreviewer(options)
	return p.run(ctx, documents, func(relevant []files.Document) *listing.Listing {
		listed := p.newListing(client, relevant)
		listed.Sparing = len(relevant) <= fewDocuments
		listed.Progress = func(resource string, read, total int) { p.Progress("Reading "+resource, read, total) }
		return listed
	})
}

// RunOn is Run on what a listing has already read, and lays the documents over it. Its Secrets should be optional.
func RunOn(ctx context.Context, listed *listing.Listing, documents []files.Document, options Options) (*Result, error) {
	options.Exported = true
	return newPreviewer(options).run(ctx, documents, func([]files.Document) *listing.Listing { return listed })
}

func newPreviewer(options Options) *previewer {
	if options.Kinds == nil {
		options.Kinds = kinds.All
	}
	if options.Progress == nil {
		options.Progress = func(string, int, int) {}
	}
	families := options.Kinds(family.Options{CredentialNamespaces: options.CredentialNamespaces, Preview: true})
	return &previewer{
		Options:    options,
		families:   families,
		selections: selectionsOf(families),
		stored:     map[record.Owner]jsontree.Object{},
		applied:    map[record.Owner]jsontree.Object{},
		pruned:     map[record.Owner]jsontree.Object{},
		configMaps: map[record.Owner]bool{},
		orphans:    map[record.Owner][]part{},
		secrets:    map[record.Owner]redact.Secrets{},
		members:    map[fleetKey][]member{},
		notes:      newNotes(),
	}
}

func (p *previewer) run(
	ctx context.Context, documents []files.Document, listingFor func([]files.Document) *listing.Listing,
) (*Result, error) {
	configMaps := p.configMapsAmong(documents)
	manifests, err := p.relevant(documents)
	if err == nil && len(manifests)+len(configMaps) == 0 {
		err = errors.New("the files hold none of Drover's manifests; check the paths given with -f")
	}
	if err != nil {
		return nil, err
	}
	p.listing = listingFor(slices.Concat(manifests, configMaps))
	p.reader = p.listing.Reader(ctx)
	p.overlayConfigMaps(configMaps)
	if err := p.overlay(ctx, manifests); err != nil {
		return nil, err
	}
	if err := p.decideAll(); err != nil {
		return nil, err
	}
	if !p.Exported {
		p.checkNamespaces(documents)
	}
	if p.reader.Err() == nil {
		p.sumUpFleets()
		p.previewEdits()
	}
	if err := p.reader.Err(); err != nil {
		return nil, err
	}
	p.admitUnknowns()
	return &p.result, nil
}

// decideAll goes family by family, so that each sees what those before it would write.
func (p *previewer) decideAll() error {
	for _, f := range p.families {
		keys := p.touched(f)
		if len(keys) > listing.FewClusters {
			p.listing.Sparing = false
		}
		for i, key := range keys {
			p.Progress("Planning "+f.Name, i, len(keys))
			if err := p.decide(f, key); err != nil {
				return err
			}
		}
		p.noteNewcomers(f)
	}
	slices.SortFunc(p.result.Clusters, func(a, b Cluster) int { return compareOwners(a.Owner, b.Owner) })
	return nil
}

// decide runs the manager's own observation and decision for one key, and adds the outcome to the result.
func (p *previewer) decide(f family.Family, key types.NamespacedName) error {
	outlook, err := p.foresee(f, key)
	if err != nil {
		return err
	}
	decided := outlook.Decide(p.moment())
	if outlook.Amend != nil {
		outlook.Amend(&decided)
	}
	head := record.Owner{Kind: f.Head.Name, Namespace: key.Namespace, Name: key.Name}
	switch {
	case f.BorrowsHead:
		p.result.Runs = append(p.result.Runs, membersOf(decided)...)
		return nil
	case f.SpansClusters:
		p.result.Access = append(p.result.Access, accessOf(head, decided))
	case f.DecidesClusters():
		p.noteLabels(head, decided)
		cluster := p.clusterOf(head, outlook, decided)
		p.enrol(&cluster, outlook.Fleet, decided)
		p.result.Clusters = append(p.result.Clusters, cluster)
	case head.Kind == v1alpha1.KindCloudCredential:
		p.result.Credentials = append(p.result.Credentials, itemOf(head, decided))
	default:
		p.result.Others = append(p.result.Others, itemOf(head, decided))
	}
	paths := slices.Concat(decided.Secrets.Paths, outlook.FormerSecrets)
	p.noteSecrets(head, paths, decided.Secrets.Values)
	if name := outlook.Fleet.Template; name != "" {
		template := record.Owner{Kind: v1alpha1.KindClusterTemplate, Namespace: key.Namespace, Name: name}
		p.noteSecrets(template, paths, decided.Secrets.Values)
	}
	return nil
}

func (p *previewer) noteSecrets(head record.Owner, paths []jsontree.Path, values []string) {
	known := p.secrets[head]
	p.secrets[head] = redact.Secrets{
		Paths:  sets.List(sets.New(known.Paths...).Insert(paths...)),
		Values: sets.List(sets.New(known.Values...).Insert(values...)),
	}
}

func (p *previewer) foresee(f family.Family, key types.NamespacedName) (family.Outlook, error) {
	if f.Foresee != nil {
		return f.Foresee(p, key)
	}
	return family.Outlook{Observation: f.Observe(p.reader, key)}, nil
}

// moment takes the manifests for settled, and knows of no earlier attempt.
func (p *previewer) moment() decision.Moment {
	return decision.Moment{Now: p.Now, GracePeriod: ownership.DefaultGracePeriod, NoticesSeen: true}
}

func (p *previewer) warn(format string, args ...any) {
	p.result.Warnings = append(p.result.Warnings, fmt.Sprintf(format, args...))
}
