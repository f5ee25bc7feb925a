package cli

import (
	"io"
	"strings"
	"testing"
)

func TestConfirmTakesOnlyTheWord(t *testing.T) {
	accepted := []string{"prod\n", " prod\r\n"}
	for i, answer := range append(accepted, "yes\n", "production\n", "") {
		want := i < len(accepted)
		if err := (console{in: strings.NewReader(answer), log: io.Discard}).ask(t.Context(), "prod", "go"); (err == nil) != want {
			t.Errorf("%q: %v", answer, err)
		}
	}
}

func TestOnlyATerminalConfirms(t *testing.T) {
	piped := console{in: strings.NewReader("yes\n"), log: io.Discard}
	if err := piped.confirm(t.Context(), "yes", "approve", "add the ID"); err == nil || !strings.HasSuffix(err.Error(), "add the ID") {
		t.Errorf("got %v", err)
	}
}

func TestSuggestionsQuoteTheirWords(t *testing.T) {
	if got, want := suggestion("a b", "approve", "clusterv2/prod", "$(id)"), `drover -n 'a b' approve clusterv2/prod '$(id)'`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
