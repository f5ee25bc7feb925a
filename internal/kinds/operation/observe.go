package operation

import (
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds/credential"
	"github.com/drover-dev/drover/internal/rancher"
	"github.com/drover-dev/drover/internal/rancher/managed"
	"github.com/drover-dev/drover/internal/store"
)

// observer reads what the passes over backups, restores and operations need.
type observer struct {
	options family.Options
	head    Head
	// inquiries is nil if no managed cluster may be asked anything.
	inquiries *inquiries
}

// observe reads the backups, restores, operations and snapshots of one provisioning Cluster.
func (o observer) observe(r *store.Reader, key types.NamespacedName) Input {
	namespace := key.Namespace
	name := key.Name
	in := Input{
		Name:       name,
		Backups:    Backups.Of(r, key),
		Restores:   Restores.Of(r, key),
		Operations: Operations.Of(r, key),
		Manifest:   o.head.Kind.Get(r, namespace, name),
		Cluster:    rancher.Clusters.Get(r, namespace, name),
	}
	observeCurrentCluster(r, key, &in)
	if in.Cluster != nil && !in.Cluster.Provisioned() {
		observeRKE1(r, &in)
	}
	in.stored = in.readReceipts() // An RKE1 cluster's are on in.RKE1.
	if in.Cluster != nil && in.Cluster.Provisioned() {
		o.observeRKE2(r, namespace, &in)
		o.observeOperations(r, namespace, &in)
	}
	observeReturningBackups(r, namespace, &in)
	observeAuthorship(r, namespace, &in)
	o.inquiries.observe(r, key, &in)
	prunes := in.RKE1 == nil && in.prunes()
	if prunes || in.lacksMarks() {
		in.Managed = managed.Observe(r, in.Cluster)
	}
	return in
}

func (o observer) observeRKE2(r *store.Reader, namespace string, in *Input) {
	in.ControlPlane = rancher.ControlPlanes.Get(r, namespace, in.Name)
	in.Machines = rancher.Machines.Find(r, rancher.OfCluster(namespace, in.Name))
	in.Snapshots = rancher.Snapshots.Find(r, rancher.OfCluster(namespace, in.Name))
	o.observeRestoreSources(r, namespace, in)
	// The planner takes the Beacon on every pass, so it is watched only while it matters.
	if in.awaitsFiles() {
		in.Beacon = rancher.Beacons.Get(r, namespace, in.Name)
	}
}

// observeAuthorship asks the API server itself, as no cache keeps managedFields.
func observeAuthorship(r *store.Reader, namespace string, in *Input) {
	if len(in.restoreTraces()) == 0 {
		return
	}
	holders := store.Kind[rancher.Authorship]{
		Selection: rancher.Clusters.Selection, Read: rancher.ReadAuthorship, ReadsManagedFields: true,
	}
	if in.RKE1 != nil {
		holders.Selection = rancher.ManagementClusters.Selection
		namespace = ""
	}
	in.Authorship = holders.Fetch(r, namespace, in.Name)
}

// observeReturningBackups asks the API server itself,
// because files are deleted on the strength of a manifest's absence.
func observeReturningBackups(r *store.Reader, namespace string, in *Input) {
	for _, name := range in.awaitedBack() {
		if backup := Backups.Fetch(r, namespace, name); backup != nil && backup.Spec.ClusterRef.Name == in.Name {
			in.Backups = append(in.Backups, backup)
		}
	}
}

// observeRestoreSources asks the API server itself about what a restore may be about to use,
// because Rancher can wipe etcd when asked for a snapshot that has just gone.
func (o observer) observeRestoreSources(r *store.Reader, namespace string, in *Input) {
	waiting := in.waitingRestores()
	if len(waiting) == 0 {
		return
	}
	labelled := rancher.Snapshots
	labelled.Namespace = namespace
	labelled.LabelSelector = rancher.SnapshotClusterLabel + "=" + in.Name
	in.Snapshots = labelled.FetchAll(r)
	for _, restore := range waiting {
		name := restore.Spec.SnapshotName
		isNamed := func(snapshot *rancher.Snapshot) bool { return snapshot.Name == name }
		if name == "" || slices.ContainsFunc(in.Snapshots, isNamed) ||
			rancher.Snapshots.Get(r, namespace, name) == nil {
			continue
		}
		if found := rancher.Snapshots.Fetch(r, namespace, name); found != nil {
			in.Snapshots = append(in.Snapshots, found)
		}
	}
	o.observeS3Credential(r, namespace, in)
}

func (o observer) observeS3Credential(r *store.Reader, namespace string, in *Input) {
	live := jsontree.Get[string](in.Cluster.Spec(), rancher.S3Credential)
	if name, qualified := rancher.Unqualify(live); qualified {
		secret := rancher.Credentials.Get(r, rancher.CredentialNamespace, name)
		in.S3CredentialMissing = secret == nil
		in.S3DefaultFolder = credential.DefaultFolder(secret)
	}
	manifest := in.Manifest
	if manifest == nil || !in.Cluster.OwnedBy(record.OwnerOf(manifest)) {
		return
	}
	choice := o.head.S3Credential(r, manifest)
	catalog := credential.ObserveCatalog(r, o.options, namespace, []credential.Choice{choice}, []string{live})
	if wanted, _ := catalog.Resolve(choice); catalog.Renews(wanted, live) { // The ClusterV2 reports any problem.
		in.RenewedS3Credential = wanted
	}
}

func observeRKE1(r *store.Reader, in *Input) {
	if store.Definitions.Get(r, "", rancher.RKE1Backups.Resource.GroupResource().String()) == nil {
		return
	}
	// A provisioning Cluster can be made to claim any ID, so the management cluster has to agree.
	cluster := rancher.ManagementClusters.Get(r, "", in.Cluster.ID)
	agrees := cluster != nil && cluster.GetName() == in.Name && cluster.Workspace == in.Cluster.GetNamespace()
	if agrees && jsontree.Get[any](cluster.Unstructured.Object, rke1Config) != nil {
		in.RKE1 = cluster.Object
		in.Snapshots = rancher.RKE1Backups.Find(r, rancher.OfCluster(cluster.GetName(), cluster.GetName()))
	}
}
