apiVersion: drover.dev/v1alpha1
kind: ClusterV2
metadata:
  name: shop-004
  namespace: fleet-default
spec:
  templateRef:
    name: edge
