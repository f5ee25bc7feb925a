apiVersion: v1
kind: Secret
metadata:
  name: aws-keys
  namespace: fleet-default
  labels:
    drover.dev/source: "true"
stringData:
  accessKey: placeholder-access-key
  secretKey: placeholder-secret-key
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
