package observe

import (
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/kinds/operation"
	"github.com/drover-dev/drover/internal/kinds/rke2"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/store"
)

// Etcd observes the backups, restores and snapshots of one provisioning Cluster.
func (o Observer) Etcd(r *store.Reader, namespace, name string) operation.Input {
	in := operation.Input{
		Name:     name,
		Backups:  EtcdBackups.Find(r, ofCluster(namespace, name)),
		Restores: EtcdRestores.Find(r, ofCluster(namespace, name)),
		Cluster:  clusters.Get(r, namespace, name),
	}
	if manifest := ClusterV2s.Get(r, namespace, name); manifest != nil {
		in.HasManifest, in.Suspended = true, manifest.Spec.Suspend
	}
	switch {
	case in.Cluster == nil:
	case !in.Cluster.Provisioned():
		observeRKE1(r, &in)
	default:
		in.ControlPlane = controlPlanes.Get(r, namespace, name)
		in.Machines = machines.Find(r, ofCluster(namespace, name))
		in.Snapshots = snapshots.Find(r, ofCluster(namespace, name))
		o.observeRestoreSources(r, namespace, &in)
		// The planner takes the Beacon on every pass, so it is watched only while it matters.
		if in.AwaitsFiles() {
			in.Beacon = beacons.Get(r, namespace, name)
		}
	}
	observeReturningBackups(r, namespace, &in)
	observeAuthorship(r, namespace, &in)
	o.Inquiries.observe(r, types.NamespacedName{Namespace: namespace, Name: name}, &in)
	if prunes := in.RKE1 == nil && in.Prunes(); prunes || in.LacksMarks() {
		in.Managed = ManagedCluster(r, in.Cluster)
	}
	return in
}

// observeAuthorship asks the API server itself, as no cache keeps managedFields.
func observeAuthorship(r *store.Reader, namespace string, in *operation.Input) {
	if len(in.RestoreTraces()) == 0 {
		return
	}
	holders := store.Kind[rancher.Authorship]{
		Selection: clusters.Selection, Read: rancher.ReadAuthorship, ReadsManagedFields: true,
	}
	if in.RKE1 != nil {
		holders.Selection, namespace = managementClusters.Selection, ""
	}
	in.Authorship = holders.Fetch(r, namespace, in.Name)
}

// observeReturningBackups asks the API server itself, because files are deleted on the strength of a manifest's absence.
func observeReturningBackups(r *store.Reader, namespace string, in *operation.Input) {
	for _, name := range in.AwaitedBack() {
		if backup := EtcdBackups.Fetch(r, namespace, name); backup != nil && backup.Spec.ClusterRef.Name == in.Name {
			in.Backups = append(in.Backups, backup)
		}
	}
}

// observeRestoreSources asks the API server itself about what a restore may be about to use,
// because Rancher can wipe etcd when asked for a snapshot that has just gone.
func (o Observer) observeRestoreSources(r *store.Reader, namespace string, in *operation.Input) {
	waiting := in.WaitingRestores()
	if len(waiting) == 0 {
		return
	}
	labelled := snapshots
	labelled.Namespace, labelled.LabelSelector = namespace, rancher.SnapshotClusterLabel+"="+in.Name
	in.Snapshots = labelled.FetchAll(r)
	for _, restore := range waiting {
		name := restore.Spec.SnapshotName
		if name != "" && !slices.ContainsFunc(in.Snapshots, func(snapshot *rancher.Snapshot) bool { return snapshot.Name == name }) &&
			snapshots.Get(r, namespace, name) != nil {
			if found := snapshots.Fetch(r, namespace, name); found != nil {
				in.Snapshots = append(in.Snapshots, found)
			}
		}
	}
	o.observeS3Credential(r, namespace, in)
}

func (o Observer) observeS3Credential(r *store.Reader, namespace string, in *operation.Input) {
	live := jsontree.Get[string](in.Cluster.Spec(), rancher.S3Credential)
	if name, qualified := credential.Unqualify(live); qualified {
		secret := credentialSecrets.Get(r, rancher.CredentialNamespace, name)
		in.S3CredentialMissing, in.S3DefaultFolder = secret == nil, credential.DefaultFolder(secret)
	}
	manifest := ClusterV2s.Get(r, namespace, in.Name)
	if manifest == nil || !in.Cluster.OwnedBy(record.OwnerOf(manifest)) {
		return
	}
	choice := rke2.S3Credential(manifest)
	catalog := o.catalog(r, namespace, []credential.Choice{choice}, []string{live})
	if wanted, _ := catalog.Resolve(choice); catalog.Renews(wanted, live) { // The ClusterV2 reports any problem.
		in.RenewedS3Credential = wanted
	}
}

// SpecInSnapshot returns the cluster's spec as a snapshot has it, or nil.
func SpecInSnapshot(r *store.Reader, namespace, name string) jsontree.Object {
	specs := store.Kind[jsontree.Object]{Selection: snapshots.Selection, Read: rancher.ReadSpecInSnapshot}
	if spec := specs.Fetch(r, namespace, name); spec != nil {
		return *spec
	}
	return nil
}

func observeRKE1(r *store.Reader, in *operation.Input) {
	if store.Definitions.Get(r, "", rke1Backups.Resource.GroupResource().String()) == nil {
		return
	}
	// A provisioning Cluster can be made to claim any ID, so the management cluster has to agree.
	cluster := managementClusters.Get(r, "", in.Cluster.ID)
	if cluster != nil && cluster.GetName() == in.Name && jsontree.Get[any](cluster.Object, operation.RKE1Config) != nil &&
		jsontree.Get[string](cluster.Object, "/spec/fleetWorkspaceName") == in.Cluster.GetNamespace() {
		in.RKE1, in.Snapshots = cluster, rke1Backups.Find(r, ofCluster(cluster.GetName(), cluster.GetName()))
	}
}
