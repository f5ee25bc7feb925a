// Package observe gathers the input of each decision. Whatever it reads is thereby also watched.
package observe

import (
	"slices"

	"github.com/drover-dev/drover/internal/engine/gate"
	"github.com/drover-dev/drover/internal/engine/record"
)

// Observer holds the settings that observations depend on.
type Observer struct {
	// CredentialNamespaces may name and adopt existing Rancher credentials. "*" stands for all.
	CredentialNamespaces []string
	// Inquiries is nil if no managed cluster may be asked anything, as in a preview.
	Inquiries *Inquiries
	// Cleared, by kind and namespace, may be set while the manifests do not change, as in a preview.
	Cleared map[record.Owner]gate.Cleared
}

func (o Observer) mayUseExisting(namespace string) bool {
	return slices.Contains(o.CredentialNamespaces, namespace) || slices.Contains(o.CredentialNamespaces, "*")
}
