package validate

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/rancher"
)

// neighbours implements family.Files for one manifest.
type neighbours struct {
	set *checker
	of  *object
}

func (n neighbours) find(kind, name string) *object {
	return n.set.objects[identity{kind, n.of.namespace, name}]
}

func (n neighbours) Manifest(kind, name string) v1alpha1.Manifest {
	if found := n.find(kind, name); found != nil {
		return found.manifest
	}
	return nil
}

func (n neighbours) ClusterWithID(id string) v1alpha1.Cluster {
	for _, other := range n.set.manifests {
		cluster, isCluster := other.manifest.(v1alpha1.Cluster)
		pinsIt := isCluster && other.namespace == n.of.namespace && cluster.PinnedID() == id
		if pinsIt && n.set.families.IsKnownByID(other.kind) {
			return cluster
		}
	}
	return nil
}

func (n neighbours) Members(kind string) []v1alpha1.Manifest {
	return n.set.members[identity{kind, n.of.namespace, n.of.name}]
}

func (n neighbours) Secret(name string) map[string]string { return n.data(rancher.KindSecret, name) }

func (n neighbours) ConfigMap(name string) map[string]string {
	return n.data(rancher.KindConfigMap, name)
}

func (n neighbours) data(kind, name string) map[string]string {
	source := n.find(kind, name)
	if !source.isPlainSource() {
		return nil
	}
	data, _ := source.data() // checkSource has told of the error.
	return data
}

func (n neighbours) Written(field string) string { return n.of.Written(field) }
