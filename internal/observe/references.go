package observe

import (
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// catalog observes the credentials that choices name. InUse lists those that Rancher's cluster already has.
func (o Observer) catalog(r *store.Reader, namespace string, choices []credential.Choice, inUse []string) credential.Catalog {
	catalog := credential.Catalog{
		Namespace: namespace, MayUseExisting: o.mayUseExisting(namespace), InUse: inUse,
		Manifests: map[string]*v1alpha1.CloudCredential{}, Secrets: map[string]*rancher.Secret{},
	}
	for _, choice := range choices {
		name := choice.SecretName
		if choice.Ref != nil {
			manifest := CloudCredentials.Get(r, namespace, choice.Ref.Name)
			if manifest == nil {
				continue
			}
			catalog.Manifests[manifest.Name], name = manifest, credential.Qualify(credential.SecretName(manifest))
		}
		var secret *rancher.Secret
		switch _, qualified := credential.Unqualify(name); {
		case qualified:
			for _, revision := range credentialSecrets.Find(r, anyRevisionOf(name)) {
				catalog.Secrets[credential.Qualify(revision.GetName())] = revision
			}
		case name == "" || strings.ContainsAny(name, ":/%"):
		case slices.Contains(inUse, name) || sourceSecrets.Get(r, namespace, name) != nil:
			secret = rancher.ReadSecret(nil)
		default:
			secret = secretExistence.Fetch(r, namespace, name)
			catalog.Unwatched = catalog.Unwatched || secret == nil
		}
		if secret != nil {
			catalog.Secrets[name] = secret
		}
	}
	return catalog
}

// sources observes the Secrets that valuesFrom lists name.
func sources(r *store.Reader, namespace string, valuesFrom []v1alpha1.ValueFrom) diff.Sources {
	found := diff.Sources{}
	for _, from := range valuesFrom {
		found[from.SecretKeyRef.Name] = sourceSecrets.Get(r, namespace, from.SecretKeyRef.Name).AsSource()
	}
	return found
}
