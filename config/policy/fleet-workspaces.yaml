# Once a FleetWorkspace is gone, Rancher deletes its namespace. drover-namespaces would refuse that, but too late:
# the workspace and its creator's rights are lost by then, and Rancher keeps trying.
# A FleetWorkspace has no namespace in which to look for provisioning Clusters, so this reads every management Cluster.
# Rancher copies the record to that of an RKE2 or K3s cluster.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: drover-fleet-workspaces
spec:
  # With Fail, no workspace could be deleted while Rancher's CRD is missing.
  failurePolicy: Ignore
  paramKind: {apiVersion: management.cattle.io/v3, kind: Cluster}
  matchConstraints:
    resourceRules:
    - apiGroups: [management.cattle.io]
      apiVersions: ["*"]
      operations: [DELETE]
      resources: [fleetworkspaces]
  matchConditions:
  # Rancher marks in this way a workspace that it made for a namespace that was already there, and leaves that namespace.
  - name: takes-its-namespace
    expression: >-
      oldObject.metadata.?annotations[?'provisioning.cattle.io/managed'].orValue('') != 'false'
  - name: holds-the-cluster
    expression: >-
      params.?spec.?fleetWorkspaceName.orValue('') == oldObject.metadata.name
  validations:
  - expression: >-
      !params.metadata.?annotations[?'drover.dev/record'].hasValue() || has(params.metadata.deletionTimestamp)
    messageExpression: >-
      'deleting this workspace would destroy the cluster ' + params.spec.?displayName.orValue(params.metadata.name) +
      '. If you mean to, delete the cluster first and wait until it is gone: ' +
      'kubectl delete clusters.management.cattle.io ' + params.metadata.name
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: drover-fleet-workspaces
spec:
  policyName: drover-fleet-workspaces
  paramRef: {selector: {}, parameterNotFoundAction: Allow}
  validationActions: [Deny]
