// Package suggest finds the key that a misspelt one was meant to be.
package suggest

import (
	"fmt"
	"strings"

	"github.com/agext/levenshtein"
)

// Nearest returns the candidate that word most likely stands for, or "" if none is close.
func Nearest(word string, candidates []string) string {
	fold := strings.NewReplacer("_", "", "-", "").Replace
	nearest, limit := "", 1+min(3, len(word)/4)
	for _, candidate := range candidates {
		distance := levenshtein.Distance(fold(strings.ToLower(word)), fold(strings.ToLower(candidate)), nil)
		if distance < limit {
			nearest, limit = candidate, distance
		}
	}
	return nearest
}

// Hint returns the next step for a message about an unknown word: a likely spelling, or else otherwise.
func Hint(word string, candidates []string, otherwise string) string {
	if nearest := Nearest(word, candidates); nearest != "" {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	return otherwise
}
