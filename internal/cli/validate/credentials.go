package validate

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/kinds/rke2"
	"github.com/drover-dev/drover/internal/rancher"
)

func (c *checker) checkCredential(o *object, manifest *v1alpha1.CloudCredential) {
	c.checkDriverName(o, "spec.driver", manifest.Spec.Driver)
	data := c.source(o, "spec.secretRef.name", manifest.Spec.SecretRef.Name)
	switch fields, trouble := credential.Fields(manifest.Spec, data, nil); {
	case trouble == nil:
		c.checkContent(o, manifest.Spec, data, fields)
	case trouble.Reason != v1alpha1.ReasonSecretNotFound:
		c.refuse(o, "spec", trouble)
	case data != nil:
		c.refuse(o, "spec.secretRef.name", trouble)
	default:
		c.checkContent(o, manifest.Spec, nil, manifest.Spec.Values)
	}
	if name := manifest.Spec.SecretName; name != "" {
		c.claim(o, "spec.secretName", "credential "+credential.Qualify(name), "keep one of the two")
	}
}

// checkDriverName only warns, as a Rancher may have a custom driver of any name.
func (c *checker) checkDriverName(o *object, field string, driver v1alpha1.Driver) {
	if hint := rancher.DriverHint(string(driver), ""); hint != "" {
		c.warn(o, field, "Rancher comes with no driver %s; %s", driver, hint)
	}
}

func (c *checker) checkContent(o *object, spec v1alpha1.CloudCredentialSpec, source, fields map[string]string) {
	trouble := credential.CheckContent(spec, source, fields, nil)
	c.refuseUnlessAdopted(o, spec.Adopt, trouble)
	if note := credential.DescribeLeftOut(spec, source); note != "" && trouble == nil {
		c.warn(o, "spec.secretRef.name", "%s", note)
	}
}

// credentialOf checks how a manifest names a credential, and returns the CloudCredential if it is in the files.
func (c *checker) credentialOf(o *object, choice credential.Choice) *object {
	if choice.Ref != nil {
		return c.follow(o, choice.RefField+".name", v1alpha1.KindCloudCredential, choice.Ref.Name)
	}
	// One of Rancher's own is never in the files, so only the form of its name can be wrong.
	existing := credential.Catalog{MayUseExisting: true, Secrets: map[string]*rancher.Secret{choice.SecretName: rancher.ReadSecret(jsontree.Object{})}}
	_, trouble := existing.Resolve(choice)
	c.refuse(o, choice.NameField, trouble)
	return nil
}

// checkDriver refuses a CloudCredential, which may be nil, of another driver.
func (c *checker) checkDriver(o *object, field string, used *object, driver string) {
	if used == nil || driver == "" {
		return
	}
	if actual := jsontree.Get[string](used.Object, "/spec/driver"); actual != driver {
		c.fail(o, field, "CloudCredential %s is for driver %s, not %s; name one of driver %[3]s here", used.name, actual, driver)
	}
}

// checkInheritedCredential checks a pool that names no credential. Values is nil if its machine config is another's.
func (c *checker) checkInheritedCredential(o, cluster *object, driver string, values jsontree.Object) {
	const field = "spec.cloudCredentialRef"
	manifest, _ := cluster.typed.(*v1alpha1.ClusterV2)
	switch inherited := rke2.ClusterCredential(manifest); {
	case inherited.Ref != nil:
		c.checkDriver(o, field, c.objects[identity{v1alpha1.KindCloudCredential, o.namespace, inherited.Ref.Name}], driver)
	case inherited.SecretName == "" && credential.Needed(driver, rancher.NodeDriver{}, values):
		report := c.fail
		// What is in Rancher may have a credential, or run on an instance profile.
		if manifest.Spec.Adopt || values == nil || ignoresCredential(manifest) {
			report = c.warn
		}
		report(o, field, "driver %s needs a cloud credential; set it, or spec.cloudCredentialSecretName, on this MachinePool or on ClusterV2 %s", driver, cluster.name)
	}
}

func ignoresCredential(cluster *v1alpha1.ClusterV2) bool {
	return slices.Contains(cluster.Spec.Ignore, v1alpha1.JSONPointer(rancher.CloudCredential))
}
