package credential

import (
	"slices"
	"strings"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/decision"
	"github.com/drover-dev/drover/internal/desire"
	"github.com/drover-dev/drover/internal/plan"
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
	Sources  desire.Sources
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
func Decide(in Input, moment plan.Moment) decision.Decision {
	if in.Manifest == nil {
		return decision.Decision{}
	}
	report, updated := decision.NewReport(in.Manifest)
	report.Finalizer = in.Manifest.Spec.DeletionPolicy == v1alpha1.DeletionPolicyDelete
	status := &updated.Status
	status.UsedBy, status.SecretName, status.Outdated = in.NamedBy[:min(len(in.NamedBy), maxUsersInStatus)], "", nil
	if in.owned() {
		outdated := in.outdated()
		status.SecretName, status.Outdated = Qualify(in.CurrentName()), outdated[:min(len(outdated), maxUsersInStatus)]
	}
	result := decision.Decision{Reports: []*decision.Report{report}}
	if decision.Deleting(in.Manifest) {
		in.decideDeletion(&result, report, moment.Now)
	} else {
		in.decideContent(&result, report, moment)
	}
	report.Writing = len(result.Writes) > 0
	return result
}

func (in Input) owned() bool { return in.Live != nil && in.Live.OwnedBy(decision.OwnerOf(in.Manifest)) }

func (in Input) revisions() []*rancher.Secret { return append(slices.Clone(in.Earlier), in.Live) }

func (in Input) decideDeletion(result *decision.Decision, report *decision.Report, now time.Time) {
	report.Problem = plan.Wait(v1alpha1.ReasonDeleting, "the manifest is being deleted")
	var doomed []*rancher.Secret
	if report.Finalizer && in.owned() {
		doomed = slices.DeleteFunc(in.revisions(), func(secret *rancher.Secret) bool {
			return !secret.OwnedBy(decision.OwnerOf(in.Manifest)) || secret.Deleting()
		})
	}
	users := slices.Clone(in.NamedBy)
	for _, secret := range doomed {
		users = append(users, in.UsedBy[Qualify(secret.GetName())]...)
	}
	switch {
	case len(doomed) == 0:
		report.Finalizer = false
	case len(users) > 0:
		report.Problem = plan.Wait(v1alpha1.ReasonCredentialInUse,
			"the credential stays while it is used by %s; to let this manifest go and keep the credential, set spec.deletionPolicy: Orphan",
			listUsers(users))
		result.WakeAt = now.Add(recheckInterval)
	default:
		result.Writes = deletions(doomed)
	}
}

func listUsers(users []string) string {
	return strings.Join(users[:min(len(users), maxUsersInMessage)], ", ")
}

func deletions(secrets []*rancher.Secret) (writes []plan.Write) {
	for _, secret := range secrets {
		writes = append(writes, plan.Write{Before: secret.Unstructured.Object})
	}
	return writes
}

func (in Input) decideContent(result *decision.Decision, report *decision.Report, moment plan.Moment) {
	fields, problem := in.fieldsToWrite()
	if problem != nil {
		report.Problem = problem
		return
	}
	result.Secrets.Values = privateValues(fields)
	report.Success = "the credential is in Rancher" + in.aboutOutdated()
	announce := func(verb, name string) {
		message := verb + " credential " + Qualify(name)
		report.Events = append(report.Events, decision.Event{Reason: v1alpha1.EventApplied, Message: message})
	}
	// The newest Secret is claimed last: until it is, the next pass claims whatever is left.
	edit := in.edit(fields)
	switch revision := in.newRevision(edit); {
	case revision != "":
		if report.Problem = plan.Worst(in.checkRevisionsKeep(), in.awaitCommit(result, moment)); report.Problem == nil {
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

func (in Input) fieldsToWrite() (map[string]string, *plan.Problem) {
	if problem := in.checkOwnership(); problem != nil {
		return nil, problem
	}
	source, problem := in.Sources.Data("spec.secretRef", in.Manifest.Spec.SecretRef.Name)
	if problem != nil {
		return nil, problem
	}
	return Fields(in.Manifest.Spec, source, in.Live)
}

func (in Input) checkOwnership() *plan.Problem {
	spec, name := in.Manifest.Spec, Qualify(in.CurrentName())
	switch {
	case spec.SecretName != "" && !in.MayUseExisting:
		return forbidden("spec.secretName", in.Manifest.Namespace)
	case in.Live == nil:
		return nil
	case in.Live.RecordError != nil:
		return plan.Stall(v1alpha1.ReasonUnreadableRecord, "on credential %s, %v", name, in.Live.RecordError)
	case in.Live.Deleting():
		return plan.Wait(v1alpha1.ReasonDeleting, "credential %s is being deleted in Rancher, and will then be written again", name)
	default:
		return plan.Worst(in.checkAdoption(name), in.checkDriver(name))
	}
}

// checkDriver refuses a credential of another driver. One of Drover's own that has lost its keys is written again.
func (in Input) checkDriver(name string) *plan.Problem {
	declared, found := string(in.Manifest.Spec.Driver), driverOf(in.Live)
	if found == declared || found == "" && in.owned() {
		return nil
	}
	return plan.Stall(v1alpha1.ReasonImmutableField, "spec.driver: %s is not a credential of driver %s; correct the driver, or use another name", name, declared)
}

// checkAdoption judges an existing Secret. One with the derived name and no record has only lost its record.
func (in Input) checkAdoption(name string) *plan.Problem {
	switch spec := in.Manifest.Spec; {
	case in.owned():
		return nil
	case in.OwnerExists, in.Live.Record != nil && spec.SecretName == "":
		return plan.Stall(v1alpha1.ReasonNotOwned, "credential %s belongs to %s; refer to that one", name, in.Live.Record.Owner)
	case !spec.Adopt && spec.SecretName != "":
		return plan.Stall(v1alpha1.ReasonNotOwned, "Rancher already has credential %s; set spec.adopt: true to take it over", name)
	default:
		return nil
	}
}
