{apiVersion: v1, kind: Secret, metadata: {name: gcp, labels: {drover.dev/source: "true"}},
 stringData: {authEncodedJson: "{}"}}
---
{kind: CloudCredential, metadata: {name: gcp}, spec: {driver: google, secretRef: {name: gcp}}}
---
{kind: GKECluster, metadata: {name: lake}, spec: {projectID: acme-data, zone: us-east1-b,
 kubernetesVersion: 1.33.4-gke.100, cloudCredentialRef: {name: gcp}}}
---
{kind: GKENodePool, metadata: {name: web}, spec: {clusterRef: {name: lake}, initialNodeCount: 1}}
