package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/drover-dev/drover/internal/base/text"
)

// ExitCode returns the exit code for what a command returned.
func ExitCode(err error) int {
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errPlanChanges), errors.Is(err, errDoctorFindings):
		return 2
	default:
		return 1
	}
}

// escapingErrors keeps a command's error from acting on the terminal: it may quote a file, the API server or Rancher.
func escapingErrors(run func(*cobra.Command, []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		if err := run(cmd, args); err != nil {
			return escapedError{err}
		}
		return nil
	}
}

type escapedError struct{ cause error }

func (e escapedError) Unwrap() error { return e.cause }

func (e escapedError) Error() string {
	lines := strings.Split(e.cause.Error(), "\n")
	for i, line := range lines {
		lines[i] = text.Escape(line)
	}
	return strings.Join(lines, "\n")
}

func explainAPIError(doing string, err error) error {
	if meta.IsNoMatchError(err) {
		return fmt.Errorf("%s: Drover is not installed here; check that --context is Rancher's management cluster: %w",
			doing, err)
	}
	return fmt.Errorf("%s: %w", doing, err)
}
