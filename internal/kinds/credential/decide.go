package credential

import (
	"slices"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/ownership"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	maxUsersInStatus  = 100
	maxUsersInMessage = 5
	// recheckInterval paces the few reads that no watch covers.
	recheckInterval = 5 * time.Second
)

// Input is what is observed for one CloudCredential.
type Input struct {
	Manifest *v1alpha1.CloudCredential
	// Deletions stand for earlier manifests of this name. Recalled is set if Manifest is only what they remember.
	Deletions []*v1alpha1.Deletion
	Recalled  bool
	Sources   diff.Sources
	// Live is the credential in Rancher, if it exists: its newest revision. Earlier holds the others, oldest first.
	Live    *rancher.Secret
	Earlier []*rancher.Secret
	// InUse lists the credentials of those clusters in the manifest's namespace that use some revision of this one.
	InUse          []string
	MayUseExisting bool
	// OwnerExists is set if Live's record names another manifest that is still there.
	OwnerExists bool
	// NamedBy lists the manifests that name the credential.
	NamedBy []string
	// UsedBy lists the clusters, machines and snapshots that use a credential, by its name in Rancher's form.
	// It is observed for a deletion, and for earlier revisions.
	UsedBy map[string][]string
}

// Decide makes one pass's decision for a CloudCredential.
func (in Input) Decide(moment decision.Moment) decision.Decision {
	var report *decision.Report
	if in.Manifest != nil && !in.Recalled {
		report = in.newReport()
	}
	return ownership.Decide(report, in.Deletions, keeper{in, moment}, moment.Now)
}

// keeper implements ownership.Keeper.
type keeper struct {
	Input
	moment decision.Moment
}

func (in Input) claim() ownership.Claim {
	// A Secret with the derived name and no record has only lost its record, so it is adopted.
	// One with another manifest's record stays that manifest's.
	derivedName := in.Manifest.Spec.SecretName == ""
	claim := ownership.Claim{
		Owner: record.OwnerOf(in.Manifest),
		Adopt: in.Manifest.Spec.Adopt || derivedName,
		Held:  in.OwnerExists || derivedName,
	}
	if in.Live != nil {
		claim.Live = in.Live.Object
	}
	return claim
}

func (in Input) owned() bool { return in.claim().Owned() }

func (in Input) revisions() []*rancher.Secret { return append(slices.Clone(in.Earlier), in.Live) }

// Converge implements ownership.Keeper.
func (k keeper) Converge(result *decision.Decision, report *decision.Report) {
	in := k.Input
	fields, trouble := in.fieldsToWrite()
	if trouble != nil {
		report.Problem = trouble
		return
	}
	result.Secrets.Values = privateValues(fields)
	report.Success = "the credential is in Rancher" + in.aboutOutdated() + in.aboutLeftOut()
	tell := func(verb, name string) {
		message := verb + " credential " + rancher.Qualify(name)
		report.Events = append(report.Events, decision.Event{Reason: v1alpha1.EventApplied, Message: message})
	}
	// The newest Secret is claimed last: until it is, the next pass claims whatever is left.
	edit := in.edit(fields)
	switch revision := in.newRevision(edit); {
	case revision != "":
		report.Problem = problem.Worst(in.checkRevisionsKeep(), in.awaitCommit(result, k.moment))
		if report.Problem == nil {
			create := in.create(revision, edit, fields)
			result.Writes = append(in.claims(in.revisions()...), create)
			in.announce(report, &create, true, in.owned())
			tell("wrote", revision)
		}
	case !edit.ChangesNothing():
		result.Writes = append(in.claims(in.Earlier...), edit)
		in.announce(report, &edit, in.Live != nil, in.owned())
		tell("wrote", in.currentName())
	default:
		for _, secret := range in.spare() {
			result.Writes = append(result.Writes, plan.Write{Before: secret.Unstructured.Object})
			tell("deleted the unused", secret.GetName())
		}
	}
}

func (in Input) fieldsToWrite() (map[string]string, *problem.Problem) {
	if trouble := in.checkOwnership(); trouble != nil {
		return nil, trouble
	}
	source, trouble := in.Sources.Data("spec.secretRef", in.Manifest.Spec.SecretRef.Name)
	if trouble != nil {
		return nil, trouble
	}
	fields, trouble := fieldsOf(in.Manifest.Spec, source, in.Live)
	if trouble != nil {
		return nil, trouble
	}
	return fields, checkContent(in.Manifest.Spec, source, fields, in.Live)
}

func (in Input) checkOwnership() *problem.Problem {
	spec := in.Manifest.Spec
	name := rancher.Qualify(in.currentName())
	switch {
	case spec.SecretName != "" && !in.MayUseExisting:
		return forbidden("spec.secretName", in.Manifest.Namespace)
	case in.Live == nil:
		return nil
	case in.Live.Deleting() && in.Live.RecordError == nil:
		return problem.Wait(v1alpha1.ReasonDeleting,
			"credential %s is being deleted in Rancher, and will then be written again", name)
	}
	refusal := in.claim().Check(ownership.Wording{
		Object:     "credential " + name,
		NotAdopted: "Rancher already has credential " + name + "; set spec.adopt: true to take it over",
	})
	return problem.Worst(refusal, in.checkSource(), in.checkDriver(name))
}

// checkDriver refuses a credential of another driver. One of Drover's own that has lost its keys is written again.
func (in Input) checkDriver(name string) *problem.Problem {
	declared := string(in.Manifest.Spec.Driver)
	found := driverOf(in.Live)
	lostItsKeys := found == "" && in.owned()
	if found == declared || lostItsKeys {
		return nil
	}
	return problem.At("spec.driver").Stall(v1alpha1.ReasonImmutableField,
		"%s is not a credential of driver %s; correct the driver, or use another name", name, declared)
}

// checkSource keeps a new manifest from overwriting what an earlier one of its name wrote from another Secret.
// The admission policies can check its author's right only on a Secret that it names. With secretName they check more.
func (in Input) checkSource() *problem.Problem {
	spec := in.Manifest.Spec
	attached := in.Manifest.Status.SecretName != ""
	if attached || spec.SecretName != "" || !in.owned() {
		return nil
	}
	if source := in.Live.Record.Source; source != "" && source != spec.SecretRef.Name {
		return problem.At("spec.secretRef").Stall(v1alpha1.ReasonNotOwned,
			"an earlier manifest of this name wrote credential %s from Secret %q; "+
				"apply this one with that name first and change it afterwards, or give this manifest another name",
			rancher.Qualify(in.currentName()), source)
	}
	return nil
}
