package faults

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/fakegke"
)

var keepGKEPools = story{name: "keep-gke-pools", tell: tellKeepGKEPools, hosted: true}

// tellKeepGKEPools makes a pool in GKE after each of Drover's changes, the last of which GKE refuses at first.
func tellKeepGKEPools(r *run) {
	cluster := r.gkeCluster()
	pool := r.GKEPool(cluster, "default")
	r.step(effects{"GKE CreateCluster": 1}, func() { r.Create(pool, cluster) })
	r.Refresh(cluster)
	r.AwaitNoPoolList(cluster)
	r.MakePoolInGKE(cluster, "before")
	r.begin()
	r.step(effects{"GKE SetLabels": 1, "GKE SetSize": 1}, func() {
		env.GKE.Fail(cluster.Name, fakegke.SetSize, "quota exceeded")
		r.Patch(cluster, `labels: {team: data}`)
		r.Patch(pool, `initialNodeCount: 2`)
		r.AwaitStalled(cluster, v1alpha1.ReasonRancherError, "quota exceeded")
		env.GKE.Fail(cluster.Name, fakegke.SetSize, "")
	})
	r.AwaitNoPoolList(cluster)
	r.MakePoolInGKE(cluster, "after")
	r.RefreshFromGKE(cluster)
}
