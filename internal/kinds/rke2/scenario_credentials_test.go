package rke2

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/drover-dev/drover/api/v1alpha1"
	"github.com/drover-dev/drover/internal/base/jsontree"
	"github.com/drover-dev/drover/internal/rancher"
)

const credentialField jsontree.Path = "/cloudCredentialSecretName"

// uses checks the credential that a manifest's status names.
func uses(manifest, credential string) act {
	return is(statusOf(manifest).at(credentialField), credential)
}

func TestWhichCredentialApplies(t *testing.T) {
	const existing, none = "cattle-global-data:cc-abcde", "null"
	aws, own := inRancher("aws"), inRancher("own")
	ofCluster, ofWorkers := rancherSpec(credentialField), poolEntry("workers").at(credentialField)
	noneOnCluster := patch("prod", "cloudCredentialRef: null")
	ownOn := func(pool string) act {
		return func(s *scenario) {
			s.do(addCredential("own", "driver: amazonec2"), patch(pool, "cloudCredentialRef: {name: own}"))
		}
	}
	onlyPool := func(fields string) act {
		return func(s *scenario) { s.do(prune("control", "workers"), addPool("all", allRoles+fields)) }
	}
	play(t, map[string][]act{
		"on the pools only": {
			noneOnCluster, ownOn("control"), ownOn("workers"), allReady,
			uses("workers", own), uses("prod", none), is(ofCluster, none), is(ofWorkers, own),
		},
		"on the cluster only": {
			allReady, uses("workers", aws), uses("prod", aws), is(ofCluster, aws), is(ofWorkers, none),
		},
		"on both, and a switch replaces nothing": {
			ownOn("workers"), allReady,
			uses("workers", own), uses("control", aws), uses("prod", aws), is(ofCluster, aws), is(ofWorkers, own),
			patch("workers", "cloudCredentialRef: null"), allReady, uses("workers", aws), is(ofWorkers, none),
			removedFrom(),
		},
		"a pool with none anywhere is not sent": {
			noneOnCluster, onlyPool(""),
			stalled("all", v1alpha1.ReasonCredentialNotFound, "cloudCredentialRef", "MachinePool", "ClusterV2"),
			is(poolNames, "[]"), notReady("prod"),
			patch("prod", "cloudCredentialRef: {name: aws}"), allReady,
		},
		"one in the machine config is enough": {
			noneOnCluster, onlyPool("machineConfig: {values: {accessKey: id}, " + fromVault("/secretKey") + "}"),
			allReady,
			uses("all", none), is(configOf("all").at("/secretKey"), password),
		},
		"a driver without credential fields needs none": {
			given(func(in *Input) { in.Drivers["keyless"] = rancher.Driver{Kind: "KeylessConfig"} }),
			noneOnCluster, onlyPool("machineConfig: {driver: keyless, values: null}"), allReady, uses("all", none),
		},
		"an S3 credential fills the snapshot settings": {
			addCredential("backups", "driver: s3, values: {defaultBucket: snapshots}"),
			patch("prod", "s3CredentialRef: {name: backups}, rkeConfig: {etcd: {s3: {folder: prod}}}"), allReady,
			is(rancherSpec("/rkeConfig/etcd/s3"), "{folder: prod, cloudCredentialName: "+inRancher("backups")+"}"),
			is(func(s *scenario) any {
				return s.credentials.Secrets[inRancher("backups")].Data["s3credentialConfig-defaultBucket"]
			}, "snapshots"),
		},
		"an existing one serves a trusted namespace, and is not written": {
			given(func(in *Input) {
				in.Credentials.MayUseExisting = true
				secret := rancher.NewObject("v1", "Secret", rancher.CredentialNamespace, "cc-abcde")
				in.Credentials.Secrets[existing] = rancher.ReadSecret(secret)
			}),
			patch("prod", "cloudCredentialRef: null, cloudCredentialSecretName: "+existing), allReady,
			uses("workers", existing),
			func(s *scenario) {
				for _, write := range s.writes {
					s.same("whether a Secret was written", write.After["kind"] == "Secret", false)
				}
			},
		},
		"one that has lost its source changes nothing": {allReady, writesNothing(func(s *scenario) {
			s.credentials.Manifests["aws"].Status.Conditions = []metav1.Condition{
				{Type: v1alpha1.ConditionStalled, Status: metav1.ConditionTrue, Reason: v1alpha1.ReasonSecretNotFound},
			}
		})},
	})
}
