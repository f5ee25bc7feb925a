{apiVersion: v1, kind: Secret, metadata: {name: keys, labels: {drover.dev/source: "true"}},
 stringData: {accessKey: a, secretKey: b}}
---
{kind: CloudCredential, metadata: {name: aws}, spec: {driver: amazonec2, secretRef: {name: keys}}}
---
{kind: RKE1Cluster, metadata: {name: prod}, spec: {kubernetesVersion: v1.32.6-rancher1-1,
 cloudCredentialRef: {name: aws}}}
---
{kind: RKE1NodePool, metadata: {name: all}, spec: {clusterRef: {name: prod}, hostnamePrefix: all, quantity: 1,
 etcd: true, controlPlane: true, worker: true, nodeTemplate: {driver: amazonec2}}}
