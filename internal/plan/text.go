package plan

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

// Text returns a string as it is, nothing for nil, and any other value as JSON.
func Text(value any) string {
	if text, isString := value.(string); value == nil || isString && text != "" {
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
