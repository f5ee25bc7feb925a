package validate

import (
	"cmp"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// addSecret keeps a Secret, or an object from which a well-known controller makes one.
func (c *checker) addSecret(o *object, group string) {
	switch group + "/" + o.kind {
	case "/Secret":
		if len(validation.IsDNS1123Subdomain(o.name)) > 0 && o.Object["sops"] == nil {
			c.fail(o, "metadata.name", "must be a name of lower-case ASCII letters, digits, hyphens and dots")
		}
	case "bitnami.com/SealedSecret":
		// Its Secret gets the same name.
	case "external-secrets.io/ExternalSecret":
		o.name = cmp.Or(jsontree.Get[string](o.Object, "/spec/target/name"), o.name)
	default:
		return
	}
	c.objects[identity{rancher.KindSecret, o.namespace, o.name}] = o
}

// isPlainSecret reports whether the object, which may be nil, is a Secret whose content the files tell.
func (o *object) isPlainSecret() bool {
	return o != nil && o.kind == rancher.KindSecret && o.Object["sops"] == nil
}

// checkSource refuses a Secret that Drover could not read.
func (c *checker) checkSource(from *object, field string, secret *object) {
	if jsontree.Get[string](secret.Object, record.Labels.Child(v1alpha1.SourceLabel)) != "true" {
		c.fail(from, field, "Secret %q at %s lacks the label %s: \"true\", without which Drover does not read it; "+
			"add the label, with its quotes", secret.name, secret.Where(), v1alpha1.SourceLabel)
	}
	if _, err := secret.SecretData(); err != nil && !secret.undecodable {
		secret.undecodable = true
		c.Errors = append(c.Errors, err)
	}
}
