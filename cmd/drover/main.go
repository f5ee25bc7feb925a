// Command drover is Drover's command line.
package main

import (
	"os"

	"github.com/drover-dev/drover/internal/cli"
)

func main() { os.Exit(cli.ExitCode(cli.New().Execute())) }
