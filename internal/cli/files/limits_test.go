package files

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/drover-dev/drover/internal/base/jsontree"
)

const clusterHead = "apiVersion: drover.dev/v1alpha1\nkind: ClusterV2\nmetadata: {name: prod}\nspec:\n" +
	"  kubernetesVersion: v1.33.4+rke2r1\n"

// checkCost reads and admits a file, and returns the bytes that this took.
func checkCost(content string) (allocated uint64, err error) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	documents, err := Read([]string{"-"}, strings.NewReader(content))
	for _, document := range documents {
		err = errors.Join(append(document.Admit(nil), err)...)
	}
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc, err
}

func numbered(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestTooManyValuesAreRefusedBeforeTheyAreParsed(t *testing.T) {
	for name, content := range map[string]string{
		"a flow list":    "[" + strings.Repeat("1,", MaxValues) + "1]",
		"a block list":   strings.Repeat("- 1\n", MaxValues+1),
		"nested compact": strings.Repeat(strings.Repeat("- ", 100)+"1\n", MaxValues/100),
		"explicit keys":  strings.Repeat(strings.Repeat("? ", 100)+"1\n", MaxValues/100),
		"JSON":           strings.Repeat("{}", MaxValues+1),
	} {
		allocated, err := checkCost(content)
		if err == nil || !strings.Contains(err.Error(), "lines and list items") || allocated > 20*uint64(len(content)) {
			t.Errorf("%s: allocated %d MiB, and said %.200v", name, allocated>>20, err)
		}
	}
}

func TestManifestThatNoAPIServerStoresIsRefused(t *testing.T) {
	for size, refused := range map[int]bool{1 << 20: false, 2 << 20: true} {
		_, err := checkCost(clusterHead + "  rkeConfig: {additionalManifest: " + strings.Repeat("x", size) + "}\n")
		if refused != (err != nil) || refused && !strings.Contains(err.Error(), "the API server stores") {
			t.Errorf("%d MiB: %.200v", size>>20, err)
		}
	}
}

func TestSecretThatNoAPIServerStoresIsRefused(t *testing.T) {
	secret := Document{Object: jsontree.Object{"stringData": jsontree.Object{"key": strings.Repeat("x", 1<<20+1)}}}
	if _, err := secret.SecretData(); err == nil {
		t.Error("it was accepted")
	}
}

// Memory stands for time here, as it does not depend on what else the machine does.
func TestCostGrowsWithTheInputAndNoFaster(t *testing.T) {
	for name, build := range map[string]func(n int) string{
		"unknown keys": func(n int) string { return clusterHead + numbered("  unknown%d: 1\n", n) },
		"versions": func(n int) string {
			return clusterHead + "  rkeConfig:\n    chartValues:\n" + numbered("      chart%dVersion: 1\n", n)
		},
		"merges": func(n int) string {
			return clusterHead + "  extra: {a: &a {key: 1}, b: {<<: [" + strings.Repeat("*a, ", n) + "]}}\n"
		},
	} {
		_, _ = checkCost(build(1)) // This loads the schema.
		small, _ := checkCost(build(200))
		large, _ := checkCost(build(2000))
		if large > 20*small {
			t.Errorf("%s: ten times as many take %d times the memory", name, large/small)
		}
	}
}
