package managed

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"k8s.io/apimachinery/pkg/util/json"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/rancher"
)

const (
	// TimeLimit bounds each operation, with all its requests.
	TimeLimit = 5 * time.Second
	// maxAnswer bounds what each operation reads, with all its requests.
	maxAnswer = 64 << 20
)

// Cluster is the way to one managed cluster.
type Cluster struct {
	name, id   string
	kubeconfig Kubeconfig
	// refused is why the Secret may not be used. Every operation then returns it.
	refused error
}

// Reach returns the way to a cluster through its Secret, which may be nil. It makes no request.
func Reach(rancherURL string, cluster *rancher.Cluster, secret *Kubeconfig) Cluster {
	if err := secret.check(rancherURL, cluster); err != nil {
		return Cluster{name: cluster.GetName(), refused: err}
	}
	return Cluster{name: cluster.GetName(), id: cluster.ID, kubeconfig: *secret}
}

// String keeps the token out of logs.
func (c Cluster) String() string { return "cluster " + c.name }

// operate runs one operation within the limits, and leaves no connection behind.
func (c Cluster) operate(ctx context.Context, operation func(context.Context, *session) error) error {
	if c.refused != nil {
		return c.refused
	}
	trust := &tls.Config{MinVersion: tls.VersionTLS12}
	// Rancher names no CA if its certificate is from a public one.
	if len(c.kubeconfig.ca) > 0 {
		trust.RootCAs = x509.NewCertPool()
		trust.RootCAs.AppendCertsFromPEM(c.kubeconfig.ca) // If there are none, no server is trusted.
	}
	ctx, cancel := context.WithTimeout(ctx, TimeLimit)
	defer cancel()
	// A transport on its own follows no redirect, and uses no proxy. It goes on dialling after a request has
	// been given up, so the dial needs the operation's context.
	transport := &http.Transport{DisableKeepAlives: true, DialTLSContext: dialer(ctx, trust)}
	if err := operation(ctx, &session{kubeconfig: c.kubeconfig, transport: transport, budget: maxAnswer}); err != nil {
		return fmt.Errorf("cluster %s %w", c.name, err)
	}
	return nil
}

func dialer(ctx context.Context, trust *tls.Config) func(context.Context, string, string) (net.Conn, error) {
	return func(_ context.Context, network, address string) (net.Conn, error) {
		return (&tls.Dialer{Config: trust}).DialContext(ctx, network, address)
	}
}

// session makes the requests of one operation.
type session struct {
	kubeconfig Kubeconfig
	transport  http.RoundTripper
	// budget is how many more bytes may be read.
	budget int64
}

// statusError is an answer other than 200 or 201.
type statusError struct {
	code int
	// kind is the resource that the API server says the error is about.
	kind string
}

func (e statusError) Error() string {
	return fmt.Sprintf("answered %d %s", e.code, http.StatusText(e.code))
}

// isMissing reports whether the API server itself lacks an object.
// Rancher answers 404 too, for a cluster that it does not know.
func isMissing(err error, kind string) bool {
	return errors.Is(err, statusError{code: http.StatusNotFound, kind: kind})
}

var contentTypes = map[string]string{
	http.MethodPost: "application/json", http.MethodPatch: "application/merge-patch+json",
}

// request returns the answer to one request. Its errors complete a sentence that starts with the cluster,
// and quote nothing that the server sent.
func (s *session) request(ctx context.Context, method, path string, content []byte) (jsontree.Object, error) {
	request, err := http.NewRequestWithContext(ctx, method, s.kubeconfig.server+path, bytes.NewReader(content))
	if err != nil {
		return nil, describe(ctx, err)
	}
	if s.kubeconfig.token != "" {
		request.Header.Set("Authorization", "Bearer "+s.kubeconfig.token)
	}
	request.Header.Set("Accept", "application/json")
	request.Header.Set("User-Agent", "drover")
	if content != nil {
		request.Header.Set("Content-Type", contentTypes[method])
	}
	response, err := s.transport.RoundTrip(request)
	if err != nil {
		return nil, describe(ctx, err)
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(io.LimitReader(response.Body, s.budget+1))
	if err != nil {
		return nil, describe(ctx, err)
	}
	s.budget -= int64(len(body))
	if s.budget < 0 {
		return nil, fmt.Errorf("answered with more than %d MiB", maxAnswer>>20)
	}
	var answer jsontree.Object
	malformed := json.Unmarshal(body, &answer) != nil
	switch {
	case response.StatusCode != http.StatusOK && response.StatusCode != http.StatusCreated:
		return nil, statusError{code: response.StatusCode, kind: jsontree.Get[string](answer, "/details/kind")}
	case malformed:
		return nil, errNotKubernetes
	default:
		return answer, nil
	}
}

// send writes an object.
func (s *session) send(ctx context.Context, method, path string, object any) error {
	body, err := json.Marshal(object)
	if err != nil {
		return err
	}
	_, err = s.request(ctx, method, path+"?fieldManager=drover", body)
	return err
}

var errNotKubernetes = errors.New("did not answer as a Kubernetes API server does")

// describe replaces a transport's error, which may quote the server, and names another port each time.
func describe(ctx context.Context, err error) error {
	var untrusted *tls.CertificateVerificationError
	switch {
	case ctx.Err() != nil:
		return errors.New("did not answer in time")
	case errors.As(err, &untrusted):
		return errors.New("is behind a certificate that its kubeconfig does not vouch for")
	default:
		return errors.New("cannot be reached through Rancher")
	}
}
