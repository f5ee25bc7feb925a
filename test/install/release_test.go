//go:build release && linux

package install

import (
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/registry"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"
)

const (
	released = "v0.1.0" // as in the README
	platform = "linux/" + runtime.GOARCH
)

// TestReleaseInstallsAsTheReadmeSays releases the last commit from two clones, which differ in all that a clone can.
func TestReleaseInstallsAsTheReadmeSays(t *testing.T) {
	c := startBareRancher(t)
	c.namespace = "drover-system"
	var checksums []string
	for _, way := range []struct{ source, umask, prepare, sample string }{
		{source: c.root, umask: "022", prepare: "git remote remove origin", sample: "ec2"},
		{source: "file://" + c.root, umask: "077", prepare: "true", sample: "vsphere"},
	} {
		t.Logf("From a clone of %s", way.source)
		host := c.startRegistry()
		clone := filepath.Join(t.TempDir(), "drover")
		c.run("bash", "-euc", `umask "$1"; git clone --quiet "$2" "$3"; cd "$3"; $4; eval "$5"`, "-",
			way.umask, way.source, clone, way.prepare, c.installCommands(host))

		t.Log("The manager in the image that the chart names takes a cluster to Ready")
		pod := c.podSpec("drover")
		require.Equal(t, host.name+"/drover:"+released, pod.Containers[0].Image)
		stop := c.awaitLeader("drover", c.containerOf(pod, host))
		c.applySamples(way.sample)
		output := stop()
		require.Contains(t, output, fmt.Sprintf(`"version":%q`, released))
		require.NotContains(t, output, "forbidden")
		c.run(c.helm, "uninstall", "drover", "--namespace", c.namespace)

		dist := filepath.Join(clone, "dist")
		c.requireWholeRelease(dist, pod.Containers[0].Image)
		// Only install.yaml names the registry, and each clone had its own.
		sums := c.run("grep", "-v", "install.yaml", filepath.Join(dist, "checksums.txt"))
		checksums = append(checksums, sums)
	}
	require.Equal(t, checksums[0], checksums[1], "two builds of one commit")
}

// registryHost is a registry on loopback.
type registryHost struct {
	*httptest.Server
	// name is what REGISTRY is set to, and authority a directory with its certificate.
	name, authority string
}

func (s *shell) startRegistry() registryHost {
	server := httptest.NewTLSServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	s.Cleanup(server.Close)
	host := registryHost{Server: server, name: server.Listener.Addr().String() + "/platform", authority: s.TempDir()}
	certificate := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
	require.NoError(s, os.WriteFile(filepath.Join(host.authority, "registry.pem"), certificate, 0o600))
	return host
}

var publishingBlock = regexp.MustCompile("(?s)```sh\n(make publish .*?)```")

// installCommands returns the README's, after the variables that they need here.
func (s *shell) installCommands(host registryHost) string {
	block := publishingBlock.FindStringSubmatch(s.read("README.md"))
	require.NotNil(s, block, `the README has no block that starts with "make publish"`)
	// A release has to choose its own flags, whatever those of this run are.
	const forgetFlags = "unset MAKEFLAGS GOFLAGS CGO_ENABLED"
	// One platform spares minutes of compiling, and takes the same steps as five.
	return fmt.Sprintf("%s\nexport REGISTRY=%q PLATFORMS=%q SSL_CERT_DIR=%q PATH=%q:$PATH\n%s",
		forgetFlags, host.name, platform, host.authority, filepath.Dir(s.helm), block[1])
}

func (s *shell) requireWholeRelease(dist, image string) {
	cli := fmt.Sprintf("drover_%s_linux_%s", released, runtime.GOARCH)
	managerSBOM := fmt.Sprintf("manager_%s_linux_%s.cdx.json", released, runtime.GOARCH)
	require.ElementsMatch(s, []string{
		"checksums.txt", "drover-0.1.0.tgz", "drover_" + released + "_image.tar", "install.yaml", "krew.yaml",
		cli + ".tar.gz", cli + ".cdx.json", managerSBOM,
	}, strings.Fields(s.run("ls", dist)))
	verified := s.run("bash", "-c", `cd "$1" && sha256sum --check checksums.txt`, "-", dist)
	require.Equal(s, 7, strings.Count(verified, ": OK"))

	read := func(name string) string { return s.run("cat", filepath.Join(dist, name)) }
	require.Contains(s, read("install.yaml"), "image: "+image+"\n")
	require.Contains(s, read(managerSBOM), "pkg:golang/k8s.io/client-go@")

	var krew struct {
		Spec struct {
			Version   string
			Platforms []struct{ URI, SHA256, Bin string }
		}
	}
	require.NoError(s, yaml.Unmarshal([]byte(read("krew.yaml")), &krew))
	require.Equal(s, released, krew.Spec.Version)
	require.Len(s, krew.Spec.Platforms, 1)
	offered := krew.Spec.Platforms[0]
	require.Contains(s, offered.URI, "/"+released+"/"+cli+".tar.gz")
	require.Contains(s, read("checksums.txt"), offered.SHA256+"  "+cli+".tar.gz")

	unpacked := s.TempDir()
	s.run("tar", "-xzf", filepath.Join(dist, cli+".tar.gz"), "-C", unpacked)
	require.Contains(s, s.run(filepath.Join(unpacked, offered.Bin), "version"), "drover "+released+" ")
}
