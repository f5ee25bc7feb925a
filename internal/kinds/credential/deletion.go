package credential

import (
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/ownership"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

func (in Input) describeForDeletion(spec *v1alpha1.DeletionSpec) {
	spec.Credential = &v1alpha1.DeletionCredential{Driver: in.Manifest.Spec.Driver, SecretName: in.Manifest.Spec.SecretName}
}

// Recall returns as much of a deleted manifest as the newest of its Deletions holds.
func Recall(deletions []*v1alpha1.Deletion) *v1alpha1.CloudCredential {
	newest := slices.MaxFunc(deletions, decision.CompareAge)
	deleted, credential := newest.Spec.Manifest, newest.Spec.Credential
	return &v1alpha1.CloudCredential{
		TypeMeta:   metav1.TypeMeta{Kind: deleted.Kind},
		ObjectMeta: metav1.ObjectMeta{Namespace: newest.Namespace, Name: deleted.Name, DeletionTimestamp: &deleted.DeletedAt},
		Spec: v1alpha1.CloudCredentialSpec{
			Driver: credential.Driver, SecretName: credential.SecretName, DeletionPolicy: v1alpha1.DeletionPolicyDelete,
		},
	}
}

func (in Input) decideDeletion(result *decision.Decision, request *ownership.Request, now time.Time) {
	var doomed []*rancher.Secret
	if in.owned() && (in.Recalled || in.checkSource() == nil) {
		doomed = slices.DeleteFunc(in.revisions(), func(secret *rancher.Secret) bool {
			return !secret.OwnedBy(record.OwnerOf(in.Manifest)) || secret.Deleting()
		})
	}
	users := slices.Clone(in.NamedBy)
	for _, secret := range doomed {
		users = append(users, in.UsedBy[Qualify(secret.GetName())]...)
	}
	report := request.Report
	report.Problem = problem.Wait(v1alpha1.ReasonDeleting, "the credential is being deleted")
	switch {
	case len(doomed) == 0:
		report.LetGo()
	case len(users) > 0:
		report.Problem = problem.Wait(v1alpha1.ReasonCredentialInUse,
			"the credential stays while it is used by %s; putting its manifest back keeps it for good", listUsers(users))
		request.Postpone()
		result.WakeBy(now.Add(recheckInterval))
	default:
		result.Writes, report.Writing = deletions(doomed), true
	}
}

func deletions(secrets []*rancher.Secret) (writes []plan.Write) {
	for _, secret := range secrets {
		writes = append(writes, plan.Write{Before: secret.Unstructured.Object})
	}
	return writes
}
