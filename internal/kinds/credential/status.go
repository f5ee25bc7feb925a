package credential

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/rancher"
)

func (in Input) newReport() *decision.Report {
	report, updated := decision.NewReport(in.Manifest)
	report.Finalizer = in.Manifest.Spec.DeletionPolicy == v1alpha1.DeletionPolicyDelete
	status := &updated.Status
	status.UsedBy = in.NamedBy[:min(len(in.NamedBy), maxUsersInStatus)]
	status.SecretName = ""
	status.Outdated = nil
	if in.owned() && in.checkSource() == nil {
		outdated := in.outdated()
		status.SecretName = rancher.Qualify(in.currentName())
		status.Outdated = outdated[:min(len(outdated), maxUsersInStatus)]
	}
	return report
}

func listUsers(users []string) string {
	return strings.Join(users[:min(len(users), maxUsersInMessage)], ", ")
}

func (in Input) aboutLeftOut() string {
	source, _ := in.Sources.Data("spec.secretRef", in.Manifest.Spec.SecretRef.Name) // The fields were read from it.
	if note := describeLeftOut(in.Manifest.Spec, source); note != "" {
		return "; " + note
	}
	return ""
}

// aboutOutdated continues the message of a credential that is in Rancher.
func (in Input) aboutOutdated() string {
	users := in.outdated()
	if len(users) == 0 {
		return ""
	}
	return fmt.Sprintf("; its earlier content is still used by %s. "+
		"A ClusterV2 with spec.s3CredentialRef moves through its own plan. "+
		"For anything else set cloudCredentialName to %s, which restarts a cluster's etcd machines",
		listUsers(users), rancher.Qualify(in.currentName()))
}

// announce says what a write of the credential's content does. Write is nil if that is not known.
func (in Input) announce(report *decision.Report, write *plan.Write, exists, owned bool) {
	name := rancher.Qualify(in.currentName())
	revision := ""
	if write != nil && write.Before == nil && in.Live != nil {
		revision = intoRevision(jsontree.Get[string](write.After, "/metadata/name"))
	}
	switch {
	case !exists:
		report.Action = decision.Create
		report.Detail = "creates credential " + name
	case !owned:
		report.Action = decision.Adopt
		report.Detail = "takes over credential " + name + " and writes its fields" + revision
	case write != nil:
		if keys := changedKeys(in.Live, write.After); len(keys) > 0 {
			report.Action = decision.Rotate
			report.Detail = "rotates " + strings.Join(keys, ", ") + cmp.Or(revision, "; no machine is touched")
		}
	}
}

func intoRevision(name string) string {
	return " into the new credential " + rancher.Qualify(name) +
		"; moving a cluster to it is a step of that cluster's plan"
}

// changedKeys names the fields of a credential that a write changes.
func changedKeys(before *rancher.Secret, after jsontree.Object) (keys []string) {
	for _, difference := range jsontree.Diff("", before.Unstructured.Object["data"], after["data"]) {
		key := difference.Path.Base()
		keys = append(keys, key[strings.LastIndex(key, "-")+1:])
	}
	return keys
}
