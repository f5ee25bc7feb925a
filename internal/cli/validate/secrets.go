package validate

import (
	"cmp"
	"fmt"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/record"
)

// addSecret keeps a Secret, or an object from which a well-known controller makes one.
func (c *checker) addSecret(o *object, group string) {
	switch group + "/" + o.kind {
	case "/Secret":
		if len(validation.IsDNS1123Subdomain(o.name)) > 0 && o.Object["sops"] == nil {
			c.fail(o, "metadata.name", "must be a name of lower-case ASCII letters, digits, hyphens and dots")
		}
	case "bitnami.com/SealedSecret":
	case "external-secrets.io/ExternalSecret":
		o.name = cmp.Or(jsontree.Get[string](o.Object, "/spec/target/name"), o.name)
	default:
		return
	}
	c.objects[identity{kindSecret, o.namespace, o.name}] = o
}

// source returns the data of the Secret that a field names, or nil if the files do not tell it.
func (c *checker) source(from *object, field, name string) map[string]string {
	secret := c.follow(from, field, kindSecret, name)
	if secret == nil || secret.kind != kindSecret || secret.Object["sops"] != nil {
		return nil
	}
	if jsontree.Get[string](secret.Object, record.Labels.Child(v1alpha1.SourceLabel)) != "true" {
		c.fail(from, field, "Secret %q at %s lacks the label %s: \"true\", without which Drover does not read it; add the label, with its quotes",
			name, secret.Where(), v1alpha1.SourceLabel)
	}
	data, err := secret.SecretData()
	if err != nil && !secret.undecodable {
		secret.undecodable = true
		c.Errors = append(c.Errors, err)
	}
	return data
}

// valuesFrom checks the Secrets of a list, and returns its paths, each with a stand-in for its value.
func (c *checker) valuesFrom(o *object, field string, list []v1alpha1.ValueFrom) diff.SecretValues {
	values := diff.SecretValues{}
	for i, from := range list {
		at, name := fmt.Sprintf("%s[%d].secretKeyRef", field, i), from.SecretKeyRef.Name
		values[jsontree.Path(from.Path)] = diff.SecretValue{Text: "secret"}
		if data := c.source(o, at+".name", name); data != nil {
			_, trouble := diff.Sources{name: {Data: data}}.Resolve(at+".key", list[i:i+1], nil)
			c.refuse(o, at, trouble)
		}
	}
	return values
}
