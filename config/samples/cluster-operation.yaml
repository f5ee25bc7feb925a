# Rotates the certificates of the cluster in ec2.yaml, which restarts its machines one at a time.
# As it stands it only reports Expired. To run it, set notAfter to a time ahead before you first apply it.
apiVersion: drover.dev/v1alpha1
kind: ClusterOperation
metadata:
  name: certificates-1
  namespace: fleet-default
spec:
  clusterRef:
    name: prod
  rotateCertificates: {} # or rotateEncryptionKeys: {}, or replaceMachine: {name: ...} or {pool: ...}
  notAfter: "2020-01-01T12:00:00Z"
