package observe

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// CloudCredential observes one CloudCredential.
func (o Observer) CloudCredential(r *store.Reader, namespace, name string) credential.Input {
	in := credential.Input{
		Manifest:       CloudCredentials.Get(r, namespace, name),
		Deletions:      DeletionsOf(r, v1alpha1.KindCloudCredential, namespace, name),
		MayUseExisting: o.mayUseExisting(namespace),
		UsedBy:         users{},
	}
	if in.Manifest == nil && len(in.Deletions) == 0 {
		return in
	}
	if in.Manifest == nil {
		in.Manifest, in.Recalled = credential.Recall(in.Deletions), true
	}
	manifest := in.Manifest
	in.Sources = diff.Sources{manifest.Spec.SecretRef.Name: sourceSecrets.Get(r, namespace, manifest.Spec.SecretRef.Name).AsSource()}
	secrets := secretsOf(r, manifest)
	destroying := decision.Deleting(manifest) && manifest.Spec.DeletionPolicy == v1alpha1.DeletionPolicyDelete
	if destroying {
		secrets = credential.Revisions(manifest, fetchSecretsOf(r, manifest))
	}
	if last := len(secrets) - 1; last >= 0 {
		in.Live, in.Earlier = secrets[last], secrets[:last]
	}
	if in.Live != nil && in.Live.Record != nil {
		in.OwnerExists = CloudCredentials.Get(r, in.Live.Record.Owner.Namespace, in.Live.Record.Owner.Name) != nil
	}
	in.NamedBy = manifestsNaming(r, manifest, secrets)
	if credential.HasRevisions(manifest) {
		observeS3Users(r, &in)
	}
	if destroying && len(in.NamedBy) == 0 || !destroying && len(in.Spare()) > 0 {
		fetchUsers(r, manifest, in.UsedBy)
	}
	return in
}

// secretsOf returns a manifest's Secrets in Rancher, oldest first.
func secretsOf(r *store.Reader, manifest *v1alpha1.CloudCredential) []*rancher.Secret {
	return credential.Revisions(manifest, credentialSecrets.Find(r, anyRevisionOf(credential.Qualify(credential.SecretName(manifest)))))
}

func fetchSecretsOf(r *store.Reader, manifest *v1alpha1.CloudCredential) []*rancher.Secret {
	if credential.HasRevisions(manifest) {
		return credentialSecrets.FetchAll(r)
	}
	if secret := credentialSecrets.Fetch(r, rancher.CredentialNamespace, credential.SecretName(manifest)); secret != nil {
		return []*rancher.Secret{secret}
	}
	return nil
}

func manifestsNaming(r *store.Reader, manifest *v1alpha1.CloudCredential, secrets []*rancher.Secret) []string {
	choices := []credential.Choice{
		{Ref: &v1alpha1.LocalReference{Name: manifest.Name}}, {SecretName: credential.Qualify(credential.SecretName(manifest))},
	}
	for _, secret := range secrets {
		choices = append(choices, credential.Choice{SecretName: credential.Qualify(secret.GetName())})
	}
	var users []string
	for _, term := range naming(manifest.Namespace, choices...) {
		users = slices.Concat(users, names(ClusterV2s.Find(r, term)), names(MachinePools.Find(r, term)), names(GKEClusters.Find(r, term)))
	}
	slices.Sort(users)
	return slices.Compact(users)
}

func names[M v1alpha1.Manifest](manifests []M) []string {
	result := make([]string, len(manifests))
	for i, manifest := range manifests {
		result[i] = manifest.GetObjectKind().GroupVersionKind().Kind + "/" + manifest.GetName()
	}
	return result
}
