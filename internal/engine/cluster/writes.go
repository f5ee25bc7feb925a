package cluster

import "github.com/drover-dev/drover/internal/engine/plan"

// writes returns everything that this pass writes, in order.
func (p *pass) writes(claimed claims, proposal Proposal, finishing Finishing) []plan.Write {
	writes := append(p.result.Plan.Notices(), p.clusterWrites(claimed, proposal, finishing)...)
	if len(writes) == 0 && p.owned() {
		writes = proposal.Cleanup
	}
	if p.result.Plan.NeedsSnapshot {
		writes = append(writes, proposal.Snapshot.Request...)
	}
	return writes
}

// clusterWrites returns what the admitted steps need first, then one write that carries them all and the new record.
func (p *pass) clusterWrites(claimed claims, proposal Proposal, finishing Finishing) []plan.Write {
	admitted := p.result.Plan.Admitted()
	next := p.nextRecord(claimed, proposal)
	needed := len(admitted) > 0 || p.worthRecording(claimed.record, next, proposal)
	mayEdit := finishing.Edit != nil && p.owned()
	if !needed && !mayEdit {
		return nil
	}
	write := plan.Edit(p.Live, p.Blank)
	if finishing.Edit != nil {
		finishing.Edit(admitted, write.After)
	} else {
		plan.Apply(admitted, write.After)
	}
	if !needed && write.ChangesNothing() {
		return nil
	}
	var writes []plan.Write
	for _, step := range admitted {
		writes = append(writes, step.Prepare...)
	}
	writes = append(writes, finishing.Prepare...)
	next.WriteTo(write.After)
	if len(writes) > 0 && write.ChangesNothing() {
		return writes
	}
	return append(writes, write)
}
