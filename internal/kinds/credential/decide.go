package credential

import (
	"slices"
	"strings"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/ownership"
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
func Decide(in Input, moment decision.Moment) (result decision.Decision) {
	var report *decision.Report
	if in.Manifest != nil && !in.Recalled {
		report = in.newReport()
		result.Reports = append(result.Reports, report)
	}
	switch request := ownership.FindRequest(&result, report, in.Deletions, moment.Now, in.describeForDeletion); {
	case request != nil:
		in.decideDeletion(&result, request, moment.Now)
	case report == nil:
	case decision.Deleting(in.Manifest):
		report.Problem = problem.Wait(v1alpha1.ReasonDeleting, "the manifest is being deleted")
		report.LetGo()
	default:
		in.decideContent(&result, report, moment)
		report.Writing = len(result.Writes) > 0
	}
	return result
}

func (in Input) newReport() *decision.Report {
	report, updated := decision.NewReport(in.Manifest)
	report.Finalizer = in.Manifest.Spec.DeletionPolicy == v1alpha1.DeletionPolicyDelete
	status := &updated.Status
	status.UsedBy, status.SecretName, status.Outdated = in.NamedBy[:min(len(in.NamedBy), maxUsersInStatus)], "", nil
	if in.owned() && in.checkSource() == nil {
		outdated := in.outdated()
		status.SecretName, status.Outdated = Qualify(in.CurrentName()), outdated[:min(len(outdated), maxUsersInStatus)]
	}
	return report
}

func (in Input) owned() bool { return in.Live != nil && in.Live.OwnedBy(record.OwnerOf(in.Manifest)) }

func (in Input) revisions() []*rancher.Secret { return append(slices.Clone(in.Earlier), in.Live) }

func listUsers(users []string) string {
	return strings.Join(users[:min(len(users), maxUsersInMessage)], ", ")
}

func (in Input) decideContent(result *decision.Decision, report *decision.Report, moment decision.Moment) {
	fields, trouble := in.fieldsToWrite()
	if trouble != nil {
		report.Problem = trouble
		return
	}
	result.Secrets.Values = privateValues(fields)
	report.Success = "the credential is in Rancher" + in.aboutOutdated() + in.aboutLeftOut()
	announce := func(verb, name string) {
		message := verb + " credential " + Qualify(name)
		report.Events = append(report.Events, decision.Event{Reason: v1alpha1.EventApplied, Message: message})
	}
	// The newest Secret is claimed last: until it is, the next pass claims whatever is left.
	edit := in.edit(fields)
	switch revision := in.newRevision(edit); {
	case revision != "":
		if report.Problem = problem.Worst(in.checkRevisionsKeep(), in.awaitCommit(result, moment)); report.Problem == nil {
			result.Writes = append(in.claims(in.revisions()...), in.create(revision, edit, fields))
			announce("wrote", revision)
		}
	case !edit.ChangesNothing():
		result.Writes = append(in.claims(in.Earlier...), edit)
		announce("wrote", in.CurrentName())
	default:
		result.Writes = deletions(in.Spare())
		for _, secret := range in.Spare() {
			announce("deleted the unused", secret.GetName())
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
	fields, trouble := Fields(in.Manifest.Spec, source, in.Live)
	if trouble != nil {
		return nil, trouble
	}
	return fields, CheckContent(in.Manifest.Spec, source, fields, in.Live)
}

func (in Input) aboutLeftOut() string {
	source, _ := in.Sources.Data("spec.secretRef", in.Manifest.Spec.SecretRef.Name) // The fields were read from it.
	if note := DescribeLeftOut(in.Manifest.Spec, source); note != "" {
		return "; " + note
	}
	return ""
}

func (in Input) checkOwnership() *problem.Problem {
	spec, name := in.Manifest.Spec, Qualify(in.CurrentName())
	switch {
	case spec.SecretName != "" && !in.MayUseExisting:
		return forbidden("spec.secretName", in.Manifest.Namespace)
	case in.Live == nil:
		return nil
	case in.Live.RecordError != nil:
		return problem.Stall(v1alpha1.ReasonUnreadableRecord, "on credential %s, %v", name, in.Live.RecordError)
	case in.Live.Deleting():
		return problem.Wait(v1alpha1.ReasonDeleting, "credential %s is being deleted in Rancher, and will then be written again", name)
	default:
		return problem.Worst(in.checkAdoption(name), in.checkSource(), in.checkDriver(name))
	}
}

// checkDriver refuses a credential of another driver. One of Drover's own that has lost its keys is written again.
func (in Input) checkDriver(name string) *problem.Problem {
	declared, found := string(in.Manifest.Spec.Driver), driverOf(in.Live)
	if found == declared || found == "" && in.owned() {
		return nil
	}
	return problem.At("spec.driver").Stall(v1alpha1.ReasonImmutableField, "%s is not a credential of driver %s; correct the driver, or use another name", name, declared)
}

// checkSource keeps a new manifest from overwriting what an earlier one of its name wrote from another Secret.
// The admission policies can check its author's right only on a Secret that it names. With secretName they check more.
func (in Input) checkSource() *problem.Problem {
	spec, attached := in.Manifest.Spec, in.Manifest.Status.SecretName != ""
	if attached || spec.SecretName != "" || !in.owned() {
		return nil
	}
	if source := in.Live.Record.Source; source != "" && source != spec.SecretRef.Name {
		return problem.At("spec.secretRef").Stall(v1alpha1.ReasonNotOwned,
			"an earlier manifest of this name wrote credential %s from Secret %q; "+
				"apply this one with that name first and change it afterwards, or give this manifest another name",
			Qualify(in.CurrentName()), source)
	}
	return nil
}

// checkAdoption judges an existing Secret. One with the derived name and no record has only lost its record.
func (in Input) checkAdoption(name string) *problem.Problem {
	switch spec := in.Manifest.Spec; {
	case in.owned():
		return nil
	case in.OwnerExists, in.Live.Record != nil && spec.SecretName == "":
		return problem.Stall(v1alpha1.ReasonNotOwned, "credential %s belongs to %s; refer to that one", name, in.Live.Record.Owner)
	case !spec.Adopt && spec.SecretName != "":
		return problem.Stall(v1alpha1.ReasonNotOwned, "Rancher already has credential %s; set spec.adopt: true to take it over", name)
	default:
		return nil
	}
}
