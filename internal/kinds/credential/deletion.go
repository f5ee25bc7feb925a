package credential

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/ownership"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// Remember implements ownership.Keeper.
func (k keeper) Remember(spec *v1alpha1.DeletionSpec) {
	spec.Credential = &v1alpha1.DeletionCredential{
		Driver: k.Manifest.Spec.Driver, SecretName: k.Manifest.Spec.SecretName,
	}
}

// recall returns as much of a deleted manifest as the newest of its Deletions holds.
func recall(deletions []*v1alpha1.Deletion) *v1alpha1.CloudCredential {
	newest := slices.MaxFunc(deletions, decision.CompareAge)
	deleted := newest.Spec.Manifest
	credential := newest.Spec.Credential
	return &v1alpha1.CloudCredential{
		TypeMeta: metav1.TypeMeta{Kind: deleted.Kind},
		ObjectMeta: metav1.ObjectMeta{
			Namespace: newest.Namespace, Name: deleted.Name, DeletionTimestamp: &deleted.DeletedAt,
		},
		Spec: v1alpha1.CloudCredentialSpec{
			Driver: credential.Driver, SecretName: credential.SecretName, DeletionPolicy: v1alpha1.DeletionPolicyDelete,
		},
	}
}

// Destroy implements ownership.Keeper.
func (k keeper) Destroy(result *decision.Decision, request *ownership.Request) {
	doomed := k.doomed(request)
	users := slices.Clone(k.NamedBy)
	report := request.Report
	report.Problem = problem.Wait(v1alpha1.ReasonDeleting, "the credential is being deleted")
	if len(doomed) == 0 {
		report.Action = decision.Orphan
		report.LetGo()
		return
	}
	report.Action = decision.Destroy
	report.Detail = "deletes the credential from Rancher"
	for _, secret := range doomed {
		users = append(users, k.UsedBy[rancher.Qualify(secret.GetName())]...)
	}
	if len(users) == 0 {
		request.Destroy(result, doomed...)
		return
	}
	report.Problem = problem.Wait(v1alpha1.ReasonCredentialInUse,
		"the credential stays while it is used by %s; putting its manifest back keeps it for good", listUsers(users))
	request.Postpone()
	result.WakeBy(k.moment.Now.Add(recheckInterval))
}

// doomed returns the revisions that go with the deleted manifest.
func (in Input) doomed(request *ownership.Request) (secrets []*record.Object) {
	attached := in.Recalled || in.checkSource() == nil
	if !in.owned() || !attached {
		return nil
	}
	for _, secret := range in.revisions() {
		if request.Owns(secret.Object) && !secret.Deleting() {
			secrets = append(secrets, secret.Object)
		}
	}
	return secrets
}
