package preview

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/manifest"
	"github.com/drover-dev/drover/internal/observe"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

const (
	kindSecret     = "Secret"
	kindCredential = "CloudCredential"
	kindClusterV2  = "ClusterV2"
	kindGKECluster = "GKECluster"
	kindBackup     = "EtcdBackup"
	kindRestore    = "EtcdRestore"
)

// kinds are those that count in a preview.
var kinds = map[string]struct {
	store.Selection
	// decidedWith is set for a kind that is decided by its spec.clusterRef.
	decidedWith string
}{
	kindSecret:     {Selection: observe.SourceSecrets},
	kindCredential: {Selection: observe.CloudCredentials.Selection},
	kindClusterV2:  {Selection: observe.ClusterV2s.Selection},
	kindGKECluster: {Selection: observe.GKEClusters.Selection},
	"MachinePool":  {observe.MachinePools.Selection, kindClusterV2},
	"GKENodePool":  {observe.GKENodePools.Selection, kindGKECluster},
	kindBackup:     {observe.EtcdBackups.Selection, kindBackup},
	kindRestore:    {observe.EtcdRestores.Selection, kindBackup},
}

func resourceOf(kind string) schema.GroupResource { return kinds[kind].Resource.GroupResource() }

func ownerOf(object jsontree.Object) rancher.Owner {
	named := unstructured.Unstructured{Object: object}
	return rancher.Owner{Kind: named.GetKind(), Namespace: named.GetNamespace(), Name: named.GetName()}
}

// relevant returns Drover's manifests and the Secrets, each with its namespace.
func (p *previewer) relevant(documents []manifest.Document) (kept []manifest.Document, err error) {
	seen := map[rancher.Owner]string{}
	for _, document := range documents {
		owner, apiVersion := ownerOf(document.Object), jsontree.Get[string](document.Object, "/apiVersion")
		if !strings.HasPrefix(apiVersion, v1alpha1.GroupVersion.Group+"/") && (apiVersion != "v1" || owner.Kind != kindSecret) {
			continue
		}
		if owner.Namespace == "" {
			owner.Namespace = p.Namespace
			jsontree.Set(document.Object, "/metadata/namespace", p.Namespace)
		}
		switch {
		case p.EnforceNamespace && owner.Namespace != p.Namespace:
			err = errors.Join(err, document.Errorf("metadata.namespace", "is %s, but --namespace is %s; leave out one of the two", owner.Namespace, p.Namespace))
		case seen[owner] != "":
			err = errors.Join(err, document.Errorf("metadata.name", "is also declared at %s; remove one of the two", seen[owner]))
		case owner.Kind == kindSecret && document.Object["sops"] != nil:
			p.result.Unknowns = append(p.result.Unknowns, fmt.Sprintf("%s is encrypted with SOPS, so the plan goes by the cluster's copy. Decrypt it to see what it changes.", owner))
		default:
			seen[owner], kept = document.Where(), append(kept, document)
		}
	}
	if err == nil && len(kept) == 0 {
		err = errors.New("the files hold none of Drover's manifests; check the paths given with -f")
	}
	return kept, err
}

func newListing(client dynamic.Interface, documents []manifest.Document) *store.Listing {
	var namespaces, ofSecrets []string
	for _, document := range documents {
		// A Secret for something else may be anywhere, and must not call for rights there.
		if owner := ownerOf(document.Object); owner.Kind != kindSecret || isSource(document.Object) {
			namespaces = append(namespaces, owner.Namespace)
		} else {
			ofSecrets = append(ofSecrets, owner.Namespace)
		}
	}
	if len(namespaces) == 0 {
		namespaces = ofSecrets
	}
	listing := store.NewListing(client, slices.Compact(slices.Sorted(slices.Values(namespaces)))...)
	listing.Optional = map[schema.GroupResource]bool{resourceOf(kindSecret): true}
	return listing
}

func isSource(secret jsontree.Object) bool {
	return jsontree.Get[string](secret, rancher.Labels.Child(v1alpha1.SourceLabel)) == "true"
}

// overlay makes the listing show the cluster as it would be once the documents are applied.
func (p *previewer) overlay(ctx context.Context, documents []manifest.Document) error {
	youngest := p.Now
	for _, name := range slices.Sorted(maps.Keys(kinds)) {
		objects, err := p.listing.Objects(ctx, kinds[name].Selection)
		if err != nil {
			return fmt.Errorf("reading %s: %w", resourceOf(name), err)
		}
		for _, object := range objects {
			p.stored[ownerOf(object)] = object
			// This clock may be behind the API server's.
			if created := (&unstructured.Unstructured{Object: object}).GetCreationTimestamp(); !created.Time.Before(youngest.Truncate(time.Second)) {
				youngest = created.Add(time.Second)
			}
		}
	}
	var errs []error
	for _, document := range documents {
		owner := ownerOf(document.Object)
		if owner.Kind == kindSecret {
			errs = append(errs, applySecret(&document, p.stored[owner]))
		} else {
			errs = append(errs, document.Admit(jsontree.Copy(p.stored[owner]))...)
			applyManifest(document.Object, p.stored[owner], youngest)
		}
		p.applied[owner] = document.Object
		p.listing.Put(resourceOf(owner.Kind), document.Object)
	}
	if p.Prune {
		p.prune()
	}
	return errors.Join(errs...)
}

// applyManifest gives a manifest what the API server would keep of the stored one, which may be nil.
func applyManifest(object, stored jsontree.Object, now time.Time) {
	for _, path := range []jsontree.Path{"/status", "/metadata/uid", "/metadata/creationTimestamp", "/metadata/deletionTimestamp"} {
		jsontree.Transfer(object, stored, path)
	}
	for _, annotation := range []string{v1alpha1.ApproveAnnotation, v1alpha1.ExpediteAnnotation} {
		if path := rancher.Annotations.Child(annotation); jsontree.Get[string](object, path) == "" {
			jsontree.Transfer(object, stored, path)
		}
	}
	applied, generation := unstructured.Unstructured{Object: object}, jsontree.Get[int64](stored, "/metadata/generation")
	if !jsontree.Equal(object["spec"], stored["spec"]) {
		generation++
	}
	applied.SetGeneration(generation)
	if stored == nil {
		applied.SetCreationTimestamp(metav1.NewTime(now))
	}
}

// applySecret merges data and stringData over the keys that the stored Secret has. Its errors quote no value.
func applySecret(document *manifest.Document, stored jsontree.Object) error {
	declared, err := document.SecretData()
	if err != nil {
		return err
	}
	data := jsontree.Object{}
	maps.Copy(data, jsontree.Get[jsontree.Object](stored, "/data"))
	for key, value := range declared {
		data[key] = base64.StdEncoding.EncodeToString([]byte(value))
	}
	document.Object["data"] = data
	delete(document.Object, "stringData")
	return nil
}

// prune deletes, as the API server would, the manifests that the documents leave out.
func (p *previewer) prune() {
	namespaces := map[string]bool{}
	for owner := range p.applied {
		namespaces[owner.Namespace] = namespaces[owner.Namespace] || owner.Kind != kindSecret
	}
	for owner, object := range p.stored {
		ownBackup := jsontree.Get[string](object, rancher.Labels.Child(v1alpha1.BeforeUpgradeLabel)) != ""
		if !namespaces[owner.Namespace] || p.applied[owner] != nil || owner.Kind == kindSecret || ownBackup {
			continue
		}
		p.pruned[owner] = object
		if p.orphaned(owner) {
			p.listing.Remove(resourceOf(owner.Kind), owner.Namespace, owner.Name)
			continue
		}
		deleted := unstructured.Unstructured{Object: jsontree.Copy(object)}
		deleted.SetDeletionTimestamp(new(metav1.NewTime(p.Now)))
		p.listing.Put(resourceOf(owner.Kind), deleted.Object)
	}
}

// orphaned reports whether a manifest is pruned and has no finalizer to act on that.
func (p *previewer) orphaned(owner rancher.Owner) bool {
	return p.pruned[owner] != nil && jsontree.Get[string](p.pruned[owner], "/spec/deletionPolicy") != string(v1alpha1.DeletionPolicyDelete)
}
