package text

import "testing"

func TestEscape(t *testing.T) {
	for in, want := range map[string]string{
		`größe "a" \ 日本`:    `größe "a" \ 日本`,
		"a\nb\tc\r":         `a\nb\tc\r`,
		"\x1b[2J\u009b\x7f": `\x1b[2J\u009b\x7f`,
		"\u202eabc\u2028":   `\u202eabc\u2028`,
		"a\xffb":            `a\xffb`,
	} {
		if got := Escape(in); got != want {
			t.Errorf("Escape(%q) = %q, want %q", in, got, want)
		}
	}
}
