# Returns the cluster in ec2.yaml to the backup in etcd-backup.yaml, and loses all that etcd has stored since.
# As it stands it only reports Expired. To run it, set notAfter to an hour from now before you first apply it.
apiVersion: drover.dev/v1alpha1
kind: EtcdRestore
metadata:
  name: rollback-1
  namespace: fleet-default
spec:
  clusterRef:
    name: prod
  backupRef:
    name: before-upgrade # or snapshotName, for any ETCDSnapshot of this cluster
  restoreRKEConfig: kubernetesVersion # none, kubernetesVersion or all
  notAfter: "2020-01-01T12:00:00Z"
