package preview

import (
	"slices"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/decision"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/kinds/operation"
	"github.com/drover-dev/drover/internal/kinds/rke2"
	"github.com/drover-dev/drover/internal/observe"
	"github.com/drover-dev/drover/internal/rancher"
)

// noteRestore keeps a cluster as a restore that is about to start will leave it. A restore passes every gate,
// so the manifests of the same commit meet that cluster, and not the present one.
func (p *previewer) noteRestore(in operation.Input, decided decision.Decision) {
	if in.Cluster == nil || !in.Cluster.Provisioned() {
		return
	}
	_, earlier := in.Cluster.Operations(nil)
	for _, write := range decided.Writes {
		cluster := jsontree.Copy(write.After)
		_, restore := rancher.ReadCluster(cluster).Operations(nil)
		if !restore.Present || restore.Request == earlier.Request {
			continue
		}
		taken := observe.SpecInSnapshot(p.reader, in.Cluster.GetNamespace(), restore.Snapshot)
		for _, path := range rancher.RewrittenBy(restore.Mode) {
			jsontree.Transfer(jsontree.Get[jsontree.Object](cluster, record.Spec), taken, path)
		}
		p.restored[ownerOf(cluster)] = rancher.ReadCluster(cluster)
	}
}

// afterRestore returns an observation as it will be once the restore that noteRestore saw, if any, has finished.
func (p *previewer) afterRestore(in rke2.Input) rke2.Input {
	if in.Live == nil || in.ControlPlane == nil {
		return in
	}
	restored := p.restored[ownerOf(in.Live.Unstructured.Object)]
	if restored == nil {
		return in
	}
	_, restore := restored.Operations(nil)
	version := jsontree.Get[string](restored.Spec(), rancher.KubernetesVersion)
	in.Live, in.ControlPlane = restored.WithSizesOf(in.Deployments), new(*in.ControlPlane)
	in.ControlPlane.Restore = rancher.Echo{Request: restore.Request, Phase: rancher.PhaseFinished}
	in.ControlPlane.AppliedVersion, in.Machines = version, slices.Clone(in.Machines)
	for i, machine := range in.Machines {
		in.Machines[i] = new(*machine)
		in.Machines[i].KubeletVersion = version
	}
	return in
}
