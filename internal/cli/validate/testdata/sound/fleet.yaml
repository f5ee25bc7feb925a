{apiVersion: v1, kind: Secret, metadata: {name: keys, labels: {drover.dev/source: "true"}},
 stringData: {accessKey: a, secretKey: b}}
---
{kind: CloudCredential, metadata: {name: aws}, spec: {driver: amazonec2, secretRef: {name: keys}}}
---
{kind: RolloutPolicy, metadata: {name: edge}, spec: {waves: [{name: first, selector: {matchLabels: {a: a}}}]}}
---
{kind: ClusterTemplate, metadata: {name: edge}, spec: {
 cluster: {kubernetesVersion: v1.33.4+rke2r1, cloudCredentialRef: {name: aws}, rollout: {policyRef: {name: edge}}},
 pools: [{poolName: all, quantity: 1, etcdRole: true, controlPlaneRole: true, workerRole: true,
  machineConfig: {driver: amazonec2}}]}}
---
{kind: ClusterV2, metadata: {name: prod}, spec: {templateRef: {name: edge}}}
