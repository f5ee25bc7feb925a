package credential

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// currentName returns the name of the Secret that clusters should use, unless its content is about to change.
func (in Input) currentName() string {
	named := in.InUse
	if in.Live != nil {
		named = append([]string{rancher.Qualify(in.Live.GetName())}, named...)
	}
	name, _ := rancher.Unqualify(currentRevision(in.Manifest, named))
	return name
}

// newRevision returns the name of the Secret to create in place of an edit,
// or "" if the edit changes nothing that a node has.
func (in Input) newRevision(edit plan.Write) string {
	switch current := in.currentName(); {
	case in.Live == nil || !hasRevisions(in.Manifest):
		return ""
	case current != in.Live.GetName():
		return current // Someone has deleted it.
	case SameContent(in.Live, rancher.ReadSecret(edit.After)):
		return ""
	default:
		return rancher.NextRevision(current)
	}
}

// awaitCommit holds a new revision until its manifest and source are still, so that one commit restarts a cluster once.
func (in Input) awaitCommit(result *decision.Decision, moment decision.Moment) *problem.Problem {
	source := in.Sources[in.Manifest.Spec.SecretRef.Name]
	moment.History = moment.History.Seeing(jsontree.Digest(in.Manifest.Generation, source.Version), moment.Now)
	result.History = moment.History
	if moment.Settled() {
		return nil
	}
	result.WakeBy(moment.SettledAt())
	return problem.Wait(v1alpha1.ReasonSettling,
		"the new content is written once the manifest and its Secret have been still for %s", moment.SettleTime)
}

// maxSpare is a number of unused revisions that is reached only if no new one ever keeps its content:
// a pass that finds the newest one right deletes the unused ones.
const maxSpare = 5

// checkRevisionsKeep stops an endless series of revisions.
func (in Input) checkRevisionsKeep() *problem.Problem {
	spare := in.spare()
	if len(spare) < maxSpare {
		return nil
	}
	return problem.Stall(v1alpha1.ReasonValueNotKept,
		"credential %s does not keep its content, nor did the %d before it: something rewrites "+
			"Secrets in %s. Stop that, then delete the unused ones from %s on",
		rancher.Qualify(in.currentName()), len(spare), rancher.CredentialNamespace, spare[0].GetName())
}

// claims takes over, with their content as it is, those of the Secrets that have the same owner as the newest.
func (in Input) claims(secrets ...*rancher.Secret) (writes []plan.Write) {
	if in.Live == nil || in.owned() {
		return nil
	}
	for _, secret := range secrets {
		sameOwner := in.Live.Record != nil && secret.OwnedBy(in.Live.Record.Owner)
		if secret == in.Live || sameOwner {
			write := plan.Edit(secret.Object, nil)
			record.New(secret.GetName(), record.OwnerOf(in.Manifest)).WriteTo(write.After)
			writes = append(writes, write)
		}
	}
	return writes
}

// spare returns the earlier revisions that Drover created for this manifest and that nothing uses.
func (in Input) spare() []*rancher.Secret {
	return slices.DeleteFunc(slices.Clone(in.Earlier), func(secret *rancher.Secret) bool {
		own := secret.OwnedBy(record.OwnerOf(in.Manifest)) && secret.Annotation(creatorAnnotation) == creator
		return !own || secret.Deleting() || len(in.UsedBy[rancher.Qualify(secret.GetName())]) > 0
	})
}

// outdated lists whatever uses an earlier revision whose content is not the current one.
func (in Input) outdated() (users []string) {
	for _, secret := range in.Earlier {
		if !SameContent(secret, in.Live) {
			users = append(users, in.UsedBy[rancher.Qualify(secret.GetName())]...)
		}
	}
	slices.Sort(users)
	return slices.Compact(users)
}
