package simrancher

import "sigs.k8s.io/controller-runtime/pkg/client"

// What the log of an imported cluster records, beside Restarted for each node that is upgraded.
const (
	// PlansDeployed starts an upgrade, and disables every other Plan in the cluster.
	PlansDeployed Action = "plans deployed"
	// CleanedUp removes Rancher's namespaces and roles from the cluster.
	CleanedUp Action = "cleaned up"
)

// ImportedNode is a node of a cluster that Rancher did not build.
type ImportedNode struct {
	Name, Version   string
	Server, Windows bool
}

// ImportedKey returns the key by which Log, Disconnect and the like know an imported cluster.
func ImportedKey(id string) client.ObjectKey { return client.ObjectKey{Name: id} }

// InstallAgent applies a registration's manifest to a cluster. The first of its nodes serves the API.
// Without nodes it is the cluster that had the agent before.
func (r *Rancher) InstallAgent(id string, nodes ...ImportedNode) {
	r.JoinImported(id, nodes...)
	r.change(ImportedKey(id), func(s *site) { s.imported.hasAgent = true })
}

// JoinImported adds nodes to an imported cluster.
func (r *Rancher) JoinImported(id string, nodes ...ImportedNode) {
	r.importedIDs.Store(id, true)
	r.change(ImportedKey(id), func(s *site) {
		for _, node := range nodes {
			s.imported.nodes = append(s.imported.nodes, &importedNode{ImportedNode: node})
		}
	})
}

// FailUpgradeJobs makes the jobs on one node of an imported cluster fail, and with "" lets all succeed.
func (r *Rancher) FailUpgradeJobs(id, name string) {
	r.change(ImportedKey(id), func(s *site) {
		for _, node := range s.imported.nodes {
			node.jobsFail = node.Name == name
		}
	})
}
