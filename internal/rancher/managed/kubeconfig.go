// Package managed makes short requests to a managed cluster, for the few things that Rancher offers no way to do.
// It keeps no connection, watch or cache, and its errors are fit for a status: stable, and free of secrets.
package managed

import (
	"errors"
	"fmt"
	"strings"

	"k8s.io/client-go/tools/clientcmd"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/rancher"
)

// SecretName returns the name of the Secret in which Rancher keeps a cluster's kubeconfig, beside the cluster.
func SecretName(cluster string) string { return cluster + "-kubeconfig" }

// Kubeconfig is the view of such a Secret. Of the kubeconfig it keeps the server, the CA and the token, so that
// no command, auth provider, proxy or file that the Secret names can ever be used.
type Kubeconfig struct {
	secretType, clusterLabel, ownerUID string
	server, token                      string
	ca                                 []byte
}

// ReadKubeconfig returns the view of a Secret.
func ReadKubeconfig(raw jsontree.Object) *Kubeconfig {
	view := &Kubeconfig{
		secretType:   jsontree.Get[string](raw, "/type"),
		clusterLabel: jsontree.Get[string](raw, record.Labels.Child("cluster.x-k8s.io/cluster-name")),
	}
	owner := jsontree.Entry(raw, "/metadata/ownerReferences", "apiVersion", "provisioning.cattle.io/v1")
	if owner["kind"] == "Cluster" {
		view.ownerUID = jsontree.Get[string](owner, "/uid")
	}
	// Load only parses. Its error is dropped because it may quote the token.
	config, err := clientcmd.Load([]byte(rancher.ReadSecret(raw).Data["value"]))
	if err != nil || config.Contexts[config.CurrentContext] == nil {
		return view
	}
	current := config.Contexts[config.CurrentContext]
	cluster := config.Clusters[current.Cluster]
	user := config.AuthInfos[current.AuthInfo]
	if cluster != nil && user != nil {
		view.server = cluster.Server
		view.ca = cluster.CertificateAuthorityData
		view.token = user.Token
	}
	return view
}

// String keeps the token out of logs.
func (k Kubeconfig) String() string { return "the kubeconfig of cluster " + k.clusterLabel }

// Token returns the token of a Secret, which may be nil, if that is the one that Rancher made for a cluster.
func (k *Kubeconfig) Token(rancherURL string, cluster *rancher.Cluster) (string, error) {
	if err := k.check(rancherURL, cluster); err != nil {
		return "", err
	}
	return k.token, nil
}

// check returns why the Secret is not the one that Rancher made for a cluster.
func (k *Kubeconfig) check(rancherURL string, cluster *rancher.Cluster) error {
	name := SecretName(cluster.GetName())
	if k == nil {
		return fmt.Errorf("there is no Secret %s; Rancher makes it once the cluster has connected", name)
	}
	if err := k.mismatch(rancherURL, cluster); err != nil {
		return fmt.Errorf("the Secret %s is not as Rancher makes it: %w; delete it, and Rancher makes another",
			name, err)
	}
	return nil
}

func (k *Kubeconfig) mismatch(rancherURL string, cluster *rancher.Cluster) error {
	switch {
	case k.ownerUID == "" || k.ownerUID != string(cluster.GetUID()):
		return errors.New("the cluster does not own it")
	case k.clusterLabel != cluster.GetName():
		return errors.New("it is not labelled with the cluster's name")
	case k.secretType != "Opaque":
		return errors.New("its type is not Opaque")
	case k.server == "" || k.token == "":
		return errors.New("it holds no kubeconfig with a server and a token")
	case !strings.HasPrefix(rancherURL, "https://") || k.server != rancherURL+"/k8s/clusters/"+cluster.ID:
		return errors.New("its server is not Rancher's internal-server-url with /k8s/clusters/" + cluster.ID)
	default:
		return nil
	}
}
