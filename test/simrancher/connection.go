package simrancher

import (
	"context"
	"sync"

	provv1 "github.com/rancher/rancher/pkg/apis/provisioning.cattle.io/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// tunnel is the connection that a cluster's agent holds open to Rancher. It has a lock of its own,
// because the proxy must answer while a pass holds the site.
type tunnel struct {
	sync.Mutex
	cluster client.ObjectKey
	token   string
	down    chan struct{} // closed when the connection ends; nil while there is none
}

func (t *tunnel) set(token string, connected bool) {
	t.Lock()
	defer t.Unlock()
	t.token = token
	switch {
	case connected && t.down == nil:
		t.down = make(chan struct{})
	case !connected && t.down != nil:
		close(t.down)
		t.down = nil
	}
}

func (t *tunnel) state() (token string, down <-chan struct{}) {
	t.Lock()
	defer t.Unlock()
	return t.token, t.down
}

func (t *tunnel) connected() bool {
	_, down := t.state()
	return down != nil
}

// tunnel returns nil for a cluster that Rancher does not know.
func (r *Rancher) tunnel(clusterID string) *tunnel {
	value, _ := r.tunnels.Load(clusterID)
	t, _ := value.(*tunnel)
	return t
}

// serving reports whether the machine's Kubernetes services run. A restore stops them by taking its plan away.
func (m *machine) serving() bool { return m.joined() && !m.dead() && m.plan != "" }

// answers reports whether the cluster's own API is up.
func (s *site) answers() bool {
	up := s.roles((*machine).serving)
	return up.Etcd && up.ControlPlane
}

// connected reports whether Rancher, and so Cluster API, can reach the cluster.
func (s *site) connected() bool { return s.answers() && !s.disconnected }

func (s *site) token() string {
	return "u-" + digest(s.key)[:10] + ":" + digest(s.cluster.UID, "kubeconfig")[:54]
}

// connect plays the cluster's agent, through which Rancher then finds each machine's Node.
func (p *pass) connect(context.Context) error {
	if p.clusterID == "" {
		return nil
	}
	p.tunnels.LoadOrStore(p.clusterID, &tunnel{cluster: p.key})
	p.tunnel(p.clusterID).set(p.token(), p.connected())
	if p.controlPlane != nil {
		p.controlPlane.Status.AgentConnected = p.connected()
	}
	for _, m := range p.machines {
		m.identified = m.identified || p.connected() && m.node.registered() && !m.node.off
	}
	return nil
}

func (p *pass) closeTunnel() {
	if t := p.tunnel(p.clusterID); t != nil {
		t.set("", false)
		p.tunnels.Delete(p.clusterID)
	}
}

// issueKubeconfig writes the Secret as soon as the agent has connected, which is before workers have joined.
func (p *pass) issueKubeconfig(ctx context.Context) error {
	// Once set, ready stays set, however the cluster fares.
	p.status.Ready = p.status.Ready || p.connected()
	if !p.status.Ready {
		return nil
	}
	p.status.ClientSecretName, p.status.AgentDeployed = p.key.Name+"-kubeconfig", true
	if p.issuedFor == p.token() {
		return nil
	}
	if _, err := p.apply(ctx, p.kubeconfigSecret(p.cluster, p.clusterID, p.token())); err != nil {
		return err
	}
	p.issuedFor = p.token()
	return nil
}

func (r *Rancher) kubeconfigSecret(cluster *provv1.Cluster, id, token string) *unstructured.Unstructured {
	kubeconfig := must(clientcmd.Write(clientcmdapi.Config{
		Clusters: map[string]*clientcmdapi.Cluster{
			"cluster": {
				Server: r.proxy.URL + clustersPath + id, CertificateAuthorityData: authorityOf(r.proxy),
			},
		},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{"user": {Token: token}},
		Contexts:       map[string]*clientcmdapi.Context{"default": {Cluster: "cluster", AuthInfo: "user"}},
		CurrentContext: "default",
	}))
	data := object{"value": string(kubeconfig), "token": token}
	secret := newSecret(cluster.Namespace, cluster.Name+"-kubeconfig", data)
	secret.SetLabels(map[string]string{capiClusterLabel: cluster.Name})
	secret.SetOwnerReferences([]metav1.OwnerReference{{
		APIVersion: clusterKind.GroupVersion().String(), Kind: clusterKind.Kind, Name: cluster.Name, UID: cluster.UID,
	}})
	return secret
}
