package diff

import (
	"cmp"
	"maps"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/api/validation"
	metav1validation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
	"github.com/drover-dev/drover/internal/engine/record"
)

const clusterMetadata jsontree.Path = "/clusterMetadata"

var (
	// Rancher copies a cluster's metadata to objects that GitOps tools would then prune as their own.
	trackingKeys = regexp.MustCompile(`^(app\.kubernetes\.io/(instance|managed-by)$|` +
		`([^/]*\.)?(argoproj\.io|fluxcd\.io|helm\.sh)/|kubectl\.kubernetes\.io/)`)
	// Rancher keeps adding keys that carry authority, so only those known to carry none are let through.
	reservedKeys = regexp.MustCompile(`^([^/]*\.)?(cattle\.io|rancher\.io|drover\.dev|cluster\.x-k8s\.io)/`)
	harmlessKeys = regexp.MustCompile(`^(field\.cattle\.io/description$|ui\.rancher\.io/|` +
		`rke\.cattle\.io/delete-missing-custom-machines-after$|` +
		`provisioning\.cattle\.io/(cluster-autoscaler-paused|rke2-prime-enabled)$)`)
)

// MayPassOn reports whether clusterMetadata may hold a label or annotation.
func MayPassOn(key string) bool {
	belongsToOthers := reservedKeys.MatchString(key) || trackingKeys.MatchString(key)
	return !belongsToOthers || harmlessKeys.MatchString(key)
}

// IsMetadata reports whether a step is one of those that Metadata returns.
func IsMetadata(step *plan.Step) bool { return step.Path.Within(clusterMetadata) }

// Metadata returns the steps that put clusterMetadata on Rancher's cluster, which is nil if it does
// not exist yet, and the fields to remember. Keys that no manifest ever declared are left alone.
func Metadata(
	declared *v1alpha1.ClusterMetadata, live jsontree.Object, last record.Fields,
) ([]*plan.Step, record.Fields, *problem.Problem) {
	if trouble := checkMetadata(declared); trouble != nil {
		return nil, nil, trouble
	}
	comparison := Comparison{
		schema: Schema{
			Sections: []jsontree.Path{clusterMetadata, clusterMetadata + "/labels", clusterMetadata + "/annotations"},
		},
		Live:   jsontree.Object{},
		Target: jsontree.Object{clusterMetadata.Base(): jsontree.From(declared)},
		last:   last,
	}
	comparison.Declared = comparison.schema.remember(comparison.Target, nil, nil)
	found := jsontree.Object{clusterMetadata.Base(): live["metadata"]}
	everDeclared := slices.AppendSeq(slices.Collect(maps.Keys(last)), maps.Keys(comparison.Declared))
	for _, path := range everDeclared {
		if path.Within(clusterMetadata) {
			jsontree.Transfer(comparison.Live, found, path)
		}
	}
	steps := comparison.Steps(plan.NoPool, func(cluster jsontree.Object) jsontree.Object {
		return jsontree.Object{clusterMetadata.Base(): cluster["metadata"]}
	})
	for _, step := range steps {
		step.Impact = v1alpha1.ImpactInPlace
		step.After = []plan.Address{plan.WholeCluster}
	}
	return steps, comparison.Declared, nil
}

func checkMetadata(declared *v1alpha1.ClusterMetadata) *problem.Problem {
	if declared == nil {
		return nil
	}
	keys := slices.Concat(slices.Sorted(maps.Keys(declared.Labels)), slices.Sorted(maps.Keys(declared.Annotations)))
	for _, key := range keys {
		if !MayPassOn(key) {
			return problem.That("spec.clusterMetadata").Stall(v1alpha1.ReasonForbidden,
				"may not set %q, which belongs to Rancher, Drover or a GitOps tool; remove it", key)
		}
	}
	at := field.NewPath("spec", "clusterMetadata")
	invalid := slices.Concat(metav1validation.ValidateLabels(declared.Labels, at.Child("labels")),
		validation.ValidateAnnotations(declared.Annotations, at.Child("annotations")))
	if len(invalid) == 0 {
		return nil
	}
	first := slices.MinFunc(invalid, func(a, b *field.Error) int { return cmp.Compare(a.Error(), b.Error()) })
	return problem.At(first.Field).Invalid("%s", first.ErrorBody())
}
