// Package decision defines what one pass of the loop decides for a manifest of any kind,
// and turns that into conditions.
package decision

import (
	"context"
	"time"

	"github.com/drover-dev/drover/internal/base/redact"
	"github.com/drover-dev/drover/internal/engine/plan"
	"github.com/drover-dev/drover/internal/engine/problem"
)

// Decision is everything that one pass should do.
type Decision struct {
	// Writes go to Rancher in order, and stop at the first error.
	Writes []plan.Write
	// Errands are run, until one fails, in a pass that has no writes.
	Errands []Errand
	// Attempted are the attempts whose fate History is to learn. If Rancher rejects them, the next pass holds
	// them back and says why. Any other rejected write is reported at once.
	Attempted []Attempt
	// Independent is set if each write is an attempt of its own, at the same index. A refusal then stops no other.
	Independent bool
	// Effects are all that a manifest does in the clusters that it spans, now or after a wait.
	Effects []Effect
	// Refusals are what such a manifest cannot do, apart from the effects that are held.
	Refusals []*problem.Problem
	Reports  []*Report
	Plan     plan.Plan
	// History is handed to the next pass.
	History History
	// WakeAt is when to decide again even if nothing changes.
	WakeAt time.Time
	// Rest is how long the next pass is put off, whatever changes meanwhile.
	Rest time.Duration
	// Warnings hold nothing up, but should be read.
	Warnings []string
	// Watching keeps the key watched although there is no manifest to report on.
	Watching bool
	// Secrets are kept out of every message.
	Secrets redact.Secrets
}

// Errand is a short request to a managed cluster. It is safe to repeat, and its error is fit for a status.
type Errand func(context.Context) error

// restPerCluster is some fifty times what a pass spends on summing up one cluster.
const restPerCluster = 250 * time.Microsecond

// RestAfterReading returns the Rest of a pass that sums up a fleet. Each cluster's status wakes such a pass, so
// without a rest an edit of the fleet would cost the square of its size.
func RestAfterReading(clusters int) time.Duration { return time.Duration(clusters) * restPerCluster }

// WakeBy makes sure that there is another pass by the given time. Zero means never.
func (d *Decision) WakeBy(at time.Time) { d.WakeAt = Earliest(d.WakeAt, at) }
