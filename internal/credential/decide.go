package credential

import (
	"encoding/base64"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/decision"
	"github.com/drover-dev/drover/internal/desire"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	maxUsersShown = 100
	// recheckInterval paces the few reads that no watch covers.
	recheckInterval = 5 * time.Second
	// Rancher retries for ever on a credential with no creator. It gives the creator access, and no login can have this name.
	creator = "system:drover"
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
	updated.Status.UsedBy, updated.Status.SecretName = in.NamedBy[:min(len(in.NamedBy), maxUsersShown)], ""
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
			strings.Join(users[:min(len(users), 5)], ", "))
		result.WakeAt = now.Add(recheckInterval)
	default:
		result.Writes = []plan.Write{{Before: in.Live.Unstructured.Object}}
	}
}

func (in Input) decideContent(result *decision.Decision, report *decision.Report) {
	if report.Problem = in.checkOwnership(); report.Problem != nil {
		return
	}
	source, problem := in.Sources.Data("spec.secretRef", in.Manifest.Spec.SecretRef.Name)
	if report.Problem = problem; problem != nil {
		return
	}
	fields, problem := Fields(in.Manifest.Spec, source)
	if report.Problem = problem; problem != nil {
		return
	}
	result.Secrets.Values = privateValues(fields)
	report.Success = "the credential is in Rancher"
	if write := in.write(fields); !jsontree.Equal(write.Before, write.After) {
		result.Writes = []plan.Write{write}
		report.Events = []decision.Event{{Reason: v1alpha1.EventApplied, Message: "wrote credential " + Qualify(SecretName(in.Manifest))}}
	}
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
	case !in.owned() && in.checkAdoption(name) != nil:
		return in.checkAdoption(name)
	case DriverOf(in.Live) != string(spec.Driver) && (!in.owned() || DriverOf(in.Live) != ""):
		return plan.Stall(v1alpha1.ReasonImmutableField, "spec.driver: %s is not a credential of driver %s; correct the driver, or use another name", name, spec.Driver)
	default:
		return nil
	}
}

// checkAdoption judges an existing Secret. One with the derived name and no record has only lost its record.
func (in Input) checkAdoption(name string) *plan.Problem {
	switch spec := in.Manifest.Spec; {
	case in.OwnerExists, in.Live.Record != nil && spec.SecretName == "":
		return plan.Stall(v1alpha1.ReasonNotOwned, "credential %s belongs to %s; refer to that one", name, in.Live.Record.Owner)
	case !spec.Adopt && spec.SecretName != "":
		return plan.Stall(v1alpha1.ReasonNotOwned, "Rancher already has credential %s; set spec.adopt: true to take it over", name)
	default:
		return nil
	}
}

func (in Input) write(fields map[string]string) plan.Write {
	name, prefix := SecretName(in.Manifest), string(in.Manifest.Spec.Driver)+keyInfix
	write := plan.Write{After: in.blank()}
	if in.Live != nil {
		write = plan.Write{Before: in.Live.Unstructured.Object, After: jsontree.Copy(in.Live.Unstructured.Object)}
		for key := range in.Live.Data {
			if strings.HasPrefix(key, prefix) && in.mayRemove(key) {
				jsontree.Remove(write.After, dataPath(key))
			}
		}
	}
	record := rancher.NewRecord(name, decision.OwnerOf(in.Manifest))
	record.Fields = rancher.Fields{}
	for _, field := range slices.Sorted(maps.Keys(fields)) {
		jsontree.Set(write.After, dataPath(prefix+field), base64.StdEncoding.EncodeToString([]byte(fields[field])))
		record.Fields[dataPath(prefix+field)] = rancher.Field{}
	}
	record.WriteTo(write.After)
	return write
}

// mayRemove spares the keys that an adopted credential had before.
func (in Input) mayRemove(key string) bool {
	if !in.owned() {
		return false
	}
	_, written := in.Live.Record.Fields[dataPath(key)]
	return written || in.Manifest.Spec.SecretName == ""
}

func dataPath(key string) jsontree.Path { return jsontree.Path("/data").Child(key) }

func (in Input) blank() jsontree.Object {
	return jsontree.Object{
		"apiVersion": "v1", "kind": "Secret", "type": "Opaque",
		"metadata": jsontree.Object{
			"namespace": rancher.CredentialNamespace, "name": SecretName(in.Manifest),
			"annotations": jsontree.Object{
				"field.cattle.io/name":          in.Manifest.Name,
				"field.cattle.io/description":   "Managed by Drover: " + decision.OwnerOf(in.Manifest).String(),
				"field.cattle.io/creatorId":     creator,
				"provisioning.cattle.io/driver": string(in.Manifest.Spec.Driver),
			},
		},
	}
}
