//go:build release && linux

package install

import (
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
)

// containerOf stands in for a container runtime. The command that it returns sees only the files of the pod's image
// and its ServiceAccount, and runs the image's entrypoint as the image's user.
func (c cluster) containerOf(pod corev1.PodSpec, host registryHost) *exec.Cmd {
	reference, err := name.ParseReference(pod.Containers[0].Image)
	require.NoError(c, err)
	image, err := remote.Image(reference, remote.WithTransport(host.Client().Transport),
		remote.WithPlatform(v1.Platform{OS: "linux", Architecture: runtime.GOARCH}))
	require.NoError(c, err)
	file, err := image.ConfigFile()
	require.NoError(c, err)

	root := filepath.Join(c.TempDir(), "root")
	c.mountServiceAccount(root, pod.ServiceAccountName)
	unpack := c.command("tar", "-xpf", "-", "-C", root)
	unpack.Stdin = mutate.Extract(image)
	require.NoError(c, unpack.Run())

	server, err := url.Parse(c.env.Config.Host)
	require.NoError(c, err)
	words := slices.Concat(file.Config.Entrypoint, pod.Containers[0].Args, withoutListeners)
	cmd := c.command(words[0], words[1:]...)
	cmd.Dir = "/"
	cmd.Env = []string{"KUBERNETES_SERVICE_HOST=" + server.Hostname(), "KUBERNETES_SERVICE_PORT=" + server.Port()}
	cmd.SysProcAttr = c.confinedTo(root, file.Config.User)
	return cmd
}

func (c cluster) mountServiceAccount(root, serviceAccount string) {
	dir := filepath.Join(root, "var/run/secrets/kubernetes.io/serviceaccount")
	require.NoError(c, os.MkdirAll(dir, 0o700))
	for file, content := range map[string]string{
		"token": c.tokenOf(serviceAccount), "ca.crt": string(c.env.Config.CAData), "namespace": c.namespace,
	} {
		require.NoError(c, os.WriteFile(filepath.Join(dir, file), []byte(content), 0o600))
	}
	c.run("chmod", "-R", "a+rX", root)
}

func (c cluster) confinedTo(root, user string) *syscall.SysProcAttr {
	var uid, gid uint32
	_, err := fmt.Sscanf(user, "%d:%d", &uid, &gid)
	require.NoError(c, err, "the kubelet can check runAsNonRoot only for a numeric user")
	require.NotZero(c, uid)
	confined := &syscall.SysProcAttr{Chroot: root, Credential: &syscall.Credential{Uid: uid, Gid: gid}}
	// Anyone but root needs a user namespace for that.
	if os.Getuid() != 0 {
		confined.Cloneflags = syscall.CLONE_NEWUSER
		confined.UidMappings = []syscall.SysProcIDMap{{ContainerID: int(uid), HostID: os.Getuid(), Size: 1}}
		confined.GidMappings = []syscall.SysProcIDMap{{ContainerID: int(gid), HostID: os.Getgid(), Size: 1}}
	}
	return confined
}
