package credential

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// observer reads what the passes over CloudCredentials need.
type observer struct {
	options family.Options
	// users are the families whose manifests, or objects in Rancher, may need a credential.
	users family.List
}

func (o observer) observe(r *store.Reader, key types.NamespacedName) Input {
	in := Input{
		Manifest:       Manifests.Get(r, key.Namespace, key.Name),
		Deletions:      Manifests.Any.Deletions(r, key),
		MayUseExisting: o.options.MayUseExisting(key.Namespace),
		UsedBy:         users{},
	}
	if in.Manifest == nil && len(in.Deletions) == 0 {
		return in
	}
	if in.Manifest == nil {
		in.Manifest = recall(in.Deletions)
		in.Recalled = true
	}
	manifest := in.Manifest
	in.Sources = family.Sources(r, key.Namespace, referencesOf(manifest))
	secrets := secretsOf(r, manifest)
	destroying := decision.Deleting(manifest) && manifest.Spec.DeletionPolicy == v1alpha1.DeletionPolicyDelete
	if destroying {
		secrets = revisionsOf(manifest, fetchSecretsOf(r, manifest))
	}
	if last := len(secrets) - 1; last >= 0 {
		in.Live = secrets[last]
		in.Earlier = secrets[:last]
	}
	if in.Live != nil && in.Live.Record != nil {
		in.OwnerExists = Manifests.Get(r, in.Live.Record.Owner.Namespace, in.Live.Record.Owner.Name) != nil
	}
	in.NamedBy = o.manifestsNaming(r, manifest, secrets)
	if hasRevisions(manifest) {
		o.observeS3Users(r, &in)
	}
	mayDelete := len(in.spare()) > 0
	if destroying {
		mayDelete = len(in.NamedBy) == 0
	}
	if mayDelete {
		o.fetchUsers(r, manifest, in.UsedBy)
	}
	return in
}

// secretsOf returns a manifest's Secrets in Rancher, oldest first.
func secretsOf(r *store.Reader, manifest *v1alpha1.CloudCredential) []*rancher.Secret {
	term := rancher.AnyRevisionOf(rancher.Qualify(SecretName(manifest)))
	return revisionsOf(manifest, rancher.Credentials.Find(r, term))
}

func fetchSecretsOf(r *store.Reader, manifest *v1alpha1.CloudCredential) []*rancher.Secret {
	if hasRevisions(manifest) {
		return rancher.Credentials.FetchAll(r)
	}
	if secret := rancher.Credentials.Fetch(r, rancher.CredentialNamespace, SecretName(manifest)); secret != nil {
		return []*rancher.Secret{secret}
	}
	return nil
}

// manifestsNaming returns, as Kind/name, the manifests that name a credential or any of its revisions.
func (o observer) manifestsNaming(
	r *store.Reader, manifest *v1alpha1.CloudCredential, revisions []*rancher.Secret,
) (names []string) {
	references := []family.Reference{
		{Kind: v1alpha1.KindCloudCredential, Name: manifest.Name}, byName(SecretName(manifest)),
	}
	for _, secret := range revisions {
		references = append(references, byName(secret.GetName()))
	}
	for _, kind := range o.users.Kinds() {
		for _, reference := range references {
			for _, user := range kind.Naming(r, manifest.Namespace, reference) {
				names = append(names, kind.Name+"/"+user.GetName())
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func byName(secret string) family.Reference {
	return family.Reference{Kind: family.KindRancherCredential, Name: rancher.Qualify(secret)}
}

// ObserveCatalog reads the credentials that choices name. InUse lists those that Rancher's cluster already has.
func ObserveCatalog(
	r *store.Reader, options family.Options, namespace string, choices []Choice, inUse []string,
) Catalog {
	catalog := Catalog{
		Namespace: namespace, MayUseExisting: options.MayUseExisting(namespace), InUse: inUse,
		Manifests: map[string]*v1alpha1.CloudCredential{}, Secrets: map[string]*rancher.Secret{},
	}
	for _, choice := range choices {
		if choice.Ref == nil {
			catalog.observeSecret(r, choice.SecretName)
		} else if manifest := Manifests.Get(r, namespace, choice.Ref.Name); manifest != nil {
			catalog.Manifests[manifest.Name] = manifest
			catalog.observeSecret(r, rancher.Qualify(SecretName(manifest)))
		}
	}
	return catalog
}

// observeSecret reads all revisions of a credential of Rancher's. Of a bare name it learns only whether it exists.
func (c *Catalog) observeSecret(r *store.Reader, name string) {
	if _, qualified := rancher.Unqualify(name); qualified {
		for _, revision := range rancher.Credentials.Find(r, rancher.AnyRevisionOf(name)) {
			c.Secrets[rancher.Qualify(revision.GetName())] = revision
		}
		return
	}
	if name == "" || strings.ContainsAny(name, ":/%") {
		return
	}
	knownToExist := slices.Contains(c.InUse, name) || rancher.SourceSecrets.Get(r, c.Namespace, name) != nil
	if knownToExist || rancher.SecretExistence.Fetch(r, c.Namespace, name) != nil {
		c.Secrets[name] = rancher.ReadSecret(nil)
	} else {
		c.Unwatched = true
	}
}
