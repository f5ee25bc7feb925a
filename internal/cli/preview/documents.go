package preview

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli/files"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store/listing"
)

// relevant returns Drover's manifests and the Secrets, each with its namespace.
func (p *previewer) relevant(documents []files.Document) (kept []files.Document, err error) {
	seen := map[record.Owner]string{}
	for _, document := range documents {
		owner := ownerOf(document.Object)
		apiVersion := jsontree.Get[string](document.Object, "/apiVersion")
		isManifest := strings.HasPrefix(apiVersion, v1alpha1.GroupVersion.Group+"/")
		isSecret := apiVersion == "v1" && owner.Kind == rancher.KindSecret
		if !isManifest && !isSecret {
			continue
		}
		if owner.Namespace == "" {
			owner.Namespace = p.Namespace
			jsontree.Set(document.Object, "/metadata/namespace", p.Namespace)
		}
		switch {
		case p.EnforceNamespace && owner.Namespace != p.Namespace:
			err = errors.Join(err, document.Errorf("metadata.namespace",
				"is %s, but --namespace is %s; leave out one of the two", owner.Namespace, p.Namespace))
		case seen[owner] != "":
			err = errors.Join(err, document.Errorf("metadata.name",
				"is also declared at %s; remove one of the two", seen[owner]))
		case owner.Kind == rancher.KindSecret && document.Object["sops"] != nil:
			p.passOverEncrypted(owner)
		default:
			seen[owner] = document.Where()
			kept = append(kept, document)
		}
	}
	return kept, err
}

func (p *previewer) passOverEncrypted(owner record.Owner) {
	p.Unknown("%s is encrypted with SOPS, so the plan goes by the cluster's copy. "+
		"Decrypt it to see what it changes.", owner)
}

func (p *previewer) newListing(client dynamic.Interface, documents []files.Document) *listing.Listing {
	var namespaces, ofSecrets []string
	for _, document := range documents {
		// A Secret or ConfigMap for something else may be anywhere, and must not call for rights there.
		if owner := ownerOf(document.Object); document.Object["apiVersion"] != "v1" || isSource(document.Object) {
			namespaces = append(namespaces, owner.Namespace)
		} else {
			ofSecrets = append(ofSecrets, owner.Namespace)
		}
	}
	if len(namespaces) == 0 {
		namespaces = ofSecrets
	}
	return p.listingIn(client, slices.Compact(slices.Sorted(slices.Values(namespaces))))
}

func (p *previewer) listingIn(client dynamic.Interface, namespaces []string) *listing.Listing {
	listed := listing.New(client, namespaces...)
	listed.Optional = map[schema.GroupResource]bool{
		rancher.SecretResource.GroupResource(): true, family.Deletions.Resource.GroupResource(): true,
	}
	for _, resource := range slices.Concat(rancher.Dispensable(), p.families.Shared()) {
		listed.Optional[resource] = true
	}
	return listed
}

// configMapsAmong returns the ConfigMaps, which a cluster's spec may name, each with its namespace.
func (p *previewer) configMapsAmong(documents []files.Document) (configMaps []files.Document) {
	for _, document := range documents {
		owner := ownerOf(document.Object)
		if owner.Kind != rancher.KindConfigMap || document.Object["apiVersion"] != "v1" {
			continue
		}
		jsontree.Set(document.Object, "/metadata/namespace", cmp.Or(owner.Namespace, p.Namespace))
		if document.Object["sops"] != nil {
			p.passOverEncrypted(ownerOf(document.Object))
			continue
		}
		configMaps = append(configMaps, document)
	}
	return configMaps
}

// overlayConfigMaps lays the ConfigMaps over the cluster's. A source keeps the keys that its file lacks,
// as a Secret does: Git may declare it, and Terraform fill it.
func (p *previewer) overlayConfigMaps(configMaps []files.Document) {
	for _, document := range configMaps {
		owner := ownerOf(document.Object)
		if isSource(document.Object) {
			keepOtherKeys(document.Object, rancher.SourceConfigMaps.Get(p.reader, owner.Namespace, owner.Name))
		}
	}
	for _, document := range configMaps {
		p.configMaps[ownerOf(document.Object)] = true
		p.listing.Put(rancher.ConfigMaps.Resource.GroupResource(), document.Object)
	}
}

func keepOtherKeys(configMap jsontree.Object, stored *diff.Source) {
	if stored == nil {
		return
	}
	data := jsontree.Object{}
	for key, value := range stored.Data {
		data[key] = value
	}
	maps.Copy(data, jsontree.Get[jsontree.Object](configMap, "/data"))
	configMap["data"] = data
}

func isSource(object jsontree.Object) bool {
	return jsontree.Get[string](object, record.Labels.Child(v1alpha1.SourceLabel)) == "true"
}
