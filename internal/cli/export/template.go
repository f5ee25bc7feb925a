package export

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/record"
)

// maxTemplatePools is the CRD's limit. Further pools keep whole MachinePools.
const maxTemplatePools = 32

// Template is what the RKE2 and K3s clusters of an export share.
type Template struct {
	record.Owner
	Manifest jsontree.Object
	// Clusters names those that it is made from, and Pools its pools.
	Clusters, Pools []string
}

// Factor returns a template for the RKE2 and K3s clusters, and all the clusters with only what each adds to that.
// It edits none of them.
func Factor(name string, clusters []*Cluster) (*Template, []*Cluster, error) {
	members := slices.DeleteFunc(slices.Clone(clusters), func(c *Cluster) bool {
		return c.Kind != v1alpha1.KindClusterV2
	})
	if err := checkMembers(members); err != nil {
		return nil, nil, err
	}
	template := newTemplate(name, members)
	reduced := slices.Clone(clusters)
	for i, c := range reduced {
		if c.Kind == v1alpha1.KindClusterV2 {
			reduced[i] = template.reduce(c)
		}
	}
	return template, reduced, nil
}

func checkMembers(members []*Cluster) error {
	namespaces := map[string]bool{}
	for _, c := range members {
		namespaces[c.Namespace] = true
	}
	switch len(namespaces) {
	case 0:
		return errors.New("only RKE2 and K3s clusters can have a template, and none was chosen; leave the flag out")
	case 1:
		return nil
	default:
		return fmt.Errorf("a template serves one namespace, and these clusters are in %s; "+
			"export each with its --namespace", text.List(slices.Sorted(maps.Keys(namespaces))))
	}
}

func newTemplate(name string, members []*Cluster) *Template {
	t := &Template{Owner: record.Owner{Kind: v1alpha1.KindClusterTemplate, Namespace: members[0].Namespace, Name: name}}
	var clusters []jsontree.Object
	poolsByName := map[string][]jsontree.Object{}
	for _, c := range members {
		t.Clusters = append(t.Clusters, c.Name)
		clusters = append(clusters, c.shareable(c.Manifests[0]))
		for _, pool := range c.Manifests[1:] {
			poolsByName[poolName(pool)] = append(poolsByName[poolName(pool)], c.shareable(pool))
		}
	}
	spec := jsontree.Object{}
	if cluster := sharedSpec(clusters); len(cluster) > 0 {
		spec["cluster"] = cluster
	}
	for _, manifest := range members[0].Manifests[1:] {
		name := poolName(manifest)
		// Every cluster gets every pool of its template.
		if len(poolsByName[name]) < len(members) || len(t.Pools) == maxTemplatePools {
			continue
		}
		if pool := sharedSpec(poolsByName[name]); len(pool) > 0 {
			pool["poolName"] = name
			spec["pools"] = append(jsontree.Get[[]any](spec, "/pools"), pool)
			t.Pools = append(t.Pools, name)
		}
	}
	t.Manifest = jsontree.Object{
		"apiVersion": v1alpha1.GroupVersion.String(), "kind": t.Kind,
		"metadata": jsontree.Object{"name": t.Name, "namespace": t.Namespace}, "spec": spec,
	}
	return t
}

// shareable returns a manifest's spec without a valuesFrom that must stay with the cluster: one that would lend
// its own Secret to others, or that counts on the positions in one of its lists.
func (c *Cluster) shareable(manifest jsontree.Object) jsontree.Object {
	spec := jsontree.Copy(specOf(manifest))
	staysHere := func(from any) bool {
		ownSecret := jsontree.Get[string](from, "/secretKeyRef/name") == c.SecretName
		return ownSecret || leadsIntoList(spec, jsontree.Path(jsontree.Get[string](from, "/path")))
	}
	for _, list := range []jsontree.Path{"/valuesFrom", machineConfig + "/valuesFrom"} {
		if slices.ContainsFunc(jsontree.Get[[]any](spec, list), staysHere) {
			jsontree.Remove(spec, list)
		}
	}
	return spec
}

func leadsIntoList(spec jsontree.Object, path jsontree.Path) bool {
	for above := path.Parent(); above != ""; above = above.Parent() {
		if jsontree.Get[[]any](spec, above) != nil {
			return true
		}
	}
	return false
}

// reduce returns a cluster that names the template, without what it inherits.
func (t *Template) reduce(whole *Cluster) *Cluster {
	c := new(*whole)
	c.Warnings = slices.Clone(whole.Warnings)
	cluster := withOwnSpec(whole.Manifests[0], jsontree.Get[jsontree.Object](t.Manifest, "/spec/cluster"))
	jsontree.Set(cluster, "/spec/templateRef/name", t.Name)
	c.Manifests = []jsontree.Object{cluster}
	for _, manifest := range whole.Manifests[1:] {
		inherited := jsontree.Entry(t.Manifest, "/spec/pools", "poolName", poolName(manifest))
		pool := withOwnSpec(manifest, inherited)
		name := jsontree.Get[string](pool, "/metadata/name")
		switch {
		case !slices.Equal(jsontree.Keys(specOf(pool)), []string{"clusterRef"}):
			jsontree.Set(pool, "/spec/poolName", poolName(manifest))
			c.Manifests = append(c.Manifests, pool)
		case slices.Contains(c.storedPools, name):
			c.warn("MachinePool %s is no longer needed, and overrides the template while it exists; "+
				"once the export is applied, delete it, unless your GitOps tool prunes it", name)
		}
	}
	return c
}

func withOwnSpec(manifest, inherited jsontree.Object) jsontree.Object {
	reduced := maps.Clone(manifest)
	reduced["spec"] = ownSpec(inherited, specOf(manifest))
	return reduced
}

func specOf(manifest jsontree.Object) jsontree.Object {
	return jsontree.Get[jsontree.Object](manifest, record.Spec)
}

func poolName(manifest jsontree.Object) string {
	return jsontree.Get[string](manifest, "/spec/poolName")
}
