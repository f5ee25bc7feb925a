package rancher

import (
	"slices"
	"strings"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
)

// LocalCluster is the ID of the cluster that Rancher runs on.
const LocalCluster = "local"

// VersionManagement is an imported cluster's switch for Rancher's upgrades. Unless it is "true" or "false",
// the setting VersionManagementSetting decides.
const (
	VersionManagement        = record.Annotations + "/rancher.io~1imported-cluster-version-management"
	VersionManagementSetting = "imported-cluster-version-management"
)

var (
	// importedConfigs are the keys of a management cluster's spec that end in Config, and name no provisioner.
	importedConfigs = []string{"importedConfig", "k3sConfig", "rke2Config"}
	// importedDrivers are the values that an imported cluster's status.driver goes through.
	importedDrivers = []string{"", "imported", "local", "k3s", "k3os", "rke2", "rancherd"}
)

// NamesProvisioner reports whether a key of a management cluster's spec has Rancher build or host the cluster.
func NamesProvisioner(key string) bool {
	return strings.HasSuffix(key, "Config") && !slices.Contains(importedConfigs, key)
}

// LooksImported reports whether nothing in the cluster says that Rancher builds or hosts it.
// If it was generated from a provisioning Cluster, that has the last word.
func (c *ManagementCluster) LooksImported() bool {
	for key, config := range jsontree.Get[jsontree.Object](c.Raw(), record.Spec) {
		if config != nil && NamesProvisioner(key) {
			return false
		}
	}
	return c.Annotation(administrated) != "true" && IsImportedDriver(c.Driver())
}

// IsImportedDriver reports whether an imported cluster can have that driver.
func IsImportedDriver(driver string) bool { return slices.Contains(importedDrivers, driver) }

// Driver returns what Rancher has found the cluster to be, such as rke2. It is empty until its agent has connected.
func (c *ManagementCluster) Driver() string { return jsontree.Get[string](c.Raw(), "/status/driver") }

// Source returns the provisioning Cluster that the cluster was generated from, or two empty strings.
func (c *ManagementCluster) Source() (namespace, name string) {
	return c.Annotation(ownerNamespace), c.Annotation(ownerName)
}

// VersionIsManaged reports whether Rancher upgrades the cluster, if that is an imported RKE2 or K3s one.
// The setting is nil if it is not known, and is then taken to have its default.
func (c *ManagementCluster) VersionIsManaged(setting *Setting) bool {
	switch jsontree.Get[string](c.Raw(), VersionManagement) {
	case "true":
		return true
	case "false":
		return false
	default:
		return setting == nil || setting.Value == "true"
	}
}
