package rke2

import (
	"maps"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/cluster"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// Format 1 of the record has digests of values from Secrets, in its fields and in its approval. To translate
// them, the cluster is planned once as that format would and once as today's, and each old digest gives way
// to its counterpart.

// untranslated takes the place of a digest that has no counterpart. It equals no other.
const untranslated = "format-1"

// migration is what a planner keeps for the translation from format 1.
type migration struct {
	// asFormat1 makes the planner take values from Secrets just as they are stored, and digest them like any other.
	asFormat1 bool
	// purge is set if the stored record must be rewritten, even though nothing else changes.
	purge bool
	// proposed is the planner's last proposal.
	proposed cluster.Proposal
}

// readSecrets resolves the entries of a valuesFrom list that name Secrets.
func (p *planner) readSecrets(
	field string, list []v1alpha1.ValueFrom, live jsontree.Object,
) (diff.SecretValues, *problem.Problem) {
	values, trouble := p.Sources.Resolve(field, list, live)
	if p.asFormat1 && trouble == nil {
		for _, from := range list {
			if key := diff.KeyOf(from); key.IsSecret() {
				values[jsontree.Path(from.Path)] = diff.SecretValue{Text: p.Sources[key.Name].Data[key.Key]}
			}
		}
	}
	return values, trouble
}

func (p *planner) noteProposal(proposal *cluster.Proposal) {
	p.proposed = *proposal
	proposal.MustRecord = p.purge
}

// namedInFormat1 reports whether Drover named a config after all its values, secret or not.
func (in Input) namedInFormat1(ref rancher.ConfigReference) bool {
	return in.madeConfig(ref) && in.Configs[ref].Record.Version == 1
}

// migrateFormat1 gives the planner the cluster with its record translated. The cluster's next write stores that.
func (p *planner) migrateFormat1(moment decision.Moment) {
	if decision.Deleting(p.Manifest) || p.Live.Deleting() {
		return
	}
	stored := *p.Live.Record
	p.purge = len(stored.AllSecretPaths()) > 0 || len(p.Sources) > 0
	if p.purge || len(stored.Approval.Steps) > 0 {
		stored = p.translate(stored, moment)
	}
	if p.purge && stored.Approval.ID != "" {
		// Like the ID that it replaces, this one makes all later ones differ from all earlier ones.
		stored.Approval.ID = jsontree.Digest(stored.Owner, untranslated)
	}
	stored.Version = record.LatestVersion
	stored.FormerSecrets = slices.Concat(stored.FormerSecrets, waitingSecrets(p.Manifest))

	object := *p.Live.Object
	object.Record = &stored
	live := *p.Live
	live.Object = &object
	p.Live = &live
}

// waitingSecrets returns the paths in valuesFrom that the earlier release had accepted and was yet to write.
// They count as written, so that guardExposure refuses no manifest that is already applied.
func waitingSecrets(manifest *v1alpha1.ClusterV2) (paths []jsontree.Path) {
	status := manifest.Status
	if status.Plan == nil || status.ObservedGeneration != manifest.Generation {
		return nil
	}
	for _, from := range manifest.Spec.ValuesFrom {
		path := jsontree.Path(from.Path)
		if diff.KeyOf(from).IsSecret() && slices.ContainsFunc(status.Plan.Changes, func(change v1alpha1.Change) bool {
			return change.Target == plan.WholeCluster.Target() && path.Overlaps(jsontree.Path(change.Path))
		}) {
			paths = append(paths, path)
		}
	}
	return paths
}

// translate returns the record with today's digest in place of each one of format 1.
func (p *planner) translate(stored record.Record, moment decision.Moment) record.Record {
	// While suspended no step counts as written, so a plan has the whole approval,
	// also one that is only in the annotation.
	suspended := p.Input
	suspended.Manifest = p.Manifest.DeepCopy()
	suspended.Manifest.Spec.Suspend = true
	then := &planner{Input: suspended, now: p.now}
	then.asFormat1 = true
	now := &planner{Input: suspended, now: p.now}
	stored.Approval = translateApproval(then.decide(moment).Plan, now.decide(moment).Plan)
	stored.Fields = translateFields(stored.Entry, then.proposed.Cluster, now.proposed.Cluster)
	stored.Pools = maps.Clone(stored.Pools)
	for name, entry := range stored.Pools {
		entry.Fields = translateFields(entry, then.proposed.Pools[name], now.proposed.Pools[name])
		stored.Pools[name] = entry
	}
	return stored
}

func translateFields(stored record.Entry, then, now cluster.Assessment) record.Fields {
	fields := maps.Clone(stored.Fields)
	for path, field := range fields {
		// A pool's own values have always been remembered by their origin, but not its config as a whole.
		if path.Parent() == configValues || !slices.ContainsFunc(stored.SecretPaths(), path.Overlaps) {
			continue
		}
		if field.Digest == then.Declared[path].Digest {
			field.Digest = now.Declared[path].Digest
		} else {
			field.Digest = untranslated
		}
		fields[path] = field
	}
	return fields
}

func translateApproval(then, now plan.Plan) record.Approval {
	approval := record.Approval{ID: then.Approval.ID, Expedited: then.Approval.Expedited}
	for _, old := range then.Steps {
		i := slices.IndexFunc(now.Steps, func(step *plan.Step) bool { return step.Address == old.Address })
		if i < 0 || !slices.Equal(now.Steps[i].Loss.Backups, old.Loss.Backups) {
			continue
		}
		counterparts := now.Steps[i].Consents()
		for j, consent := range old.Consents() {
			if slices.Contains(then.Approval.Steps, consent) {
				approval.Steps = append(approval.Steps, counterparts[j])
			}
		}
	}
	slices.Sort(approval.Steps)
	return approval
}
