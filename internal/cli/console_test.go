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
		err := (console{in: strings.NewReader(answer), log: io.Discard}).ask(t.Context(), "prod", "go")
		if (err == nil) != want {
			t.Errorf("%q: %v", answer, err)
		}
	}
}

func TestOnlyATerminalConfirms(t *testing.T) {
	piped := console{in: strings.NewReader("yes\n"), log: io.Discard}
	err := piped.confirm(t.Context(), "yes", "approve", "add the ID")
	if err == nil || !strings.HasSuffix(err.Error(), "add the ID") {
		t.Errorf("got %v", err)
	}
}

func TestSuggestionsQuoteTheirWords(t *testing.T) {
	got := suggestion("a b", "approve", "clusterv2/prod", "$(id)")
	want := `drover -n 'a b' approve clusterv2/prod '$(id)'`
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
