# A Deletion destroys what it names, so only Drover may create one. Deleting one calls the destruction off, and is not checked.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: drover-deletions
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - apiGroups: [drover.dev]
      apiVersions: ["*"]
      operations: [CREATE, UPDATE]
      resources: [deletions]
  matchConditions:
  - name: created-or-approved
    expression: >-
      request.operation == 'CREATE' ||
      has(object.spec.cluster) && ['drover.dev/approve', 'drover.dev/expedite'].exists(key,
      object.metadata.?annotations[?key].orValue('') != oldObject.metadata.?annotations[?key].orValue(''))
  variables:
  - name: managementClusters
    expression: >-
      authorizer.group('management.cattle.io').resource('clusters')
  - name: provisioned
    expression: >-
      object.spec.cluster.kind == 'ClusterV2'
  - name: clusters
    expression: >-
      variables.provisioned ? authorizer.group('provisioning.cattle.io').resource('clusters').namespace(request.namespace) :
      variables.managementClusters
  validations:
  # These are the manager's rights, whatever its ServiceAccount is called.
  - expression: >-
      request.operation != 'CREATE' || variables.managementClusters.check('delete').allowed() &&
      authorizer.group('').resource('secrets').namespace('cattle-global-data').check('delete').allowed()
    message: only Drover creates Deletions; give the manifest deletionPolicy Delete, and delete it
    reason: Forbidden
  - expression: >-
      request.operation == 'CREATE' || variables.clusters.name(object.spec.cluster.rancherName).check('delete').allowed()
    messageExpression: >-
      'you need delete on clusters.' + (variables.provisioned ? 'provisioning' : 'management') + '.cattle.io ' +
      object.spec.cluster.rancherName
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: drover-deletions
spec:
  policyName: drover-deletions
  validationActions: [Deny]
