// Command image packs the manager's binaries into one multi-architecture image, and writes that as an OCI archive.
// The same binaries and flags give the same bytes.
package main

import (
	"debug/buildinfo"
	"flag"
	"fmt"
	"log"
	"os"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/static"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

var (
	output  = flag.String("output", "", "the archive to write")
	version = flag.String("version", "", "the release, for the image's labels")
	tag     = flag.String("tag", "", "the image's name inside the archive")
	license = flag.String("license", "LICENSE", "the licence to put beside the manager")
	created = flag.Int64("created", 0, "the time of the image and its files, in seconds since 1970")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if *output == "" || flag.NArg() == 0 {
		log.Fatal("usage: image --output=ARCHIVE [flags] MANAGER...")
	}
	if err := run(flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func run(managers []string) error {
	var index v1.ImageIndex = empty.Index
	for _, manager := range managers {
		platform, err := platformOf(manager)
		if err != nil {
			return err
		}
		image, err := imageOf(manager, platform)
		if err != nil {
			return fmt.Errorf("packing %s: %w", manager, err)
		}
		index = mutate.AppendManifests(index,
			mutate.IndexAddendum{Add: image, Descriptor: v1.Descriptor{Platform: &platform}})
	}
	return writeArchive(index)
}

func platformOf(binary string) (platform v1.Platform, err error) {
	info, err := buildinfo.ReadFile(binary)
	if err != nil {
		return platform, err
	}
	for _, setting := range info.Settings {
		switch setting.Key {
		case "GOOS":
			platform.OS = setting.Value
		case "GOARCH":
			platform.Architecture = setting.Value
		}
	}
	return platform, nil
}

// imageOf gives what the Dockerfile gives.
func imageOf(manager string, platform v1.Platform) (v1.Image, error) {
	files, err := pack(
		file{name: "LICENSE", source: *license, mode: 0o644},
		file{name: "manager", source: manager, mode: 0o755},
	)
	if err != nil {
		return nil, err
	}
	layer, err := tarball.LayerFromOpener(static.NewLayer(files, types.OCIUncompressedLayer).Uncompressed,
		tarball.WithMediaType(types.OCILayer), tarball.WithCompressedCaching)
	if err != nil {
		return nil, err
	}
	base := mutate.ConfigMediaType(mutate.MediaType(empty.Image, types.OCIManifestSchema1), types.OCIConfigJSON)
	base, err = mutate.ConfigFile(base, &v1.ConfigFile{
		OS:           platform.OS,
		Architecture: platform.Architecture,
		Created:      v1.Time{Time: time.Unix(*created, 0).UTC()},
		RootFS:       v1.RootFS{Type: "layers"},
		Config: v1.Config{
			User:       "65532:65532",
			Entrypoint: []string{"/manager"},
			Labels: map[string]string{
				"org.opencontainers.image.title":    "Drover",
				"org.opencontainers.image.version":  *version,
				"org.opencontainers.image.licenses": "Apache-2.0",
			},
		},
	})
	if err != nil {
		return nil, err
	}
	return mutate.AppendLayers(base, layer)
}

func writeArchive(index v1.ImageIndex) error {
	dir, err := os.MkdirTemp("", "drover-image-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	path, err := layout.Write(dir, empty.Index)
	if err != nil {
		return err
	}
	name := layout.WithAnnotations(map[string]string{"org.opencontainers.image.ref.name": *tag})
	if err := path.AppendIndex(index, name); err != nil {
		return err
	}
	files, err := filesIn(dir)
	if err != nil {
		return err
	}
	archive, err := pack(files...)
	if err != nil {
		return err
	}
	return os.WriteFile(*output, archive, 0o644)
}
