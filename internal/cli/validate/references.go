package validate

import (
	"fmt"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/family"
)

// checkClaims refuses what an earlier manifest has asked for. One clash is enough for each field.
func (c *checker) checkClaims(o *object) {
	clashing := map[string]bool{}
	for _, claim := range o.of.Claims(o.manifest) {
		first := c.claims[claim.Thing]
		if clashing[claim.Field] {
			continue
		}
		if first == nil {
			c.claims[claim.Thing] = o
			continue
		}
		clashing[claim.Field] = true
		c.fail(o, claim.Field, "%s is already claimed by %s %s at %s; %s",
			claim.Thing, first.kind, first.name, first.Where(), claim.Remedy)
	}
}

// checkReferences looks in the files for what Drover itself will read.
func (c *checker) checkReferences(o *object) {
	for _, reference := range o.of.References(o.manifest) {
		if reference.ForRancher || c.namesOtherCluster(o, reference) {
			continue
		}
		if found := c.follow(o, reference.Field, reference.Kind, reference.Name); found.isPlainSource() {
			c.checkSource(o, reference.Field, found)
		}
	}
}

// namesOtherCluster reports whether what runs on a cluster means one of the files that is not of its head's kind.
// It has to name that by ID, and its own Check says whether it can run there.
func (c *checker) namesOtherCluster(o *object, reference family.Reference) bool {
	f, _, _ := c.families.Find(o.kind)
	files := neighbours{c, o}
	namesHead := f.BorrowsHead && reference.Kind == f.Head.Name
	if !namesHead || files.Manifest(reference.Kind, reference.Name) != nil {
		return false
	}
	if files.ClusterWithID(reference.Name) != nil {
		return true
	}
	if files.Manifest(v1alpha1.KindRKE1Cluster, reference.Name) == nil {
		return false
	}
	c.fail(o, reference.Field, "an RKE1 cluster is named by its ID here; write the clusterID of RKE1Cluster %s",
		reference.Name)
	return true
}

func (c *checker) checkCanaries(o *object, cluster v1alpha1.Cluster) {
	peers := identity{o.kind, o.namespace, ""}
	if c.cleared[peers] == nil {
		c.cleared[peers] = gate.Cleared{}
	}
	cycle := family.UpgradeCycle(c.cleared[peers], cluster, func(name string) v1alpha1.Cluster {
		peer, _ := neighbours{c, o}.Manifest(o.kind, name).(v1alpha1.Cluster)
		return peer
	})
	if trouble := (gate.Canaries{Cycle: cycle}).Check(); trouble != nil {
		c.fail(o, trouble.Field, "%s", trouble.Detail)
	}
}

// follow returns the object that a field refers to, or nil. It warns once of each that the files lack.
func (c *checker) follow(from *object, field, kind, name string) *object {
	wanted := identity{kind, from.namespace, name}
	if found := c.objects[wanted]; found != nil || c.missed[wanted] {
		return found
	}
	c.missed[wanted] = true
	if slices.ContainsFunc(c.assumed, wanted.isAssumedBy) {
		return nil
	}
	const advice = "add it, unless it exists in the cluster"
	var names []string
	var elsewhere *object
	for id := range c.objects {
		if id.kind != kind {
			continue
		}
		comesFirst := elsewhere == nil || id.namespace < elsewhere.namespace
		if id.namespace == from.namespace {
			names = append(names, id.name)
		} else if id.name == name && comesFirst {
			elsewhere = c.objects[id]
		}
	}
	slices.Sort(names)
	hint := text.Hint(name, names, advice)
	if elsewhere != nil {
		hint = fmt.Sprintf(
			"the one at %s is in another namespace, and references never cross namespaces", elsewhere.Where())
	}
	c.warn(from, field, "%s %q is not in the files; %s", kind, name, hint)
	return nil
}
