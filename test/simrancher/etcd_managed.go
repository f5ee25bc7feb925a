package simrancher

import (
	"context"
	"crypto/sha256"
	"fmt"

	apiextv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// RKE2 and K3s record each snapshot in their own cluster as soon as it is taken, whatever Rancher is doing.
var snapshotFileKind = schema.GroupVersionKind{Group: "k3s.cattle.io", Version: "v1", Kind: "ETCDSnapshotFile"}

func snapshotFileCRD() *apiextv1.CustomResourceDefinition {
	return newCRD(snapshotFileKind, apiextv1.ClusterScoped, properties{"spec": freeForm, "status": freeForm}, false)
}

func (f *snapshotFile) storage() string {
	if f.node == nil {
		return "s3"
	}
	return "local"
}

// recordName is the name of the file's ETCDSnapshotFile.
func (f *snapshotFile) recordName() string {
	sum := sha256.Sum256([]byte(f.NodeName + f.Location))
	return fmt.Sprintf("%s-%s-%x", f.storage(), f.Name, sum[:3])
}

// recordFiles gives each new file its ETCDSnapshotFile.
func (p *pass) recordFiles(ctx context.Context) error {
	for _, file := range p.files {
		if file.recorded {
			continue
		}
		record := file.record()
		PlaceIn(p.clusterID, record)
		if err := p.managed.Create(ctx, record); client.IgnoreAlreadyExists(err) != nil {
			return err
		}
		file.recorded = true
	}
	return nil
}

func (f *snapshotFile) record() *unstructured.Unstructured {
	spec := object{"snapshotName": f.Name, "nodeName": f.NodeName, "location": f.Location}
	if f.metadata != nil {
		spec["metadata"] = f.metadata
	}
	if f.S3 != nil {
		spec["s3"] = object{
			"endpoint": f.S3.Endpoint, "bucket": f.S3.Bucket, "region": f.S3.Region, "prefix": f.S3.Folder,
		}
	}
	status := object{
		"creationTime": timestamp(f.CreatedAt.Time), "readyToUse": f.Status == successful,
		"size": resource.NewQuantity(f.Size, resource.DecimalSI).String(),
	}
	if f.Message != "" {
		status["error"] = object{"time": timestamp(f.CreatedAt.Time), "message": f.Message}
	}
	record := newObject(snapshotFileKind, "", f.recordName())
	record.Object["spec"], record.Object["status"] = spec, status
	return record
}

func (p *pass) deleteRecords(ctx context.Context, files ...*snapshotFile) error {
	for _, file := range files {
		if err := p.managed.Delete(ctx, newObject(snapshotFileKind, "", file.recordName())); client.IgnoreNotFound(
			err) != nil {
			return err
		}
	}
	return nil
}
