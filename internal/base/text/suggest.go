package text

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/agext/levenshtein"
)

// Nearest returns the candidate that word most likely stands for, or "" if none is close.
func Nearest(word string, candidates []string) string {
	nearest := ""
	limit := 1 + min(3, len(word)/4)
	word = fold(word)
	for _, candidate := range candidates {
		folded := fold(candidate)
		if max(len(word), len(folded)) > utf8.UTFMax*(min(len(word), len(folded))+limit) {
			continue // Far too long or short, and not worth the time.
		}
		if distance := edits(word, folded); distance < limit {
			nearest = candidate
			limit = distance
		}
	}
	return nearest
}

var separators = strings.NewReplacer("_", "", "-", "")

// fold drops what differs between camelCase, snake_case and kebab-case.
func fold(word string) string { return separators.Replace(strings.ToLower(word)) }

// edits counts two swapped letters, the commonest slip, as one.
func edits(word, candidate string) int {
	for i := 1; i < len(word) && len(word) == len(candidate); i++ {
		if word[i-1] != word[i] && word[:i-1]+word[i:i+1]+word[i-1:i]+word[i+1:] == candidate {
			return 1
		}
	}
	return levenshtein.Distance(word, candidate, nil)
}

// Hint returns the next step for a message about an unknown word: a likely spelling, or else otherwise.
func Hint(word string, candidates []string, otherwise string) string {
	return Suggest(Nearest(word, candidates), otherwise)
}

// Suggest is Hint for a caller that has found the likely word itself. Meant is "" if there is none.
func Suggest(meant, otherwise string) string {
	if meant == "" {
		return otherwise
	}
	return fmt.Sprintf("did you mean %q?", meant)
}
