package rollout

import (
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// selectors has one for each wave of a policy's spec.
type selectors []labels.Selector

func selectorsOf(policy *v1alpha1.RolloutPolicy) (selectors, *problem.Problem) {
	var all selectors
	for i, wave := range policy.Spec.Waves {
		selector, err := metav1.LabelSelectorAsSelector(&wave.Selector)
		if err != nil {
			return nil, problem.At(fmt.Sprintf("spec.waves[%d].selector", i)).Invalid("%v; correct it", err)
		}
		all = append(all, selector)
	}
	return all, nil
}

// indexOf returns the first wave that selects a cluster, or else the one after them all.
func (s selectors) indexOf(cluster v1alpha1.Cluster) int {
	for i, selector := range s {
		if selector.Matches(labels.Set(cluster.GetLabels())) {
			return i
		}
	}
	return len(s)
}
