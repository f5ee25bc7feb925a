//go:build release && linux

package install

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"
)

const mainModule = "github.com/drover-dev/drover"

func TestReleaseServesGoInstall(t *testing.T) {
	t.Parallel()
	s := newShell(t)
	clone := filepath.Join(s.dir, "drover")
	s.run("git", "clone", "--quiet", s.root, clone)
	s.run("git", "-C", clone, "tag", "--force", "--no-sign", released)
	tags := strings.Fields(s.run(filepath.Join(clone, "hack/release/tag-cli.sh"), released))
	require.Empty(t, s.run("git", "-C", clone, "status", "--porcelain"))

	proxy := filepath.Join(s.dir, "proxy")
	for _, tag := range append(tags, released) {
		s.serveTag(proxy, clone, tag)
	}
	// The other modules come from where Go has downloaded them.
	// A cache of its own keeps this made-up release out of that.
	s.run("go", "-C", clone, "mod", "download")
	downloads := filepath.Join(s.run("go", "env", "GOMODCACHE"), "cache", "download")
	s.run("env", "GOPROXY=file://"+proxy+",file://"+downloads, "GOSUMDB=off", "GOMODCACHE="+s.dir+"/modules",
		"GOFLAGS=-modcacherw -trimpath", "CGO_ENABLED=0", "GOBIN="+s.dir+"/bin",
		"go", "install", mainModule+"/cmd/drover@"+released)
	require.Contains(t, s.run(filepath.Join(s.dir, "bin", "drover"), "version"), "drover "+released+" ")
}

// serveTag writes what a module proxy makes of a tag, such as v0.1.0 or cmd/drover/v0.1.0.
func (s *shell) serveTag(proxy, repository, tag string) {
	dir, version := path.Split(tag)
	tagged := module.Version{Path: path.Join(mainModule, dir), Version: version}
	var archive strings.Builder
	require.NoError(s, zip.CreateFromVCS(&archive, tagged, repository, tag, path.Clean("/" + dir)[1:]))

	versions := filepath.Join(proxy, tagged.Path, "@v")
	require.NoError(s, os.MkdirAll(versions, 0o750))
	for file, content := range map[string]string{
		"list":            version + "\n",
		version + ".info": fmt.Sprintf(`{"Version": %q}`, version),
		version + ".mod":  s.run("git", "-C", repository, "show", tag+":"+dir+"go.mod") + "\n",
		version + ".zip":  archive.String(),
	} {
		require.NoError(s, os.WriteFile(filepath.Join(versions, file), []byte(content), 0o600))
	}
}
