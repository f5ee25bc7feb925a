package faults

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/stretchr/testify/require"
	etcd "go.etcd.io/etcd/client/v3"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/uuid"
	"k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
)

// The API server lets nobody change a UID, so a restore of the management cluster is played in its etcd.
var storage = sync.OnceValues(func() (*etcd.Client, error) {
	return etcd.New(etcd.Config{Endpoints: []string{env.EtcdURL()}})
})

const migration = "management-restore"

func migrateAt(p point) fault {
	return crash(p, migration, func(r *run, _ *manager) error { return r.restart(r.migrate) })
}

func migrateAfterwards() fault {
	return fault{kind: migration, variant: "afterwards", after: func(r *run) {
		require.NoError(r.T, r.restart(r.migrate))
		r.struck.Store(true)
		r.step(nil, func() {})
	}}
}

// migrate gives every object of the run a new UID, mends the owner references, and wipes the manifests' statuses.
func (r *run) migrate() error {
	ctx, stopped, places := context.Background(), r.clusterKeys(), []string{r.Namespace}
	for _, object := range r.globalObjects() {
		if places = append(places, object.GetName()); object.GroupVersionKind() == managementKind {
			stopped = []client.ObjectKey{{Name: object.GetName()}}
		}
	}
	before, err := r.uids()
	if err != nil {
		return err
	}
	if err := whileRancherStops(ctx, stopped, func() error { return restoreKeys(ctx, places) }); err != nil {
		return err
	}
	after, err := r.uids()
	if kept := before.Intersection(after); len(kept) > 0 {
		return fmt.Errorf("the API server still shows the UIDs %v", sets.List(kept))
	}
	return err
}

func whileRancherStops(ctx context.Context, clusters []client.ObjectKey, restore func() error) error {
	if len(clusters) == 0 {
		return restore()
	}
	return env.Rancher.Migrate(ctx, clusters[0], func() error { return whileRancherStops(ctx, clusters[1:], restore) })
}

func (r *run) uids() (sets.Set[types.UID], error) {
	found := sets.New[types.UID]()
	for _, kind := range stateKinds() {
		objects, err := list(env.Client, kind, r.Namespace)
		if err != nil {
			return nil, err
		}
		for _, object := range objects {
			found.Insert(object.GetUID())
		}
	}
	return found, nil
}

// restoreKeys restores each object that has one of those names, or lies in such a namespace.
func restoreKeys(ctx context.Context, places []string) error {
	store, err := storage()
	if err != nil {
		return err
	}
	everything, err := store.Get(ctx, "/registry/", etcd.WithPrefix(), etcd.WithKeysOnly())
	if err != nil {
		return err
	}
	fresh := newUIDs{}
	isPlace := func(part string) bool { return slices.Contains(places, part) }
	for _, entry := range everything.Kvs {
		parts := strings.Split(string(entry.Key), "/")
		if parts[2] != "events" && slices.ContainsFunc(parts, isPlace) {
			if err := rewriteKey(ctx, store, string(entry.Key), fresh.restore); err != nil {
				return err
			}
		}
	}
	return nil
}

func rewriteKey(ctx context.Context, store *etcd.Client, key string, rewrite func([]byte) ([]byte, error)) error {
	for {
		found, err := store.Get(ctx, key)
		if err != nil || len(found.Kvs) == 0 {
			return err
		}
		value, err := rewrite(found.Kvs[0].Value)
		if err != nil {
			return err
		}
		unchanged := etcd.Compare(etcd.ModRevision(key), "=", found.Kvs[0].ModRevision)
		result, err := store.Txn(ctx).If(unchanged).Then(etcd.OpPut(key, string(value))).Commit()
		if err != nil || result.Succeeded {
			return err
		}
	}
}

// newUIDs maps each old UID to its successor.
type newUIDs map[types.UID]types.UID

func (n newUIDs) of(old types.UID) types.UID {
	if n[old] == "" {
		n[old] = uuid.NewUUID()
	}
	return n[old]
}

// restore returns a stored object as it is once it has been created again from a backup.
func (n newUIDs) restore(stored []byte) ([]byte, error) {
	object := &unstructured.Unstructured{}
	if object.UnmarshalJSON(stored) != nil {
		return n.restoreBuiltIn(stored)
	}
	owners := object.GetOwnerReferences()
	for i := range owners {
		owners[i].UID = n.of(owners[i].UID)
	}
	object.SetOwnerReferences(owners)
	object.SetUID(n.of(object.GetUID()))
	object.SetCreationTimestamp(metav1.Now())
	if object.GroupVersionKind().Group == v1alpha1.GroupVersion.Group {
		object.SetGeneration(1)
		delete(object.Object, "status")
	}
	return object.MarshalJSON()
}

// restoreBuiltIn edits protobuf in place, as all UIDs have the same length.
func (n newUIDs) restoreBuiltIn(stored []byte) ([]byte, error) {
	decoded, _, err := scheme.Codecs.UniversalDeserializer().Decode(stored, nil, nil)
	if err != nil {
		return nil, err
	}
	object, _ := decoded.(metav1.Object)
	for _, holder := range append(object.GetOwnerReferences(), metav1.OwnerReference{UID: object.GetUID()}) {
		stored = bytes.ReplaceAll(stored, []byte(holder.UID), []byte(n.of(holder.UID)))
	}
	return stored, nil
}
