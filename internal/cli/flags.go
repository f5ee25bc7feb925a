package cli

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/drover-dev/drover/internal/cli/files"
	"github.com/drover-dev/drover/internal/family"
)

func addFilesFlags(cmd *cobra.Command, input *files.Input) {
	addOptionalFilesFlags(cmd, input)
	cmd.MarkFlagsOneRequired("filename", "kustomize")
}

func addOptionalFilesFlags(cmd *cobra.Command, input *files.Input) {
	cmd.Flags().StringArrayVarP(&input.Paths, "filename", "f", nil,
		"File or folder of manifests, or - for standard input; may be repeated")
	cmd.Flags().StringArrayVarP(&input.Kustomizations, "kustomize", "k", nil,
		"Folder with a kustomization, which kustomize or kubectl from PATH builds; may be repeated")
	cobra.CheckErr(cmd.MarkFlagDirname("kustomize"))
}

func addCredentialNamespacesFlag(cmd *cobra.Command, namespaces *[]string) {
	cmd.Flags().StringSliceVar(namespaces, "credential-namespaces", family.DefaultCredentialNamespaces,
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
