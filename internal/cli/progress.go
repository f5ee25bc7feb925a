package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/term"
)

const (
	frameTime = 100 * time.Millisecond
	eraseLine = "\r\x1b[K"
)

var spinnerFrames = []rune("⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏")

// progress prints a line for each change. On a terminal it also keeps a live line below them.
type progress struct {
	w     io.Writer
	start time.Time
	// width returns the terminal's. It is nil if there is none.
	width func() int
	last  string
}

func newProgress(w io.Writer) *progress {
	p := &progress{w: w, start: time.Now()}
	if fd, ok := terminalOf(w); ok && os.Getenv("TERM") != "dumb" {
		p.width = func() int {
			width, _, _ := term.GetSize(fd) // Zero leaves only the spinner.
			return width
		}
	}
	return p
}

func (p *progress) update(line string) {
	if line != p.last {
		p.print(line)
	}
}

func (p *progress) print(line string) {
	p.clear()
	p.last = line
	say(p.w, "%6s  %s", p.elapsed(), line)
}

func (p *progress) elapsed() time.Duration { return time.Since(p.start).Truncate(time.Second) }

func (p *progress) clear() {
	if p.width != nil {
		fmt.Fprint(p.w, eraseLine)
	}
}

// pause animates the live line for a while, and reports whether the context outlasted that.
func (p *progress) pause(ctx context.Context, length time.Duration) bool {
	for range length / frameTime {
		if p.width != nil {
			fmt.Fprint(p.w, eraseLine, liveLine(time.Since(p.start), p.width()))
		}
		select {
		case <-ctx.Done():
			return false
		case <-time.After(frameTime):
		}
	}
	return true
}

func liveLine(elapsed time.Duration, width int) string {
	frame := spinnerFrames[int(elapsed/frameTime)%len(spinnerFrames)]
	return withinRow(fmt.Sprintf("%c %s, Ctrl-C stops only the waiting", frame, elapsed.Truncate(time.Second)), width)
}

// withinRow keeps a line from wrapping, because only the cursor's row can be erased.
func withinRow(line string, width int) string {
	runes := []rune(line)
	return string(runes[:min(len(runes), max(width-1, 1))])
}
