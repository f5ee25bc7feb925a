package ownership

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

// Applying a manifest over one that a finalizer holds changes nothing that Drover could see. So a manifest whose
// destruction has to wait is let go, and a Deletion takes its place. If the manifest comes back, it is a new object.

const (
	// DefaultGracePeriod is long enough for the second half of a rename, or for a revert.
	DefaultGracePeriod = 10 * time.Minute
	// maxLinger is how long a deleted manifest can stay before someone may have applied it again.
	maxLinger = time.Minute
	// maxStem leaves room for a name's suffix.
	maxStem = 200
)

// SeenLate reports whether a deleted manifest has stayed for so long that someone may have applied it again.
func SeenLate(deletedAt, now time.Time) bool { return now.Sub(deletedAt) > maxLinger }

// Request is a destruction that a deleted manifest has asked for.
type Request struct {
	// Deletion may be yet to be created.
	*v1alpha1.Deletion
	// Report is the Deletion's or, until that exists, the manifest's.
	Report *decision.Report
	// lingers is set while the manifest is still there.
	lingers bool
}

// FindRequest returns the request that stands for one cluster, pool or credential, or nil, and discards
// its other Deletions.
// The manifest is the one that speaks for it, if there is any. Describe completes the spec of a new Deletion.
func FindRequest(
	result *decision.Decision, manifest *decision.Report, stored []*v1alpha1.Deletion,
	now time.Time, describe func(*v1alpha1.DeletionSpec),
) *Request {
	var standing *Request
	for _, deletion := range slices.SortedFunc(slices.Values(stored), decision.CompareAge) {
		if decision.Deleting(deletion) {
			continue
		}
		report, _ := decision.NewReport(deletion)
		result.Reports = append(result.Reports, report)
		if manifest != nil && !asksFor(manifest, deletion) {
			callOff(report, manifest)
			continue
		}
		if manifest != nil && hidesDelay(deletion, now) {
			report.LetGo() // The next one's age tells of the delay, also once the manifest is gone.
			continue
		}
		if standing != nil {
			standing.Report.LetGo()
		}
		standing = &Request{Deletion: deletion, Report: report, lingers: manifest != nil}
	}
	switch {
	case manifest == nil || !decision.Deleting(manifest.Seen):
		return standing
	case standing != nil:
		manifest.LetGo()
		manifest.Problem = problem.Wait(v1alpha1.ReasonDeleting,
			"Deletion %s has taken this manifest's place", standing.Name)
		return standing
	case manifest.Finalizer && slices.Contains(manifest.Seen.GetFinalizers(), v1alpha1.Finalizer):
		return &Request{Deletion: inPlaceOf(manifest.Seen, now, describe), Report: manifest, lingers: true}
	default:
		return nil
	}
}

// asksFor reports whether a manifest is the one that a Deletion came from, and still says Delete.
func asksFor(manifest *decision.Report, deletion *v1alpha1.Deletion) bool {
	return manifest.Seen.GetUID() == deletion.Spec.Manifest.UID && decision.Deleting(manifest.Seen) &&
		manifest.Finalizer
}

// hidesDelay reports whether a Deletion was created in time, although its manifest is still there so much later.
func hidesDelay(deletion *v1alpha1.Deletion, now time.Time) bool {
	deletedAt := deletion.Spec.Manifest.DeletedAt.Time
	return SeenLate(deletedAt, now) && !SeenLate(deletedAt, deletion.CreationTimestamp.Time)
}

func callOff(deletion, manifest *decision.Report) {
	deletion.LetGo()
	deletion.Farewells = []decision.Farewell{{Regarding: manifest.Seen, Event: decision.Event{
		Reason: v1alpha1.EventDeletionCancelled, Message: "this manifest calls off Deletion " + deletion.Seen.GetName(),
	}}}
}

func inPlaceOf(manifest v1alpha1.Manifest, now time.Time, describe func(*v1alpha1.DeletionSpec)) *v1alpha1.Deletion {
	owner := record.OwnerOf(manifest)
	stem := strings.TrimRight(owner.Name[:min(len(owner.Name), maxStem)], ".-")
	deletion := &v1alpha1.Deletion{
		TypeMeta: metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.KindDeletion},
		ObjectMeta: metav1.ObjectMeta{
			Namespace: owner.Namespace, Name: stem + "-" + jsontree.Digest(manifest.GetUID())[:6],
		},
		Spec: v1alpha1.DeletionSpec{Manifest: v1alpha1.DeletedManifest{
			Kind: owner.Kind, LocalReference: v1alpha1.LocalReference{Name: owner.Name},
			UID: manifest.GetUID(), DeletedAt: *manifest.GetDeletionTimestamp(),
		}},
	}
	describe(&deletion.Spec)
	deletion.Labels = only(manifest.GetLabels(), v1alpha1.ShardLabel)
	if inDoubt := suspended(deletion) || SeenLate(deletion.Spec.Manifest.DeletedAt.Time, now); !inDoubt {
		deletion.Annotations = only(manifest.GetAnnotations(), plan.ApprovalAnnotations...)
	}
	// What has lapsed on the manifest must not come to life on its Deletion.
	maps.DeleteFunc(deletion.Annotations, func(_, id string) bool {
		return slices.Contains(lapsedApprovals(manifest), strings.TrimSpace(id))
	})
	return deletion
}

func lapsedApprovals(manifest v1alpha1.Manifest) []string {
	switch manifest := manifest.(type) {
	case v1alpha1.Cluster:
		return manifest.CommonClusterStatus().LapsedApprovals
	case v1alpha1.AccessManifest:
		return manifest.CommonAccessStatus().LapsedApprovals
	default:
		return nil
	}
}

// only keeps a GitOps tool's own keys off a Deletion, which it would prune otherwise.
func only(from map[string]string, keys ...string) map[string]string {
	kept := map[string]string{}
	for _, key := range keys {
		if value, present := from[key]; present {
			kept[key] = value
		}
	}
	return kept
}

func suspended(deletion *v1alpha1.Deletion) bool {
	return deletion.Spec.Cluster != nil && deletion.Spec.Cluster.Suspended
}

// Owns reports whether an object, which may be nil, belongs to the deleted manifest.
func (r *Request) Owns(object *record.Object) bool {
	return Claim{Owner: DeletedOwner(r.Deletion), Live: object}.Owned()
}

// Destroy has the objects deleted in this pass.
func (r *Request) Destroy(result *decision.Decision, objects ...*record.Object) {
	for _, object := range objects {
		result.Writes = append(result.Writes, plan.Write{Before: object.Object})
	}
	r.Report.Writing = true
}

// Postpone has the Deletion created, if it does not exist yet.
func (r *Request) Postpone() {
	if !decision.IsDeletion(r.Report.Seen) {
		r.Report.Successor = r.Deletion
	}
}

// Guard gives the step that destroys machines its grace period, and has it wait for approval if the
// request is in doubt.
func (r *Request) Guard(step *plan.Step, moment decision.Moment) {
	deletedAt := r.Spec.Manifest.DeletedAt.Time
	letGoAt := r.CreationTimestamp.Time
	if moment.GracePeriod > 0 {
		step.GraceEnds = cmp.Or(letGoAt, deletedAt).Add(moment.GracePeriod)
	}
	if r.lingers {
		letGoAt = moment.Now
	}
	switch {
	case suspended(r.Deletion):
		step.Caution = "its manifest was deleted while the cluster was suspended"
	case SeenLate(deletedAt, letGoAt):
		step.Caution = "Drover saw the deletion of its manifest late, " +
			"and cannot tell whether that was applied again meanwhile"
	}
}
