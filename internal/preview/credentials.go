package preview

import (
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/credential"
	"github.com/drover-dev/drover/internal/decision"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

const staysInRancher = "its manifest is pruned, and it stays in Rancher as it is"

// previewCredential decides a CloudCredential, and lays what that would write over the listing.
func (p *previewer) previewCredential(owner rancher.Owner) {
	item := Item{Owner: owner, Outcome: Outcome{Action: Orphan, Detail: staysInRancher}}
	if in := p.CloudCredential(p.reader, owner.Namespace, owner.Name); in.Manifest != nil {
		item.Outcome = p.decideCredential(in)
	}
	p.result.Credentials = append(p.result.Credentials, item)
}

func (p *previewer) decideCredential(in credential.Input) Outcome {
	owner, name, source := decision.OwnerOf(in.Manifest), credential.SecretName(in.Manifest), in.Manifest.Spec.SecretRef.Name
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
	if problem := report.Problem; problem != nil && (!sourceHidden || problem.Reason != v1alpha1.ReasonSecretNotFound) {
		outcome := Outcome{Action: None}
		outcome.note(problem, decided.Secrets)
		// The clusters that name it are told why from its status.
		report.SetConditions(decided.Secrets, p.Now)
		p.listing.Put(resourceOf(v1alpha1.KindCloudCredential), jsontree.From(report.Updated))
		return outcome
	}

	if len(decided.Writes) > 0 {
		p.listing.Put(resourceOf(kindSecret), decided.Writes[0].After)
	} else if in.Live == nil || !in.Live.OwnedBy(owner) {
		p.listing.Put(resourceOf(kindSecret), standIn(name, owner))
	}
	return credentialWrite(in, decided.Writes, exists, liveHidden)
}

func credentialWrite(in credential.Input, writes []plan.Write, exists, liveHidden bool) Outcome {
	name := credential.Qualify(credential.SecretName(in.Manifest))
	switch owned := exists && (liveHidden || in.Live.OwnedBy(decision.OwnerOf(in.Manifest))); {
	case !exists && (!liveHidden || !in.Manifest.Spec.Adopt):
		return Outcome{Action: Create, Detail: "creates credential " + name}
	case !owned:
		return Outcome{Action: Adopt, Detail: "takes over credential " + name + " and writes its fields"}
	case len(writes) > 0 && !liveHidden:
		if keys := changedKeys(writes[0]); len(keys) > 0 {
			return Outcome{Action: Rotate, Detail: "rotates " + strings.Join(keys, ", ") + "; no machine is touched"}
		}
	}
	return Outcome{Action: None}
}

func credentialDeletion(decided decision.Decision) Outcome {
	report, outcome := decided.Reports[0], Outcome{Action: Destroy, Detail: "deletes the credential from Rancher"}
	switch {
	case !report.Finalizer:
		return Outcome{Action: Orphan, Detail: staysInRancher}
	case len(decided.Writes) == 0:
		outcome.note(report.Problem, decided.Secrets)
	}
	return outcome
}

// changedKeys names the fields of a credential that a write changes.
func changedKeys(write plan.Write) (keys []string) {
	for _, difference := range jsontree.Diff("", write.Before["data"], write.After["data"]) {
		key := difference.Path.Base()
		keys = append(keys, key[strings.LastIndex(key, "-")+1:])
	}
	return keys
}
