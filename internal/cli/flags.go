package cli

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
)

// outputFormat is the value of --output.
type outputFormat struct {
	chosen  string
	offered []string
}

// addTo offers two or more formats, of which the first is the default.
func (o *outputFormat) addTo(cmd *cobra.Command, formats ...string) {
	o.chosen = formats[0]
	o.offered = formats
	cmd.Flags().VarP(o, "output", "o", "Output format: "+o.choices())
	completeFlag(cmd, "output", formats...)
}

func (o *outputFormat) choices() string {
	last := len(o.offered) - 1
	return strings.Join(o.offered[:last], ", ") + " or " + o.offered[last]
}

func (o *outputFormat) Type() string   { return "string" }
func (o *outputFormat) String() string { return o.chosen }

func (o *outputFormat) Set(format string) error {
	if !slices.Contains(o.offered, format) {
		return errors.New("use " + o.choices())
	}
	o.chosen = format
	return nil
}

func addFilesFlag(cmd *cobra.Command, files *[]string) {
	addOptionalFilesFlag(cmd, files)
	cobra.CheckErr(cmd.MarkFlagRequired("filename"))
}

func addOptionalFilesFlag(cmd *cobra.Command, files *[]string) {
	cmd.Flags().StringArrayVarP(files, "filename", "f", nil,
		"File or folder of manifests, or - for standard input; may be repeated")
}

func addCredentialNamespacesFlag(cmd *cobra.Command, namespaces *[]string) {
	cmd.Flags().StringSliceVar(namespaces, "credential-namespaces", []string{"fleet-default"},
		"The value of the manager's flag of this name")
}

// waitFlags are the flags of a long operation.
type waitFlags struct {
	wait    bool
	timeout time.Duration
}

func (f *waitFlags) addTo(cmd *cobra.Command, until string) {
	cmd.Flags().BoolVar(&f.wait, "wait", f.wait, "Wait until "+until+"; fail if it stalls")
	cmd.Flags().DurationVar(&f.timeout, "timeout", time.Hour, "How long to wait; 0 means for ever")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if f.timeout < 0 {
			return errors.New("--timeout is negative; use a duration such as 30m, or 0 to wait for ever")
		}
		return nil
	}
}
