package v1alpha1

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// People look a reason up by its name, so the page must have each one, and none that is gone.
func TestTroubleshootingPageListsEveryReason(t *testing.T) {
	page, err := os.ReadFile("../../docs/troubleshooting.md")
	if err != nil {
		t.Fatal(err)
	}
	declared := declaredReasons(t)
	var documented []string
	for _, row := range regexp.MustCompile("(?m)^\\| `([A-Z]\\w+)` \\|").FindAllStringSubmatch(string(page), -1) {
		documented = append(documented, row[1])
		if !slices.Contains(declared, row[1]) {
			t.Errorf("docs/troubleshooting.md has a row for %s, which conditions.go does not declare", row[1])
		}
	}
	for _, reason := range declared {
		if !slices.Contains(documented, reason) {
			t.Errorf("docs/troubleshooting.md has no row for %s", reason)
		}
	}
}

// declaredReasons returns the values of the Reason* and Event* constants.
func declaredReasons(t *testing.T) []string {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), "conditions.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	var reasons []string
	for node := range ast.Preorder(file) {
		spec, ok := node.(*ast.ValueSpec)
		if !ok || !strings.HasPrefix(spec.Names[0].Name, "Reason") && !strings.HasPrefix(spec.Names[0].Name, "Event") {
			continue
		}
		literal, ok := spec.Values[0].(*ast.BasicLit)
		if !ok {
			t.Fatalf("%s must be a string literal", spec.Names[0].Name)
		}
		reasons = append(reasons, strings.Trim(literal.Value, `"`))
	}
	if len(reasons) == 0 {
		t.Fatal("conditions.go declares no reason")
	}
	return reasons
}
