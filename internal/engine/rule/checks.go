package rule

import (
	"net"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/drover-dev/drover/internal/base/text"
)

// Text returns a check of a value as text.
func Text(valid func(string) bool, message string) Check {
	return func(value any) string {
		if valid(text.JSON(value)) {
			return ""
		}
		return message
	}
}

// Parses returns a check that a value gets through its reader's own parser.
func Parses[T any](parse func(string) (T, error), message string) Check {
	return Text(func(text string) bool {
		_, err := parse(text)
		return err == nil
	}, message)
}

// Matches returns a check that a pattern matches the whole value.
func Matches(pattern, message string) Check {
	return Text(regexp.MustCompile(`^(?:`+pattern+`)$`).MatchString, message)
}

// Never refuses any value.
func Never(message string) Check { return func(any) string { return message } }

// OneOf returns a check that a value is among those that its reader knows.
func OneOf(reader string, known ...string) Check {
	return func(value any) string {
		written := text.JSON(value)
		if slices.Contains(known, written) {
			return ""
		}
		hint := text.Hint(written, known, "write one of those")
		return reader + " takes only " + strings.Join(known, ", ") + "; " + hint
	}
}

// IsCIDR reports whether text is an address range.
func IsCIDR(text string) bool {
	_, _, err := net.ParseCIDR(text)
	return err == nil
}

// CIDR checks an address range.
var CIDR = Text(IsCIDR, "is no address range; write one such as 10.42.0.0/16 (/32 for one address), with no space")

// Integer checks a whole number as a node driver's flag reads it.
var Integer = Parses(func(text string) (int64, error) { return strconv.ParseInt(text, 0, 64) },
	"the driver takes only a whole number; write one, with no unit")
