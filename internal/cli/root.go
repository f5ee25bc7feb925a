// Package cli holds the commands of the drover binary.
package cli

import "github.com/spf13/cobra"

// New returns the drover command with all its subcommands.
func New() *cobra.Command {
	root := &cobra.Command{
		Use:          "drover",
		Short:        "Drover runs Rancher clusters from Git",
		SilenceUsage: true,
	}
	newConnection(root.PersistentFlags())
	root.AddCommand(newVersionCommand())
	return root
}
