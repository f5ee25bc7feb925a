package simrancher

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	rkev1 "github.com/rancher/rancher/pkg/apis/rke.cattle.io/v1"
	"github.com/rancher/wrangler/v3/pkg/name"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

const (
	clusterNameLabel = "rke.cattle.io/cluster-name"
	snapshotPrefix   = "etcdsnapshot.rke.io/"
	successful       = "successful"
)

var snapshotKind = rkev1.SchemeGroupVersion.WithKind("ETCDSnapshot")

// snapshotFile is a file on a node or in S3, of which an ETCDSnapshot is a picture.
type snapshotFile struct {
	rkev1.ETCDSnapshotFile
	node     *machine // nil in S3
	metadata map[string]string

	recorded  bool      // it has its ETCDSnapshotFile
	noticedAt time.Time // when mirroring first had a turn at it
	object    ref       // zero until it is mirrored
}

// saveSnapshot writes a file on the node and, if the cluster has a bucket, uploads it.
func (s *site) saveSnapshot(m *machine, prefix string) (fileName string) {
	at := time.Now().Add(s.etcdFaults.ClockSkew).Truncate(time.Second)
	for ; ; at = at.Add(time.Second) {
		fileName = fmt.Sprintf("%s-%s-%d", prefix, m.name, at.Unix())
		if !s.holds(m, fileName) {
			break
		}
	}
	var metadata map[string]string
	if !s.etcdFaults.NoMetadata {
		metadata = map[string]string{rkev1.SnapshotMetadataClusterSpecKey: s.deliveredSpec}
	}
	local := snapshotFile{node: m, metadata: metadata, ETCDSnapshotFile: rkev1.ETCDSnapshotFile{
		Name: fileName, NodeName: m.name, CreatedAt: &metav1.Time{Time: at}, Size: 12 << 20, Status: successful,
		Location: "file:///var/lib/rancher/" + distributionOf(m.version) + "/server/db/snapshots/" + fileName,
		Metadata: base64.StdEncoding.EncodeToString(must(json.Marshal(metadata))),
	}}
	s.files = append(s.files, &local)
	if etcd := s.controlPlane.Spec.ETCD; etcd != nil && etcd.S3 != nil {
		s.upload(local, etcd.S3)
	}
	s.recordEtcd(Event{Action: SnapshotTaken, Machine: m.name, Pool: m.pool, Version: m.version, Snapshot: fileName})
	return fileName
}

func (s *site) upload(file snapshotFile, bucket *rkev1.ETCDSnapshotS3) {
	file.node, file.S3 = nil, bucket.DeepCopy()
	file.S3.CloudCredentialName, file.S3.Retention = "", 0 // the nodes know neither
	file.S3.Folder = cmp.Or(bucket.Folder, s.s3Folder)
	file.Location = "s3://" + path.Join(bucket.Bucket, file.S3.Folder, file.Name)
	if s.etcdFaults.S3Error != "" {
		file.Status, file.Message, file.Size = "failed", s.etcdFaults.S3Error, 0
	}
	s.files = append(s.files, &file)
}

func (s *site) holds(m *machine, fileName string) bool {
	return slices.ContainsFunc(s.files, func(f *snapshotFile) bool { return f.node == m && f.Name == fileName })
}

func distributionOf(version string) string {
	if strings.Contains(version, "k3s") {
		return "k3s"
	}
	return "rke2"
}

// mayMirror is false while Rancher lists no new file. From 2.15 that is whenever someone holds the Beacon.
func (s *site) mayMirror() bool { return s.connected() && s.beaconOwner == "" && !s.snapshotting() }

// mirrorSnapshots gives each file its object when it may, and drops those of lost machines at any time.
func (p *pass) mirrorSnapshots(ctx context.Context) error {
	for _, file := range slices.Clone(p.files) {
		if file.node != nil && !slices.Contains(p.machines, file.node) {
			if err := p.dropFile(ctx, file); err != nil {
				return err
			}
			continue
		}
		if file.object != (ref{}) || !p.mayMirror() {
			continue
		}
		if file.noticedAt.IsZero() {
			file.noticedAt = time.Now()
		}
		if p.etcdFaults.HoldObjects || !p.reached(file.noticedAt.Add(p.lag()+p.etcdFaults.ObjectDelay)) {
			continue
		}
		if err := p.mirror(ctx, file); err != nil {
			return err
		}
	}
	return nil
}

func (p *pass) dropFile(ctx context.Context, file *snapshotFile) error {
	if err := errors.Join(p.deleteRecords(ctx, file), p.remove(ctx, file.object)); err != nil {
		return err
	}
	p.files = slices.DeleteFunc(p.files, func(f *snapshotFile) bool { return f == file })
	return nil
}

func (p *pass) mirror(ctx context.Context, file *snapshotFile) error {
	obj := p.snapshotObject(file)
	owner := metav1.NewControllerRef(p.cluster, clusterKind)
	if file.node != nil {
		machine := p.capiObject("Machine", p.key.Namespace, file.node.name)
		if err := p.client.Get(ctx, client.ObjectKeyFromObject(machine), machine); err != nil {
			return err
		}
		owner = metav1.NewControllerRef(machine, machine.GroupVersionKind())
	}
	obj.SetOwnerReferences([]metav1.OwnerReference{*owner})
	delete(p.written, refOf(obj))
	if _, err := p.apply(ctx, obj); err != nil {
		return err
	}
	file.object = refOf(obj)
	return nil
}

func (p *pass) snapshotObject(file *snapshotFile) *unstructured.Unstructured {
	storage, downstream, labels := file.storage(), file.recordName(), map[string]string{clusterNameLabel: p.key.Name}
	if file.node != nil {
		labels["rke.cattle.io/node-name"] = file.NodeName
	}
	annotations := map[string]string{snapshotPrefix + "storage": storage, snapshotPrefix + "snapshot-name": downstream}
	objectName := name.SafeConcatName(p.key.Name, downstream)
	if p.v1beta1() {
		objectName = name.SafeConcatName(p.key.Name, file.Name, storage)
		if file.node != nil {
			labels["rke.cattle.io/machine-id"] = digest(file.NodeName)[:63]
		}
	} else {
		modes := "none"
		if file.metadata != nil {
			modes += ",kubernetesVersion,all"
		}
		annotations[snapshotPrefix+"snapshot-file-name"], annotations[snapshotPrefix+"restore-mode-options"] = file.Name, modes
	}
	return toObject(&rkev1.ETCDSnapshot{
		TypeMeta: metav1.TypeMeta{APIVersion: snapshotKind.GroupVersion().String(), Kind: snapshotKind.Kind},
		ObjectMeta: metav1.ObjectMeta{
			Namespace: p.key.Namespace, Name: objectName, Labels: labels, Annotations: annotations,
		},
		Spec:         rkev1.ETCDSnapshotSpec{ClusterName: p.key.Name},
		SnapshotFile: file.ETCDSnapshotFile,
	})
}

// snapshotDeleted has the object mirrored anew, because deleting it leaves the file.
func (r *Rancher) snapshotDeleted(
	_ context.Context, e event.DeleteEvent, queue workqueue.TypedRateLimitingInterface[reconcile.Request],
) {
	s := r.site(client.ObjectKey{Namespace: e.Object.GetNamespace(), Name: e.Object.GetLabels()[clusterNameLabel]})
	s.Lock()
	defer s.Unlock()
	for _, file := range s.files {
		if file.object.name == e.Object.GetName() {
			file.object, file.noticedAt = ref{}, time.Time{}
			queue.Add(reconcile.Request{NamespacedName: s.key})
		}
	}
}
