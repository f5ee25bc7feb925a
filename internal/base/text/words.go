package text

import (
	"encoding/json"
	"fmt"
	"strings"
)

// Count returns "1 machine" or "2 machines".
func Count[N int | int32](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// List returns "a", "a and b" or "a, b and c".
func List(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " and " + words[len(words)-1]
}

// Agree returns the form of a word that goes with a number.
func Agree[N int | int32](n N, one, several string) string {
	if n == 1 {
		return one
	}
	return several
}

// JSON returns a string that is not empty as it is, nothing for nil, and any other value as JSON.
func JSON(value any) string {
	if text, _ := value.(string); value == nil || text != "" {
		return text
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return fmt.Sprint(value)
	}
	return strings.TrimSpace(text.String())
}

// Shorten cuts text to at most limit bytes, between characters.
func Shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit-len("…")], "") + "…"
}

// FirstOf returns "a, b, c", or for more than most words "a, b and 1 more".
func FirstOf(words []string, most int) string {
	if len(words) <= most {
		return strings.Join(words, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(words[:most], ", "), len(words)-most)
}
