package e2e

import (
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/test/harness"
	"github.com/drover-dev/drover/test/testenv"
)

func TestTenantNeedsEveryClusterToSteerAFleet(t *testing.T) {
	s := begin(t)
	u := newTenant(s)
	u.grant(s.Namespace, "update", provisioningClusters, "mine")
	const right = "update on all " + provisioningClusters
	for _, manifest := range []client.Object{s.Template("edge"), s.Policy("edge", harness.CanaryWave)} {
		u.denied(u.try(manifest), right)
		s.Apply(manifest)
		u.denied(u.Patch(t.Context(), manifest, harness.Annotation(v1alpha1.ApproveAnnotation, "a/rest")), right)
		require.NoError(t, u.Patch(t.Context(), manifest, harness.Annotation("example.com/note", "a")))
	}

	// A label can move a cluster into the first wave.
	theirs, _ := s.SingleNode(harness.Following(s.Policy("edge")))
	relabel := client.RawPatch(types.MergePatchType, []byte(`{"metadata":{"labels":{"ring":"canary"}}}`))
	u.denied(u.Patch(t.Context(), theirs, relabel, client.DryRunAll), "update on")
}

func TestTenantNeedsToReadWhatATemplateNames(t *testing.T) {
	s := begin(t)
	u := clusterOwner(s)
	withPool := func(fields string) client.Object {
		template := s.Template("edge")
		template.Spec.Pools = append(template.Spec.Pools, s.TemplatePool("second", fields))
		return template
	}
	fromThe := func(source string) string {
		return `machineConfig: {valuesFrom: [{path: /userdata, ` + source + `: {name: theirs, key: k}}]}`
	}
	needs := map[string][]client.Object{
		"get on Secret " + s.Namespace + "/theirs": {
			s.Template("edge", valuesFromSecrets("theirs")),
			withPool(`cloudCredentialSecretName: theirs`), withPool(fromThe("secretKeyRef")),
		},
		"get on Secret cattle-global-data/theirs": {
			s.Template("edge", `cloudCredentialSecretName: "cattle-global-data:theirs"`),
			withPool(`cloudCredentialSecretName: "cattle-global-data:theirs"`),
		},
		"get on ConfigMap " + s.Namespace + "/theirs": {withPool(fromThe("configMapKeyRef"))},
		"get on CloudCredential " + s.Namespace + "/theirs": {
			s.Template("edge", `s3CredentialRef: {name: theirs}`), withPool(`cloudCredentialRef: {name: theirs}`),
		},
		"get on all of rke-machine-config.cattle.io": {
			withPool(`machineConfigRef: {kind: Amazonec2Config, name: theirs}`),
		},
		"use on ClusterTemplate " + s.Namespace + "/theirs": {s.Member("prod", s.Template("theirs"), "prod")},
		"use on RolloutPolicy " + s.Namespace + "/theirs": {
			s.Cluster("prod", harness.Following(s.Policy("theirs"))),
			s.GKECluster("gke", harness.Following(s.Policy("theirs")), `cloudCredentialRef: {name: mine}`),
		},
	}
	u.grant(s.Namespace, "get", "cloudcredentials.drover.dev", "mine")
	for right, manifests := range needs {
		for _, manifest := range manifests {
			u.denied(u.try(manifest), right)
		}
	}

	for _, resource := range []string{"secrets", "configmaps", "cloudcredentials.drover.dev"} {
		u.grant(s.Namespace, "get", resource, "theirs")
	}
	u.grant(testenv.GlobalData, "get", "secrets", "theirs")
	u.grant(s.Namespace, "get", "*.rke-machine-config.cattle.io")
	u.grant(s.Namespace, "use", "*.drover.dev", "theirs")
	for right, manifests := range needs {
		for _, manifest := range manifests {
			require.NoError(t, u.try(manifest), right)
		}
	}
}
