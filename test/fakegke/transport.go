package fakegke

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"sync"
)

const apiHost = "container.googleapis.com"

var (
	clouds sync.Map // a Cloud's address, and its Authorization header, to the *Cloud

	// gke-operator has no endpoint option, and builds its clients on http.DefaultClient's transport.
	install = sync.OnceFunc(func() { http.DefaultClient.Transport = router{} })

	privateKey = sync.OnceValue(func() []byte {
		key := must(rsa.GenerateKey(rand.Reader, 2048))
		return pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(key))})
	})
)

// Key returns a service account's JSON key that works with this cloud alone, in any project.
func (c *Cloud) Key() string {
	return string(must(json.Marshal(map[string]string{
		"type": "service_account", "client_email": "rancher@fakegke.invalid",
		"private_key": string(privateKey()), "token_uri": c.server.URL + "/token",
	})))
}

func (c *Cloud) address() string { return c.server.Listener.Addr().String() }

func connect(c *Cloud) {
	install()
	clouds.Store(c.address(), c)
	clouds.Store("Bearer "+c.token, c)
}

func disconnect(c *Cloud) {
	clouds.Delete(c.address())
	clouds.Delete("Bearer " + c.token)
}

// router sends an API call to the cloud that issued its token, so that clouds can share a process.
// It dials nothing but their listeners.
type router struct{}

func (router) RoundTrip(request *http.Request) (*http.Response, error) {
	key := request.URL.Host
	if key == apiHost {
		key = request.Header.Get("Authorization")
	}
	value, _ := clouds.Load(key)
	c, ok := value.(*Cloud)
	if !ok {
		if request.Body != nil {
			_ = request.Body.Close()
		}
		return nil, fmt.Errorf("refusing to reach %s: only the fake GKE is reachable here, with the key that it issued",
			request.URL.Host)
	}
	request = request.Clone(request.Context())
	request.URL.Scheme, request.URL.Host = "http", c.address()
	return c.server.Client().Transport.RoundTrip(request)
}
