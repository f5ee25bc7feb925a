package validate

import (
	"cmp"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// addSource keeps a ConfigMap, a Secret, or an object from which a well-known controller makes a Secret.
func (c *checker) addSource(o *object, group string) {
	switch group + "/" + o.kind {
	case "/ConfigMap":
		c.objects[o.identity] = o
		return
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

// isPlainSource reports whether the object, which may be nil, is a Secret or ConfigMap whose content the files tell.
func (o *object) isPlainSource() bool {
	if o == nil || o.Object["sops"] != nil {
		return false
	}
	return o.kind == rancher.KindSecret || o.kind == rancher.KindConfigMap
}

// data returns the content of a plain source.
func (o *object) data() (map[string]string, error) {
	if o.kind == rancher.KindSecret {
		return o.SecretData()
	}
	data := map[string]string{}
	written := jsontree.Get[jsontree.Object](o.Object, "/data")
	for _, key := range jsontree.Keys(written) {
		value, isText := written[key].(string)
		if !isText && written[key] != nil {
			return nil, o.Errorf("data."+key, "must be text; put it in quotes")
		}
		data[key] = value
	}
	return data, nil
}

// checkSource refuses a Secret or ConfigMap that Drover could not read.
func (c *checker) checkSource(from *object, field string, source *object) {
	if jsontree.Get[string](source.Object, record.Labels.Child(v1alpha1.SourceLabel)) != "true" {
		c.fail(from, field, "%s %q at %s lacks the label %s: \"true\", without which Drover does not read it; "+
			"add the label, with its quotes", source.kind, source.name, source.Where(), v1alpha1.SourceLabel)
	}
	if _, err := source.data(); err != nil && !source.undecodable {
		source.undecodable = true
		c.Errors = append(c.Errors, err)
	}
}
