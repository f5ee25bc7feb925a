package managed

import (
	"context"
	"net/http"
	"strings"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/rancher"
)

// CanRotateKeys asks Rancher itself, which keeps its list of releases only in memory, whether a version can rotate
// encryption keys. One that it does not list cannot.
func (c Cluster) CanRotateKeys(ctx context.Context, version string) (can bool, err error) {
	// The list is beside the cluster's API, behind the same certificate, and needs no token.
	c.kubeconfig.server = strings.TrimSuffix(c.kubeconfig.server, "/k8s/clusters/"+c.id)
	c.kubeconfig.token = ""
	err = c.operate(ctx, func(ctx context.Context, s *session) error {
		list, err := s.request(ctx, http.MethodGet, "/v1-"+rancher.Distribution(version)+"-release/releases", nil)
		if err != nil {
			return err
		}
		if len(jsontree.Get[[]any](list, "/data")) == 0 {
			return errNotKubernetes
		}
		release := jsontree.Entry(list, "/data", "version", version)
		can = strings.HasPrefix(jsontree.Get[string](release, "/featureVersions/encryption-key-rotation"), "2.")
		return nil
	})
	return can, err
}
