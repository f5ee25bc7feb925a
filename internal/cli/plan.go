package cli

import "github.com/spf13/cobra"

func newPlanCommand(_ *connection) *cobra.Command {
	return &cobra.Command{Use: "plan", Short: "Show what manifests would do to Rancher's clusters"}
}
