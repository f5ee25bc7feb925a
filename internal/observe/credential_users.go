package observe

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// anyRevisionOf is the term for a credential, which is named in Rancher's form, and for whatever uses it for snapshots.
func anyRevisionOf(name string) string {
	return store.Term("revisions", credential.FirstRevision(name))
}

// usingForS3 returns the terms of something that names these S3 credentials.
func usingForS3(names ...string) (terms []string) {
	for _, name := range names {
		if name != "" && !slices.Contains(terms, anyRevisionOf(name)) {
			terms = append(terms, anyRevisionOf(name))
		}
	}
	return terms
}

// users lists what uses each credential, by its name in Rancher's form.
type users map[string][]string

func (u users) add(user string, credentials ...string) {
	for _, name := range credentials {
		if _, qualified := credential.Unqualify(name); qualified && !slices.Contains(u[name], user) {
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
		u.add("ETCDSnapshot "+jsontree.Get[string](snapshot.Stub, "/metadata/namespace")+"/"+snapshot.Name, snapshot.Credential)
	}
}

// observeS3Users notes which revisions of an S3 credential are in use.
func observeS3Users(r *store.Reader, in *credential.Input) {
	term, namespace := anyRevisionOf(credential.Qualify(credential.SecretName(in.Manifest))), in.Manifest.Namespace
	using := clusters.Find(r, term)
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
	found.addEtcd(controlPlanes.Find(r, term), snapshots.Find(r, term))
	for _, secret := range in.Earlier {
		pinned := credential.Choice{SecretName: credential.Qualify(secret.GetName())}
		for _, manifest := range ClusterV2s.Find(r, naming(namespace, pinned)[0]) {
			found.add("cluster "+namespace+"/"+manifest.Name, pinned.SecretName)
		}
	}
}

// fetchUsers asks the API server itself, because a machine cannot be deleted once its credential is,
// and Rancher's planner fails without a cluster's S3 credential.
func fetchUsers(r *store.Reader, manifest *v1alpha1.CloudCredential, found users) {
	found.addClusters(clusters.FetchAll(r))
	if credential.HasRevisions(manifest) {
		found.addEtcd(controlPlanes.FetchAll(r), snapshots.FetchAll(r))
	}
	for _, server := range servers(string(manifest.Spec.Driver)).FetchAll(r) {
		found.add("machine "+server.Name, server.Credential)
	}
	for _, cluster := range managementClusters.FetchAll(r) {
		for _, config := range jsontree.Get[jsontree.Object](cluster.Object, record.Spec) {
			// Each hosted provider has its own name for the field.
			fields, _ := config.(jsontree.Object)
			for _, value := range fields {
				if name, isText := value.(string); isText {
					found.add("hosted cluster "+cluster.GetName(), name)
				}
			}
		}
	}
	// gke-operator needs it to delete a cluster, which can take longer than Rancher's own object lasts.
	for _, config := range gkeConfigs.FetchAll(r) {
		found.add("GKEClusterConfig "+config.GetName(), jsontree.Get[string](config.Object, "/spec/googleCredentialSecret"))
	}
}
