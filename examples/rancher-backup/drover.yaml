# A Backup takes one ResourceSet, and Rancher's own must not be edited, so Drover's objects get a Backup
# of their own, beside the one of Rancher.
apiVersion: resources.cattle.io/v1
kind: ResourceSet
metadata:
  name: drover
resourceSelectors:
  - apiVersion: apiextensions.k8s.io/v1
    kindsRegexp: "."
    resourceNameRegexp: '\.drover\.dev$'
  - apiVersion: drover.dev/v1alpha1
    kindsRegexp: "."
  - apiVersion: v1
    kindsRegexp: "^secrets$"
    labelSelectors:
      matchExpressions:
        - {key: drover.dev/source, operator: In, values: ["true"]}
---
apiVersion: resources.cattle.io/v1
kind: Backup
metadata:
  name: drover
spec:
  resourceSetName: drover
  encryptionConfigSecretName: backup-encryption # the archive holds cloud keys
  schedule: "0 3 * * *"
  retentionCount: 14
