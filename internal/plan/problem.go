package plan

import "fmt"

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

// About returns the problem as told on another object.
func (p *Problem) About(subject string) *Problem {
	if p == nil {
		return nil
	}
	return &Problem{Reason: p.Reason, Message: subject + ": " + p.Message, Stalled: p.Stalled}
}

// IsStalled reports whether there is a problem that someone has to fix.
func (p *Problem) IsStalled() bool { return p != nil && p.Stalled }

// Worst returns the first stalled problem, or else the first problem.
func Worst(problems ...*Problem) *Problem {
	var worst *Problem
	for _, problem := range problems {
		if worst == nil || problem.IsStalled() && !worst.Stalled {
			worst = problem
		}
	}
	return worst
}
