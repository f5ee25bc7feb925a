package main

import (
	"context"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/testenv"
)

type selection struct {
	kind              schema.GroupVersionResource
	namespace, labels string
}

// planned are the lists that a plan of this fleet makes.
var planned = []selection{
	{kind: droverResource("cloudcredentials")}, {kind: clusterV2s}, {kind: machinePools},
	{kind: droverResource("gkeclusters")}, {kind: droverResource("gkenodepools")},
	{kind: droverResource("etcdbackups")}, {kind: droverResource("etcdrestores")},
	{kind: secrets, labels: v1alpha1.SourceLabel + "=true"}, {kind: secrets, namespace: testenv.GlobalData},
	{kind: clusters}, {kind: configs}, {kind: controlPlanes}, {kind: machineTemplates}, {kind: deployments}, {kind: machines},
	{kind: resource("rke.cattle.io", "v1", "etcdsnapshots")}, {kind: resource("management.cattle.io", "v3", "nodedrivers")},
}

// pageSize is kubectl's.
const pageSize = 500

// list reads as "kubectl get -o json" does, short of printing: one kind after another, in pages, each decoded by
// client-go's dynamic client and kept until the end.
func (s *server) list(ctx context.Context, selections []selection) ([][]unstructured.Unstructured, error) {
	lists := make([][]unstructured.Unstructured, len(selections))
	for i, selected := range selections {
		for options := (metav1.ListOptions{LabelSelector: selected.labels, Limit: pageSize}); ; {
			page, err := s.client.Resource(selected.kind).Namespace(selected.namespace).List(ctx, options)
			if err != nil {
				return nil, fmt.Errorf("listing %s: %w", selected.kind.GroupResource(), err)
			}
			lists[i] = append(lists[i], page.Items...)
			if options.Continue = page.GetContinue(); options.Continue == "" {
				break
			}
		}
	}
	return lists, nil
}

// sizes measures the objects that there are many of.
func (s *server) sizes(ctx context.Context) (sizes []size, err error) {
	for _, kind := range []schema.GroupVersionResource{
		clusterV2s, machinePools, clusters, configs, controlPlanes, machineTemplates, deployments, machines, managementClusters, secrets,
	} {
		lists, err := s.list(ctx, []selection{{kind: kind}})
		if err != nil {
			return nil, err
		}
		measured := size{resource: kind.GroupResource().String()}
		for _, object := range slices.Concat(lists...) {
			text, err := object.MarshalJSON()
			if err != nil {
				return nil, err
			}
			measured.count, measured.bytes = measured.count+1, measured.bytes+len(text)
		}
		sizes = append(sizes, measured)
	}
	return sizes, nil
}
