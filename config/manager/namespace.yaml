apiVersion: v1
kind: Namespace
metadata:
  name: drover-system
  labels:
    pod-security.kubernetes.io/enforce: restricted
