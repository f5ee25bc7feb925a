package validate

import (
	"fmt"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
)

// claim reports whether o is the first to ask for a thing, and refuses it otherwise.
func (c *checker) claim(o *object, field, thing, remedy string) bool {
	first := c.claims[thing]
	if first != nil {
		c.fail(o, field, "%s is already claimed by %s %s at %s; %s", thing, first.kind, first.name, first.Where(), remedy)
		return false
	}
	c.claims[thing] = o
	return true
}

// follow returns the object that a field refers to, or nil. It warns once of each that the files lack.
func (c *checker) follow(from *object, field, kind, name string) *object {
	wanted := identity{kind, from.namespace, name}
	if found := c.objects[wanted]; found != nil || c.missed[wanted] {
		return found
	}
	c.missed[wanted] = true
	const advice = "add it, unless it exists in the cluster"
	var neighbours []string
	var elsewhere *object
	for id := range c.objects {
		switch {
		case id.kind != kind:
		case id.namespace == from.namespace:
			neighbours = append(neighbours, id.name)
		case id.name == name && (elsewhere == nil || id.namespace < elsewhere.namespace):
			elsewhere = c.objects[id]
		}
	}
	slices.Sort(neighbours)
	hint := text.Hint(name, neighbours, advice)
	if elsewhere != nil {
		hint = fmt.Sprintf("the one at %s is in another namespace, and references never cross namespaces", elsewhere.Where())
	}
	c.warn(from, field, "%s %q is not in the files; %s", kind, name, hint)
	return nil
}

func (c *checker) checkRestore(o *object, spec v1alpha1.EtcdRestoreSpec) {
	const field = "spec.backupRef.name"
	c.follow(o, "spec.clusterRef.name", v1alpha1.KindClusterV2, spec.ClusterRef.Name)
	if spec.BackupRef == nil {
		return
	}
	if backup := c.follow(o, field, v1alpha1.KindEtcdBackup, spec.BackupRef.Name); backup != nil {
		if cluster := clusterNameOf(backup); cluster != spec.ClusterRef.Name {
			c.fail(o, field, "EtcdBackup %s is of cluster %s, not %s; name a backup of this cluster", backup.name, cluster, spec.ClusterRef.Name)
		}
	}
}

func clusterNameOf(o *object) string { return jsontree.Get[string](o.Object, "/spec/clusterRef/name") }
