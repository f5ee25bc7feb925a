package managed

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	// Rancher runs this Plan in the root of every Linux node, so its image and its namespace are fit for the same.
	agentPlanPath = "/apis/upgrade.cattle.io/v1/namespaces/cattle-system/plans/system-agent-upgrader"
	jobsPath      = "/apis/batch/v1/namespaces/cattle-system/jobs"
	// searchPath has each place in which the installers put rke2 and k3s.
	searchPath = "PATH=/usr/local/bin:/opt/rke2/bin:/opt/bin:/usr/bin:/usr/sbin:/bin:/sbin"
	// jobSeconds is how long a Job may run, and how long it then stays. The next attempt follows once it has gone.
	jobSeconds = 300
)

// onDemandFile matches no path, flag or variable.
var onDemandFile = regexp.MustCompile(`^on-demand-[-.\w]+$`)

// DeleteSnapshots has each node delete the files of those names, from its disk and from S3. Only the
// distribution's own command, on the node, does that. It returns once a Job for each node exists.
func (c Cluster) DeleteSnapshots(ctx context.Context, distribution string, filesByNode map[string][]string) error {
	for _, file := range slices.Concat(slices.Collect(maps.Values(filesByNode))...) {
		if !onDemandFile.MatchString(file) {
			return fmt.Errorf("%q is not the name of an on-demand snapshot", file)
		}
	}
	return c.operate(ctx, func(ctx context.Context, s *session) error {
		image, err := s.agentImage(ctx)
		if err != nil {
			return err
		}
		var errs []error
		for _, node := range slices.Sorted(maps.Keys(filesByNode)) {
			errs = append(errs, s.ensureJob(ctx, pruneJob(image, distribution, node, filesByNode[node])))
		}
		return errors.Join(errs...)
	})
}

func (s *session) agentImage(ctx context.Context) (string, error) {
	plan, err := s.request(ctx, http.MethodGet, agentPlanPath, nil)
	if err != nil {
		return "", fmt.Errorf("%w when asked for the Plan system-agent-upgrader", err)
	}
	image := jsontree.Get[string](plan, "/spec/upgrade/image")
	tag := jsontree.Get[string](plan, "/spec/version")
	if image == "" || tag == "" {
		return "", errors.New("names no image in the Plan system-agent-upgrader")
	}
	return image + ":" + tag, nil
}

func (s *session) ensureJob(ctx context.Context, job *batchv1.Job) error {
	found, err := s.request(ctx, http.MethodGet, jobsPath+"/"+job.Name, nil)
	switch {
	case isMissing(err, "jobs"):
		return s.send(ctx, http.MethodPost, jobsPath, job)
	case err != nil:
		return err
	case rancher.ReadCondition(found, string(batchv1.JobFailed)).IsTrue():
		return fmt.Errorf("could not delete snapshots on node %s; see the log of its Job %s/%s",
			job.Spec.Template.Spec.NodeName, job.Namespace, job.Name)
	default:
		return nil
	}
}

// pruneJob is named after its work, so that asking again starts no second one.
func pruneJob(image, distribution, node string, files []string) *batchv1.Job {
	files = slices.Sorted(slices.Values(files))
	command := []string{"chroot", "/host", "/usr/bin/env", searchPath, distribution, "etcd-snapshot", "delete"}
	pod := corev1.PodSpec{
		NodeName:      node,
		Tolerations:   []corev1.Toleration{{Operator: corev1.TolerationOpExists}},
		RestartPolicy: corev1.RestartPolicyNever,
		// The command asks the node's own server, on loopback, and finds itself through the host's /proc.
		HostNetwork:                  true,
		HostPID:                      true,
		AutomountServiceAccountToken: new(false),
		Containers: []corev1.Container{{
			Name:            "delete",
			Image:           image,
			Command:         command,
			Args:            files,
			SecurityContext: &corev1.SecurityContext{Privileged: new(true), RunAsUser: new(int64(0))},
			VolumeMounts:    []corev1.VolumeMount{{Name: "host", MountPath: "/host"}},
		}},
		Volumes: []corev1.Volume{{
			Name: "host", VolumeSource: corev1.VolumeSource{HostPath: &corev1.HostPathVolumeSource{Path: "/"}},
		}},
	}
	return &batchv1.Job{
		TypeMeta:   metav1.TypeMeta{APIVersion: "batch/v1", Kind: "Job"},
		ObjectMeta: metav1.ObjectMeta{Namespace: "cattle-system", Name: "drover-prune-" + jsontree.Digest(node, files)},
		Spec: batchv1.JobSpec{
			BackoffLimit:            new(int32(2)),
			ActiveDeadlineSeconds:   new(int64(jobSeconds)),
			TTLSecondsAfterFinished: new(int32(jobSeconds)),
			Template:                corev1.PodTemplateSpec{Spec: pod},
		},
	}
}
