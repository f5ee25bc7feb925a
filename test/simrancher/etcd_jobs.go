package simrancher

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"
)

// The image of the Plan with which Rancher keeps its agent up to date. It is the only one that nodes can pull.
const (
	agentImage = "rancher/system-agent"
	agentTag   = "v0.3.14-suc"
)

var upgradePlanKind = schema.GroupVersionKind{Group: "upgrade.cattle.io", Version: "v1", Kind: "Plan"}

// serveJobs creates that Plan, which all clusters share here, and has each cluster look at its Jobs.
func (r *Rancher) serveJobs(ctx context.Context) error {
	plan := newObject(upgradePlanKind, "cattle-system", "system-agent-upgrader")
	plan.Object["spec"] = object{"version": agentTag, "upgrade": object{"image": agentImage}}
	ofJob := handler.EnqueueRequestsFromMapFunc(func(_ context.Context, job client.Object) []reconcile.Request {
		if t := r.tunnel(job.GetLabels()[ManagedClusterLabel]); t != nil {
			return requestFor(t.cluster.Namespace, t.cluster.Name)
		}
		return nil
	})
	return errors.Join(
		client.IgnoreAlreadyExists(r.managed.Create(ctx, plan)),
		r.controller.Watch(source.Kind[client.Object](r.managedCache, &batchv1.Job{}, ofJob)),
	)
}

// runJobs plays the Job controller and the kubelets. The nodes know one command: etcd-snapshot delete.
func (p *pass) runJobs(ctx context.Context) error {
	var jobs batchv1.JobList
	if err := p.managedCache.List(ctx, &jobs, p.inCluster()); err != nil || !p.answers() {
		return err
	}
	for _, job := range jobs.Items {
		if err := p.runJob(ctx, &job); client.IgnoreNotFound(err) != nil {
			return err
		}
	}
	return nil
}

func (p *pass) runJob(ctx context.Context, job *batchv1.Job) error {
	if ended := job.Status.StartTime; ended != nil {
		ttl := job.Spec.TTLSecondsAfterFinished
		if ttl == nil || !p.reached(ended.Add(time.Duration(*ttl)*time.Second)) {
			return nil
		}
		return p.managed.Delete(ctx, job, client.PropagationPolicy(metav1.DeletePropagationBackground))
	}
	node := p.machineNamed(job.Spec.Template.Spec.NodeName)
	if node == nil || !node.serving() {
		return nil
	}
	now, ending := metav1.Now(), []batchv1.JobConditionType{batchv1.JobFailureTarget, batchv1.JobFailed}
	if names := namesToDelete(node, job.Spec.Template.Spec); len(names) > 0 && !p.etcdFaults.FailingJobs {
		if err := p.deleteSnapshots(ctx, node, names); err != nil {
			return err
		}
		job.Status.CompletionTime = &now
		ending = []batchv1.JobConditionType{batchv1.JobSuccessCriteriaMet, batchv1.JobComplete}
	}
	job.Status.StartTime = &now
	for _, kind := range ending {
		job.Status.Conditions = append(job.Status.Conditions,
			batchv1.JobCondition{Type: kind, Status: corev1.ConditionTrue})
	}
	return p.managed.Status().Update(ctx, job)
}

// namesToDelete returns the arguments of a Pod's etcd-snapshot delete, or nil if that would fail. The command
// reads the node's configuration and token, and posts the names to the node's own server on loopback.
func namesToDelete(node *machine, pod corev1.PodSpec) []string {
	container := pod.Containers[0]
	words := slices.Concat(container.Command, container.Args)
	command := slices.Index(words, distributionOf(node.version))
	switch {
	case !node.roles.Etcd, !pod.HostNetwork, container.Image != agentImage+":"+agentTag:
		return nil
	case command < 2, words[0] != "chroot", !mountsHostRoot(pod, words[1]):
		return nil
	case !strings.HasPrefix(strings.Join(words[command+1:], " "), "etcd-snapshot delete "):
		return nil
	default:
		return words[command+3:]
	}
}

func mountsHostRoot(pod corev1.PodSpec, path string) bool {
	return slices.ContainsFunc(pod.Volumes, func(volume corev1.Volume) bool {
		return volume.HostPath != nil && volume.HostPath.Path == "/" &&
			slices.Contains(pod.Containers[0].VolumeMounts, corev1.VolumeMount{Name: volume.Name, MountPath: path})
	})
}

// deleteSnapshots removes each name from the node's own disk and from the cluster's bucket. One that is in
// neither is no error. Rancher mirrors a deletion whoever holds the Beacon.
func (p *pass) deleteSnapshots(ctx context.Context, node *machine, names []string) error {
	etcd := p.controlPlane.Spec.ETCD
	for _, file := range slices.Clone(p.files) {
		inReach := file.node == node || file.node == nil && etcd != nil && etcd.S3 != nil
		if !inReach || !slices.Contains(names, file.Name) {
			continue
		}
		if err := p.dropFile(ctx, file); err != nil {
			return err
		}
		p.recordEtcd(Event{Action: SnapshotDeleted, Machine: node.name, Pool: node.pool, Snapshot: file.Name})
	}
	return nil
}
