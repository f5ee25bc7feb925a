// Package problem says why something is not ready, and what to do about it.
package problem

import (
	"fmt"

	"github.com/drover-dev/drover/api/v1alpha1"
)

// Problem is why something is not ready. Nil means that there is none.
type Problem struct {
	Reason, Message string
	// Stalled is set if someone has to act; otherwise waiting will do.
	Stalled bool
}

// Stall returns a problem that someone has to fix. The message should say how.
func Stall(reason, format string, args ...any) *Problem {
	return &Problem{Reason: reason, Message: fmt.Sprintf(format, args...), Stalled: true}
}

// Wait returns a problem that is expected to pass. The message should name what is awaited.
func Wait(reason, format string, args ...any) *Problem {
	return &Problem{Reason: reason, Message: fmt.Sprintf(format, args...)}
}

// RollingOut returns a wait for Rancher, or a cloud, to finish what it has been given.
func RollingOut(format string, args ...any) *Problem {
	return Wait(v1alpha1.ReasonRollingOut, format, args...)
}

// Invalid returns a fault in a manifest's spec. The message should name the field and the remedy.
func Invalid(format string, args ...any) *Problem {
	return Stall(v1alpha1.ReasonInvalidSpec, format, args...)
}

// About returns the problem as told on another object.
func (p *Problem) About(subject string) *Problem {
	if p == nil {
		return nil
	}
	return &Problem{Reason: p.Reason, Message: subject + ": " + p.Message, Stalled: p.Stalled}
}

// Adding returns the problem with more text at the end of its message.
func (p *Problem) Adding(text string) *Problem {
	if p == nil {
		return nil
	}
	return &Problem{Reason: p.Reason, Message: p.Message + text, Stalled: p.Stalled}
}

// IsStalled reports whether there is a problem that someone has to fix.
func (p *Problem) IsStalled() bool { return p != nil && p.Stalled }

// Worst returns the first stalled problem, or else the first problem.
func Worst(problems ...*Problem) *Problem {
	var worst *Problem
	for _, trouble := range problems {
		if worst == nil || trouble.IsStalled() && !worst.Stalled {
			worst = trouble
		}
	}
	return worst
}
