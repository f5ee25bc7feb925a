# The least spec that the API server admits for each kind. Every case of these tests starts from it.
AKSCluster: {cloudCredentialRef: {name: az}, resourceGroup: erp, resourceLocation: westeurope,
  kubernetesVersion: 1.33.2}
AKSNodePool: {clusterRef: {name: erp}, poolName: system, count: 1}
CloudCredential: {driver: amazonec2, secretRef: {name: keys}}
ClusterAccess: {clusterSelector: {}, actAs: u-platform}
ClusterOperation: {clusterRef: {name: prod}, rotateCertificates: {}, notAfter: "2020-01-01T12:00:00Z"}
ClusterTemplate: {}
ClusterV2: {kubernetesVersion: v1.33.4+rke2r1}
Deletion: {manifest: {kind: ClusterV2, name: prod, uid: a, deletedAt: "2020-01-01T12:00:00Z"},
  cluster: {kind: ClusterV2, name: prod, rancherName: prod, rancherUID: b}}
EKSCluster: {cloudCredentialRef: {name: aws}, region: eu-west-1, kubernetesVersion: "1.33"}
EKSNodeGroup: {clusterRef: {name: shop}, minSize: 1, maxSize: 3, desiredSize: 1}
EtcdBackup: {clusterRef: {name: prod}}
EtcdRestore: {clusterRef: {name: prod}, backupRef: {name: nightly}, restoreRKEConfig: none,
  notAfter: "2020-01-01T12:00:00Z"}
GKECluster: {cloudCredentialRef: {name: gcp}, projectID: acme, zone: europe-west1-b, kubernetesVersion: 1.33.4-gke.1000}
GKENodePool: {clusterRef: {name: analytics}, initialNodeCount: 1}
ImportedCluster: {}
MachinePool: {clusterRef: {name: prod}, workerRole: true, quantity: 1, machineConfig: {driver: amazonec2}}
Project: {clusterSelector: {}, actAs: u-platform}
RKE1Cluster: {kubernetesVersion: v1.32.6-rancher1-1}
RKE1NodePool: {clusterRef: {name: legacy}, hostnamePrefix: w, worker: true, quantity: 1,
  nodeTemplate: {driver: amazonec2}}
RolloutPolicy: {}
