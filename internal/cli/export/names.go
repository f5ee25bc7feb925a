package export

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
)

// maxName keeps a manifest's name fit for a label's value.
const maxName = 63

var notInNames = regexp.MustCompile(`[^a-z0-9]+`)

// names holds the names that are taken.
type names map[record.Owner]bool

func takenNames(inventory Inventory) names {
	taken := names{}
	for _, owner := range inventory.Manifests {
		taken[owner] = true
	}
	for _, in := range inventory.Management {
		if in.Live.Record != nil {
			taken[in.Live.Record.Owner] = true
		}
	}
	for _, in := range inventory.Provisioning {
		taken[record.Owner{Kind: v1alpha1.KindClusterV2, Namespace: in.Namespace, Name: in.Name}] = true
		valuesFrom := orZero(in.Manifest).Spec.ValuesFrom
		for _, pool := range in.Pools {
			valuesFrom = slices.Concat(valuesFrom, orZero(pool.Spec.MachineConfig).ValuesFrom)
		}
		for _, from := range valuesFrom {
			taken[record.Owner{Kind: kindSecret, Namespace: in.Namespace, Name: from.SecretKeyRef.Name}] = true
		}
	}
	return taken
}

// claim returns a valid name, as near to the wanted one as is free.
func (n names) claim(kind, namespace, wanted string) string {
	stem := stemOf(wanted)
	owner := record.Owner{Kind: kind, Namespace: namespace, Name: stem}
	for attempt := 0; n[owner] || len(owner.Name) > maxName; attempt++ {
		suffix := "-" + jsontree.Digest(wanted, attempt)[:5]
		owner.Name = strings.TrimRight(stem[:min(len(stem), maxName-len(suffix))], "-") + suffix
	}
	n[owner] = true
	return owner.Name
}

// stemOf returns text with only the characters that a name may have.
func stemOf(wanted string) string {
	return cmp.Or(strings.Trim(notInNames.ReplaceAllString(strings.ToLower(wanted), "-"), "-"), "unnamed")
}

// ofPool keeps the name of the pool's manifest, if it has one.
func (n names) ofPool(kind string, c *Cluster, pool, earlier string) string {
	if earlier != "" {
		return earlier
	}
	return n.claim(kind, c.Namespace, c.Name+"-"+pool)
}

// nameFolders uses each cluster's name, and says more only where several share it.
func nameFolders(clusters []*Cluster) {
	uses := map[string]int{}
	for _, c := range clusters {
		if c.Skipped == "" {
			uses[c.Name]++
		}
	}
	for _, c := range clusters {
		c.Folder = c.Name
		if uses[c.Name] > 1 {
			c.Folder = strings.Join([]string{c.Name, c.Namespace, strings.ToLower(c.Kind)}, "_")
		}
	}
}
