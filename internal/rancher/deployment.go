package rancher

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/record"
	"github.com/drover-dev/drover/internal/store"
)

// The annotations by which an autoscaler finds a MachineDeployment and its bounds.
const (
	MinSizeAnnotation = "cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size"
	MaxSizeAnnotation = "cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size"
)

// Paths in a MachineDeployment or a MachineSet.
const (
	infrastructureRef jsontree.Path = "/spec/template/spec/infrastructureRef"
	bootstrapName     jsontree.Path = "/spec/template/spec/bootstrap/configRef/name"
)

// Deployment is a Cluster API MachineDeployment, of v1beta1 or v1beta2.
type Deployment struct {
	Name, Cluster string
	// Template is the name of the machine template that new machines are made from.
	Template string
	// Bootstrap is the name of their bootstrap template. A change of either replaces the machines.
	Bootstrap string
	// Driver is the node driver of that template, or "" for an external provider.
	Driver string
	// Observed is set once Cluster API has seen the current spec. UpToDate can still describe the last one.
	Observed                       bool
	Wanted, Total, Ready, UpToDate int32
	// MinSize and MaxSize are the autoscaler's bounds, as text.
	MinSize, MaxSize string
	NodeSettings
}

// Matches reports whether the deployment has the pool's labels, taints and any bounds.
func (d *Deployment) Matches(pool *Pool) bool {
	sameBounds := d.MinSize == fmt.Sprint(pool.Entry["autoscalingMinSize"]) &&
		d.MaxSize == fmt.Sprint(pool.Entry["autoscalingMaxSize"])
	boundsMatch := sameBounds || !pool.Autoscaled
	return d.Equal(pool.NodeSettings) && boundsMatch
}

// ReadDeployment returns the view of a MachineDeployment.
func ReadDeployment(raw jsontree.Object) *Deployment {
	ref := jsontree.Get[jsontree.Object](raw, infrastructureRef)
	var driver string
	group := jsontree.Get[string](ref, "/apiGroup") + jsontree.Get[string](ref, "/apiVersion")
	if strings.HasPrefix(group, MachineGroup) {
		driver = strings.ToLower(strings.TrimSuffix(jsontree.Get[string](ref, "/kind"), "MachineTemplate"))
	}
	return &Deployment{
		Driver:    driver,
		Name:      jsontree.Get[string](raw, "/metadata/name"),
		Cluster:   jsontree.Get[string](raw, "/spec/clusterName"),
		Template:  jsontree.Get[string](ref, "/name"),
		Bootstrap: jsontree.Get[string](raw, bootstrapName),
		Observed:  observedItsGeneration(raw),
		Wanted:    count(raw, "/spec/replicas"),
		Total:     count(raw, "/status/replicas"),
		Ready:     count(raw, "/status/readyReplicas"),
		UpToDate:  cmp.Or(count(raw, "/status/upToDateReplicas"), count(raw, "/status/updatedReplicas")),
		MinSize:   jsontree.Get[string](raw, record.Annotations.Child(MinSizeAnnotation)),
		MaxSize:   jsontree.Get[string](raw, record.Annotations.Child(MaxSizeAnnotation)),
		NodeSettings: NodeSettings{
			Labels: readStrings(templateAnnotation[jsontree.Object](raw, "rke.cattle.io/labels")),
			Taints: readTaints(templateAnnotation[[]any](raw, "rke.cattle.io/taints")),
		},
	}
}

// templateAnnotation decodes an annotation for new machines. One that is absent or unreadable is empty.
func templateAnnotation[T any](raw jsontree.Object, key string) (value T) {
	_ = json.Unmarshal([]byte(jsontree.Get[string](raw, ("/spec/template"+record.Annotations).Child(key))), &value)
	return value
}

// Deployments are found by OfCluster.
var Deployments = store.Kind[Deployment]{
	Selection: inWorkspaces("cluster.x-k8s.io", "machinedeployments"),
	Read:      ReadDeployment,
	Terms:     func(namespace string, d *Deployment) []string { return []string{OfCluster(namespace, d.Cluster)} },
	Narrow:    byClusterLabel(ClusterNameLabel),
	Numerous:  true,
}
