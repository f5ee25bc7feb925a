# An RKE2 cluster on Amazon EC2: three control-plane machines and two workers.
# Replace the keys and the network IDs, then: kubectl apply -f ec2.yaml

# A placeholder. Keep the real one out of Git, with External Secrets, Sealed Secrets or SOPS.
apiVersion: v1
kind: Secret
metadata:
  name: aws-keys
  namespace: fleet-default
  labels:
    drover.dev/source: "true" # Drover reads no Secret without it
stringData:
  accessKey: replace-with-access-key-id
  secretKey: replace-with-secret-access-key
---
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: aws
  namespace: fleet-default
spec:
  driver: amazonec2
  secretRef:
    name: aws-keys
  values:
    defaultRegion: eu-west-1
---
apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  name: prod
  namespace: fleet-default
spec:
  kubernetesVersion: v1.33.4+rke2r1
  cloudCredentialRef:
    name: aws # for every pool that names no credential of its own
  clusterMetadata:
    labels:
      env: prod # Fleet targets clusters by label
  rkeConfig:
    machineGlobalConfig:
      cni: calico
    etcd:
      snapshotScheduleCron: "0 */6 * * *"
      snapshotRetention: 12
    upgradeStrategy:
      controlPlaneConcurrency: "1"
      workerConcurrency: "10%"
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: prod-control-plane
  namespace: fleet-default
spec:
  clusterRef:
    name: prod
  poolName: control-plane
  etcdRole: true
  controlPlaneRole: true
  quantity: 3
  machineConfig:
    driver: amazonec2
    values: # kubectl explain amazonec2configs
      region: eu-west-1
      zone: a
      instanceType: m6i.large
      rootSize: 50
      vpcId: vpc-0123456789abcdef0
      subnetId: subnet-0123456789abcdef0
      securityGroup: [rancher-nodes]
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: prod-workers
  namespace: fleet-default
spec:
  clusterRef:
    name: prod
  poolName: workers
  workerRole: true
  quantity: 2
  drainBeforeDelete: true
  unhealthyNodeTimeout: 10m
  machineConfig: # a change under here replaces every machine of this pool
    driver: amazonec2
    values:
      region: eu-west-1
      zone: a
      instanceType: m6i.xlarge
      rootSize: 80
      vpcId: vpc-0123456789abcdef0
      subnetId: subnet-0123456789abcdef0
      securityGroup: [rancher-nodes]
