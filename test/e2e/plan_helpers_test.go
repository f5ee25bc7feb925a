package e2e

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/stretchr/testify/require"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/cli"
	"github.com/drover-dev/drover/internal/cli/preview"
	"github.com/drover-dev/drover/test/harness"
)

// planUser runs drover plan with one kubeconfig.
type planUser struct {
	*harness.Scope
	kubeconfig string
}

// readOnlyUser may list what docs/plan.md asks for, and Secrets only if told so.
func readOnlyUser(s *harness.Scope, name string, secrets bool) planUser {
	name = s.Namespace + "-" + name
	rules := []rbacv1.PolicyRule{{Verbs: []string{"get", "list"}, Resources: []string{"*"}, APIGroups: []string{
		"apiextensions.k8s.io", "drover.dev", "provisioning.cattle.io", "management.cattle.io", "rke.cattle.io",
		"rke-machine.cattle.io", "rke-machine-config.cattle.io", "cluster.x-k8s.io", "gke.cattle.io", "plan.cattle.io",
	}}}
	if secrets {
		rules = append(rules,
			rbacv1.PolicyRule{Verbs: []string{"get", "list"}, Resources: []string{"secrets"}, APIGroups: []string{""}})
	}
	s.Create(&rbacv1.ClusterRole{ObjectMeta: metav1.ObjectMeta{Name: name}, Rules: rules}, &rbacv1.ClusterRoleBinding{
		ObjectMeta: metav1.ObjectMeta{Name: name}, RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: name},
		Subjects: []rbacv1.Subject{{Kind: "User", Name: name}},
	})
	_, kubeconfig, err := s.Env.AddUser(name)
	require.NoError(s.T, err)
	return planUserWith(s, kubeconfig)
}

func planUserWith(s *harness.Scope, kubeconfig []byte) planUser {
	path := filepath.Join(s.T.TempDir(), "kubeconfig")
	require.NoError(s.T, os.WriteFile(path, kubeconfig, 0o600))
	return planUser{s, path}
}

// watchedUser reaches the API server through a proxy. The function returns its requests since the last call.
func watchedUser(s *harness.Scope) (planUser, func() []string) {
	target, err := url.Parse(s.Env.Config.Host)
	require.NoError(s.T, err)
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.Transport, err = rest.TransportFor(s.Env.Config)
	require.NoError(s.T, err)
	var mutex sync.Mutex
	var requests []string
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mutex.Lock()
		request := r.Method + " " + r.URL.Path
		if query := r.URL.Query(); query.Has("labelSelector") || query.Has("fieldSelector") {
			request += " (selected)"
		}
		if !r.URL.Query().Has("continue") {
			requests = append(requests, request)
		}
		mutex.Unlock()
		proxy.ServeHTTP(w, r)
	}))
	s.T.Cleanup(server.Close)
	user := planUserWith(s,
		[]byte(`{current-context: a, contexts: [{name: a, context: {cluster: a}}], clusters: [{name: a, cluster: {server: "`+server.URL+`"}}]}`))
	return user, func() (made []string) {
		mutex.Lock()
		defer mutex.Unlock()
		made, requests = requests, nil
		return made
	}
}

// asInGit returns objects as files hold them, with nothing that the API server adds.
func asInGit(s *harness.Scope, objects ...client.Object) string {
	var documents []string
	for _, object := range objects {
		kind, err := s.Env.Client.GroupVersionKindFor(object)
		require.NoError(s.T, err)
		whole := jsontree.From(object)
		file := jsontree.Object{"apiVersion": kind.GroupVersion().String(), "kind": kind.Kind}
		for _, path := range []jsontree.Path{"/metadata/name", "/metadata/labels", "/spec", "/data", "/stringData"} {
			jsontree.Transfer(file, whole, path)
		}
		if kind.Kind == "ConfigMap" {
			jsontree.Transfer(file, whole, "/metadata/annotations")
		}
		data, err := yaml.Marshal(file)
		require.NoError(s.T, err)
		documents = append(documents, string(data))
	}
	return strings.Join(documents, "---\n")
}

func (u planUser) run(files string, flags ...string) (output string, exitCode int) {
	var out strings.Builder
	cmd := cli.New()
	cmd.SetArgs(append([]string{"plan", "-f", "-", "--kubeconfig", u.kubeconfig, "-n", u.Namespace}, flags...))
	cmd.SetIn(strings.NewReader(files))
	cmd.SetOut(&out)
	cmd.SetErr(&out)
	exitCode = cli.ExitCode(cmd.ExecuteContext(u.T.Context()))
	require.NotContains(u.T, out.String(), harness.Confidential, "a secret has leaked")
	return out.String(), exitCode
}

// plan previews files in every format, and returns the result and its text.
func (u planUser) plan(wantExitCode int, files string, flags ...string) (result preview.Result, text string) {
	u.T.Helper()
	outputs := map[string]string{}
	for _, format := range []string{"text", "json", "markdown"} {
		output, exitCode := u.run(files, append(flags, "--detailed-exitcode", "-o", format)...)
		require.Equal(u.T, wantExitCode, exitCode, output)
		outputs[format] = output
	}
	require.NoError(u.T, json.Unmarshal([]byte(outputs["json"]), &result), outputs["json"])
	u.T.Log("\n" + outputs["text"])
	return result, outputs["text"]
}
