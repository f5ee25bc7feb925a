package rancher

import (
	"encoding/base64"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/record"
)

// CredentialNamespace is where Rancher keeps cloud credentials.
const CredentialNamespace = "cattle-global-data"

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
