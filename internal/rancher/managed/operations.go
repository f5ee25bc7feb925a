package managed

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/rancher"
)

// SnapshotFiles lists the cluster's own ETCDSnapshotFiles, from which Rancher makes its ETCDSnapshots.
func (c Cluster) SnapshotFiles(ctx context.Context) ([]*rancher.Snapshot, error) {
	var files []*rancher.Snapshot
	err := c.operate(ctx, func(ctx context.Context, s *session) error {
		// Each file carries a copy of the cluster's spec, so pages are small.
		query := url.Values{"limit": {"100"}}
		for {
			page, err := s.request(ctx, http.MethodGet, "/apis/k3s.cattle.io/v1/etcdsnapshotfiles?"+query.Encode(), nil)
			if err != nil {
				return err
			}
			if page["kind"] != "ETCDSnapshotFileList" {
				return errNotKubernetes
			}
			for _, item := range jsontree.Get[[]any](page, "/items") {
				file, _ := item.(jsontree.Object)
				files = append(files, rancher.ReadSnapshotFile(c.name, file))
			}
			next := jsontree.Get[string](page, "/metadata/continue")
			if next == "" {
				return nil
			}
			query.Set("continue", next)
		}
	})
	if err != nil {
		return nil, err
	}
	return files, nil
}

// RemoveNodeLabels takes labels off a Node, and notes there for which change.
// It is no error if the Node lacks them, or is gone.
func (c Cluster) RemoveNodeLabels(ctx context.Context, node string, keys []string, change string) error {
	if len(validation.IsDNS1123Subdomain(node)) > 0 {
		return fmt.Errorf("%q is not the name of a Node", node)
	}
	if len(keys) == 0 {
		return nil
	}
	labels := jsontree.Object{}
	for _, key := range keys {
		labels[key] = nil
	}
	patch, err := json.Marshal(jsontree.Object{"metadata": jsontree.Object{
		"labels": labels, "annotations": jsontree.Object{rancher.LabelsRemovedAnnotation: change},
	}})
	if err != nil {
		return err
	}
	return c.operate(ctx, func(ctx context.Context, s *session) error {
		_, err := s.request(ctx, http.MethodPatch, "/api/v1/nodes/"+node+"?fieldManager=drover", patch)
		if isMissing(err, "nodes") {
			return nil
		}
		return err
	})
}
