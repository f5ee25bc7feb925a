package operation

import (
	"cmp"
	"slices"
	"time"

	"github.com/rancher/wrangler/v3/pkg/name"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/base/text"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

const defaultOperationTimeout = 2 * time.Hour

func operationDigest(spec v1alpha1.ClusterOperationSpec) string {
	var services []v1alpha1.CertificateService
	if spec.RotateCertificates != nil {
		services = append(services, spec.RotateCertificates.Services...)
		slices.Sort(services)
	}
	return jsontree.Digest(spec.Action(), services, spec.ReplaceMachine, spec.NotAfter.Unix())
}

// checkNotAfter returns why an operation that has not had its turn never will.
func checkNotAfter(manifest *v1alpha1.ClusterOperation, now time.Time) *problem.Problem {
	switch notAfter := manifest.Spec.NotAfter.UTC(); {
	case now.After(notAfter):
		return problem.Stall(v1alpha1.ReasonExpired,
			"spec.notAfter, %s, passed before the operation could start, and nothing was written; delete this manifest",
			notAfter.Format(time.RFC3339))
	case notAfter.After(manifest.CreationTimestamp.Add(v1alpha1.LongestOperationNotice)):
		return problem.At("spec.notAfter").Invalid(
			"%s is more than 90 days after the manifest was created, so a forgotten copy could run long from now; "+
				"use a new name, and an earlier time", notAfter.Format(time.RFC3339))
	default:
		return nil
	}
}

// checkNeverManaged keeps an operation that waits for its window or an approval from starting because its
// ClusterV2 is pruned, or is applied later.
func (in Input) checkNeverManaged() *problem.Problem {
	if in.Cluster.Annotation(record.Annotation) == "" {
		return nil
	}
	return problem.At("spec.clusterRef").Stall(v1alpha1.ReasonClusterNotFound,
		"cluster %s had a ClusterV2, whose window and approval are not known without it; put that back. "+
			"If it is gone for good: %s", in.Name,
		text.ShellWords("kubectl", "-n", in.Cluster.GetNamespace(), "annotate", "clusters.provisioning.cattle.io",
			in.Name, record.Annotation+"-"))
}

// propose returns the receipt that would give an operation its turn, and why it cannot have that now.
func (in Input) propose(
	manifest *v1alpha1.ClusterOperation, now time.Time,
) (record.OperationReceipt, *problem.Problem) {
	spec := manifest.Spec
	timeout := defaultOperationTimeout
	if spec.Timeout != nil {
		timeout = spec.Timeout.Duration
	}
	receipt := record.OperationReceipt{
		Receipt: record.Receipt{Name: manifest.Name, RequestedAt: now.UTC().Truncate(time.Second)},
		Spec:    operationDigest(spec), Action: spec.Action(),
		TimeoutSeconds: int64(timeout.Seconds()), Stage: record.Preparing,
	}
	var refusal *problem.Problem
	switch receipt.Action {
	case v1alpha1.ActionRotateCertificates:
		receipt.Services = spec.RotateCertificates.Services
	case v1alpha1.ActionRotateEncryptionKeys:
		occasion := jsontree.Digest(manifest.UID, receipt.RequestedAt)
		receipt.Backup = name.SafeConcatName(in.Name, "before-key-rotation", occasion[:6])
	case v1alpha1.ActionReplaceMachine:
		receipt.Pool, receipt.Machines, refusal = in.chooseMachines(*spec.ReplaceMachine)
	}
	if refusal != nil {
		return receipt, refusal
	}
	// What an open operation does to the machines says nothing of how the next will find them.
	if wait := in.awaitOperations(in.stored.OpenOperation()); wait != nil {
		return receipt, wait
	}
	return receipt, in.obstacle(&receipt)
}

// obstacle returns why Rancher must not be asked now for a rotation, or for the replacement of the next machine.
func (in Input) obstacle(receipt *record.OperationReceipt) *problem.Problem {
	if wait := cmp.Or(in.awaitEtcdRequests(in.isRepair(receipt)), in.awaitOperations(nil)); wait != nil {
		return wait
	}
	switch {
	case in.ControlPlane == nil || !in.ControlPlane.Initialized:
		return queued("waiting for the cluster to come up")
	case in.ControlPlane.Paused():
		// No machine would go, and the end of a rotation would undo someone's pause.
		return queued("waiting while Cluster API is paused for the cluster. Unless that is on purpose: %s",
			in.Cluster.UnpauseCommand())
	case receipt.Action == v1alpha1.ActionReplaceMachine:
		return in.checkReplacement(in.machine(receipt.Machines[0]))
	case receipt.Action == v1alpha1.ActionRotateEncryptionKeys:
		return cmp.Or(in.checkKeys(), in.checkAllAnswer(), in.awaitRollout())
	default:
		return cmp.Or(checkServices(receipt.Services, in.specVersion()), in.checkAllAnswer(),
			in.awaitRolloutUnlessExpired())
	}
}

func (in Input) awaitRollout() *problem.Problem {
	if unfinished := cmp.Or(in.Rollout.ControlPlane, in.Rollout.Pools); unfinished != nil {
		return queued("waiting for the cluster to be rolled out: %s", unfinished.Message())
	}
	return nil
}

// awaitRolloutUnlessExpired lets a cluster pass that never counts as rolled out until its certificates are rotated.
func (in Input) awaitRolloutUnlessExpired() *problem.Problem {
	isCurrent := in.Rollout.Pools == nil && in.ControlPlane.Received.Whole == in.Cluster.Digests.Whole
	if isCurrent && in.ControlPlane.CertificatesSeemExpired() {
		return nil
	}
	return in.awaitRollout()
}

// checkAllAnswer holds a rotation that would wait for ever for one machine, while its pause keeps that machine from
// being deleted.
func (in Input) checkAllAnswer() *problem.Problem {
	for _, machine := range in.Machines {
		if machine.Unreachable && !machine.Deleting {
			return problem.Stall(v1alpha1.ReasonMachineUnreachable,
				"machine %s does not answer, so Rancher would never finish; nothing was written. "+
					"Bring it back, or replace it: %s", machine.Name, in.replaceCommand(machine.Name))
		}
	}
	for _, machine := range in.Machines {
		if !machine.Healthy {
			return queued("waiting for machine %s to be ready, or gone", machine.Name)
		}
	}
	if in.ControlPlane.Disconnected {
		return queued("waiting for Rancher's connection to the cluster")
	}
	return nil
}

func (in Input) replaceCommand(machine string) string {
	return text.ShellWords("drover", "-n", in.Cluster.GetNamespace(), "replace", machine)
}

// releaseQuestion is the version of which it matters whether it can rotate keys, or "".
func (in Input) releaseQuestion() string {
	rotatesKeys := func(operation *v1alpha1.ClusterOperation) bool { return operation.Spec.RotateEncryptionKeys != nil }
	if !in.hasEtcd() || !slices.ContainsFunc(in.unbegunOperations(), rotatesKeys) {
		return ""
	}
	return in.specVersion()
}

// checkKeys lets a release pass of which Rancher has said nothing: it refuses an unfit one itself, and touches nothing.
func (in Input) checkKeys() *problem.Problem {
	switch {
	case !rancher.EncryptsSecrets(in.Cluster.Spec()):
		return noKeysToRotate(in.Name)
	case in.CanRotateKeys.answered() && !in.CanRotateKeys.Value:
		return in.cannotRotateKeys()
	default:
		return nil
	}
}

func (in Input) cannotRotateKeys() *problem.Problem {
	return problem.Stall(v1alpha1.ReasonUnsupported,
		"Rancher does not list %s as a release that can rotate encryption keys, and no node was touched; "+
			"upgrade the cluster to one that Rancher offers", in.specVersion())
}

func (in Input) machine(name string) *rancher.Machine {
	if i := slices.IndexFunc(in.Machines, func(machine *rancher.Machine) bool { return machine.Name == name }); i >= 0 {
		return in.Machines[i]
	}
	return nil
}
