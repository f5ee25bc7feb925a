package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/drover-dev/drover/internal/manifest"
	"github.com/drover-dev/drover/internal/validate"
)

var errInvalid = errors.New("the manifests are not valid")

func newValidateCommand(conn *connection) *cobra.Command {
	var (
		files  []string
		strict bool
	)
	cmd := &cobra.Command{
		Use:   "validate -f FILE|DIR|-",
		Short: "Check manifests, with no cluster",
		Long: `Check manifests against the schemas and rules of Drover's CRDs, and against each other.

What the files lack, but the cluster may hold, is a warning. It needs no cluster and no kubeconfig.`,
		Example: `  drover validate -f clusters/
  kustomize build . | drover validate -f - --strict`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			documents, err := manifest.Read(files, cmd.InOrStdin())
			if err != nil {
				return err
			}
			report := validate.Check(documents, conn.overrides.Context.Namespace)
			if strict {
				report.Errors, report.Warnings = append(report.Errors, report.Warnings...), nil
			}
			if _, err := io.WriteString(cmd.OutOrStdout(), validationText(report)); err != nil || len(report.Errors) == 0 {
				return err
			}
			cmd.SilenceErrors = true
			return errInvalid
		},
	}
	cmd.Flags().StringArrayVarP(&files, "filename", "f", nil, "File or folder of manifests, or - for standard input; may be repeated")
	cmd.Flags().BoolVar(&strict, "strict", false, "Count warnings as errors, for files that are meant to be complete")
	cobra.CheckErr(cmd.MarkFlagRequired("filename"))
	return cmd
}

func validationText(report validate.Report) string {
	var lines []string
	for _, err := range report.Errors {
		lines = append(lines, "error: "+err.Error())
	}
	for _, warning := range report.Warnings {
		lines = append(lines, "warning: "+warning.Error())
	}
	summary := fmt.Sprintf("Manifests: %d. Errors: %d. Warnings: %d.\n", report.Manifests, len(report.Errors), len(report.Warnings))
	return strings.Join(append(lines, summary), "\n")
}
