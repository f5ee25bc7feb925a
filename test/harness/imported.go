package harness

import (
	"fmt"

	"k8s.io/apimachinery/pkg/util/rand"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/simrancher"
)

// ImportedCluster builds one. Its name gets a suffix, because Rancher wants it to be unique on the server.
func (s *Scope) ImportedCluster(name string, fields ...string) *v1alpha1.ImportedCluster {
	s.T.Helper()
	cluster := &v1alpha1.ImportedCluster{ObjectMeta: s.Meta(name + "-" + rand.String(6))}
	s.fill(&cluster.Spec, "", fields)
	return cluster
}

// ImportedNodes returns the node "server", and "worker-1" and so on, on the versions given.
func ImportedNodes(server string, workers ...string) []simrancher.ImportedNode {
	nodes := []simrancher.ImportedNode{{Name: "server", Version: server, Server: true}}
	for i, version := range workers {
		nodes = append(nodes, simrancher.ImportedNode{Name: fmt.Sprintf("worker-%d", i+1), Version: version})
	}
	return nodes
}

// Register creates the manifest, and waits until Rancher is waiting for its agent.
func (s *Scope) Register(cluster *v1alpha1.ImportedCluster) {
	s.T.Helper()
	s.Create(cluster)
	s.AwaitReconciling(cluster, v1alpha1.ReasonAwaitingAgent)
}

// Import registers a cluster of a server and a worker on Version, and waits until it is Ready.
func (s *Scope) Import(cluster *v1alpha1.ImportedCluster) *v1alpha1.ImportedCluster {
	s.T.Helper()
	s.Register(cluster)
	s.Env.Rancher.InstallAgent(cluster.Status.ClusterID, ImportedNodes(Version, Version)...)
	s.AwaitReady(cluster)
	return cluster
}

// ImportedLog lists what has happened to an imported cluster.
func (s *Scope) ImportedLog(id string, only ...simrancher.Action) []simrancher.Event {
	return s.Env.Rancher.Log(simrancher.ImportedKey(id), only...)
}
