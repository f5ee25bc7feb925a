// Package rollout decides a RolloutPolicy: which waves are open, which clusters have failed, and who has a slot.
// It writes nothing to Rancher. The clusters read its status, and hold their own steps.
package rollout

import (
	"k8s.io/apimachinery/pkg/types"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/store"
)

// +kubebuilder:rbac:roleName=drover-workspace,groups=drover.dev,resources=rolloutpolicies,verbs=get;list;watch;patch
// +kubebuilder:rbac:roleName=drover-workspace,groups=drover.dev,resources=rolloutpolicies/status,verbs=patch

// Policies is the kind RolloutPolicy.
var Policies = family.Define(family.Definition[*v1alpha1.RolloutPolicy]{
	Name: v1alpha1.KindRolloutPolicy, Resource: "rolloutpolicies", ShortName: "dpolicy",
	Check: func(policy *v1alpha1.RolloutPolicy, _ family.Files) (findings family.Findings) {
		_, trouble := selectorsOf(policy)
		findings.Refuse(trouble)
		return findings
	},
	Aspects: aspectsOf,
})

// Family is one RolloutPolicy. Its clusters, of any of the given families, are decided by those.
func Family(clusters family.List, templates family.Typed[v1alpha1.ClusterTemplate]) family.Family {
	o := observer{clusters: clusters, templates: templates}
	return family.Family{
		Name: v1alpha1.KindRolloutPolicy, Head: Policies.Any,
		Observe: func(r *store.Reader, key types.NamespacedName) family.Observation { return o.observe(r, key) },
		// A plan tells what a policy does to clusters, and not how far it has come.
		Foresee: func(p family.Preview, key types.NamespacedName) (family.Outlook, error) {
			p.Revise(record.Owner{Kind: v1alpha1.KindRolloutPolicy, Namespace: key.Namespace, Name: key.Name})
			return family.Outlook{Observation: Input{Policy: Policies.Get(p.Reader(), key.Namespace, key.Name)}}, nil
		},
	}
}

// gatesAspect is all of a policy that bears on every cluster. Each slot is an aspect of its own.
const gatesAspect = "gates"

func aspectsOf(policy *v1alpha1.RolloutPolicy) map[string]string {
	status := policy.Status
	gates := []any{policy.UID, policy.Generation, status.ObservedGeneration, status.Halted}
	for _, rollout := range status.Rollouts {
		gates = append(gates, rollout.Template, rollout.Target, rollout.OpenWaves)
	}
	aspects := map[string]string{gatesAspect: jsontree.Digest(gates)}
	for _, slot := range status.Running {
		aspects[slot.Cluster] = "ticket " + slot.Ticket
	}
	return aspects
}
