package cli

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/drover-dev/drover/internal/text"
)

// console takes results on out, and on log progress, questions and what they are about,
// so that a redirection never leaves a bare question.
type console struct {
	in       io.Reader
	out, log io.Writer
}

// say prints one line. Whatever is in it stays text.
func say(w io.Writer, format string, args ...any) {
	fmt.Fprintln(w, text.Escape(fmt.Sprintf(format, args...)))
}

// printRows prints aligned columns, with a dash in each empty cell but the last of its row.
func printRows(w io.Writer, rows [][]string) {
	var aligned strings.Builder
	table := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for _, cell := range row[:len(row)-1] {
			fmt.Fprint(table, text.Escape(cmp.Or(cell, "-")), "\t")
		}
		say(table, "%s", row[len(row)-1])
	}
	_ = table.Flush() // A strings.Builder never fails.
	for line := range strings.Lines(aligned.String()) {
		fmt.Fprintln(w, strings.TrimRight(line, " \n"))
	}
}

// jsonOutput is the flag -o, which is either table or json.
type jsonOutput bool

func (o *jsonOutput) addTo(cmd *cobra.Command) {
	cmd.Flags().VarP(o, "output", "o", "Output format: table or json")
	completeFlag(cmd, "output", "table", "json")
}

func (o *jsonOutput) Type() string { return "string" }

func (o *jsonOutput) String() string {
	if *o {
		return "json"
	}
	return "table"
}

func (o *jsonOutput) Set(format string) error {
	if format != "table" && format != "json" {
		return errors.New("use table or json")
	}
	*o = format == "json"
	return nil
}

func (c console) printJSON(value any) error {
	encoder := json.NewEncoder(c.out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// terminalOf returns the file descriptor of a stream, and whether it is a terminal.
func terminalOf(stream any) (fd int, ok bool) {
	file, ok := stream.(*os.File)
	if !ok {
		return 0, false
	}
	return int(file.Fd()), term.IsTerminal(int(file.Fd()))
}

func (c console) interactive() bool {
	_, ok := terminalOf(c.in)
	return ok
}

// confirm fails unless the user types the word.
func (c console) confirm(ctx context.Context, word, action string) error {
	fmt.Fprintf(c.log, "Type %s to %s: ", word, action)
	answers := make(chan string, 1)
	go func() {
		answer, _ := bufio.NewReader(c.in).ReadString('\n') // No answer is a wrong answer.
		answers <- strings.TrimSpace(answer)
	}()
	select {
	case answer := <-answers:
		if answer == word {
			return nil
		}
	case <-ctx.Done():
		fmt.Fprintln(c.log)
	}
	return errors.New("not confirmed; nothing was changed")
}
