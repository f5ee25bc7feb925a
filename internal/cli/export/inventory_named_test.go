package export

import (
	"reflect"
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/kinds/rke2"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
	"github.com/drover-dev/drover/internal/store/listing"
	"github.com/drover-dev/drover/internal/store/listing/listingtest"
)

func TestNamedClusterIsReadAloneOnlyIfItsExportIsTheSame(t *testing.T) {
	type stored struct {
		in     store.Selection
		object jsontree.Object
	}
	cluster := func(namespace, name, pool string) stored {
		return stored{rancher.Clusters.Selection,
			parse(`metadata: {namespace: %s, name: %s}, status: {clusterName: c-%[2]s},
			spec: {kubernetesVersion: v1.33.4+rke2r1, rkeConfig: {machinePools: [{name: %s}]}}`, namespace, name, pool)}
	}
	management := func(id, displayName string) stored {
		return stored{
			rancher.ManagementClusters.Selection,
			parse(`metadata: {name: %s}, spec: {displayName: %s}`, id, displayName),
		}
	}
	manifest := func(cluster string) stored {
		return stored{rke2.Pools.Selection, parse(`kind: MachinePool, metadata: {namespace: a, name: prod-eu-nodes},
			spec: {clusterRef: {name: %s}, poolName: nodes}`, cluster)}
	}
	withSecret := cluster("a", "prod-eu", "nodes")
	jsontree.Set(withSecret.object, "/spec/rkeConfig/chartValues/app/password", "hunter2")
	for name, test := range map[string]struct {
		beside   stored
		suffices bool
	}{
		"a stranger":                        {cluster("a", "test", "nodes"), true},
		"its own management cluster":        {management("c-prod-eu", "prod-eu"), true},
		"its own pool's manifest":           {manifest("prod-eu"), true},
		"a secret of its own":               {withSecret, false},
		"a namesake elsewhere":              {cluster("b", "prod-eu", "nodes"), false},
		"a hosted namesake":                 {management("c-other", "Prod-EU"), false},
		"a manifest with its pool's name":   {manifest("other"), false},
		"a cluster that wants the same one": {cluster("a", "prod", "eu-nodes"), false},
	} {
		listed := listingtest.Empty()
		for _, s := range []stored{cluster("a", "prod-eu", "nodes"), test.beside} {
			serve(listed, s.in.Resource.GroupResource())
			listed.Put(s.in.Resource.GroupResource(), s.object)
		}
		r := listed.Reader(t.Context())
		few, suffices := TakeInventoryOf(listed, r, "", []string{"prod-eu"})
		whole := Clusters(TakeInventory(r), "")
		if suffices != test.suffices || r.Err() != nil {
			t.Errorf("beside %s: suffices is %t; error: %v", name, suffices, r.Err())
		}
		isSame := func(other *Cluster) bool { return reflect.DeepEqual(other, Clusters(few, "")[0]) }
		if suffices && !slices.ContainsFunc(whole, isSame) {
			t.Errorf("beside %s: the export differs from that of all", name)
		}
	}
}

// serve gives a resource a CRD.
func serve(listed *listing.Listing, resource schema.GroupResource) {
	listed.Put(store.Definitions.Resource.GroupResource(), parse(`metadata: {name: %s},
		spec: {versions: [{name: v1, served: true}]}, status: {conditions: [{type: Established, status: "True"}]}`,
		resource))
}

func TestAccessOfOneClusterIsReadWithoutThatOfOthers(t *testing.T) {
	listed := listingtest.Empty()
	put := func(in store.Selection, fields string, args ...any) {
		serve(listed, in.Resource.GroupResource())
		listed.Put(in.Resource.GroupResource(), parse(fields, args...))
	}
	for _, id := range []string{"c-a", "c-b"} {
		put(rancher.ManagementClusters.Selection, `metadata: {name: %s}`, id)
		put(rancher.Projects.Selection, `metadata: {namespace: %s, name: shop}`, id)
		put(rancher.ClusterBindings.Selection, `kind: ClusterRoleTemplateBinding,
			metadata: {namespace: %s, name: sre}, clusterName: %[1]s`, id)
		put(rancher.ProjectBindings.Selection, `kind: ProjectRoleTemplateBinding,
			metadata: {namespace: shop, name: %s}, projectName: "%[1]s:shop"`, id)
	}
	r := listed.Reader(t.Context())
	inventory := TakeAccessInventoryOf(r, []*Cluster{{ID: "c-a"}})
	var scopes []string
	for _, binding := range inventory.Bindings {
		scopes = append(scopes, binding.Scope.String())
	}
	if len(inventory.Clusters) != 1 || len(inventory.Projects) != 1 ||
		!slices.Equal(scopes, []string{"c-a", "c-a:shop"}) {
		t.Errorf("read %v, %v and the bindings of %q; error: %v", inventory.Clusters, inventory.Projects, scopes,
			r.Err())
	}
}
