{kind: ClusterV2, metadata: {name: prod}, spec: {kubernetesVersion: v1.33.4+rke2r1}}
---
{kind: EtcdBackup, metadata: {name: a}, spec: {clusterRef: {name: prod}}}
---
{kind: EtcdRestore, metadata: {name: a}, spec: {clusterRef: {name: prod}, backupRef: {name: a}, restoreRKEConfig: none,
 notAfter: "2001-09-09T12:00:00Z"}}
---
{kind: ClusterOperation, metadata: {name: a}, spec: {clusterRef: {name: prod}, rotateCertificates: {},
 notAfter: "2001-09-09T12:00:00Z"}}
