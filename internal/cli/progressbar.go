package cli

import (
	"fmt"
	"io"
	"strings"
	"time"
)

// barDelay keeps the bar out of a command that is quick anyway.
const barDelay = 300 * time.Millisecond

// progressBar shows a long task on one line of a terminal, and nothing anywhere else.
type progressBar struct {
	*progress
	next time.Time
}

func newProgressBar(w io.Writer) *progressBar {
	return &progressBar{progress: newProgress(w), next: time.Now().Add(barDelay)}
}

func (b *progressBar) show(task string, done, total int) {
	if b.width == nil || time.Now().Before(b.next) {
		return
	}
	b.next = time.Now().Add(frameTime)
	fmt.Fprint(b.w, eraseLine, withinRow(fmt.Sprintf("%s  %d/%d  %s", bar(done, total), done, total, task), b.width()))
}

func bar(done, total int) string {
	const width = 20
	filled := min(done*width/max(total, 1), width)
	return strings.Repeat("█", filled) + strings.Repeat("░", width-filled)
}
