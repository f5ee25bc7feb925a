package rke2

import (
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// settleQuantity decides whether the manifest or an autoscaler has the say on a pool's size.
func (p *planner) settleQuantity(c *diff.Comparison, live *rancher.Pool, last record.Fields) {
	target := rancher.ReadPool(c.Target)
	declared := c.Target["quantity"]
	before, remembered := last[rancher.Quantity]
	digest := jsontree.Digest(declared)
	edited := declared != nil && remembered && before.Digest != digest

	// In the last two cases the size is written only if the manifest's was edited,
	// as someone may run an autoscaler of their own.
	var leaveAlone bool
	switch {
	case target.Autoscaled && p.WhyNoAutoscaler == "":
		delete(c.Declared, rancher.Quantity)
		leaveAlone = true
	case target.Autoscaled:
		c.Declared[rancher.Quantity] = record.Field{Digest: digest}
		leaveAlone = !edited
	case live != nil && live.Unsized:
		leaveAlone = remembered && !edited && live.Quantity > target.Quantity
	}
	keepsSize := live != nil && target.Quantity == live.Quantity-p.operations.Surplus(live.Name)
	leftAlone := live != nil && leaveAlone
	if keepsSize || leftAlone {
		c.Keep(rancher.Quantity)
	} else if declared == nil {
		c.Target["quantity"] = c.Target["autoscalingMinSize"]
	}
}

// autoscalerNote tells a pool that its bounds do nothing.
func (in Input) autoscalerNote(pool rancher.Pool) string {
	if !pool.Autoscaled || in.WhyNoAutoscaler == "" {
		return ""
	}
	return "Rancher runs no autoscaler, as " + in.WhyNoAutoscaler + "; resize the pool with spec.quantity"
}
