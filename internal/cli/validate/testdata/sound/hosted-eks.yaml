{apiVersion: v1, kind: Secret, metadata: {name: keys, labels: {drover.dev/source: "true"}},
 stringData: {accessKey: a, secretKey: b}}
---
{kind: CloudCredential, metadata: {name: aws}, spec: {driver: amazonec2, secretRef: {name: keys}}}
---
{kind: EKSCluster, metadata: {name: lake}, spec: {region: eu-west-1, kubernetesVersion: "1.33",
 cloudCredentialRef: {name: aws}}}
---
{kind: EKSNodeGroup, metadata: {name: web}, spec: {clusterRef: {name: lake}, minSize: 1, maxSize: 3, desiredSize: 1}}
