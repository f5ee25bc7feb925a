// Command bench measures the real manager and command line on a real API server, and compares them with a bare
// client. It needs Linux. The report goes to standard output, as Markdown, and progress to standard error.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/go-logr/logr"
	"github.com/spf13/pflag"
	"k8s.io/client-go/rest"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"
)

type options struct {
	managerPath, cliPath string
	managerEnv           []string
	clusters             []int
	secrets, edits       int
	quiet                time.Duration
	profiles             string
}

func main() {
	var opts options
	pflag.StringVar(&opts.managerPath, "manager", "../bin/manager", "the manager's binary")
	pflag.StringVar(&opts.cliPath, "cli", "../bin/drover", "the command line's binary")
	pflag.StringArrayVar(&opts.managerEnv, "manager-env", nil,
		"NAME=VALUE to add to the manager's environment; may be repeated")
	pflag.IntSliceVar(&opts.clusters, "clusters", []int{1000, 5000}, "the fleet sizes; each gets a fresh API server")
	pflag.IntVar(&opts.secrets, "secrets", 10000, "how many unrelated Secrets there are")
	pflag.IntVar(&opts.edits, "edits", 300, "how many harmless edits are timed")
	pflag.DurationVar(&opts.quiet, "quiet", 15*time.Second, "how long the converged manager is watched for writes")
	pflag.StringVar(&opts.profiles, "profiles", "", "a directory for the manager's CPU and heap profiles")
	pflag.Parse()
	log.SetFlags(log.Ltime)
	ctrllog.SetLogger(logr.Discard())
	// Every Machine would draw a warning, for the name of its finalizer.
	rest.SetDefaultWarningHandlerWithContext(rest.NoWarnings{})

	if err := run(opts); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(opts options) error {
	if err := opts.check(); err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	var results []result
	for _, clusters := range slices.Compact(slices.Sorted(slices.Values(opts.clusters))) {
		measured, err := measure(ctx, opts, clusters)
		if err != nil {
			return fmt.Errorf("with %d clusters: %w", clusters, err)
		}
		fmt.Println(details(measured))
		results = append(results, measured)
	}
	machine, err := hardware()
	if err != nil {
		return err
	}
	fmt.Printf("## Goals\n\n%s; %d unrelated Secrets.\n\n%s", machine, opts.secrets, goals(results))
	return failure(results)
}

func (o options) check() error {
	if slices.Min(o.clusters) < 2 || o.edits < 1 || o.secrets < 0 {
		return errors.New("--clusters must be at least 2, --edits at least 1, and --secrets at least 0")
	}
	for _, binary := range []string{o.managerPath, o.cliPath} {
		if _, err := os.Stat(binary); err != nil {
			return fmt.Errorf("%w; run \"make build\", or set --manager and --cli", err)
		}
	}
	if o.profiles == "" {
		return nil
	}
	return os.MkdirAll(o.profiles, 0o750)
}
