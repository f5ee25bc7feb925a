package api_test

import (
	"bytes"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestSamplesAreAccepted(t *testing.T) {
	samples, err := filepath.Glob(filepath.Join(env.Root, "config", "samples", "*.yaml"))
	must(t, err)
	if len(samples) == 0 {
		t.Fatal("config/samples is empty")
	}
	cache := t.TempDir()
	for _, sample := range samples {
		t.Run(filepath.Base(sample), func(t *testing.T) {
			// Really created, so that two samples with the same name for an object fail.
			kubectl := exec.CommandContext(t.Context(), filepath.Join(env.Assets, "kubectl"),
				"--kubeconfig", env.Kubeconfig, "--cache-dir", cache, "create", "--validate=strict",
				"--warnings-as-errors", "-f", sample)
			if out, err := kubectl.CombinedOutput(); err != nil || !bytes.Contains(out, []byte(".drover.dev/")) {
				t.Errorf("kubectl create: %v\n%s", err, out)
			}
		})
	}
}
