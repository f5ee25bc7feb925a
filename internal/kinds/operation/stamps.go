package operation

import (
	"cmp"
	"strings"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/record"
)

// stamps returns the writes that put the Kubernetes version on each snapshot of a backup. If Drover manages the
// cluster, they also put it on every other snapshot whose metadata has it.
func (p *pass) stamps() (writes []plan.Write) {
	managed := p.Manifest != nil && p.Cluster.Record != nil
	for _, snapshot := range p.own() {
		receipt := p.claimant(snapshot)
		version := snapshot.KubernetesVersion
		if receipt != nil {
			version = cmp.Or(version, receipt.KubernetesVersion)
		}
		concernsDrover := receipt != nil || managed
		if version == "" || !concernsDrover {
			continue
		}
		stamps := snapshot.Stamps
		stamps.Version, stamps.VersionLabel = version, strings.ReplaceAll(version, "+", "_")
		if receipt != nil && receipt.FailureReason == "" {
			stamps.Backup = receipt.Name
		}
		if stamps != snapshot.Stamps {
			writes = append(writes, plan.Write{Before: snapshot.With(snapshot.Stamps), After: snapshot.With(stamps)})
		}
	}
	return writes
}

// backupFromStamps recovers a successful backup whose receipt has made room for newer ones.
func (p *pass) backupFromStamps(name string) *backupState {
	var state *backupState
	for _, snapshot := range p.own() {
		version := snapshot.Summary().KubernetesVersion
		if snapshot.Stamps.Backup != name || version == "" {
			continue
		}
		if state == nil {
			taken := snapshot.CreatedAt.Time
			state = &backupState{
				Receipt: record.Receipt{KubernetesVersion: version, RequestedAt: taken, CompletedAt: taken},
				source:  v1alpha1.VersionFromRequest,
			}
		}
		state.snapshots = append(state.snapshots, snapshot)
		if snapshot.KubernetesVersion != "" {
			state.source = v1alpha1.VersionFromMetadata
		}
	}
	return state
}
