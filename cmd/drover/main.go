// Command drover is Drover's command line.
package main

import (
	"os"
	"runtime/debug"

	"github.com/drover-dev/drover/internal/cli"
)

// gcPercent is above Go's 100, as a plan of a whole fleet would spend a third of its time on garbage.
const gcPercent = 250

func main() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	os.Exit(cli.ExitCode(cli.New().Execute()))
}
