package preview

import (
	"context"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store/listing"
)

// Masks hold what a plan knows of the secrets of some clusters.
type Masks map[record.Owner]redact.Secrets

// MasksOf decides stored clusters of the options' namespace as a plan does, only to learn their secrets.
func MasksOf(ctx context.Context, client dynamic.Interface, clusters []record.Owner, options Options) (Masks, error) {
	p := newPreviewer(options)
	p.listing = p.listingIn(client, []string{options.Namespace})
	p.listing.Sparing = len(clusters) <= listing.FewClusters
	p.reader = p.listing.Reader(ctx)
	for _, cluster := range clusters {
		f, _, _ := p.families.Find(cluster.Kind)
		if err := p.decide(f, types.NamespacedName{Namespace: cluster.Namespace, Name: cluster.Name}); err != nil {
			return nil, err
		}
	}
	return p.secrets, p.reader.Err()
}

// Mask returns a manifest of a cluster, or of one of its pools, without what a plan would hide.
func (m Masks) Mask(cluster record.Owner, manifest jsontree.Object) jsontree.Object {
	masked, _ := secretsIn(m[cluster], manifest).Mask("", manifest).(jsontree.Object)
	return masked
}
