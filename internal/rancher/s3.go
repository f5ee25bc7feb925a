package rancher

import (
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
)

// S3Use is the S3 credentials that a control plane depends on: the one that it is to have,
// and the one that its nodes last received. Either may be blank.
type S3Use struct {
	// Cluster is <namespace>/<name>.
	Cluster     string
	Credentials []string
}

func readS3Use(controlPlane jsontree.Object) S3Use {
	const name jsontree.Path = "/etcd/s3/cloudCredentialName"
	return S3Use{
		Cluster: jsontree.Get[string](controlPlane, "/metadata/namespace") + "/" +
			jsontree.Get[string](controlPlane, "/metadata/name"),
		Credentials: []string{
			jsontree.Get[string](controlPlane, record.Spec+name),
			jsontree.Get[string](controlPlane, "/status/appliedSpec"+name),
		},
	}
}
