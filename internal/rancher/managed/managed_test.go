package managed

import (
	"context"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	token   = "u-abc:s3cr3t"
	proxied = "/k8s/clusters/c-m-1"
	noFiles = `{"kind": "ETCDSnapshotFileList"}`
)

var prod = rancher.ReadCluster(jsontree.Object{
	"metadata": jsontree.Object{"name": "prod", "uid": "uid-1"}, "status": jsontree.Object{"clusterName": "c-m-1"},
})

// server stands for Rancher's proxy.
type server struct {
	*httptest.Server
	requests atomic.Int32
	open     sync.WaitGroup
}

func serve(t *testing.T, handler http.HandlerFunc) *server {
	s := &server{}
	s.Server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.requests.Add(1)
		if got := r.Header.Get("Authorization"); got != "Bearer "+token {
			t.Errorf("Authorization is %q", got)
		}
		handler(w, r)
	}))
	s.Config.ErrorLog = log.New(io.Discard, "", 0)
	s.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		switch state {
		case http.StateNew:
			s.open.Add(1)
		case http.StateClosed, http.StateHijacked:
			s.open.Done()
		default:
		}
	}
	s.StartTLS()
	t.Cleanup(func() {
		s.open.Wait() // This hangs if the client has left a connection open.
		s.Close()
	})
	return s
}

func answer(code int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(code)
		_, _ = io.WriteString(w, body)
	}
}

func encode(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

func (s *server) ca() string {
	return string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: s.Certificate().Raw}))
}

func (s *server) clusterEntry() string {
	return fmt.Sprintf("server: %q, certificate-authority-data: %s", s.URL+proxied, encode(s.ca()))
}

// secret is as Rancher makes it, but for the given entries of its kubeconfig.
func secret(cluster, user string) jsontree.Object {
	return jsontree.Object{
		"type": "Opaque",
		"metadata": jsontree.Object{
			"labels": jsontree.Object{"cluster.x-k8s.io/cluster-name": "prod"},
			"ownerReferences": []any{
				jsontree.Object{"apiVersion": "provisioning.cattle.io/v1", "kind": "Cluster", "uid": "uid-1"},
			},
		},
		"data": jsontree.Object{"value": encode(`{apiVersion: v1, kind: Config, current-context: default,
 contexts: [{name: default, context: {cluster: cluster, user: user}}],
 clusters: [{name: cluster, cluster: {` + cluster + `}}], users: [{name: user, user: {` + user + `}}]}`)},
	}
}

const userEntry = `token: "` + token + `"`

func (s *server) cluster() Cluster {
	return Reach(s.URL, prod, ReadKubeconfig(secret(s.clusterEntry(), userEntry)))
}

func expectError(t *testing.T, err error, want string) {
	t.Helper()
	switch got := fmt.Sprint(err); {
	case want == "" && err != nil, !strings.Contains(got, want):
		t.Errorf("the error is %q, want %q", got, want)
	case strings.Contains(got, "s3cr3t"):
		t.Errorf("the error quotes the token: %s", got)
	}
}

func TestOnlyRanchersOwnSecretIsUsed(t *testing.T) {
	s := serve(t, answer(http.StatusOK, noFiles))
	with := func(path jsontree.Path, value any) *Kubeconfig {
		raw := secret(s.clusterEntry(), userEntry)
		jsontree.Set(raw, path, value)
		return ReadKubeconfig(raw)
	}
	owner := func(apiVersion, uid string) *Kubeconfig {
		return with("/metadata/ownerReferences", []any{
			jsontree.Object{"apiVersion": apiVersion, "kind": "Cluster", "uid": uid},
		})
	}
	at := func(address string) *Kubeconfig {
		return ReadKubeconfig(secret(fmt.Sprintf("server: %q", address), userEntry))
	}
	host := strings.TrimPrefix(s.URL, "https://")
	for name, test := range map[string]struct {
		secret *Kubeconfig
		want   string
	}{
		"missing":              {nil, "there is no Secret prod-kubeconfig"},
		"no owner":             {with("/metadata/ownerReferences", []any{}), "does not own it"},
		"an earlier cluster's": {owner("provisioning.cattle.io/v1", "uid-0"), "does not own it"},
		"Cluster API's":        {owner("cluster.x-k8s.io/v1beta2", "uid-1"), "does not own it"},
		"another label": {
			with(record.Labels, jsontree.Object{"cluster.x-k8s.io/cluster-name": "dev"}), "not labelled",
		},
		"another type":            {with("/type", "cluster.x-k8s.io/secret"), "not Opaque"},
		"not a kubeconfig":        {with("/data/value", encode("users: "+token)), "no kubeconfig"},
		"a token in a file":       {ReadKubeconfig(secret(s.clusterEntry(), "tokenFile: token")), "no kubeconfig"},
		"plain HTTP":              {at("http://" + host + proxied), "its server is not"},
		"another cluster's proxy": {at(s.URL + "/k8s/clusters/local"), "its server is not"},
		"another host":            {at("https://127.0.0.1:1" + proxied), "its server is not"},
		"a query":                 {at(s.URL + proxied + "?"), "its server is not"},
		"a password":              {at("https://" + token + "@" + host + proxied), "its server is not"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Reach(s.URL, prod, test.secret).SnapshotFiles(t.Context())
			expectError(t, err, test.want)
			expectError(t, Reach(s.URL, prod, test.secret).RemoveNodeLabels(t.Context(), "node", []string{"a"}, "7"),
				test.want)
		})
	}
	if s.requests.Load() != 0 {
		t.Error("a request was made")
	}
}

func TestOnlyTheServerTheCAAndTheTokenAreUsed(t *testing.T) {
	s := serve(t, answer(http.StatusOK, noFiles))
	proxy := serve(t, answer(http.StatusBadGateway, ""))
	caFile, ran := filepath.Join(t.TempDir(), "ca"), filepath.Join(t.TempDir(), "ran")
	if err := os.WriteFile(caFile, []byte(s.ca()), 0o600); err != nil {
		t.Fatal(err)
	}
	withoutCA := fmt.Sprintf("server: %q", s.URL+proxied)
	for name, test := range map[string]struct{ cluster, user, want string }{
		"a command": {
			s.clusterEntry(),
			userEntry + ", exec: {apiVersion: client.authentication.k8s.io/v1, command: touch, args: [" + ran + "]}",
			"",
		},
		"an auth provider": {s.clusterEntry(), userEntry + ", auth-provider: {name: oidc}", ""},
		"a proxy":          {s.clusterEntry() + fmt.Sprintf(", proxy-url: %q", proxy.URL), userEntry, ""},
		"a CA in a file":   {withoutCA + ", certificate-authority: " + caFile, userEntry, "does not vouch for"},
		"no verification":  {withoutCA + ", insecure-skip-tls-verify: true", userEntry, "does not vouch for"},
		"a broken CA": {
			withoutCA + ", certificate-authority-data: " + encode("nonsense"), userEntry, "does not vouch for",
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Reach(s.URL, prod, ReadKubeconfig(secret(test.cluster, test.user))).SnapshotFiles(t.Context())
			expectError(t, err, test.want)
		})
	}
	if _, err := os.Stat(ran); err == nil || proxy.requests.Load() != 0 {
		t.Error("the command or the proxy was used")
	}
	view := ReadKubeconfig(secret(s.clusterEntry(), userEntry))
	if printed := fmt.Sprintf("%v %+v", view, s.cluster()); strings.Contains(printed, token) {
		t.Errorf("printing shows the token: %s", printed)
	}
}

func TestBadAnswers(t *testing.T) {
	elsewhere := serve(t, answer(http.StatusOK, noFiles))
	for name, test := range map[string]struct {
		handler http.HandlerFunc
		want    string
	}{
		"disconnected": {
			answer(http.StatusServiceUnavailable, "no tunnel"), "cluster prod answered 503 Service Unavailable",
		},
		"quotes the token": {answer(http.StatusUnauthorized, `{"message": "`+token+`"}`), "answered 401"},
		"a web page":       {answer(http.StatusOK, "<html>"+token), "as a Kubernetes API server"},
		"not a list":       {answer(http.StatusOK, "{}"), "as a Kubernetes API server"},
		"a redirect": {
			http.RedirectHandler(elsewhere.URL+proxied, http.StatusTemporaryRedirect).ServeHTTP, "answered 307",
		},
		"hangs up": {
			func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, "cannot be reached",
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := serve(t, test.handler).cluster().SnapshotFiles(t.Context())
			expectError(t, err, test.want)
		})
	}
	if elsewhere.requests.Load() != 0 {
		t.Error("the redirect was followed")
	}
}

func TestAnOperationIsBounded(t *testing.T) {
	t.Run("in time", func(t *testing.T) {
		s := serve(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
		ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
		defer cancel()
		_, err := s.cluster().SnapshotFiles(ctx)
		expectError(t, err, "cluster prod did not answer in time")
	})
	t.Run("in size, over all its requests", func(t *testing.T) {
		err := serve(t, answer(http.StatusOK, noFiles)).cluster().operate(t.Context(),
			func(ctx context.Context, s *session) error {
				if _, limited := ctx.Deadline(); !limited {
					t.Error("there is no time limit")
				}
				s.budget = int64(len(noFiles)) + 1
				_, err := s.request(ctx, http.MethodGet, "/", nil)
				expectError(t, err, "")
				_, err = s.request(ctx, http.MethodGet, "/", nil)
				return err
			})
		expectError(t, err, "answered with more than")
	})
}

func TestSnapshotFiles(t *testing.T) {
	pages := map[string]string{
		"": `{"kind": "ETCDSnapshotFileList", "metadata": {"continue": "a&b"}, "items": [
 {"spec": {"snapshotName": "on-demand-n1-1", "nodeName": "n1"}, "status": {"readyToUse": true, "size": "12M"}}]}`,
		"a&b": `{"kind": "ETCDSnapshotFileList", "items": [
 {"spec": {"snapshotName": "on-demand-n1-1", "nodeName": "n1", "s3": {}},
  "status": {"size": 7, "error": {"message": "denied"}}}]}`,
	}
	files, err := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == proxied+"/apis/k3s.cattle.io/v1/etcdsnapshotfiles" {
			_, _ = io.WriteString(w, pages[r.URL.Query().Get("continue")])
		}
	}).cluster().SnapshotFiles(t.Context())
	expectError(t, err, "")
	var got []string
	for _, file := range files {
		got = append(got,
			fmt.Sprintf("%s %s %s %d %t %s",
				file.Cluster, file.File, file.Storage, file.Size, file.Successful, file.Failure))
	}
	want := []string{"prod on-demand-n1-1 local 12000000 true ", "prod on-demand-n1-1 s3 7 false denied"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRemoveNodeLabels(t *testing.T) {
	const patch = "PATCH " + proxied +
		`/api/v1/nodes/n1 application/merge-patch+json ` +
		`{"metadata":{"annotations":{"drover.dev/labels-removed":"7"},"labels":{"a":null,"x.io/b":null}}}`
	both := []string{"x.io/b", "a"}
	for name, test := range map[string]struct {
		node          string
		keys          []string
		answer        http.HandlerFunc
		request, want string
	}{
		"removed":             {"n1", both, answer(http.StatusOK, "{}"), patch, ""},
		"the Node is gone":    {"n1", both, answer(http.StatusNotFound, `{"details": {"kind": "nodes"}}`), patch, ""},
		"the cluster is gone": {"n1", both, answer(http.StatusNotFound, "not found"), patch, "answered 404"},
		"denied": {
			"n1", both, answer(http.StatusForbidden, `{"details": {"kind": "nodes"}}`), patch, "answered 403",
		},
		"no keys":           {"n1", nil, nil, "", ""},
		"a path for a name": {"../secrets/x", both, nil, "", "not the name of a Node"},
	} {
		t.Run(name, func(t *testing.T) {
			requests := make(chan string, 1)
			s := serve(t, func(w http.ResponseWriter, r *http.Request) {
				body, _ := io.ReadAll(r.Body)
				requests <- strings.Join([]string{r.Method, r.URL.Path, r.Header.Get("Content-Type"), string(body)},
					" ")
				test.answer(w, r)
			})
			expectError(t, s.cluster().RemoveNodeLabels(t.Context(), test.node, test.keys, "7"), test.want)
			close(requests)
			if got := <-requests; got != test.request {
				t.Errorf("the request is %q, want %q", got, test.request)
			}
		})
	}
}
