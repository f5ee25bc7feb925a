# The author must be able to read each credential that a cluster or pool uses.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: drover-credentials
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
    - apiGroups: [drover.dev]
      apiVersions: ["*"]
      operations: [CREATE, UPDATE]
      resources: [clusterv2s, machinepools, gkeclusters]
  matchConditions:
  - name: spec-changes
    expression: >-
      request.operation != 'UPDATE' || object.spec != oldObject.spec
  variables:
  - name: spec
    expression: >-
      dyn(object.spec)
  - name: secrets
    expression: >-
      authorizer.group('').resource('secrets').namespace('cattle-global-data')
  - name: manifests
    expression: >-
      authorizer.group('drover.dev').resource('cloudcredentials').namespace(request.namespace)
  - name: machines
    expression: >-
      variables.spec.?cloudCredentialSecretName.orValue(variables.spec.?googleCredentialSecret.orValue(''))
  - name: snapshots
    expression: >-
      variables.spec.?rkeConfig.?etcd.?s3.?cloudCredentialName.orValue('')
  validations:
  - expression: >-
      !variables.machines.startsWith('cattle-global-data:') ||
      variables.secrets.name(variables.machines.substring(size('cattle-global-data:'))).check('get').allowed()
    messageExpression: >-
      'you need get on Secret ' + variables.machines.replace(':', '/') + ', which this manifest names'
    reason: Forbidden
  - expression: >-
      !variables.snapshots.startsWith('cattle-global-data:') ||
      variables.secrets.name(variables.snapshots.substring(size('cattle-global-data:'))).check('get').allowed()
    messageExpression: >-
      'you need get on Secret ' + variables.snapshots.replace(':', '/') + ', which this manifest names'
    reason: Forbidden
  - expression: >-
      !has(variables.spec.cloudCredentialRef) || variables.manifests.name(variables.spec.cloudCredentialRef.name).check('get').allowed()
    messageExpression: >-
      'you need get on CloudCredential ' + request.namespace + '/' + variables.spec.cloudCredentialRef.name + ', which spec.cloudCredentialRef names'
    reason: Forbidden
  - expression: >-
      !has(variables.spec.s3CredentialRef) || variables.manifests.name(variables.spec.s3CredentialRef.name).check('get').allowed()
    messageExpression: >-
      'you need get on CloudCredential ' + request.namespace + '/' + variables.spec.s3CredentialRef.name + ', which spec.s3CredentialRef names'
    reason: Forbidden
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: drover-credentials
spec:
  policyName: drover-credentials
  validationActions: [Deny]
