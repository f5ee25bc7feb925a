package files

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"
)

var (
	syntaxError  = regexp.MustCompile(`(?s)^yaml: (?:line (\d+): )?(.*)`)
	noBreakSpace = regexp.MustCompile(`(?m)(?:^[ -]*|:)\x{a0}`)
	slashComment = regexp.MustCompile(`(?m)^[ \t]*//`)
	tabIndent    = regexp.MustCompile(`^[ -]*\t`)
)

// failSyntax reports a parser's error, naming the causes that the parser's words hide.
func (f *file) failSyntax(err error, chunk []byte, firstLine int) {
	line := 1
	trouble := "not valid YAML"
	if match := syntaxError.FindStringSubmatch(err.Error()); match != nil {
		number, _ := strconv.Atoi(match[1])
		line = max(1, number)
		trouble = match[2]
	}
	lines := strings.Split(string(chunk), "\n")
	// The parser may point at the start of the value before the fault, so look on from there.
	moveTo := func(matches func(string) bool) bool {
		for i := line - 1; i < len(lines); i++ {
			if matches(lines[i]) {
				line = i + 1
				return true
			}
		}
		return false
	}
	mayBeTab := strings.Contains(trouble, "tab") || strings.Contains(trouble, "any token")
	switch {
	case strings.HasPrefix(trouble, "unknown anchor"):
		// The name may be a password that starts with a star.
		_, name, _ := strings.Cut(strings.TrimSuffix(trouble, "' referenced"), "'")
		moveTo(func(text string) bool { return strings.Contains(text, "*"+name) })
		trouble = "an alias names no anchor of this document; if the value starts with *, put it in quotes"
	case strings.Contains(trouble, "max depth"):
		trouble = tooDeep
	case mayBeTab && moveTo(tabIndent.MatchString):
		trouble = "a tab is used for indentation; YAML needs spaces"
	case moveTo(func(text string) bool { return strings.HasPrefix(text, "```") }):
		trouble = "a Markdown code fence is not YAML; remove the line"
	case noBreakSpace.Match(chunk):
		line = 1
		moveTo(noBreakSpace.MatchString)
		trouble = "a no-break space stands where YAML needs a plain one; type it again"
	case slashComment.Match(chunk):
		line = 1
		moveTo(slashComment.MatchString)
		trouble = "// starts no comment in JSON or YAML; remove the line"
	case bytes.Contains(chunk, []byte("{{")):
		trouble = "not valid YAML: " + trouble + "; " + renderFirst
	default:
		trouble = "not valid YAML: " + trouble + "; check the indentation and quotes here and just below"
	}
	f.failf(firstLine+line-1, "", "%s", trouble)
}
