// Package problem says why something is not ready, and what to do about it.
package problem

import (
	"cmp"
	"slices"

	"github.com/drover-dev/drover/api/v1alpha1"
)

// Problem is why something is not ready. Nil means that there is none.
// Its parts are kept apart, so that no code has to take its message apart again.
type Problem struct {
	Reason string
	// Stalled is set if someone has to act; otherwise waiting will do.
	Stalled bool
	// Particular is set on a wait for a policy whose cause lies in the cluster, so that no slot would end it.
	Particular bool
	// Subject is set if the problem is another object's, such as "pool workers" when it is told on the cluster.
	Subject string
	// Step is the one that waits, if any.
	Step Step
	// Field is the part of the manifest that is at fault, such as spec.taints[0].key, if there is one.
	Field string
	// Detail says what is wrong or awaited, and the next step.
	Detail string
	// Command is a sentence with the command that releases the plan, if one does.
	Command string

	// afterField joins Field to Detail, and postscript follows Command.
	afterField, postscript string
}

// Step names a step of a plan.
type Step struct {
	// Pool is empty for a step of the cluster's own.
	Pool        string
	Description string
}

// Stall returns a problem that someone has to fix. The message should say how.
func Stall(reason, format string, args ...any) *Problem {
	return Place{}.Stall(reason, format, args...)
}

// Wait returns a problem that is expected to pass. The message should name what is awaited.
func Wait(reason, format string, args ...any) *Problem { return Place{}.Wait(reason, format, args...) }

// RollingOut returns a wait for Rancher, or a cloud, to finish what it has been given.
func RollingOut(format string, args ...any) *Problem {
	return Wait(v1alpha1.ReasonRollingOut, format, args...)
}

// Invalid returns a fault in a manifest's spec that lies in no one field. The message should name the remedy.
func Invalid(format string, args ...any) *Problem { return Place{}.Invalid(format, args...) }

// Message returns the problem as a condition shows it.
func (p *Problem) Message() string {
	message := p.Field + p.afterField + p.Detail
	if p.Step.Description != "" {
		message = p.Step.Description + " " + message
	}
	if p.Subject != "" {
		message = p.Subject + ": " + message
	}
	if p.Command != "" {
		message += ". " + p.Command
	}
	return message + p.postscript
}

// Gist returns the problem without its step and its command, for a reader who is shown those anyway.
func (p *Problem) Gist() *Problem {
	return p.changed(func(gist *Problem) {
		gist.Step = Step{}
		gist.Command = ""
	})
}

// About returns the problem as told on another object.
func (p *Problem) About(subject string) *Problem {
	return p.changed(func(told *Problem) {
		if told.Subject != "" {
			subject += ": " + told.Subject
		}
		told.Subject = subject
	})
}

// Adding returns the problem with more text at the end of its message.
func (p *Problem) Adding(text string) *Problem {
	return p.changed(func(longer *Problem) {
		if longer.Command == "" {
			longer.Detail += text
		} else {
			longer.postscript += text
		}
	})
}

// Offering returns the problem with the command that ends it, which purpose introduces, as in "To go ahead now".
func (p *Problem) Offering(purpose, command string) *Problem {
	return p.changed(func(offer *Problem) { offer.Command = purpose + ": " + command })
}

// changed edits a copy, as several steps and manifests may share one problem. Nil stays nil.
func (p *Problem) changed(edit func(*Problem)) *Problem {
	if p == nil {
		return nil
	}
	edited := *p
	edit(&edited)
	return &edited
}

// IsStalled reports whether there is a problem that someone has to fix.
func (p *Problem) IsStalled() bool { return p != nil && p.Stalled }

// Is reports whether there is a problem, and it has one of the reasons.
func (p *Problem) Is(reasons ...string) bool { return p != nil && slices.Contains(reasons, p.Reason) }

// Worst returns the first stalled problem, or else the first problem.
func Worst(problems ...*Problem) *Problem {
	if i := slices.IndexFunc(problems, (*Problem).IsStalled); i >= 0 {
		return problems[i]
	}
	return cmp.Or(problems...)
}
