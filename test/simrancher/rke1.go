package simrancher

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	corev1 "k8s.io/api/core/v1"
	apiextv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"
)

// RKE1's objects stay unstructured throughout: Rancher's current types lack this field, and would erase it.
const rke1Config = "rancherKubernetesEngineConfig"

var (
	managementClusterKind = managementVersion.WithKind("Cluster")
	backupKind            = managementVersion.WithKind("EtcdBackup")
)

// rke1State is what an RKE1 cluster runs and is busy with.
type rke1State struct {
	appliedSpec          object
	appliedVersion       string
	restores             int64  // how many have been carried out
	restoring            string // the snapshotName being restored
	updateDue, backupDue time.Time
}

func (r *Rancher) installRKE1(ctx context.Context) error {
	crd := newCRD(backupKind, apiextv1.NamespaceScoped, properties{"spec": freeForm, "status": freeForm}, false)
	if err := r.put(ctx, toObject(crd)); err != nil {
		return err
	}
	err := wait.PollUntilContextTimeout(ctx, 50*time.Millisecond, time.Minute, true,
		func(ctx context.Context) (bool, error) {
			err := r.live.Create(ctx, newObject(backupKind, GlobalData, "probe"), client.DryRunAll)
			if meta.IsNoMatchError(err) {
				return false, nil
			}
			return err == nil, client.IgnoreNotFound(err)
		})
	if err != nil {
		return err
	}
	watch := func(kind *unstructured.Unstructured, id func(client.Object) string) error {
		return r.controller.Watch(source.Kind[client.Object](r.cache, kind, handler.EnqueueRequestsFromMapFunc(
			func(_ context.Context, obj client.Object) []reconcile.Request {
				if key, ok := r.rke1Mirror(id(obj)); ok {
					return requestFor(key.Namespace, key.Name)
				}
				return nil
			})))
	}
	return errors.Join(
		watch(newObject(managementClusterKind, "", ""), client.Object.GetName),
		watch(newObject(backupKind, "", ""), client.Object.GetNamespace),
	)
}

func (r *Rancher) rke1Mirror(id string) (client.ObjectKey, bool) {
	value, _ := r.rke1Mirrors.Load(id)
	key, ok := value.(client.ObjectKey)
	return key, ok
}

func (r *Rancher) isRKE1(cluster client.ObjectKey) bool {
	key, ok := r.rke1Mirror(cluster.Name)
	return ok && key == cluster
}

func (r *Rancher) createRKE1(ctx context.Context, key client.ObjectKey, cluster RKE1Cluster) error {
	backupConfig, etcd := object{"enabled": true, "intervalHours": int64(12), "retention": int64(6)}, object{}
	if cluster.S3 {
		backupConfig["s3BackupConfig"] = object{"bucketName": "backups", "endpoint": "s3.invalid"}
	}
	if !cluster.NoBackupConfig {
		etcd["backupConfig"] = backupConfig
	}
	management := newObject(managementClusterKind, "", key.Name)
	management.Object["spec"] = object{
		"displayName": key.Name, "fleetWorkspaceName": key.Namespace,
		rke1Config: object{"kubernetesVersion": cluster.Version, "services": object{"etcd": etcd}, "restore": object{}},
	}
	mirror := &provv1.Cluster{
		ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name, Annotations: map[string]string{
			"objectset.rio.cattle.io/owner-gvk":  managementClusterKind.String(),
			"objectset.rio.cattle.io/owner-name": key.Name,
		}}}
	r.rke1Mirrors.Store(key.Name, key)
	for _, obj := range []client.Object{
		newObject(coreVersion.WithKind("Namespace"), "", key.Name), management, mirror,
	} {
		if err := r.live.Create(ctx, obj); err != nil {
			return fmt.Errorf("creating RKE1 cluster %s: %w", key, err)
		}
	}
	return wait.PollUntilContextTimeout(ctx, 50*time.Millisecond, time.Minute, true,
		func(ctx context.Context) (bool, error) {
			err := r.live.Get(ctx, key, mirror)
			return mirror.Status.Ready, err
		})
}

// runRKE1 plays the provisioner and the backup controller for the management Cluster behind a mirror.
func (p *pass) runRKE1(ctx context.Context) error {
	cluster := newObject(managementClusterKind, "", p.key.Name)
	if err := p.live.Get(ctx, client.ObjectKeyFromObject(cluster), cluster); err != nil {
		return client.IgnoreNotFound(err)
	}
	updated, err := p.provisionRKE1(ctx, cluster)
	if err != nil {
		return err
	}
	setConditions(&p.status.Conditions, isTrue("Ready"), isTrue("Provisioned"), updated)
	p.status.ClusterName, p.status.FleetWorkspaceName, p.status.Ready = p.key.Name, p.key.Namespace, true
	p.status.ObservedGeneration = p.cluster.Generation
	restored := p.rke1.restoring != "" && updated.Status == corev1.ConditionTrue
	nodeVersion := 1 + p.rke1.restores // The first rke up raises it, and so does each restore.
	if restored {
		nodeVersion++
	}
	running, _, _ := strings.Cut(p.rke1.appliedVersion, "-")
	err = p.setStatus(ctx, refOf(cluster), object{
		"driver": "rancherKubernetesEngine", "provider": "rke", "version": object{"gitVersion": running},
		"appliedSpec": p.rke1.appliedSpec,
		"conditions":  []condition{isTrue("Ready"), isTrue("Provisioned"), updated}, "nodeVersion": nodeVersion,
	})
	if err != nil {
		return err
	}
	if restored {
		if err := p.endRKE1Restore(ctx, cluster); err != nil {
			return err
		}
	}
	return p.runBackups(ctx, cluster)
}

// connectRKE1 plays the agent. Rancher gives a mirror a kubeconfig as it does any cluster that is ready.
func (p *pass) connectRKE1(context.Context) error {
	p.clusterID = p.key.Name
	p.tunnels.LoadOrStore(p.clusterID, &tunnel{cluster: p.key})
	p.tunnel(p.clusterID).set(p.token(), p.rke1.restoring == "")
	return nil
}

// provisionRKE1 applies the spec, restoring first if it says so, and returns the Updated condition.
func (p *pass) provisionRKE1(ctx context.Context, cluster *unstructured.Unstructured) (condition, error) {
	state, updating := &p.rke1, condition{Type: "Updated", Status: corev1.ConditionUnknown}
	spec, _, _ := unstructured.NestedMap(cluster.Object, "spec")
	restore, _, _ := unstructured.NestedBool(spec, rke1Config, "restore", "restore")
	id := textAt(spec, rke1Config, "restore", "snapshotName")
	_ = unstructured.SetNestedMap(spec, object{}, rke1Config, "restore") // fails only for a config that is no object
	if !restore {
		state.restoring = ""
		if digest(spec) == digest(state.appliedSpec) {
			return isTrue("Updated"), nil
		}
	} else {
		if id != state.restoring {
			state.restoring, state.updateDue = id, time.Time{}
			p.recordEtcd(Event{Action: RestoreStarted, Snapshot: backupName(id)})
		}
		if problem, err := p.checkBackup(ctx, id); problem != "" || err != nil {
			return condition{Type: "Updated", Status: corev1.ConditionFalse, Reason: "Error", Message: problem}, err
		}
	}
	if state.updateDue.IsZero() {
		state.updateDue = time.Now().Add(p.bootTime)
	}
	if restore && p.etcdFaults.HangRestoreIn != "" || state.appliedSpec != nil && !p.reached(state.updateDue) {
		return updating, nil
	}
	version := textAt(spec, rke1Config, "kubernetesVersion")
	if state.appliedSpec != nil && version != state.appliedVersion {
		p.recordEtcd(Event{Action: Restarted, Version: version})
	}
	state.appliedSpec, state.appliedVersion, state.updateDue = spec, version, time.Time{}
	return isTrue("Updated"), nil
}

func (p *pass) endRKE1Restore(ctx context.Context, cluster *unstructured.Unstructured) error {
	patch := `{"metadata": {"annotations": {"rke.cattle.io/restore": "true"}},
		"spec": {"` + rke1Config + `": {"restore": {"restore": null, "snapshotName": null}}}}`
	if err := p.live.Patch(ctx, cluster, client.RawPatch(types.MergePatchType, []byte(patch))); err != nil {
		return err
	}
	p.recordEtcd(Event{Action: RestoreFinished, Snapshot: backupName(p.rke1.restoring), Version: p.rke1.appliedVersion})
	p.rke1.restoring, p.rke1.restores = "", p.rke1.restores+1
	// Another of Rancher's controllers answers that mark, once it has written the workers' plans.
	followed := `{"metadata": {"annotations": {"rke.cattle.io/restore": "false"}}}`
	return p.live.Patch(ctx, cluster, client.RawPatch(types.MergePatchType, []byte(followed)))
}

func textAt(obj object, path ...string) string {
	value, _, _ := unstructured.NestedString(obj, path...)
	return value
}
