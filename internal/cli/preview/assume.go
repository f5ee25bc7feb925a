package preview

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/kinds/rke2"
	"github.com/drover-dev/drover/internal/observe"
	"github.com/drover-dev/drover/internal/rancher"
)

// assume reports whether a Secret that was not found may only be hidden from this user, and notes it if so.
func (p *previewer) assume(namespace, name string) bool {
	owner := record.Owner{Kind: kindSecret, Namespace: namespace, Name: name}
	if p.applied[owner] != nil || !p.listing.Denied(resourceOf(kindSecret), namespace) {
		return false
	}
	p.assumed[namespace+"/"+name] = true
	return true
}

// admitUnknowns says in the result what was assumed, and what could not be listed.
func (p *previewer) admitUnknowns() {
	if len(p.assumed) > 0 {
		p.result.Unknowns = append(p.result.Unknowns, fmt.Sprintf(
			"You may not read these Secrets, so the plan assumes that they exist and are unchanged: %s. "+
				"If one has changed, a credential may be rotated or machines restarted or replaced, and the plan ID may differ.",
			strings.Join(slices.Sorted(maps.Keys(p.assumed)), ", ")))
	}
	if observe.NodesHidden(p.listing) {
		p.result.Unknowns = append(p.result.Unknowns, "You may not list Rancher's nodes, so counts of GKE's nodes may "+
			"differ, and the controller may decide otherwise whether a GKE pool can be replaced.")
	}
	if narrowed := p.listing.Narrowed(); len(narrowed) > 0 {
		p.result.Unknowns = append(p.result.Unknowns, fmt.Sprintf(
			"You may not list these in all namespaces, so the plan knows only of those in the manifests' own: %s.", strings.Join(narrowed, ", ")))
	}
}

// standIn returns a credential of Rancher's that has an owner and no data.
func standIn(name string, owner record.Owner) jsontree.Object {
	secret := rancher.NewObject("v1", kindSecret, rancher.CredentialNamespace, name)
	record.New(name, owner).WriteTo(secret)
	return secret
}

// assumeCredentials adds to a catalog the credentials that could not be read.
func (p *previewer) assumeCredentials(catalog credential.Catalog, choices ...credential.Choice) {
	for _, choice := range choices {
		qualified, owner := choice.SecretName, record.Owner{Namespace: catalog.Namespace}
		if choice.Ref != nil {
			manifest := catalog.Manifests[choice.Ref.Name]
			if manifest == nil {
				continue
			}
			qualified, owner = manifest.Status.SecretName, record.OwnerOf(manifest)
		}
		namespace := rancher.CredentialNamespace
		name, global := credential.Unqualify(qualified)
		if !global {
			namespace, name = catalog.Namespace, qualified
		}
		if qualified != "" && catalog.Secrets[qualified] == nil && p.assume(namespace, name) {
			catalog.Secrets[qualified] = rancher.ReadSecret(standIn(name, owner))
		}
	}
}

// assumeReferents leaves unchecked the Secrets and ConfigMaps of a cluster's spec that could not be read.
func (p *previewer) assumeReferents(in rke2.Input) {
	maps.DeleteFunc(in.Referents, func(reference rke2.Reference, found *rancher.Referent) bool {
		if reference.Kind == rke2.KindConfigMap {
			return found == nil && p.listing.Denied(observe.ConfigMaps.Resource.GroupResource(), in.Namespace)
		}
		return found == nil && p.assume(in.Namespace, reference.Name)
	})
}

// assumeUnchanged fills in the Secrets of a ClusterV2 that could not be read, with the values that Rancher has now.
func (p *previewer) assumeUnchanged(in rke2.Input) {
	if in.Manifest == nil {
		return
	}
	p.assumeCredentials(in.Credentials, rke2.ClusterCredential(in.Manifest), rke2.S3Credential(in.Manifest))
	p.assumeReferents(in)
	p.assumeCredentials(in.Credentials, earlierS3Credential(in))
	var spec jsontree.Object
	if in.Live != nil {
		spec = in.Live.Spec()
	}
	guessed := diff.Sources{}
	guess := func(valuesFrom []v1alpha1.ValueFrom, live jsontree.Object) {
		for _, from := range valuesFrom {
			ref := from.SecretKeyRef
			if in.Sources[ref.Name] == nil && p.assume(in.Namespace, ref.Name) {
				guessed[ref.Name] = &diff.Source{Data: map[string]string{}}
				in.Sources[ref.Name] = guessed[ref.Name]
			}
			if secret := guessed[ref.Name]; secret != nil {
				// One key can be in Rancher both with its line end and without. Only the first form explains both.
				value := jsontree.Get[any](live, jsontree.Path(from.Path))
				if !jsontree.IsEmpty(value) && text.JSON(value) != diff.Tidy(secret.Data[ref.Key], nil) {
					secret.Data[ref.Key] = text.JSON(value)
				}
				secret.Data[ref.Key] = cmp.Or(secret.Data[ref.Key], redact.Placeholder)
			}
		}
	}
	guess(in.Manifest.Spec.ValuesFrom, spec)
	for _, pool := range in.Pools {
		p.assumeCredentials(in.Credentials, rke2.PoolCredential(pool))
		var values jsontree.Object
		if live := in.Live.Pool(pool.PoolName()); live != nil && in.Configs[live.Config] != nil {
			values = rancher.ConfigValues(in.Configs[live.Config])
		}
		if config := pool.Spec.MachineConfig; config != nil {
			guess(config.ValuesFrom, values)
		}
	}
}
