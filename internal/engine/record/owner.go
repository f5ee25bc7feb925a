package record

import (
	"fmt"

	"github.com/drover-dev/drover/api/v1alpha1"
)

// OwnerOf names a manifest as a record does.
func OwnerOf(manifest v1alpha1.Manifest) Owner {
	return Owner{
		Kind: manifest.GetObjectKind().GroupVersionKind().Kind, Namespace: manifest.GetNamespace(),
		Name: manifest.GetName(),
	}
}

// Owner names a manifest. It has no UID, so that a re-created manifest reattaches.
type Owner struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
}

func (o Owner) String() string { return fmt.Sprintf("%s %s/%s", o.Kind, o.Namespace, o.Name) }
