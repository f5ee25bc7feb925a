# The author of a CloudCredential with a secretName must be able to do to that credential what Drover will.
# This holds without adopt too, because a manifest that is created again finds its credential by name.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: drover-credential-takeover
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
  - name: deletion-reaches-rancher
    expression: >-
      request.operation != 'DELETE' || dyn(oldObject.spec).?deletionPolicy.orValue('') == 'Delete'
  - name: names-a-credential
    expression: >-
      (request.operation == 'DELETE' ? oldObject : object).spec.?secretName.orValue('') != ''
  variables:
  - name: manifest
    expression: >-
      dyn(request.operation == 'DELETE' ? oldObject : object)
  - name: deleting
    expression: >-
      request.operation == 'DELETE'
  - name: name
    expression: >-
      variables.manifest.spec.secretName
  - name: secret
    expression: >-
      authorizer.group('').resource('secrets').namespace('cattle-global-data').name(variables.name)
  validations:
  - expression: >-
      variables.deleting || variables.secret.check('get').allowed()
    messageExpression: >-
      'you need get on Secret cattle-global-data/' + variables.name + ', which spec.secretName takes over'
    reason: Forbidden
  - expression: >-
      variables.deleting || variables.secret.check('update').allowed()
    messageExpression: >-
      'you need update on Secret cattle-global-data/' + variables.name + ', which spec.secretName takes over'
    reason: Forbidden
  - expression: >-
      variables.manifest.spec.?deletionPolicy.orValue('') != 'Delete' || variables.secret.check('delete').allowed()
    messageExpression: >-
      'you need delete on Secret cattle-global-data/' + variables.name + ', because of deletionPolicy: Delete'
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: drover-credential-takeover
spec:
  policyName: drover-credential-takeover
  validationActions: [Deny]
