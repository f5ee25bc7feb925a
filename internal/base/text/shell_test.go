package text

import (
	"os/exec"
	"testing"
)

func TestQuotedWordsSurviveAShell(t *testing.T) {
	for _, word := range []string{
		"a=b:NoSchedule", "", "it's", "$(echo x) `echo y` $HOME", "a b;c", "*", "~", `\"`, "#x",
	} {
		got, err := exec.CommandContext(t.Context(), "sh", "-c", "printf '[%s]' "+ShellWord(word)).Output()
		if err != nil || string(got) != "["+word+"]" {
			t.Errorf("%q came back as %q: %v", word, got, err)
		}
	}
}
