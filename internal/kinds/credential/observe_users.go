package credential

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// users lists what uses each credential, by its name in Rancher's form.
type users map[string][]string

func (u users) add(user string, credentials ...string) {
	for _, name := range credentials {
		if _, qualified := rancher.Unqualify(name); qualified && !slices.Contains(u[name], user) {
			u[name] = append(u[name], user)
		}
	}
}

func (u users) addClusters(found []*rancher.Cluster) {
	for _, cluster := range found {
		u.add("cluster "+cluster.GetNamespace()+"/"+cluster.GetName(), cluster.Credentials()...)
	}
}

// addEtcd adds what still reads an S3 credential once its cluster names another. A control plane trails its cluster,
// and a snapshot that someone made by hand may name a credential of its own.
func (u users) addEtcd(planes []*rancher.ControlPlane, found []*rancher.Snapshot) {
	for _, plane := range planes {
		u.add("cluster "+plane.S3.Cluster, plane.S3.Credentials...)
	}
	for _, snapshot := range found {
		u.add("ETCDSnapshot "+snapshot.Namespace+"/"+snapshot.Name, snapshot.Credential)
	}
}

// observeS3Users notes which revisions of an S3 credential are in use.
func (o observer) observeS3Users(r *store.Reader, in *Input) {
	term := rancher.AnyRevisionOf(rancher.Qualify(SecretName(in.Manifest)))
	namespace := in.Manifest.Namespace
	using := rancher.Clusters.Find(r, term)
	for _, cluster := range using {
		if cluster.GetNamespace() == namespace {
			in.InUse = append(in.InUse, cluster.Credentials()...)
		}
	}
	if len(in.Earlier) == 0 {
		return
	}
	found := users(in.UsedBy)
	found.addClusters(using)
	found.addEtcd(rancher.ControlPlanes.Find(r, term), rancher.Snapshots.Find(r, term))
	for _, secret := range in.Earlier {
		pinned := byName(secret.GetName())
		for _, clusters := range o.users.Clusters() {
			for _, manifest := range clusters.Head.Naming(r, namespace, pinned) {
				found.add("cluster "+namespace+"/"+manifest.GetName(), pinned.Name)
			}
		}
	}
}

// fetchUsers asks the API server itself, because a machine cannot be deleted once its credential is,
// and Rancher's planner fails without a cluster's S3 credential.
func (o observer) fetchUsers(r *store.Reader, manifest *v1alpha1.CloudCredential, found users) {
	found.addClusters(rancher.Clusters.FetchAll(r))
	if hasRevisions(manifest) {
		found.addEtcd(rancher.ControlPlanes.FetchAll(r), rancher.Snapshots.FetchAll(r))
	}
	for _, server := range rancher.Servers(string(manifest.Spec.Driver)).FetchAll(r) {
		found.add("machine "+server.Name, server.Credential)
	}
	for _, cluster := range rancher.ManagementClusters.FetchAll(r) {
		for _, config := range jsontree.Get[jsontree.Object](cluster.Unstructured.Object, record.Spec) {
			// Each hosted provider has its own name for the field.
			fields, _ := config.(jsontree.Object)
			for _, value := range fields {
				if name, isText := value.(string); isText {
					found.add("hosted cluster "+cluster.GetName(), name)
				}
			}
		}
	}
	for _, user := range o.users {
		if user.Using == nil {
			continue
		}
		for _, use := range user.Using(r) {
			found.add(use.User, use.Credential)
		}
	}
}
