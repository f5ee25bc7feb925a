package observe

import (
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/credential"
	"github.com/drover-dev/drover/internal/decision"
	"github.com/drover-dev/drover/internal/desire"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// CloudCredential observes one CloudCredential.
func (o Observer) CloudCredential(r *store.Reader, namespace, name string) credential.Input {
	manifest := CloudCredentials.Get(r, namespace, name)
	if manifest == nil {
		return credential.Input{}
	}
	secretName := credential.SecretName(manifest)
	in := credential.Input{
		Manifest:       manifest,
		Sources:        desire.Sources{manifest.Spec.SecretRef.Name: sourceSecrets.Get(r, namespace, manifest.Spec.SecretRef.Name)},
		Live:           credentialSecrets.Get(r, rancher.CredentialNamespace, secretName),
		MayUseExisting: o.mayUseExisting(namespace),
		NamedBy:        manifestsNaming(r, manifest),
	}
	if in.Live != nil && in.Live.Record != nil {
		in.OwnerExists = CloudCredentials.Get(r, in.Live.Record.Owner.Namespace, in.Live.Record.Owner.Name) != nil
	}
	if decision.Deleting(manifest) && manifest.Spec.DeletionPolicy == v1alpha1.DeletionPolicyDelete {
		in.Live = credentialSecrets.Fetch(r, rancher.CredentialNamespace, secretName)
		if len(in.NamedBy) == 0 {
			in.UsedBy = rancherObjectsUsing(r, credential.Qualify(secretName), string(manifest.Spec.Driver))
		}
	}
	return in
}

func manifestsNaming(r *store.Reader, manifest *v1alpha1.CloudCredential) []string {
	var users []string
	for _, term := range naming(manifest.Namespace, credential.Choice{Ref: &v1alpha1.LocalReference{Name: manifest.Name}},
		credential.Choice{SecretName: credential.Qualify(credential.SecretName(manifest))}) {
		users = slices.Concat(users, names(ClusterV2s.Find(r, term)), names(MachinePools.Find(r, term)), names(GKEClusters.Find(r, term)))
	}
	slices.Sort(users)
	return slices.Compact(users)
}

func names[M v1alpha1.Manifest](manifests []M) []string {
	result := make([]string, len(manifests))
	for i, manifest := range manifests {
		result[i] = manifest.GetObjectKind().GroupVersionKind().Kind + "/" + manifest.GetName()
	}
	return result
}

// rancherObjectsUsing asks the API server itself, because a machine cannot be deleted once its credential is.
func rancherObjectsUsing(r *store.Reader, name, driver string) (users []string) {
	for _, cluster := range clusters.FetchAll(r) {
		if slices.Contains(cluster.Credentials(), name) {
			users = append(users, "cluster "+cluster.GetNamespace()+"/"+cluster.GetName())
		}
	}
	for _, server := range servers(driver).FetchAll(r) {
		if server.Credential == name {
			users = append(users, "machine "+server.Name)
		}
	}
	for _, cluster := range managementClusters.FetchAll(r) {
		for _, config := range jsontree.Get[jsontree.Object](cluster.Object, rancher.Spec) {
			// Each hosted provider has its own name for the field.
			if fields, _ := config.(jsontree.Object); slices.ContainsFunc(jsontree.Keys(fields), func(key string) bool { return fields[key] == name }) {
				users = append(users, "hosted cluster "+cluster.GetName())
			}
		}
	}
	// gke-operator needs it to delete a cluster, which can take longer than Rancher's own object lasts.
	for _, config := range gkeConfigs.FetchAll(r) {
		if jsontree.Get[string](config.Object, "/spec/googleCredentialSecret") == name {
			users = append(users, "GKEClusterConfig "+config.GetName())
		}
	}
	return users
}
