package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/client-go/dynamic"

	"github.com/drover-dev/drover/internal/manifest"
	"github.com/drover-dev/drover/internal/preview"
)

var (
	errPlanRefused = errors.New("part of the plan would be refused")
	errPlanChanges = errors.New("the plan has changes")
	planFormats    = []string{"text", "json", "markdown"}
)

// ExitCode returns the exit code for what a command returned.
func ExitCode(err error) int {
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errPlanChanges):
		return 2
	default:
		return 1
	}
}

type planCommand struct {
	preview.Options
	conn     *connection
	files    []string
	format   string
	detailed bool
}

func newPlanCommand(conn *connection) *cobra.Command {
	c := &planCommand{conn: conn}
	cmd := &cobra.Command{
		Use:   "plan -f FILE|DIR|-",
		Short: "Show what manifests would do to clusters and their machines",
		Long: `Compare manifests with the live Rancher, and show each change with the machines that it
replaces, adds, removes or restarts, what would be refused, and what would wait.

It only reads, and works before Drover is installed. Secret values are never shown.`,
		Example: `  drover plan -f clusters/
  kustomize build . | drover plan -f - --prune -o markdown`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return c.run(cmd) },
	}
	flags := cmd.Flags()
	flags.StringArrayVarP(&c.files, "filename", "f", nil, "File or folder of manifests, or - for standard input; may be repeated")
	flags.StringVarP(&c.format, "output", "o", planFormats[0], "Output format: text, json or markdown")
	flags.BoolVar(&c.Prune, "prune", false, "Count as deleted the manifests in the files' namespaces that are not in the files")
	flags.BoolVar(&c.detailed, "detailed-exitcode", false, "Exit with 0 for no changes, 2 for changes, and 1 for an error or a refusal")
	flags.StringSliceVar(&c.CredentialNamespaces, "credential-namespaces", []string{"fleet-default"}, "The value of the manager's flag of this name")
	cobra.CheckErr(cmd.MarkFlagRequired("filename"))
	completeFlag(cmd, "output", planFormats...)
	return cmd
}

func (c *planCommand) run(cmd *cobra.Command) error {
	if !slices.Contains(planFormats, c.format) {
		return fmt.Errorf("--output: there is no format %q; choose text, json or markdown", c.format)
	}
	result, err := c.preview(cmd)
	if err != nil {
		return err
	}
	if err := c.print(cmd.OutOrStdout(), result); err != nil {
		return err
	}
	// The plan has said it all, and its summary stays the last line.
	cmd.SilenceErrors = true
	switch {
	case result.Refusals() > 0:
		return errPlanRefused
	case c.detailed && result.HasChanges():
		return errPlanChanges
	default:
		return nil
	}
}

func (c *planCommand) preview(cmd *cobra.Command) (*preview.Result, error) {
	documents, err := manifest.Read(c.files, cmd.InOrStdin())
	if err != nil {
		return nil, err
	}
	config, err := c.conn.config()
	if err != nil {
		return nil, err
	}
	client, err := dynamic.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	if c.Namespace, c.EnforceNamespace, err = c.conn.namespace(); err != nil {
		return nil, err
	}
	c.Now = time.Now()
	return preview.Run(cmd.Context(), client, documents, c.Options)
}

func (c *planCommand) print(out io.Writer, result *preview.Result) (err error) {
	var text string
	switch c.format {
	case "json":
		if text, err = result.JSON(); err != nil {
			return err
		}
	case "markdown":
		text = result.Markdown()
	default:
		_, terminal := terminalOf(out)
		text = result.Text(terminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb")
	}
	_, err = io.WriteString(out, text)
	return err
}
