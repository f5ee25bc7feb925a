// Package compat holds today's Drover to what earlier releases stored and offered. See docs/compatibility.md.
package compat

import (
	"flag"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/simrancher"
	"github.com/drover-dev/drover/test/testenv"
)

var (
	recordInto = flag.String("record", "",
		"first record today's Drover in this new directory of testdata, such as format-2")
	recordSurface = flag.String("record-surface", "",
		"record only what today's Drover offers, as surface-<this>.txt in the latest directory")
)

func formats(t *testing.T) []string {
	t.Helper()
	dirs, err := filepath.Glob("testdata/*")
	require.NoError(t, err)
	require.NotEmpty(t, dirs)
	return dirs
}

func TestReleasedFormats(t *testing.T) {
	var recorded string
	if *recordInto != "" {
		recorded = filepath.Join("testdata", *recordInto)
		require.True(t, t.Run("record", func(t *testing.T) { recordObjects(t, recorded) }))
	}
	server := testenv.Options{WithoutSimulator: true, ClusterAPI: simrancher.CAPIV1Beta2}
	env := harness.Private(t, harness.Options{Options: server, WithoutManager: true})
	for _, dir := range formats(t) {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			f := &fixture{env: env, manifests: read(t, dir, manifestsFile), rancher: read(t, dir, rancherFile)}
			f.isFormat1 = filepath.Base(dir) == "format-1"
			prerequisites := read(t, dir, serverFile)
			f.prepareServer(t, prerequisites)
			defer f.vacateServer(t, prerequisites)
			t.Run("new objects get the same names", f.createAfresh)
			f.load(t)
			if f.isFormat1 {
				t.Run("the migration changes no machine", f.migrateFormat1)
			}
			t.Run("the plan is as it was", f.plan)
			t.Run("an upgrade changes nothing", f.upgrade)
			t.Run("nothing offered is gone", func(t *testing.T) {
				offered := f.surface(t)
				if dir == recorded {
					offered.write(t, filepath.Join(dir, surfaceFile))
				}
				if *recordSurface != "" && dir == slices.Max(formats(t)) {
					offered.write(t, filepath.Join(dir, "surface-"+*recordSurface+".txt"))
				}
				requireStillOffered(t, offered, dir)
			})
			t.Run("Rancher's objects alone say enough", f.upgradeWithoutStatuses)
		})
	}
}

func requireStillOffered(t *testing.T, offered surface, dir string) {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(dir, "surface*.txt"))
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		for _, broken := range offered.breaks(readSurface(t, file)) {
			t.Errorf("%s: %s", file, broken)
		}
	}
}
