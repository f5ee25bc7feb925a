package rancher

import (
	"encoding/base64"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store"
)

// Secret is a Secret with its data decoded.
type Secret struct {
	*record.Object
	Data map[string]string
}

// AsSource returns the Secret as a manifest reads it. Nil stays nil.
func (s *Secret) AsSource() *diff.Source {
	if s == nil {
		return nil
	}
	return &diff.Source{Data: s.Data, Version: s.GetResourceVersion()}
}

// ReadSecret returns the view of a Secret.
func ReadSecret(raw jsontree.Object) *Secret {
	secret := &Secret{Object: record.ReadObject(raw), Data: map[string]string{}}
	for key, value := range jsontree.Get[jsontree.Object](raw, "/data") {
		encoded, _ := value.(string)
		decoded, _ := base64.StdEncoding.DecodeString(encoded) // The API server encoded it.
		secret.Data[key] = string(decoded)
	}
	return secret
}

// SecretResource is that of all Secrets.
var SecretResource = schema.GroupVersionResource{Version: "v1", Resource: "secrets"}

// SecretKind is the kind of a Secret.
var SecretKind = SecretResource.GroupVersion().WithKind(KindSecret)

// SourceSecrets are those that manifests may read.
var SourceSecrets = store.Kind[Secret]{
	Selection: store.Selection{
		Resource: SecretResource, LabelSelector: v1alpha1.SourceLabel + "=true", InWorkspaces: true,
	},
	Read: ReadSecret,
}

// SecretExistence is only ever fetched, and keeps nothing of a Secret that Drover may not read.
var SecretExistence = store.Kind[Secret]{
	Selection: store.Selection{Resource: SecretResource},
	Read:      func(jsontree.Object) *Secret { return ReadSecret(nil) },
}
