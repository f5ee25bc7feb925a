package hosted

import (
	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/engine/diff"
	"github.com/drover-dev/drover/internal/family"
	"github.com/drover-dev/drover/internal/kinds/credential"
)

func checkClusterManifest(cluster *v1alpha1.GKECluster, files family.Files) family.Findings {
	spec := cluster.Spec
	findings := Credential(cluster).Check(files, credential.Google)
	declaration := diff.Declaration{Values: jsontree.From(spec.GKEConfig), Extra: spec.Extra, Ignore: spec.Ignore}
	declared, trouble := ClusterSchema.Resolve(declaration, nil)
	findings.Refuse(trouble)
	findings.Refuse(CheckCluster(declared))
	findings.RefuseUnlessAdopted(mayBeAdopted(cluster), CheckClusterValues(nil, declared))
	return findings
}

func checkPoolManifest(pool *v1alpha1.GKENodePool, files family.Files) (findings family.Findings) {
	cluster, _ := files.Manifest(v1alpha1.KindGKECluster, pool.Spec.ClusterRef.Name).(*v1alpha1.GKECluster)
	findings.RefuseUnlessAdopted(mayBeAdopted(cluster), CheckPoolValues(nil, jsontree.From(pool.Spec.GKEPoolConfig)))
	return findings
}

// mayBeAdopted reports whether a cluster, which is nil if the files lack it, may be one that Drover did not create.
func mayBeAdopted(cluster *v1alpha1.GKECluster) bool {
	return cluster == nil || cluster.Spec.Adopt || cluster.Spec.Imported
}
