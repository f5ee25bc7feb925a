# What the demo adds to config/samples/ec2.yaml: a credential for snapshots in S3, and a pool with a taint.
apiVersion: drover.dev/v1alpha1
kind: CloudCredential
metadata:
  name: snapshots
  namespace: fleet-default
spec:
  driver: s3
  secretRef:
    name: aws-keys
---
apiVersion: drover.dev/v1alpha1
kind: MachinePool
metadata:
  name: prod-batch
  namespace: fleet-default
spec:
  clusterRef:
    name: prod
  poolName: batch
  workerRole: true
  quantity: 2 # batch
  taints: [{key: batch, effect: NoSchedule}]
  machineConfig:
    driver: amazonec2
    values: {region: eu-west-1, instanceType: c7i.2xlarge}
