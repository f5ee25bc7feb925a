package cli

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli/export"
	"github.com/drover-dev/drover/internal/cli/preview"
	"github.com/drover-dev/drover/internal/cli/tfstate"
	"github.com/drover-dev/drover/internal/store/listing"
)

// accessFile holds a cluster's ClusterAccess and Projects.
const accessFile = "access.yaml"

const includeAccess = "to include them, give --act-as with the identity as which Drover is to manage them"

// accessExport is the part of an export that concerns projects and members.
type accessExport struct {
	actAs string
	// found is keyed by the cluster's ID. Without actAs it serves only to count, and is nil if it could not be read.
	found map[string]*export.Access
	// chosen are those of the clusters that were asked for.
	chosen []*export.Access
}

// exportAccess finds the projects and members of every cluster in sight. The state may be nil.
func (c *exportCommand) exportAccess(ctx context.Context, clusters []*export.Cluster, state *tfstate.State) error {
	reader := listing.New(c.client).Reader(ctx)
	var inventory export.AccessInventory
	if onlyCounts := c.access.actAs == "" && state == nil; onlyCounts {
		inventory = export.TakeAccessInventoryOf(reader, clusters)
	} else {
		inventory = export.TakeAccessInventory(reader)
	}
	options := export.AccessOptions{ActAs: v1alpha1.Identity(c.access.actAs)}
	if state != nil {
		options.State = state.Access()
	}
	switch err := reader.Err(); {
	case c.access.actAs == "" && err != nil:
		return nil //nolint:nilerr // Only a count is lost, and clusters can be exported without these rights.
	case c.access.actAs == "":
		options.ActAs = "anyone"
	case err != nil:
		return fmt.Errorf("--act-as: %w", err)
	default:
		if err := export.CheckActAs(options.ActAs, inventory.Users); err != nil {
			return fmt.Errorf("--act-as: %w", err)
		}
	}
	c.access.found = export.Accesses(inventory, clusters, options)
	return nil
}

// covers reports whether there is anything to write, or to say, of a cluster's projects and members.
func (a *accessExport) covers(cluster *export.Cluster) bool {
	found := a.found[cluster.ID]
	return a.actAs != "" && found != nil && len(found.Manifests)+len(found.Warnings) > 0
}

func (a *accessExport) choose(cluster *export.Cluster) {
	if found := a.found[cluster.ID]; found != nil {
		a.chosen = append(a.chosen, found)
	}
}

// besides returns the clusters that a state does not hold, though it holds some of their projects or bindings.
// They are marked as skipped.
func (a *accessExport) besides(held, clusters []*export.Cluster) (found []*export.Cluster) {
	for _, cluster := range clusters {
		if access := a.found[cluster.ID]; access != nil && access.InState && !slices.Contains(held, cluster) {
			skipped := *cluster
			skipped.Skipped = cmp.Or(cluster.Skipped, "the state holds its projects or bindings, but not the cluster")
			found = append(found, &skipped)
		}
	}
	return found
}

// written returns the exports that have manifests.
func (a *accessExport) written() (written []*export.Cluster) {
	for _, access := range a.chosen {
		if a.actAs != "" && len(access.Manifests) > 0 {
			written = append(written, &access.Cluster)
		}
	}
	return written
}

// adoptable returns the projects and bindings that are exported, or would be with --act-as.
func (a *accessExport) adoptable() (objects []tfstate.Access) {
	for _, access := range a.chosen {
		objects = append(objects, access.Adopted...)
	}
	return objects
}

func (a *accessExport) adopted() []tfstate.Access {
	if a.actAs == "" {
		return nil
	}
	return a.adoptable()
}

func (c *exportCommand) reportAccess() {
	objects := c.access.adoptable()
	switch {
	case c.access.actAs != "":
		for _, access := range c.access.chosen {
			for _, warning := range access.Warnings {
				say(c.log, "Warning: %s: %s.", exportName(&access.Cluster), warning)
			}
		}
		if len(objects) > 0 {
			say(c.log, "Exported %s.", export.CountAccess(objects))
		}
	case c.access.found == nil:
		say(c.log, "Left out any projects and bindings, which could not be counted; %s.", includeAccess)
	case len(objects) > 0:
		say(c.log, "Left out %s; %s.", export.CountAccess(objects), includeAccess)
	}
}

// onlyAdopts reports whether a manifest's plan does nothing else, and nothing holds it up.
func onlyAdopts(access preview.Access) bool {
	doesMore := func(effect preview.Effect) bool { return effect.Action != preview.Adopt || len(effect.Waits) > 0 }
	return !slices.ContainsFunc(access.Effects, doesMore) && len(access.Refusals)+len(access.Waits) == 0
}

// writeAccess replaces a file only if it puts back each of its manifests. An export never holds one that Drover
// already has, and a GitOps tool would prune that.
func (d exportDestination) writeAccess(made *undoLog, file exportedFile) error {
	putBack := func(object jsontree.Object) bool {
		return slices.ContainsFunc(file.Manifests, func(manifest jsontree.Object) bool {
			name := jsontree.Path("/metadata/name")
			return manifest["kind"] == object["kind"] &&
				jsontree.Get[string](manifest, name) == jsontree.Get[string](object, name)
		})
	}
	return d.writeFile(made, filepath.Join(d.dir, file.Folder, accessFile), file.manifests, putBack)
}
