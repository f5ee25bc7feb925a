package rancher

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"

	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"

	"github.com/drover-dev/drover/internal/jsontree"
)

// SnapshotMetadata is what Drover needs of the cluster spec that a snapshot carries.
type SnapshotMetadata struct {
	KubernetesVersion string
	HasConfig         bool
}

// maxMetadataSize is above the size of the ConfigMap that the metadata comes from, encoded.
const maxMetadataSize = 2 << 20

var plausibleVersion = regexp.MustCompile(`^v?[0-9][-+.0-9A-Za-z]{0,60}[0-9A-Za-z]$`)

// DecodeSnapshotMetadata reads an ETCDSnapshot's metadata. Unlike Rancher's decoder it is bounded,
// and its errors never quote the spec, which may hold secrets.
func DecodeSnapshotMetadata(encoded string) (SnapshotMetadata, error) {
	if len(encoded) > maxMetadataSize {
		return SnapshotMetadata{}, fmt.Errorf("its metadata is larger than %d MiB", maxMetadataSize>>20)
	}
	var entries map[string]string
	if data, err := base64.StdEncoding.DecodeString(encoded); err != nil || len(data) > 0 && json.Unmarshal(data, &entries) != nil {
		return SnapshotMetadata{}, errors.New("its metadata is corrupt: not base64 of a JSON object of strings")
	}
	return decodeClusterSpec(entries[rkev1.SnapshotMetadataClusterSpecKey])
}

func decodeClusterSpec(packed string) (SnapshotMetadata, error) {
	if packed == "" {
		return SnapshotMetadata{}, errors.New("it has no metadata")
	}
	spec, err := Unpack(packed)
	if err != nil {
		return SnapshotMetadata{}, fmt.Errorf("the cluster spec in its metadata is %w", err)
	}
	version := jsontree.Get[string](spec, KubernetesVersion)
	if !plausibleVersion.MatchString(version) {
		return SnapshotMetadata{}, errors.New("the cluster spec in its metadata has no valid kubernetesVersion")
	}
	return SnapshotMetadata{KubernetesVersion: version, HasConfig: jsontree.Get[jsontree.Object](spec, RKEConfig) != nil}, nil
}
