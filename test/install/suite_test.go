// Package install tests the ways to install Drover, with the real helm and kubectl and the real manager binary.
package install

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/drover-dev/drover/test/testenv"
)

// shell runs tools in a directory outside the checkout, with none of the user's own configuration.
type shell struct {
	*testing.T
	dir, root, kubeconfig string
	helm, kubectl         string
}

func newShell(t *testing.T) *shell {
	t.Helper()
	root, err := filepath.Abs("../..")
	require.NoError(t, err)
	s := &shell{T: t, dir: t.TempDir(), root: root, kubeconfig: os.DevNull}
	s.helm = s.run(s.path("hack/helm.sh"))
	s.kubectl = filepath.Join(s.run(s.path("hack/envtest-assets.sh")), "kubectl")
	return s
}

func (s *shell) path(inCheckout string) string { return filepath.Join(s.root, inCheckout) }

func (s *shell) command(tool string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(s.Context(), tool, args...)
	cmd.Dir = s.dir
	cmd.Env = append(os.Environ(), "KUBECONFIG="+s.kubeconfig)
	for _, name := range []string{"KUBECACHEDIR", "HELM_CACHE_HOME", "HELM_CONFIG_HOME", "HELM_DATA_HOME"} {
		cmd.Env = append(cmd.Env, name+"="+filepath.Join(s.dir, name))
	}
	return cmd
}

// run returns the output of a command that must succeed.
func (s *shell) run(tool string, args ...string) string {
	s.Helper()
	var stderr strings.Builder
	cmd := s.command(tool, args...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	require.NoError(s, err, "%s\n%.2000s\n%s", cmd, out, &stderr)
	return strings.TrimSpace(string(out))
}

// refused returns the complaint of a command that must fail.
func (s *shell) refused(tool string, args ...string) string {
	s.Helper()
	out, err := s.command(tool, args...).CombinedOutput()
	require.Error(s, err, "%s succeeded", args)
	return string(out)
}

// objects are keyed by "Kind namespace/name".
type objects map[string]*unstructured.Unstructured

func (s *shell) decode(stream string) objects {
	s.Helper()
	decoded, err := testenv.Decode([]byte(stream))
	require.NoError(s, err)
	require.NotEmpty(s, decoded)
	result := objects{}
	for _, object := range decoded {
		result[object.GetKind()+" "+object.GetNamespace()+"/"+object.GetName()] = object
	}
	return result
}

func (s *shell) read(inCheckout string) string {
	s.Helper()
	content, err := os.ReadFile(s.path(inCheckout))
	require.NoError(s, err)
	return string(content)
}

func (s *shell) render(args ...string) objects {
	s.Helper()
	return s.decode(s.run(s.helm,
		append([]string{"template", "drover", s.path("charts/drover"), "--namespace=drover-system"}, args...)...))
}

func typed[T any](s *shell, object *unstructured.Unstructured) (result T) {
	s.Helper()
	require.NotNil(s, object, "no %T was rendered", result)
	require.NoError(s, runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &result))
	return result
}
