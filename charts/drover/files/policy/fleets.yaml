# A template or a policy bears on any cluster that names it, so its author must be able to edit them all.
# Deleting one only holds changes, and takes no further right.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: drover-fleets
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - apiGroups: [drover.dev]
      apiVersions: ["*"]
      operations: [CREATE, UPDATE]
      resources: [clustertemplates, rolloutpolicies]
  matchConditions:
  - name: spec-or-approval-changes
    expression: >-
      request.operation != 'UPDATE' || object.spec != oldObject.spec ||
      object.metadata.?annotations[?'drover.dev/approve'] != oldObject.metadata.?annotations[?'drover.dev/approve']
  validations:
  - expression: >-
      authorizer.group('provisioning.cattle.io').resource('clusters').namespace(request.namespace)
      .check('update').allowed()
    messageExpression: >-
      'you need update on all clusters.provisioning.cattle.io in ' + request.namespace
    reason: Forbidden
  # Drover copies those configs, and shows their values in plans.
  - expression: >-
      !dyn(object.spec).?pools.orValue([]).exists(pool, has(pool.machineConfigRef)) ||
      authorizer.group('rke-machine-config.cattle.io').resource('*').namespace(request.namespace).check('get').allowed()
    messageExpression: >-
      'a pool has machineConfigRef; use machineConfig, or you need get on all of rke-machine-config.cattle.io in ' +
      request.namespace
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: drover-fleets
spec:
  policyName: drover-fleets
  validationActions: [Deny]
