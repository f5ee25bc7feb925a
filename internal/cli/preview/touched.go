package preview

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/rke2"
)

// touched returns the decisions that the documents bear on: each is a credential, a cluster or,
// under the kind of a backup, the runs of a cluster.
func (p *previewer) touched() []record.Owner {
	keys := map[record.Owner]bool{}
	for _, manifests := range []map[record.Owner]jsontree.Object{p.stored, p.applied} {
		for owner, object := range manifests {
			if owner.Kind != kindSecret && (p.changes(owner) || slices.ContainsFunc(references(owner.Namespace, object), p.bearsOnUsers)) {
				keys[decidedWith(owner, object)] = true
			}
		}
	}
	return sortedOwners(keys)
}

func (p *previewer) changes(owner record.Owner) bool {
	return p.applied[owner] != nil || p.pruned[owner] != nil || p.configMaps[owner]
}

// bearsOnUsers leaves out a credential that stays, as rotating one in place changes no cluster.
func (p *previewer) bearsOnUsers(owner record.Owner) bool {
	if p.revised[owner] {
		return true
	}
	return p.changes(owner) && (owner.Kind != v1alpha1.KindCloudCredential || p.pruned[owner] != nil || p.stored[owner] == nil)
}

// references lists the Secrets, ConfigMaps and CloudCredentials that a manifest names.
func references(namespace string, object jsontree.Object) (named []record.Owner) {
	add := func(kind string, in any, path jsontree.Path) {
		named = append(named, record.Owner{Kind: kind, Namespace: namespace, Name: jsontree.Get[string](in, path)})
	}
	add(kindSecret, object, "/spec/secretRef/name")
	add(v1alpha1.KindCloudCredential, object, "/spec/cloudCredentialRef/name")
	add(v1alpha1.KindCloudCredential, object, "/spec/s3CredentialRef/name")
	for _, from := range slices.Concat(jsontree.Get[[]any](object, "/spec/valuesFrom"), jsontree.Get[[]any](object, "/spec/machineConfig/valuesFrom")) {
		add(kindSecret, from, "/secretKeyRef/name")
	}
	const files = "/rkeConfig/machineSelectorFiles"
	for _, list := range []jsontree.Path{"/spec" + files, "/spec/extra" + files} {
		for _, entry := range jsontree.Get[[]any](object, list) {
			for _, source := range jsontree.Get[[]any](entry, "/fileSources") {
				add(kindSecret, source, "/secret/name")
				add(rke2.KindConfigMap, source, "/configMap/name")
			}
		}
	}
	return named
}
