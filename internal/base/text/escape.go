// Package text handles what people write and read: it decodes it, words it, and keeps it from acting on a
// terminal or a shell.
package text

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Escape returns s as one line, with Go's escapes for control characters, direction marks and invalid bytes.
func Escape(s string) string {
	var escaped strings.Builder
	for s != "" {
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case r == utf8.RuneError && size == 1:
			fmt.Fprintf(&escaped, `\x%02x`, s[0])
		case strconv.IsGraphic(r):
			escaped.WriteRune(r)
		default:
			escaped.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
		s = s[size:]
	}
	return escaped.String()
}
