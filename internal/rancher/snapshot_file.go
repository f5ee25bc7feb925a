package rancher

import (
	"fmt"

	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
)

// ReadSnapshotFile returns the view of an ETCDSnapshotFile, which is a managed cluster's own record of a snapshot.
// The view has no Name, Machine or Stamps: those come with the ETCDSnapshot that Rancher makes of it.
func ReadSnapshotFile(cluster string, raw jsontree.Object) *Snapshot {
	snapshot := &Snapshot{
		Snapshot: v1alpha1.Snapshot{
			Node:      jsontree.Get[string](raw, "/spec/nodeName"),
			Storage:   StorageLocal,
			CreatedAt: readTime(raw, "/status/creationTime"),
		},
		Cluster:    cluster,
		File:       jsontree.Get[string](raw, "/spec/snapshotName"),
		Successful: jsontree.Get[bool](raw, "/status/readyToUse"),
		Deleting:   deleting(raw),
	}
	if jsontree.Get[any](raw, "/spec/s3") != nil {
		snapshot.Storage = StorageS3
	}
	if !snapshot.Successful {
		snapshot.Failure = jsontree.Get[string](raw, "/status/error/message")
	}
	// A quantity is a number, or a string such as "12M".
	if size, err := resource.ParseQuantity(fmt.Sprint(jsontree.Get[any](raw, "/status/size"))); err == nil {
		snapshot.Size = size.Value()
	}
	packed := jsontree.Get[string](raw, jsontree.Path("/spec/metadata").Child(rkev1.SnapshotMetadataClusterSpecKey))
	snapshot.setMetadata(decodeClusterSpec(packed))
	return snapshot
}
