# One project in every cluster of fleet.yaml, and the owners of those clusters.
# The manager must be allowed to act as u-platform: see the chart's value actAs.
apiVersion: drover.dev/v1alpha1
kind: Project
metadata:
  name: payments
  namespace: fleet-default
spec:
  clusterSelector:
    matchLabels: {fleet: shops} # a label of Rancher's cluster, as under a ClusterV2's clusterMetadata
  actAs: u-platform
  displayName: Payments
  resourceQuota:
    limit: {pods: 200, limitsMemory: 64Gi}
  namespaceDefaultResourceQuota:
    limit: {pods: 20, limitsMemory: 8Gi}
  containerDefaultResourceLimit: {requestsCpu: 100m, limitsMemory: 256Mi}
  members:
  - groupPrincipalName: okta_group://payments
    roleTemplateNames: [project-member]
  - {userPrincipalName: "okta_user://ada@example.com", roleTemplateNames: [project-owner]}
---
apiVersion: drover.dev/v1alpha1
kind: ClusterAccess
metadata:
  name: sre
  namespace: fleet-default
spec:
  clusterSelector:
    matchLabels: {fleet: shops}
  actAs: u-platform
  members:
  - groupPrincipalName: okta_group://sre
    roleTemplateNames: [cluster-owner]
