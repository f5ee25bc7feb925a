{apiVersion: v1, kind: Secret, metadata: {name: keys, labels: {drover.dev/source: "true"}},
 stringData: {accessKey: a, secretKey: b}}
---
{kind: CloudCredential, metadata: {name: aws}, spec: {driver: amazonec2, secretRef: {name: keys}}}
---
{kind: ClusterV2, metadata: {name: prod}, spec: {kubernetesVersion: v1.33.4+rke2r1, cloudCredentialRef: {name: aws}}}
---
{kind: MachinePool, metadata: {name: all}, spec: {clusterRef: {name: prod}, quantity: 1,
 etcdRole: true, controlPlaneRole: true, workerRole: true,
 machineConfig: {driver: amazonec2, valuesFrom: [{path: /region, secretKeyRef: {name: keys, key: accessKey}}]}}}
