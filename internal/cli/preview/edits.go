package preview

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/engine/record"
)

// previewEdits tells of every change to a manifest that the rest of the result does not show.
func (p *previewer) previewEdits() {
	outcomes, predecessors := p.result.byPart(), map[part]record.Owner{}
	for _, owner := range sortedOwners(p.pruned) {
		predecessors[subjectOf(owner, p.pruned[owner])] = owner
	}
	renamed := map[record.Owner]bool{}
	for _, owner := range sortedOwners(p.applied) {
		if owner.Kind == kindSecret {
			continue
		}
		before, after := p.stored[owner], p.applied[owner]
		edit := Edit{Owner: owner, Action: Update}
		if old, found := predecessors[subjectOf(owner, after)]; found && before == nil {
			edit.Action, edit.RenamedFrom, before, renamed[old] = Rename, old.Name, p.pruned[old], true
		} else if before == nil {
			edit.Action = Create
		}
		at := partOf(owner, after)
		edit.Changes = changesBetween(before, after, p.secrets[at.owner], outcomes[at].Steps)
		isNews := edit.Action == Create && !announces(outcomes, at, Adopt, Create, Backup, Restore)
		if isNews || edit.Action == Rename || len(edit.Changes) > 0 {
			p.result.Manifests = append(p.result.Manifests, edit)
		}
	}
	for _, owner := range sortedOwners(p.pruned) {
		if !announces(outcomes, partOf(owner, p.pruned[owner]), Destroy, Orphan) && !renamed[owner] {
			p.result.Manifests = append(p.result.Manifests, Edit{Owner: owner, Action: Prune})
		}
	}
}

// announces reports whether a part has one of the actions. A cluster's own counts for its pools if it is inherited.
func announces(outcomes map[part]Outcome, at part, inherited Action, others ...Action) bool {
	own, clusters := outcomes[at].Action, outcomes[part{owner: at.owner}].Action
	return own == inherited || clusters == inherited || slices.Contains(others, own)
}

func sortedOwners[T any](byOwner map[record.Owner]T) []record.Owner {
	return slices.SortedFunc(maps.Keys(byOwner), func(a, b record.Owner) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind, b.Kind))
	})
}

// part names an outcome in a result: that of an item or, with a pool, of one of a cluster's pools.
type part struct {
	owner record.Owner
	pool  string
}

func partOf(owner record.Owner, object jsontree.Object) part {
	if owner.Kind != v1alpha1.KindMachinePool && owner.Kind != v1alpha1.KindGKENodePool {
		return part{owner: owner}
	}
	return part{decidedWith(owner, object), cmp.Or(jsontree.Get[string](object, "/spec/poolName"), owner.Name)}
}

// subjectOf is the same for two manifests that describe the same thing in Rancher, whatever their names.
func subjectOf(owner record.Owner, object jsontree.Object) part {
	field := func(name string) string { return jsontree.Get[string](object, record.Spec.Child(name)) }
	switch {
	case owner.Kind == v1alpha1.KindGKECluster:
		location := field("region") + field("zone")
		owner.Name = field("projectID") + "/" + location + "/" + cmp.Or(field("clusterName"), owner.Name)
	case owner.Kind == v1alpha1.KindCloudCredential && field("secretName") != "":
		owner.Name = "/" + field("secretName")
	}
	return partOf(owner, object)
}

func (r *Result) byPart() map[part]Outcome {
	outcomes := map[part]Outcome{}
	for _, item := range slices.Concat(r.Credentials, r.Runs) {
		outcomes[part{owner: item.Owner}] = item.Outcome
	}
	for _, cluster := range r.Clusters {
		outcomes[part{owner: cluster.Owner}] = cluster.Outcome
		for _, pool := range cluster.Pools {
			outcomes[part{cluster.Owner, pool.Name}] = pool.Outcome
		}
	}
	return outcomes
}

// changesBetween compares two versions of a manifest. It leaves out what the steps show, and all of a new manifest,
// unless that weakens a safeguard. An export has adopt and may have ignore, so in a new manifest those pass.
func changesBetween(before, after jsontree.Object, known redact.Secrets, steps []Step) (changes []Change) {
	secrets := secretsIn(known, before, after)
	for _, difference := range jsontree.Diff("", asWritten(before), asWritten(after)) {
		path := difference.Path
		change := Change{
			Difference{string(path), secrets.Mask(path, difference.Old), secrets.Mask(path, difference.New)},
			weakening(difference),
		}
		switch {
		case before == nil && (change.Weakens == "" || path == "/spec/adopt" || path == "/spec/ignore"):
		case onlySeemsRemoved(difference) && change.Weakens == "":
		case shownBy(steps, change.Difference) && change.Weakens == "":
		default:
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

// asWritten returns what people write in a manifest, which may be nil, with every default.
func asWritten(object jsontree.Object) jsontree.Object {
	written := jsontree.Object{"metadata": jsontree.Object{}}
	jsontree.Transfer(written, object, record.Spec)
	for _, path := range []jsontree.Path{record.Labels, record.Annotations} {
		values := jsontree.Object{}
		maps.Copy(values, jsontree.Get[jsontree.Object](object, path))
		delete(values, corev1.LastAppliedConfigAnnotation)
		jsontree.Set(written, path, values)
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
	for _, object := range versions {
		for list, target := range map[jsontree.Path]jsontree.Path{
			"/spec/valuesFrom": "", "/spec/machineConfig/valuesFrom": "/machineConfig/values",
		} {
			for _, from := range jsontree.Get[[]any](object, list) {
				paths = append(paths, target+jsontree.Path(jsontree.Get[string](from, "/path")))
			}
		}
	}
	secrets := redact.Secrets{Values: known.Values}
	for _, path := range paths {
		secrets.Paths = append(secrets.Paths, record.Spec+path, record.Spec+"/extra"+path)
	}
	return secrets
}
