package rancher

import (
	"cmp"
	"time"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store"
)

// MachineGroup is the API group of node drivers' machines and machine templates.
const MachineGroup = "rke-machine.cattle.io"

// Server is the node driver's side of a machine, such as an Amazonec2Machine.
type Server struct {
	// Name includes the namespace.
	Name string
	// Template is the machine template that it was made from.
	Template  string
	CreatedAt time.Time
	// Credential is the one that it was created with, and needs in order to be deleted.
	Credential string
	// Failure is the driver's text, if it could not create the server. Rancher then deletes the
	// machine and clears the text, within moments.
	Failure string
}

// ReadServer returns the view of a node driver's machine.
func ReadServer(raw jsontree.Object) *Server {
	credential := cmp.Or(
		jsontree.Get[string](raw, "/spec/common"+CloudCredential),
		jsontree.Get[string](raw, "/status"+CloudCredential),
	)
	namespace := jsontree.Get[string](raw, "/metadata/namespace")
	server := &Server{
		Name:       namespace + "/" + jsontree.Get[string](raw, "/metadata/name"),
		Template:   jsontree.Get[string](raw, record.Annotations.Child("cluster.x-k8s.io/cloned-from-name")),
		CreatedAt:  createdAt(raw),
		Credential: credential,
	}
	if jsontree.Get[string](raw, "/status/failureReason") == "CreateError" {
		server.Failure = cmp.Or(jsontree.Get[string](raw, "/status/failureMessage"), "no reason given")
	}
	return server
}

// Servers returns the kind of a driver's machines.
func Servers(driver string) store.Kind[Server] {
	return store.Kind[Server]{
		Selection: inWorkspaces(MachineGroup, driver+"machines"),
		Read:      ReadServer,
		Numerous:  true,
		Terms: func(namespace string, server *Server) []string {
			return []string{madeFrom(namespace, server.Template)}
		},
	}
}

// ServersMadeFrom returns the servers of one of a cluster's machine templates.
func ServersMadeFrom(r *store.Reader, driver, namespace, cluster, template string) []*Server {
	kind := Servers(driver)
	kind.Narrow = func(string) []store.Query { return labelledOrNot(namespace, ClusterNameLabel, cluster) }
	return kind.Find(r, madeFrom(namespace, template))
}

// madeFrom is the term for the servers of a machine template.
func madeFrom(namespace, template string) string { return store.Term("template", namespace, template) }
