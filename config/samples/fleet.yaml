# Three clusters from one template, which change in waves.
# Apply the credential of ec2.yaml, replace the image and network IDs, then: kubectl apply -f fleet.yaml
apiVersion: drover.dev/v1alpha1
kind: RolloutPolicy
metadata:
  name: edge
  namespace: fleet-default
spec:
  waves: # a cluster is in the first that selects it; all others come last
  - name: canary
    selector:
      matchLabels: {ring: canary}
    soak: 24h
  - name: early
    selector:
      matchLabels: {ring: early}
    soak: 4h
    approval: true
  maxConcurrent: 10%
---
apiVersion: drover.dev/v1alpha1
kind: ClusterTemplate
metadata:
  name: edge
  namespace: fleet-default
spec:
  cluster:
    kubernetesVersion: v1.33.4+rke2r1
    cloudCredentialRef:
      name: aws
    clusterMetadata:
      labels: {fleet: shops} # for access.yaml to select
    rkeConfig:
      machineGlobalConfig:
        cni: cilium
    rollout:
      policyRef:
        name: edge
  pools:
  - poolName: nodes
    etcdRole: true
    controlPlaneRole: true
    workerRole: true
    quantity: 3
    machineConfig:
      driver: amazonec2
      values:
        region: eu-west-1
        zone: a
        ami: ami-0123456789abcdef0
        instanceType: m6i.large
        vpcId: vpc-0123456789abcdef0
        subnetId: subnet-0123456789abcdef0
---
apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  name: shop-001
  namespace: fleet-default
  labels: {ring: canary}
spec:
  templateRef:
    name: edge
---
apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  name: shop-002
  namespace: fleet-default
  labels: {ring: early}
spec:
  templateRef:
    name: edge
---
apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  name: shop-003
  namespace: fleet-default
spec:
  templateRef:
    name: edge
---
# Only what differs from the template's pool of this name.
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: shop-003-nodes
  namespace: fleet-default
spec:
  clusterRef:
    name: shop-003
  poolName: nodes
  machineConfig:
    values:
      instanceType: m6i.xlarge
