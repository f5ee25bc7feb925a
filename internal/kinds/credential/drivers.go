// Package credential knows Rancher's format for cloud credentials: it decides what a CloudCredential
// writes, and resolves the credentials that clusters and pools name.
package credential

import (
	"slices"
	"strings"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/rancher"
)

// Drivers that are not node drivers, or not only.
const (
	S3     = "s3"
	Google = "google"
)

// format lists the fields of one driver's credentials.
type format struct {
	// private fields are secret, and required.
	private            []string
	required, optional []string
	// defaults are those of Rancher's REST API, which a Secret written directly does not get.
	defaults map[string]string
}

var formats = map[string]format{
	"amazonec2": {private: []string{"secretKey"}, required: []string{"accessKey"}, optional: []string{"defaultRegion"}},
	"azure": {
		private:  []string{"clientSecret"},
		required: []string{"clientId", "subscriptionId"},
		optional: []string{"environment", "tenantId"},
	},
	"digitalocean": {private: []string{"accessToken"}},
	"linode":       {private: []string{"token"}},
	"vmwarevsphere": {
		private: []string{"password"}, required: []string{"username", "vcenter"}, optional: []string{"vcenterPort"},
		defaults: map[string]string{"vcenterPort": "443"},
	},
	"harvester": {
		private: []string{"kubeconfigContent"}, optional: []string{"clusterType", "clusterId"},
		defaults: map[string]string{"clusterType": "imported"},
	},
	Google: {private: []string{"authEncodedJson"}},
	S3: {
		private: []string{"secretKey"}, required: []string{"accessKey"},
		optional: []string{
			"defaultRegion", "defaultEndpoint", "defaultEndpointCA", "defaultSkipSSLVerify", "defaultBucket",
			"defaultFolder",
		},
	},
}

func (f format) fields() []string { return slices.Concat(f.required, f.private, f.optional) }

// Needed reports whether machines of a driver, made from these config values, need a cloud credential.
// For a driver that Drover does not know, Rancher's NodeDriver says which fields are secret.
func Needed(driverName string, driver rancher.NodeDriver, config jsontree.Object) bool {
	private := driver.PrivateFields
	if known, ok := formats[driverName]; ok {
		private = known.private
	}
	if driverName == "openstack" && !jsontree.IsEmpty(config["applicationCredentialSecret"]) {
		return false // Rancher's NodeDriver lists only the password.
	}
	isSet := func(field string) bool { return !jsontree.IsEmpty(config[field]) }
	return len(private) > 0 && !slices.ContainsFunc(private, isSet)
}

const keyInfix = "credentialConfig-"

// driverOf returns the driver of a Rancher credential, or "" if its keys do not say.
func driverOf(secret *rancher.Secret) string {
	var drivers []string
	for key := range secret.Data {
		if driver, _, found := strings.Cut(key, keyInfix); found {
			drivers = append(drivers, driver)
		}
	}
	slices.Sort(drivers)
	if len(slices.Compact(drivers)) != 1 {
		return ""
	}
	return drivers[0]
}
