package cli

import (
	"errors"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/drover-dev/drover/internal/cli/files"
	"github.com/drover-dev/drover/internal/cli/preview"
)

var (
	errPlanRefused = errors.New("part of the plan would be refused")
	errPlanChanges = errors.New("the plan has changes")
)

type planCommand struct {
	preview.Options
	conn     *connection
	input    files.Input
	format   outputFormat
	detailed bool
}

func newPlanCommand(conn *connection) *cobra.Command {
	c := &planCommand{conn: conn}
	cmd := &cobra.Command{
		Use:   "plan (-f FILE|DIR|- | -k DIR)",
		Short: "Show what manifests would do to clusters and their machines",
		Long: `Compare manifests with the live Rancher, and show each change with the machines that it
replaces, adds, removes or restarts, what would be refused, and what would wait.

It only reads, and works before Drover is installed. Secret values are never shown.`,
		Example: `  drover plan -f clusters/
  drover plan -k overlays/prod --prune -o markdown`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return c.run(cmd) },
	}
	addFilesFlags(cmd, &c.input)
	addCredentialNamespacesFlag(cmd, &c.CredentialNamespaces)
	c.format.addTo(cmd, "text", formatJSON, formatYAML, "markdown")
	flags := cmd.Flags()
	flags.BoolVar(&c.Prune, "prune", false,
		"Count as deleted the manifests in the files' namespaces that are not in the files")
	flags.BoolVar(&c.detailed, "detailed-exitcode", false,
		"Exit with 0 for no changes, 2 for changes, and 1 for an error or a refusal")
	return cmd
}

func (c *planCommand) run(cmd *cobra.Command) error {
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
	documents, err := c.input.Read(cmd.Context(), cmd.InOrStdin())
	if err != nil {
		return nil, err
	}
	client, err := c.conn.dynamicClient()
	if err != nil {
		return nil, err
	}
	if c.Namespace, c.EnforceNamespace, err = c.conn.namespace(); err != nil {
		return nil, err
	}
	c.Now = time.Now()
	progress := newProgressBar(cmd.ErrOrStderr())
	defer progress.clear()
	c.Progress = progress.show
	return preview.Run(cmd.Context(), client, documents, c.Options)
}

func (c *planCommand) print(out io.Writer, result *preview.Result) (err error) {
	var text string
	switch c.format.chosen {
	case formatJSON, formatYAML:
		if text, err = result.JSON(); err != nil {
			return err
		}
		if text, err = c.format.convert(text); err != nil {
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
