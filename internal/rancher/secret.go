package rancher

import (
	"encoding/base64"

	"github.com/drover-dev/drover/internal/jsontree"
)

// CredentialNamespace is where Rancher keeps cloud credentials.
const CredentialNamespace = "cattle-global-data"

// Secret is a Secret with its data decoded.
type Secret struct {
	*Object
	Data map[string]string
	// Version changes with the data, and tells nothing of it.
	Version string
}

// ReadSecret returns the view of a Secret.
func ReadSecret(raw jsontree.Object) *Secret {
	secret := &Secret{Object: ReadObject(raw), Data: map[string]string{}}
	secret.Version = secret.GetResourceVersion()
	for key, value := range jsontree.Get[jsontree.Object](raw, "/data") {
		encoded, _ := value.(string)
		decoded, _ := base64.StdEncoding.DecodeString(encoded) // The API server encoded it.
		secret.Data[key] = string(decoded)
	}
	return secret
}
