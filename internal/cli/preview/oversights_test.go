package preview

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic/fake"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli/files"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store/listing"
)

func TestNamespacesOfNewManifests(t *testing.T) {
	var stored []runtime.Object
	for _, fields := range []string{
		`apiVersion: v1, kind: Namespace, metadata: {name: plain}`,
		`apiVersion: v1, kind: Namespace, metadata: {name: team}`,
		`apiVersion: management.cattle.io/v3, kind: FleetWorkspace, metadata: {name: team}`,
		`apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: fleetworkspaces.management.cattle.io},
		spec: {versions: [{name: v3, served: true}]}, status: {conditions: [{type: Established, status: "True"}]}`,
	} {
		stored = append(stored, &unstructured.Unstructured{Object: parse(t, fields)})
	}
	documents := []files.Document{{Object: parse(t, `kind: FleetWorkspace, metadata: {name: coming}`)}}
	for namespace, want := range map[string]string{
		"team": "", "coming": "", "plain": "namespace plain is no Fleet workspace",
		"typo": "there is no namespace typo",
	} {
		p := &previewer{
			listing: listing.New(fake.NewSimpleDynamicClient(runtime.NewScheme(), stored...)),
			applied: map[record.Owner]jsontree.Object{{Kind: "ClusterV2", Namespace: namespace}: {}},
		}
		p.reader = p.listing.Reader(t.Context())
		p.checkNamespaces(documents)
		if got, _, _ := strings.Cut(strings.Join(p.result.Warnings, ""), ","); got != want || p.reader.Err() != nil {
			t.Errorf("%s: got %q (%v), want %q", namespace, got, p.reader.Err(), want)
		}
	}
}
