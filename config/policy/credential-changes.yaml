# Whoever changes a CloudCredential changes it for every cluster that uses it, and so must be able to read what it holds.
# Any deletion counts, because a manifest that is created again finds its credential by name and overwrites it.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: drover-credential-changes
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - apiGroups: [drover.dev]
      apiVersions: ["*"]
      operations: [CREATE, UPDATE, DELETE]
      resources: [cloudcredentials]
  matchConditions:
  # A new owner counts too: the garbage collector would delete the manifest under its own identity.
  - name: spec-or-owner-changes
    expression: >-
      request.operation != 'UPDATE' ||
      object.metadata.?ownerReferences.orValue([]).exists(owner, !(owner in oldObject.metadata.?ownerReferences.orValue([]))) ||
      object.spec != oldObject.spec
  variables:
  - name: manifest
    expression: >-
      authorizer.group('drover.dev').resource('cloudcredentials').namespace(request.namespace).name(object.metadata.name)
  validations:
  - expression: >-
      request.operation == 'CREATE' ||
      authorizer.group('').resource('secrets').namespace(request.namespace).name(oldObject.spec.secretRef.name).check('get').allowed()
    messageExpression: >-
      'you need get on Secret ' + request.namespace + '/' + oldObject.spec.secretRef.name + ', which this CloudCredential now reads'
    reason: Forbidden
  # An orphaned credential has no manifest that names its source. RBAC cannot limit create to a name, but it can these.
  - expression: >-
      request.operation != 'CREATE' || variables.manifest.check('patch').allowed() || variables.manifest.check('update').allowed()
    messageExpression: >-
      'you need patch or update on CloudCredential ' + request.namespace + '/' + object.metadata.name +
      ', because it overwrites any credential that an earlier one of that name left'
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: drover-credential-changes
spec:
  policyName: drover-credential-changes
  validationActions: [Deny]
