package credential

import (
	"maps"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/rancher"
)

// foresight is a credential in a preview, whose user may be kept from reading Secrets.
type foresight struct {
	Input
	preview family.Preview
	// liveHidden is set if Rancher's credential could not be read. The manifest's status then says if it exists.
	liveHidden, exists bool
}

// foresee returns the observation as a preview needs it.
func (in Input) foresee(p family.Preview) family.Outlook {
	if in.Manifest == nil {
		return family.Outlook{Observation: in}
	}
	name := in.currentName()
	f := foresight{Input: in, preview: p, exists: in.Live != nil}
	if in.Live == nil && p.Assumes(rancher.CredentialNamespace, name) {
		f.liveHidden = true
		f.exists = in.Manifest.Status.SecretName == rancher.Qualify(name)
	}
	if !decision.Deleting(in.Manifest) {
		return family.Outlook{Observation: in, Amend: f.amend}
	}
	if f.liveHidden && f.exists {
		in.Live = rancher.ReadSecret(standIn(name, record.OwnerOf(in.Manifest)))
	}
	return family.Outlook{Observation: in}
}

// amend makes up for the Secrets that could not be read, and shows the clusters the credential as written.
func (f foresight) amend(decided *decision.Decision) {
	report := decided.Reports[0]
	owner := record.OwnerOf(f.Manifest)
	source := f.Manifest.Spec.SecretRef.Name
	sourceHidden := f.Sources[source] == nil && f.preview.Assumes(owner.Namespace, source)
	if sourceHidden && report.Problem.Is(v1alpha1.ReasonSecretNotFound) {
		report.Problem = nil
	}
	if report.Problem != nil {
		// The clusters that name it are told why from its status.
		report.SetConditions(decided.Secrets, time.Time{})
		f.preview.Listing().Put(Manifests.Resource.GroupResource(), jsontree.From(report.Updated))
		return
	}
	f.layOver(decided.Writes)
	if sourceHidden || f.liveHidden {
		f.guessAction(report)
	}
	if hasRevisions(f.Manifest) && report.Action != "" {
		f.preview.Revise(owner)
	}
}

func (f foresight) layOver(writes []plan.Write) {
	written := f.owned()
	for _, write := range writes {
		if write.After != nil {
			written = true
			f.put(write.After)
		}
	}
	if !written {
		f.put(standIn(f.currentName(), record.OwnerOf(f.Manifest)))
	}
}

func (f foresight) put(secret jsontree.Object) {
	f.preview.Listing().Put(rancher.SecretResource.GroupResource(), secret)
}

// guessAction takes whatever could not be read for unchanged.
func (f foresight) guessAction(report *decision.Report) {
	report.Action = ""
	report.Detail = ""
	assumedOwn := f.liveHidden && f.exists
	mayAdopt := f.liveHidden && f.Manifest.Spec.Adopt
	f.announce(report, nil, f.exists || mayAdopt, f.owned() || assumedOwn)
	if assumedOwn && f.getsNewRevision() {
		next := rancher.NextRevision(f.currentName())
		f.put(standIn(next, record.OwnerOf(f.Manifest)))
		report.Action = decision.Rotate
		report.Detail = "rotates its content" + intoRevision(next)
	}
}

// getsNewRevision tells from the files alone whether an S3 credential that may not be read gets other content.
func (f foresight) getsNewRevision() bool {
	var before v1alpha1.CloudCredential
	if !hasRevisions(f.Manifest) || jsontree.Into(f.preview.Before(record.OwnerOf(f.Manifest)), &before) != nil {
		return false
	}
	sourceBefore := f.preview.Before(
		record.Owner{Kind: rancher.KindSecret, Namespace: before.Namespace, Name: before.Spec.SecretRef.Name})
	source := f.Sources[f.Manifest.Spec.SecretRef.Name]
	if sourceBefore == nil || source == nil {
		return !maps.Equal(before.Spec.Values, f.Manifest.Spec.Values)
	}
	old, trouble := fieldsOf(before.Spec, rancher.ReadSecret(sourceBefore).Data, nil)
	fields, _ := fieldsOf(f.Manifest.Spec, source.Data, nil) // The decision has found no problem.
	return trouble == nil && !maps.Equal(old, fields)
}

// Assume adds to a catalog the credentials that a preview could not read.
func (c Catalog) Assume(p family.Preview, choices ...Choice) {
	for _, choice := range choices {
		qualified := choice.SecretName
		owner := record.Owner{Namespace: c.Namespace}
		if choice.Ref != nil {
			manifest := c.Manifests[choice.Ref.Name]
			if manifest == nil {
				continue
			}
			qualified = manifest.Status.SecretName
			owner = record.OwnerOf(manifest)
		}
		namespace := c.Namespace
		name, global := rancher.Unqualify(qualified)
		if global {
			namespace = rancher.CredentialNamespace
		}
		if qualified != "" && c.Secrets[qualified] == nil && p.Assumes(namespace, name) {
			c.Secrets[qualified] = rancher.ReadSecret(standIn(name, owner))
		}
	}
}

// standIn returns a credential of Rancher's that has an owner and no data.
func standIn(name string, owner record.Owner) jsontree.Object {
	secret := rancher.NewObject("v1", rancher.KindSecret, rancher.CredentialNamespace, name)
	record.New(name, owner).WriteTo(secret)
	return secret
}
