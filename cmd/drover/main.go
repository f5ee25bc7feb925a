// Command drover is Drover's command line.
package main

import (
	"os"

	"github.com/drover-dev/drover/internal/cli"
)

func main() {
	if err := cli.New().Execute(); err != nil {
		os.Exit(1)
	}
}
