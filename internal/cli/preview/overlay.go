package preview

import (
	"context"
	"encoding/base64"
	"errors"
	"maps"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli/files"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

const resourceVersion jsontree.Path = "/metadata/resourceVersion"

// overlay makes the listing show the cluster as it would be once the documents are applied.
func (p *previewer) overlay(ctx context.Context, documents []files.Document) error {
	youngest, err := p.readStored(ctx, documents)
	if err != nil {
		return err
	}
	var errs []error
	for _, document := range documents {
		owner := ownerOf(document.Object)
		if owner.Kind == rancher.KindSecret {
			errs = append(errs, applySecret(&document, p.stored[owner]))
			p.writesSecrets = p.writesSecrets || jsontree.Get[string](document.Object, resourceVersion) == ""
		} else {
			keepUnapplied(document.Object, p.stored[owner])
			errs = append(errs, document.Admit(p.stored[owner])...)
			applyManifest(document.Object, p.stored[owner], youngest)
		}
		p.applied[owner] = document.Object
		p.listing.Put(p.selections[owner.Kind].Resource.GroupResource(), document.Object)
	}
	if p.Prune {
		p.prune()
	}
	return errors.Join(errs...)
}

func selectionsOf(families family.List) map[string]store.Selection {
	selections := map[string]store.Selection{rancher.KindSecret: rancher.SourceSecrets.Selection}
	for _, kind := range families.Kinds() {
		selections[kind.Name] = kind.Selection
	}
	return selections
}

// applyManifest gives a manifest what the API server would keep of the stored one, which may be nil.
func applyManifest(object, stored jsontree.Object, now time.Time) {
	for _, path := range []jsontree.Path{
		"/status", "/metadata/uid", "/metadata/creationTimestamp", "/metadata/deletionTimestamp",
	} {
		jsontree.Transfer(object, stored, path)
	}
	applied := unstructured.Unstructured{Object: object}
	generation := jsontree.Get[int64](stored, "/metadata/generation")
	if !jsontree.Equal(object["spec"], stored["spec"]) {
		generation++
	}
	applied.SetGeneration(generation)
	if stored == nil {
		applied.SetCreationTimestamp(metav1.NewTime(now))
	}
}

// applySecret merges data and stringData over the keys that the stored Secret has. If that changes it,
// it has no version yet. The errors quote no value.
func applySecret(document *files.Document, stored jsontree.Object) error {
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
	jsontree.Remove(document.Object, resourceVersion)
	if jsontree.Equal(data, stored["data"]) {
		jsontree.Transfer(document.Object, stored, resourceVersion)
	}
	return nil
}

// prune deletes, as the API server would, the manifests that the documents leave out.
func (p *previewer) prune() {
	namespaces := map[string]bool{}
	for owner := range p.applied {
		namespaces[owner.Namespace] = namespaces[owner.Namespace] || owner.Kind != rancher.KindSecret
	}
	for _, owner := range sortedOwners(p.stored) {
		object := p.stored[owner]
		leftOut := object != nil && namespaces[owner.Namespace] && p.applied[owner] == nil
		if !leftOut || owner.Kind == rancher.KindSecret || madeByDrover(object) {
			continue
		}
		if mark, kept := keeperOf(object); kept {
			p.warn("%s is not in the files, but stays in force: %s does not prune what has %s: %s. "+
				"To remove it, delete it with kubectl", owner, mark.tool, mark.path.Base(), mark.value)
			continue
		}
		p.pruned[owner] = object
		f, _, _ := p.families.Find(owner.Kind)
		saysDelete := jsontree.Get[string](object, "/spec/deletionPolicy") == string(v1alpha1.DeletionPolicyDelete)
		if !saysDelete && !f.SpansClusters { // Such a manifest decides for itself what goes with it.
			at := p.partOf(object)
			p.orphans[at.owner] = append(p.orphans[at.owner], at)
			p.listing.Remove(p.selections[owner.Kind].Resource.GroupResource(), owner.Namespace, owner.Name)
			continue
		}
		deleted := unstructured.Unstructured{Object: jsontree.Copy(object)}
		deleted.SetDeletionTimestamp(new(metav1.NewTime(p.Now)))
		deleted.SetFinalizers([]string{v1alpha1.Finalizer})
		p.listing.Put(p.selections[owner.Kind].Resource.GroupResource(), deleted.Object)
	}
}

// madeByDrover reports whether a manifest is one that no GitOps tool has applied, and so none prunes.
func madeByDrover(object jsontree.Object) bool {
	labelled := func(label string) bool { return jsontree.Get[string](object, record.Labels.Child(label)) != "" }
	return labelled(v1alpha1.BeforeUpgradeLabel) || labelled(v1alpha1.AfterLossLabel)
}
