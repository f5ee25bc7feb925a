# One on-demand etcd snapshot of the cluster in ec2.yaml. It runs once: for another, use another name.
# Nothing prunes on-demand snapshots, so keep regular ones in the cluster's rkeConfig.etcd.
apiVersion: drover.dev/v1alpha1
kind: EtcdBackup
metadata:
  name: before-upgrade
  namespace: fleet-default
spec:
  clusterRef:
    name: prod
  timeout: 30m # time in the queue included
