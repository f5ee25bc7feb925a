package simrancher

import "context"

// SupportedVersions is the range that the simulator starts with.
const SupportedVersions = ">=v1.33.x <=v1.35.x"

// SetSupportedVersions plays a refresh of Rancher's release metadata, for the whole server. An empty range leaves
// the setting's built-in default, as before the first refresh. Rancher itself refuses no version for it.
func (r *Rancher) SetSupportedVersions(ctx context.Context, versions string) error {
	setting := newObject(managementVersion.WithKind("Setting"), "", "ui-k8s-supported-versions-range")
	setting.Object["default"], setting.Object["value"] = ">= 1.11.0 <=1.14.x", versions
	return r.put(ctx, setting)
}
