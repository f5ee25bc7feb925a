package provisioning

import (
	"github.com/drover-dev/drover/internal/desire"
	"github.com/drover-dev/drover/internal/jsontree"
	"github.com/drover-dev/drover/internal/rancher"
)

// settleQuantity decides whether the manifest or an autoscaler has the say on a pool's size.
func (p *planner) settleQuantity(c *desire.Comparison, live *rancher.Pool, last rancher.Fields) {
	target, declared := rancher.ReadPool(c.Target), c.Target["quantity"]
	keep := live != nil && target.Quantity == live.Quantity // Also where Rancher's entry leaves it to the default.
	switch {
	case !target.Autoscaled:
	case p.WhyNoAutoscaler == "":
		delete(c.Declared, rancher.Quantity)
		keep = live != nil
	default:
		// Only an edit is written, as someone may run an autoscaler of their own.
		c.Declared[rancher.Quantity] = rancher.Field{Digest: jsontree.Digest(declared)}
		before, remembered := last[rancher.Quantity]
		edited := declared != nil && remembered && before.Digest != c.Declared[rancher.Quantity].Digest
		keep = keep || live != nil && !edited
	}
	if keep {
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
