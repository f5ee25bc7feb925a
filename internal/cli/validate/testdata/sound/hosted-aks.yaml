{apiVersion: v1, kind: Secret, metadata: {name: keys, labels: {drover.dev/source: "true"}},
 stringData: {subscriptionId: a, clientId: b, clientSecret: c}}
---
{kind: CloudCredential, metadata: {name: azure}, spec: {driver: azure, secretRef: {name: keys}}}
---
{kind: AKSCluster, metadata: {name: lake}, spec: {resourceGroup: a, resourceLocation: westeurope,
 kubernetesVersion: 1.33.2, authorizedIpRanges: [], cloudCredentialRef: {name: azure}}}
---
{kind: AKSNodePool, metadata: {name: web}, spec: {clusterRef: {name: lake}, mode: System, count: 1}}
