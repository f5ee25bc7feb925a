package rancher

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"

	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/memo"
	"github.com/drover-dev/drover/internal/store"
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
	decoded := recentMetadata(encoded)
	return decoded.SnapshotMetadata, decoded.err
}

type decodedMetadata struct {
	SnapshotMetadata
	err error
}

// recentMetadata spares unpacking a spec again: a cluster's snapshots share one until it changes, and are listed
// together.
var recentMetadata = memo.Recent(8, func(encoded string) (decoded decodedMetadata) {
	var packed string
	if packed, decoded.err = packedClusterSpec(encoded); decoded.err == nil {
		decoded.SnapshotMetadata, decoded.err = decodeClusterSpec(packed)
	}
	return decoded
})

// ReadSpecInSnapshot returns the cluster's spec as an ETCDSnapshot has it, or nil.
func ReadSpecInSnapshot(raw jsontree.Object) *jsontree.Object {
	packed, err := packedClusterSpec(jsontree.Get[string](raw, "/snapshotFile/metadata"))
	if err != nil {
		return nil
	}
	spec, err := Unpack(packed)
	if err != nil {
		return nil
	}
	return &spec
}

func packedClusterSpec(encoded string) (string, error) {
	if len(encoded) > maxMetadataSize {
		return "", fmt.Errorf("its metadata is larger than %d MiB", maxMetadataSize>>20)
	}
	var entries map[string]string
	data, err := base64.StdEncoding.DecodeString(encoded)
	if err == nil && len(data) > 0 {
		err = json.Unmarshal(data, &entries)
	}
	if err != nil {
		return "", errors.New("its metadata is corrupt: not base64 of a JSON object of strings")
	}
	return entries[rkev1.SnapshotMetadataClusterSpecKey], nil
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
	hasConfig := jsontree.Get[jsontree.Object](spec, RKEConfig) != nil
	return SnapshotMetadata{KubernetesVersion: version, HasConfig: hasConfig}, nil
}

// SpecInSnapshot returns the cluster's spec as a snapshot has it, or nil.
func SpecInSnapshot(r *store.Reader, namespace, name string) jsontree.Object {
	specs := store.Kind[jsontree.Object]{Selection: Snapshots.Selection, Read: ReadSpecInSnapshot}
	if spec := specs.Fetch(r, namespace, name); spec != nil {
		return *spec
	}
	return nil
}
