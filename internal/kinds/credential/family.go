package credential

import (
	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// +kubebuilder:rbac:roleName=drover-workspace,groups=drover.dev,resources=cloudcredentials,verbs=get;list;watch;patch
// +kubebuilder:rbac:roleName=drover-workspace,groups=drover.dev,resources=cloudcredentials/status,verbs=patch

// Manifests is the kind CloudCredential.
var Manifests = family.Define(family.Definition[*v1alpha1.CloudCredential]{
	Name: v1alpha1.KindCloudCredential, Resource: "cloudcredentials", ShortName: "dcc",
	References: referencesOf,
	Claims:     claimsOf,
	Check:      checkManifest,
})

// Family is one CloudCredential. It stays in Rancher for as long as any of the users needs it.
func Family(options family.Options, users family.List) family.Family {
	o := observer{options: options, users: users}
	return family.Family{
		Name: v1alpha1.KindCloudCredential, Head: Manifests.Any,
		Observe: func(r *store.Reader, key types.NamespacedName) family.Observation { return o.observe(r, key) },
		Foresee: func(p family.Preview, key types.NamespacedName) (family.Outlook, error) {
			return o.observe(p.Reader(), key).foresee(p), nil
		},
	}
}

const sourceField = "spec.secretRef.name"

func referencesOf(manifest *v1alpha1.CloudCredential) []family.Reference {
	return []family.Reference{{Field: sourceField, Kind: rancher.KindSecret, Name: manifest.Spec.SecretRef.Name}}
}

func claimsOf(manifest *v1alpha1.CloudCredential) []family.Claim {
	if manifest.Spec.SecretName == "" {
		return nil
	}
	return []family.Claim{{
		Thing: "credential " + rancher.Qualify(manifest.Spec.SecretName),
		Field: "spec.secretName", Remedy: "keep one of the two", Identifies: true,
	}}
}
