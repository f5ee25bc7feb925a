package preview

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// previewEdits tells of every change to a manifest that the rest of the result does not show.
func (p *previewer) previewEdits() {
	outcomes := p.result.byPart()
	predecessors := map[record.Owner]record.Owner{}
	for _, owner := range sortedOwners(p.pruned) {
		predecessors[p.subjectOf(p.pruned[owner])] = owner
	}
	renamed := map[record.Owner]bool{}
	for _, owner := range sortedOwners(p.applied) {
		if owner.Kind == rancher.KindSecret {
			continue
		}
		before := p.stored[owner]
		after := p.applied[owner]
		edit := Edit{Owner: owner, Action: Update}
		if before == nil {
			edit.Action = Create
			if old, found := predecessors[p.subjectOf(after)]; found {
				edit.Action = Rename
				edit.RenamedFrom = old.Name
				before = p.pruned[old]
				renamed[old] = true
			}
		}
		at := p.partOf(after)
		edit.Changes = changesBetween(p.inForce(before), p.inForce(after), p.secrets[at.owner], outcomes[at].Steps)
		isNews := edit.Action == Create && !announces(outcomes, at, Adopt, Create, Backup, Restore, Operate)
		if isNews || edit.Action == Rename || len(edit.Changes) > 0 {
			p.result.Manifests = append(p.result.Manifests, edit)
		}
	}
	for _, owner := range sortedOwners(p.pruned) {
		if !announces(outcomes, p.partOf(p.pruned[owner]), Destroy, Orphan) && !renamed[owner] {
			p.result.Manifests = append(p.result.Manifests, Edit{Owner: owner, Action: Prune})
		}
	}
}

// inForce returns a manifest, which may be nil, with what it inherits from its template as the files leave that.
// So a value that moves into the template is no change, and the template's own edits are told only once.
func (p *previewer) inForce(object jsontree.Object) jsontree.Object {
	owner := ownerOf(object)
	f, _, _ := p.families.Find(owner.Kind)
	if f.Inherit == nil {
		return object
	}
	find := func(kind, name string) jsontree.Object {
		other := record.Owner{Kind: kind, Namespace: owner.Namespace, Name: name}
		if applied := p.applied[other]; applied != nil {
			return applied
		}
		return p.Before(other)
	}
	whole := maps.Clone(object)
	whole["spec"] = f.Inherit(object, find)
	return whole
}

// announces reports whether a part has one of the actions. A cluster's own counts for its pools if it is inherited.
func announces(outcomes map[part]Outcome, at part, inherited Action, others ...Action) bool {
	own := outcomes[at].Action
	clusters := outcomes[part{owner: at.owner}].Action
	return own == inherited || clusters == inherited || slices.Contains(others, own)
}

// changesBetween compares two versions of a manifest. It leaves out what the steps show, and all of a new manifest,
// unless that weakens a safeguard. An export has adopt and may have ignore, so in a new manifest those pass.
func changesBetween(before, after jsontree.Object, known redact.Secrets, steps []Step) (changes []Change) {
	was, is := asWritten(before, after), asWritten(after, after)
	secrets := secretsIn(known, was, is)
	for _, difference := range jsontree.Diff("", was, is) {
		path := difference.Path
		change := Change{
			Difference{string(path), secrets.Mask(path, difference.Old), secrets.Mask(path, difference.New)},
			weakening(difference),
		}
		usualInExport := path == "/spec/adopt" || path == "/spec/ignore"
		worthShowing := before != nil && !onlySeemsRemoved(difference) && !shownBy(steps, change.Difference)
		if change.Weakens != "" {
			worthShowing = before != nil || !usualInExport
		}
		if worthShowing {
			changes = append(changes, change)
		}
	}
	return changes
}

// implied are the defaults that the API server does not fill in.
var implied = map[jsontree.Path]any{
	"/spec/rollout/approval":              string(v1alpha1.ApprovalNone),
	"/spec/rollout/snapshotBeforeUpgrade": true,
	"/spec/deletionPolicy":                string(v1alpha1.DeletionPolicyOrphan),
	"/spec/suspend":                       false,
	"/spec/adopt":                         false,
}

// asWritten returns what people write in a manifest, which may be nil, with every default of a model's kind.
func asWritten(object, model jsontree.Object) jsontree.Object {
	written := jsontree.Object{"metadata": jsontree.Object{}}
	jsontree.Transfer(written, object, record.Spec)
	for _, path := range []jsontree.Path{record.Labels, record.Annotations} {
		values := jsontree.Object{}
		maps.Copy(values, jsontree.Get[jsontree.Object](object, path))
		delete(values, corev1.LastAppliedConfigAnnotation)
		jsontree.Set(written, path, values)
	}
	if model["kind"] == v1alpha1.KindClusterTemplate {
		spreadTemplate(written)
	}
	for path, value := range implied {
		if jsontree.IsEmpty(jsontree.Get[any](written, path)) {
			jsontree.Set(written, path, value)
		}
	}
	return written
}

// onlySeemsRemoved is true of a label or annotation that the files lack and that is not Drover's.
// A GitOps tool adds its own to what it applies, so those only seem to be removed.
func onlySeemsRemoved(difference jsontree.Difference) bool {
	inMetadata := difference.Path.WithinAny([]jsontree.Path{"/metadata"})
	ours := strings.HasPrefix(difference.Path.Base(), v1alpha1.GroupVersion.Group+"/")
	return inMetadata && difference.New == nil && !ours
}

func shownBy(steps []Step, change Difference) bool {
	return slices.ContainsFunc(steps, func(step Step) bool {
		return slices.ContainsFunc(step.Differences, func(shown Difference) bool {
			return string(record.Spec)+shown.Path == change.Path && jsontree.Equal(shown.New, change.New)
		})
	})
}

// secretsIn says where a manifest may hold what is, or has been, in a Secret: a value may just be moving into one.
func secretsIn(known redact.Secrets, versions ...jsontree.Object) redact.Secrets {
	paths := slices.Clone(known.Paths)
	roots := []jsontree.Path{record.Spec}
	for _, object := range versions {
		roots = append(roots, partsOfTemplate(object)...)
	}
	for _, object := range versions {
		for _, root := range roots {
			paths = append(paths, filledFromSecrets(jsontree.Get[jsontree.Object](object, root))...)
		}
	}
	secrets := redact.Secrets{Values: known.Values}
	for _, root := range roots {
		for _, path := range paths {
			secrets.Paths = append(secrets.Paths, root+path, root+"/extra"+path)
		}
	}
	return secrets
}

// filledFromSecrets returns the paths in the spec of a cluster or a pool that its valuesFrom fills from Secrets.
func filledFromSecrets(spec jsontree.Object) (paths []jsontree.Path) {
	for list, target := range map[jsontree.Path]jsontree.Path{
		"/valuesFrom": "", "/machineConfig/valuesFrom": "/machineConfig/values",
	} {
		for _, from := range jsontree.Get[[]any](spec, list) {
			if jsontree.Get[any](from, "/configMapKeyRef") == nil {
				paths = append(paths, target+jsontree.Path(jsontree.Get[string](from, "/path")))
			}
		}
	}
	return paths
}
