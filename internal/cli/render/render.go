// Package render shows a cluster's manifests as they are with its template, and where each value came from.
// It takes values and returns values.
package render

import (
	"fmt"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli/yamltext"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/template"
)

// Mask returns a merged manifest of a cluster, or of one of its pools, as it may be shown.
type Mask func(cluster record.Owner, manifest jsontree.Object) jsontree.Object

// Unmasked is the Mask for what came from the user's own files.
func Unmasked(_ record.Owner, manifest jsontree.Object) jsontree.Object { return manifest }

// YAML returns the merged manifests of the clusters, each followed by its pools.
func (s *Set) YAML(clusters []*v1alpha1.ClusterV2, mask Mask) (string, error) {
	var documents []string
	for _, cluster := range clusters {
		expansion, err := s.expand(cluster)
		if err != nil {
			return "", err
		}
		parts := []part{{expansion, expansion.Cluster, plan.NoPool}}
		for _, pool := range expansion.Pools {
			parts = append(parts, part{expansion, pool, pool.PoolName()})
		}
		for _, p := range parts {
			document, err := p.yaml(mask)
			if err != nil {
				return "", fmt.Errorf("writing %s: %w", record.OwnerOf(p.manifest), err)
			}
			documents = append(documents, document)
		}
	}
	return strings.Join(documents, yamltext.Separator), nil
}

// part is the cluster of an expansion, or one of its pools.
type part struct {
	*template.Expansion
	manifest v1alpha1.Manifest
	pool     string
}

func (p part) yaml(mask Mask) (string, error) {
	shown := mask(record.OwnerOf(p.Cluster), p.merged())
	comments := map[jsontree.Path]string{}
	for _, path := range jsontree.Leaves("", jsontree.Get[jsontree.Object](shown, record.Spec)) {
		comments[record.Spec+path] = p.origin(path)
	}
	if p.implied() {
		comments["/metadata/name"] = "no MachinePool: the template implies this pool"
	}
	return yamltext.Annotate(shown, comments)
}

func (p part) implied() bool {
	pool, isPool := p.manifest.(v1alpha1.Pool)
	return isPool && template.IsImplied(pool)
}

// merged has the spec as JSON, since the Go types would drop a false or a 0 that overrides.
// It has no annotations: kubectl keeps a copy of the whole manifest in one.
func (p part) merged() jsontree.Object {
	owner := record.OwnerOf(p.manifest)
	metadata := jsontree.Object{"name": owner.Name}
	if owner.Namespace != "" {
		metadata["namespace"] = owner.Namespace
	}
	if labels := p.manifest.GetLabels(); len(labels) > 0 {
		metadata["labels"] = jsontree.From(labels)
	}
	spec := p.Merged(p.pool)
	if p.implied() {
		jsontree.Set(spec, "/clusterRef/name", p.Cluster.Name)
	}
	return jsontree.Object{
		"apiVersion": v1alpha1.GroupVersion.String(), "kind": owner.Kind, "metadata": metadata, "spec": spec,
	}
}

// origin says where the value at a path of the merged spec came from, or "" if neither has it.
func (p part) origin(path jsontree.Path) string {
	_, isOwn := jsontree.Lookup(p.Own(p.pool), path)
	_, isInherited := jsontree.Lookup(p.Inherited(p.pool), path)
	switch {
	case isOwn && isInherited && path != "/poolName":
		return "manifest, overrides the template"
	case isOwn:
		return "manifest"
	case isInherited && path == "/kubernetesVersion":
		return "template, as a minimum"
	case isInherited:
		return "template"
	default:
		return ""
	}
}
