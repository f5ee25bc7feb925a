package preview

import (
	"cmp"
	"maps"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/kinds/rke2"
	"github.com/drover-dev/drover/internal/rancher"
)

const staysInRancher = "its manifest is pruned, and it stays in Rancher as it is"

// previewCredential decides a CloudCredential, and lays what that would write over the listing.
func (p *previewer) previewCredential(owner record.Owner) {
	item := Item{Owner: owner, Outcome: Outcome{Action: Orphan, Detail: staysInRancher}}
	if in := p.CloudCredential(p.reader, owner.Namespace, owner.Name); in.Manifest != nil {
		item.Outcome = p.decideCredential(in)
	}
	p.result.Credentials = append(p.result.Credentials, item)
}

func (p *previewer) decideCredential(in credential.Input) Outcome {
	owner, name, source := record.OwnerOf(in.Manifest), in.CurrentName(), in.Manifest.Spec.SecretRef.Name
	liveHidden := in.Live == nil && p.assume(rancher.CredentialNamespace, name)
	exists := in.Live != nil || liveHidden && in.Manifest.Status.SecretName == credential.Qualify(name)
	if decision.Deleting(in.Manifest) {
		if liveHidden && exists {
			in.Live = rancher.ReadSecret(standIn(name, owner))
		}
		return credentialDeletion(credential.Decide(in, p.moment()))
	}

	decided := credential.Decide(in, p.moment())
	report := decided.Reports[0]
	sourceHidden := in.Sources[source] == nil && p.assume(owner.Namespace, source)
	if trouble := report.Problem; trouble != nil && (!sourceHidden || trouble.Reason != v1alpha1.ReasonSecretNotFound) {
		outcome := Outcome{Action: None}
		outcome.note(trouble, decided.Secrets)
		// The clusters that name it are told why from its status.
		report.SetConditions(decided.Secrets, p.Now)
		p.listing.Put(resourceOf(v1alpha1.KindCloudCredential), jsontree.From(report.Updated))
		return outcome
	}

	outcome := credentialWrite(in, p.overlayCredential(in, decided.Writes), exists, liveHidden)
	if liveHidden && exists && p.getsNewRevision(in) {
		next := credential.NextRevision(name)
		p.listing.Put(resourceOf(kindSecret), standIn(next, owner))
		outcome = Outcome{Action: Rotate, Detail: "rotates its content" + intoRevision(next)}
	}
	p.revised[owner] = credential.HasRevisions(in.Manifest) && outcome.Action != None
	return orFarewell(outcome, decided)
}

// orFarewell tells of a destruction that is called off, if nothing else happens to a credential.
func orFarewell(outcome Outcome, decided decision.Decision) Outcome {
	for _, earlier := range decided.Reports[1:] {
		if outcome.Action == None {
			outcome.addFarewell(earlier, decided.Secrets)
		}
	}
	return outcome
}

// overlayCredential makes the listing show the credential as written, and returns the last write of its content, or nil.
func (p *previewer) overlayCredential(in credential.Input, writes []plan.Write) (last *plan.Write) {
	for _, write := range writes {
		if write.After != nil { // Deleting an unused revision is not worth a word.
			last = &write
			p.listing.Put(resourceOf(kindSecret), write.After)
		}
	}
	if owner := record.OwnerOf(in.Manifest); last == nil && (in.Live == nil || !in.Live.OwnedBy(owner)) {
		p.listing.Put(resourceOf(kindSecret), standIn(in.CurrentName(), owner))
	}
	return last
}

// credentialWrite describes the last write of a credential's content, which may be nil.
func credentialWrite(in credential.Input, write *plan.Write, exists, liveHidden bool) Outcome {
	name, revision := credential.Qualify(in.CurrentName()), ""
	if write != nil && write.Before == nil && in.Live != nil {
		revision = intoRevision(jsontree.Get[string](write.After, "/metadata/name"))
	}
	switch owned := exists && (liveHidden || in.Live.OwnedBy(record.OwnerOf(in.Manifest))); {
	case !exists && (!liveHidden || !in.Manifest.Spec.Adopt):
		return Outcome{Action: Create, Detail: "creates credential " + name}
	case !owned:
		return Outcome{Action: Adopt, Detail: "takes over credential " + name + " and writes its fields" + revision}
	case write != nil && !liveHidden:
		if keys := changedKeys(in.Live, write.After); len(keys) > 0 {
			return Outcome{Action: Rotate, Detail: "rotates " + strings.Join(keys, ", ") + cmp.Or(revision, "; no machine is touched")}
		}
	}
	return Outcome{Action: None}
}

func intoRevision(name string) string {
	return " into the new credential " + credential.Qualify(name) + "; moving a cluster to it is a step of that cluster's plan"
}

// getsNewRevision tells from the documents alone whether an S3 credential that may not be read gets other content.
func (p *previewer) getsNewRevision(in credential.Input) bool {
	var before v1alpha1.CloudCredential
	if err := jsontree.Into(p.stored[record.OwnerOf(in.Manifest)], &before); err != nil || !credential.HasRevisions(in.Manifest) {
		return false
	}
	sourceBefore := p.stored[record.Owner{Kind: kindSecret, Namespace: before.Namespace, Name: before.Spec.SecretRef.Name}]
	source := in.Sources[in.Manifest.Spec.SecretRef.Name]
	if sourceBefore == nil || source == nil {
		return !maps.Equal(before.Spec.Values, in.Manifest.Spec.Values)
	}
	old, trouble := credential.Fields(before.Spec, rancher.ReadSecret(sourceBefore).Data, nil)
	fields, _ := credential.Fields(in.Manifest.Spec, source.Data, nil) // The decision has found no problem.
	return trouble == nil && !maps.Equal(old, fields)
}

// earlierS3Credential names the revision that a cluster has yet to leave, if there is one.
func earlierS3Credential(in rke2.Input) credential.Choice {
	wanted, _ := in.Credentials.Resolve(rke2.S3Credential(in.Manifest))
	for _, name := range in.Credentials.InUse {
		if credential.Supersedes(wanted, name) {
			return credential.Choice{SecretName: name}
		}
	}
	return credential.Choice{}
}

func credentialDeletion(decided decision.Decision) Outcome {
	outcome := Outcome{Action: Destroy, Detail: "deletes the credential from Rancher"}
	for _, report := range decided.Reports {
		if report.Problem != nil && report.Problem.Reason == v1alpha1.ReasonCredentialInUse {
			outcome.note(report.Problem, decided.Secrets)
		}
	}
	if len(decided.Writes) == 0 && len(outcome.Waits) == 0 {
		return Outcome{Action: Orphan, Detail: staysInRancher}
	}
	return outcome
}

// changedKeys names the fields of a credential that a write changes.
func changedKeys(before *rancher.Secret, after jsontree.Object) (keys []string) {
	for _, difference := range jsontree.Diff("", before.Unstructured.Object["data"], after["data"]) {
		key := difference.Path.Base()
		keys = append(keys, key[strings.LastIndex(key, "-")+1:])
	}
	return keys
}
