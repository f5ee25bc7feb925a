package text

import "testing"

func TestNearest(t *testing.T) {
	for word, want := range map[string]string{
		"rootSzie":    "rootSize",
		"ROOT_SIZE":   "rootSize",
		"instnceType": "instanceType",
		"zone":        "zone",
		"vpc":         "",
		"":            "",
	} {
		if got := Nearest(word, []string{"ami", "zones", "zone", "rootSize", "instanceType"}); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", word, got, want)
		}
	}
}
