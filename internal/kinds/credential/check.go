package credential

import (
	"cmp"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/rancher"
)

// checkManifest is as much of fieldsToWrite as needs no Rancher.
func checkManifest(manifest *v1alpha1.CloudCredential, files family.Files) family.Findings {
	spec := manifest.Spec
	source := files.Secret(manifest.Spec.SecretRef.Name)
	findings := CheckDriverName("spec.driver", spec.Driver)
	fields, trouble := fieldsOf(spec, source, nil)
	if trouble.Is(v1alpha1.ReasonSecretNotFound) && source == nil {
		fields = spec.Values
		trouble = nil // The Secret may well have what is missing.
	}
	switch {
	case trouble.Is(v1alpha1.ReasonSecretNotFound):
		findings.Fail(cmp.Or(trouble.Field, sourceField), "%s", trouble.Detail)
	case trouble != nil:
		findings.Refuse(trouble)
	default:
		trouble = checkContent(spec, source, fields, nil)
		findings.RefuseUnlessAdopted(spec.Adopt, trouble)
		if note := describeLeftOut(spec, source); note != "" && trouble == nil {
			findings.Warn(sourceField, "%s", note)
		}
	}
	return findings
}

// CheckDriverName only warns, as a Rancher may have a custom driver of any name.
func CheckDriverName(field string, driver v1alpha1.Driver) (findings family.Findings) {
	if hint := rancher.DriverHint(string(driver), ""); hint != "" {
		findings.Warn(field, "Rancher comes with no driver %s; %s", driver, hint)
	}
	return findings
}

// Check is as much of Resolve and CheckDriver as needs no Rancher. An empty driver stands for any.
func (c Choice) Check(files family.Files, driver string) (findings family.Findings) {
	if c.Ref == nil {
		// One of Rancher's own is never in the files, so only the form of its name can be wrong.
		secrets := map[string]*rancher.Secret{c.SecretName: rancher.ReadSecret(jsontree.Object{})}
		_, trouble := Catalog{MayUseExisting: true, Secrets: secrets}.Resolve(c)
		findings.Refuse(trouble)
		return findings
	}
	used, _ := files.Manifest(v1alpha1.KindCloudCredential, c.Ref.Name).(*v1alpha1.CloudCredential)
	if used != nil && driver != "" && string(used.Spec.Driver) != driver {
		findings.Fail(c.RefField, "CloudCredential %s is for driver %s, not %s; name one of driver %[3]s here",
			used.Name, used.Spec.Driver, driver)
	}
	return findings
}
