package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/drover-dev/drover/internal/base/text"
)

// sandbox holds the paths that a user of the sandbox needs.
type sandbox struct {
	bin, assets, kubeconfig string
}

func (s sandbox) searchPath() string { return s.bin + ":" + s.assets }

// enter sets the variables that child processes inherit.
func (s sandbox) enter() error {
	return errors.Join(
		os.Setenv("KUBECONFIG", s.kubeconfig),
		os.Setenv("PATH", s.searchPath()+":"+os.Getenv("PATH")),
		os.Setenv("DROVER_SANDBOX", "true"), // Lets a script refuse to run against a real Rancher.
	)
}

func (s sandbox) printUsage(withManager bool) {
	manager := "Drover's log is " + s.managerLog() + "."
	if !withManager {
		manager = "Drover is not running: start it from your debugger."
	}
	fmt.Printf(`
The sandbox is up. Its API servers and Cluster API are real; Rancher, GKE and the machines are simulated.
The Secret gcp-key in fleet-default holds a key for that GKE. Projects can act as u-platform.
%s

In another terminal:

  export KUBECONFIG=%s PATH=%s:"$PATH"
  kubectl apply -f config/samples/ec2.yaml
  kubectl get drover -n fleet-default

To make things go wrong:

%s

Ctrl-C stops the sandbox and discards everything in it.
`, manager, text.ShellWord(s.kubeconfig), text.ShellWord(s.searchPath()), controlsUsage())
}
