package cluster

import "github.com/drover-dev/drover/internal/engine/plan"

// writes returns everything that this pass writes, in order.
func (p *pass) writes(scope Scope, proposal Proposal) []plan.Write {
	writes := p.clusterWrites(scope, proposal)
	if len(writes) == 0 && p.owned() {
		writes = proposal.Cleanup
	}
	if p.result.Plan.NeedsSnapshot {
		writes = append(writes, proposal.TakeSnapshot...)
	}
	return writes
}

// clusterWrites returns what the admitted steps need first, then one write that carries them all and the new record.
func (p *pass) clusterWrites(scope Scope, proposal Proposal) []plan.Write {
	admitted := p.result.Plan.Admitted()
	record := p.nextRecord(scope, proposal)
	needed := len(admitted) > 0 || p.worthRecording(scope.Record, record, proposal)
	if !needed && (proposal.Write == nil || !p.owned()) {
		return nil
	}
	write := plan.Edit(p.Live, p.Blank)
	if proposal.Write != nil {
		proposal.Write(admitted, write.After)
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
	record.WriteTo(write.After)
	return append(writes, write)
}
