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
	// Live is the credential in Rancher, if it exists.
	Live           *rancher.Secret
	MayUseExisting bool
	// OwnerExists is set if Live's record names another manifest that is still there.
	OwnerExists bool
	// NamedBy lists the manifests that name the credential.
	NamedBy []string
	// UsedBy lists the clusters and machines in Rancher that use it. It is observed only for a deletion.
	UsedBy []string
}

// Decide makes one pass's decision for a CloudCredential.
func Decide(in Input, moment plan.Moment) decision.Decision {
	if in.Manifest == nil {
		return decision.Decision{}
	}
	report, updated := decision.NewReport(in.Manifest)
	report.Finalizer = in.Manifest.Spec.DeletionPolicy == v1alpha1.DeletionPolicyDelete
	updated.Status.UsedBy, updated.Status.SecretName = in.NamedBy[:min(len(in.NamedBy), maxUsersInStatus)], ""
	if in.owned() {
		updated.Status.SecretName = Qualify(in.Live.GetName())
	}
	result := decision.Decision{Reports: []*decision.Report{report}}
	if decision.Deleting(in.Manifest) {
		in.decideDeletion(&result, report, moment.Now)
	} else {
		in.decideContent(&result, report)
	}
	report.Writing = len(result.Writes) > 0
	return result
}

func (in Input) owned() bool { return in.Live != nil && in.Live.OwnedBy(decision.OwnerOf(in.Manifest)) }

func (in Input) decideDeletion(result *decision.Decision, report *decision.Report, now time.Time) {
	report.Problem = plan.Wait(v1alpha1.ReasonDeleting, "the manifest is being deleted")
	switch users := slices.Concat(in.NamedBy, in.UsedBy); {
	case !report.Finalizer || !in.owned() || in.Live.Deleting():
		report.Finalizer = false
	case len(users) > 0:
		report.Problem = plan.Wait(v1alpha1.ReasonCredentialInUse,
			"the credential stays while it is used by %s; to let this manifest go and keep the credential, set spec.deletionPolicy: Orphan",
			strings.Join(users[:min(len(users), maxUsersInMessage)], ", "))
		result.WakeAt = now.Add(recheckInterval)
	default:
		result.Writes = []plan.Write{{Before: in.Live.Unstructured.Object}}
	}
}

func (in Input) decideContent(result *decision.Decision, report *decision.Report) {
	fields, problem := in.fieldsToWrite()
	if problem != nil {
		report.Problem = problem
		return
	}
	result.Secrets.Values = privateValues(fields)
	report.Success = "the credential is in Rancher"
	if write := in.write(fields); !write.ChangesNothing() {
		result.Writes = []plan.Write{write}
		report.Events = []decision.Event{{Reason: v1alpha1.EventApplied, Message: "wrote credential " + Qualify(SecretName(in.Manifest))}}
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
	return Fields(in.Manifest.Spec, source)
}

func (in Input) checkOwnership() *plan.Problem {
	spec, name := in.Manifest.Spec, Qualify(SecretName(in.Manifest))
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
