apiVersion: management.cattle.io/v3
kind: NodeDriver
metadata:
  name: amazonec2
  annotations: {publicCredentialFields: accessKey, privateCredentialFields: secretKey}
spec: {displayName: amazonec2, active: true, builtin: true}
