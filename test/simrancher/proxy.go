package simrancher

import (
	"bytes"
	"context"
	"encoding/json"
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apiserver/pkg/endpoints/request"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
)

const clustersPath = "/k8s/clusters/"

var requestInfos = request.RequestInfoFactory{
	APIPrefixes: sets.NewString("api", "apis"), GrouplessAPIPrefixes: sets.NewString("api"),
}

// clusterProxy is Rancher's way into managed clusters. It shows each cluster its own part of the managed server.
type clusterProxy struct {
	tunnel   func(clusterID string) *tunnel
	upstream *httputil.ReverseProxy
	metadata metadata.Interface
}

// serveProxy listens on loopback.
func (r *Rancher) serveProxy() (*httptest.Server, error) {
	target, err := url.Parse(r.opts.Managed.Host)
	if err != nil {
		return nil, err
	}
	upstream, err := rest.HTTPClientFor(r.opts.Managed)
	if err != nil {
		return nil, err
	}
	quiet := log.New(io.Discard, "", 0) // every watch that is cut would be logged
	proxy := &clusterProxy{tunnel: r.tunnel, upstream: &httputil.ReverseProxy{
		Rewrite: func(out *httputil.ProxyRequest) { out.SetURL(target) }, Transport: upstream.Transport,
		ErrorLog: quiet,
	}}
	if proxy.metadata, err = metadata.NewForConfigAndClient(r.opts.Managed, upstream); err != nil {
		return nil, err
	}
	routes := http.NewServeMux()
	routes.Handle(clustersPath+"{id}/{path...}", proxy)
	routes.Handle("/v1-rke2-release/releases", r.serveReleases("rke2"))
	routes.Handle("/v1-k3s-release/releases", r.serveReleases("k3s"))
	server := httptest.NewUnstartedServer(routes)
	server.EnableHTTP2, server.Config.ErrorLog = true, quiet
	server.StartTLS()
	return server, nil
}

func authorityOf(server *httptest.Server) []byte {
	return bytes.TrimSpace(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}))
}

func (c *clusterProxy) ServeHTTP(w http.ResponseWriter, in *http.Request) {
	clusterID := in.PathValue("id")
	down, refusal := c.admit(clusterID, in)
	if refusal != nil {
		refuse(w, refusal)
		return
	}
	ctx, cancel := context.WithCancel(in.Context())
	defer cancel()
	go func() {
		select {
		case <-down:
			cancel()
		case <-ctx.Done():
		}
	}()
	out := in.Clone(ctx)
	out.URL.Path, out.URL.RawPath = "/"+in.PathValue("path"), ""
	out.Header.Del("Authorization")
	if refusal := c.confine(clusterID, out); refusal != nil {
		refuse(w, refusal)
		return
	}
	c.upstream.ServeHTTP(w, out)
}

// admit returns a channel that is closed when the connection ends.
func (c *clusterProxy) admit(clusterID string, in *http.Request) (<-chan struct{}, *apierrors.StatusError) {
	t := c.tunnel(clusterID)
	if t == nil {
		return nil, apierrors.NewUnauthorized("must authenticate")
	}
	switch token, down := t.state(); {
	case in.Header.Get("Authorization") != "Bearer "+token:
		return nil, apierrors.NewUnauthorized("must authenticate")
	case down == nil:
		return nil, apierrors.NewServiceUnavailable("cluster agent disconnected")
	default:
		return down, nil
	}
}

// confine limits a request to the cluster's own objects. One without the label, such as a namespace, is shared.
func (c *clusterProxy) confine(clusterID string, out *http.Request) *apierrors.StatusError {
	info, err := requestInfos.NewRequestInfo(out)
	switch {
	case err != nil:
		return apierrors.NewBadRequest(err.Error())
	case !info.IsResourceRequest:
	case info.Verb == "list" || info.Verb == "watch" || info.Verb == "deletecollection":
		query := out.URL.Query()
		selector := query.Get("labelSelector") + "," + ManagedClusterLabel + "=" + clusterID
		query.Set("labelSelector", strings.TrimPrefix(selector, ","))
		out.URL.RawQuery = query.Encode()
	case info.Name == "":
		if err := placeBodyIn(clusterID, out); err != nil {
			return apierrors.NewBadRequest(err.Error())
		}
	default:
		resource := schema.GroupVersionResource{Group: info.APIGroup, Version: info.APIVersion, Resource: info.Resource}
		objects := c.metadata.Resource(resource).Namespace(info.Namespace)
		obj, err := objects.Get(out.Context(), info.Name, metav1.GetOptions{})
		if err != nil {
			return nil //nolint:nilerr // the server gives its own answer
		}
		if owner, owned := obj.Labels[ManagedClusterLabel]; owned && owner != clusterID {
			return apierrors.NewNotFound(resource.GroupResource(), info.Name)
		}
	}
	return nil
}

// placeBodyIn labels the object that a request creates.
func placeBodyIn(clusterID string, out *http.Request) error {
	body, err := io.ReadAll(out.Body)
	if err != nil {
		return err
	}
	var obj runtime.Object = &unstructured.Unstructured{}
	if out.Header.Get("Content-Type") == runtime.ContentTypeProtobuf {
		obj, _, err = clientgoscheme.Codecs.UniversalDeserializer().Decode(body, nil, nil)
	} else {
		err = json.Unmarshal(body, obj)
	}
	if err != nil {
		return err
	}
	accessor, err := meta.Accessor(obj)
	if err != nil {
		return err
	}
	PlaceIn(clusterID, accessor)
	body = must(json.Marshal(obj))
	out.Body, out.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
	out.Header.Set("Content-Type", runtime.ContentTypeJSON)
	return nil
}

func refuse(w http.ResponseWriter, refusal *apierrors.StatusError) {
	status := refusal.Status()
	status.APIVersion, status.Kind = "v1", "Status"
	w.Header().Set("Content-Type", runtime.ContentTypeJSON)
	w.WriteHeader(int(status.Code))
	_, _ = w.Write(must(json.Marshal(status))) // the caller may have gone
}
